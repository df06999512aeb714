// This runs the recorder of a program's language, and reads its log while that grows. See docs/recorders.md.
#include <fstream>

#include "features/your_code/processes/built_program.h"
#include "features/your_code/runner/log_follower.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

std::string nextPieceOf(std::ifstream& log) {
  constexpr std::size_t kLogPiece = std::size_t{1} << 16U;
  std::array<char, kLogPiece> piece{};
  log.clear();
  log.read(piece.data(), piece.size());
  return {piece.data(), static_cast<std::size_t>(log.gcount())};
}

std::vector<std::string> gdbRunning(const std::vector<std::string>& last) {
  std::vector<std::string> words{"gdb", "-nx", "-batch"};
  for (const char* const setting : {"auto-load", "debuginfod enabled", "auto-solib-add"})
    words.insert(words.end(), {"-iex", std::string("set ") + setting + " off"});
  // Where the system's libraries have debugging files, gdb would spend most of its time reading those at each start.
  words.insert(words.end(), {"-iex", "set debug-file-directory"});
  words.insert(words.end(), last.begin(), last.end());
  return words;
}

}  // namespace

std::vector<std::string> BuiltProgram::prepareStepRecorder(bool outline, const Waiter& waiter) const {
  const SourceLanguage language = source->language;
  const auto writeFiles = [&](const auto& belongs, const std::string& folder) {
    std::vector<std::string> written;
    for (const std::string_view name : recorderScriptNames()) {
      if (belongs(name)) scratch_->write(written.emplace_back(folder + std::string(name)), recorderScript(name));
    }
    return written;
  };
  if (language == SourceLanguage::Python) {
    writeFiles([](std::string_view name) { return name.starts_with("trace_"); }, "");
    return {command[0], "trace_main.py", copyName};
  }
  if (language != SourceLanguage::Java) {
    writeFiles([](std::string_view name) { return name.starts_with("gdb_"); }, "");
    const std::string call = "gdb_main.record('" + copyName + (outline ? "',True)" : "')");
    return gdbRunning({"-ex", "python import sys;sys.path.insert(0,'.');import gdb_main;" + call, command[0]});
  }
  if (std::filesystem::create_directory(scratch_->path() / "recorder")) {
    std::vector<std::string> javac{"javac",
                                   "-J-XX:-UsePerfData",
                                   "-J-XX:TieredStopAtLevel=1",
                                   "-J-XX:+UseSerialGC",
                                   "-XDstringConcat=inline",
                                   "-proc:none",
                                   "-d",
                                   "recorder/classes"};
    for (const std::string& file :
         writeFiles([](std::string_view name) { return name.ends_with(".java"); }, "recorder/"))
      javac.push_back(file);
    const ProcessResult compiled = runTool(javac, waiter);
    if (!compiled.succeeded()) throw RecorderError(compiled.errors);
  }
  return {command[0],
          "-XX:-UsePerfData",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-Xms16m",
          "-Xmx96m",
          "-cp",
          "recorder/classes",
          "curling.recorder.JavaRecorder",
          copyName,
          command.back()};
}

SharedRecording BuiltProgram::recordSteps(const RecordOrder& order, const Waiter& waiter) const {
  waiter.show(say(Msg::RecordingProgram), 0.5);
  const std::vector<std::string> words = prepareStepRecorder(order.outline, waiter);
  const std::vector<std::string> written{"log", "output", "errors"};
  for (const std::string& name : written) scratch_->write(name, "");
  scratch_->write("input", order.input);
  std::ifstream log(scratch_->path() / "log", std::ios::binary);
  const auto run = [&](const ProcessLimits& limits) { return runRecorder(words, written, limits, order.input); };
  try {
    return LogFollower(*source, order, [&] { return nextPieceOf(log); }).follow(run, waiter);
  } catch (const RecorderError&) {
    if (words[0] == "gdb" && !runRecorder(gdbRunning({"-ex", "python 0"}), {}, {}).succeeded()) throw RecorderError();
    throw;
  }
}

}  // namespace curling
