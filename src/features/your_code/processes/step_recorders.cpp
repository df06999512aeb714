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

template <class Belongs>
std::vector<std::string> writeRecorderFiles(const Scratch& folder, const Belongs& belongs) {
  std::vector<std::string> written;
  for (const std::string_view name : recorderScriptNames()) {
    if (belongs(name)) folder.write(written.emplace_back(name), recorderScript(name));
  }
  return written;
}

// A tool sees nothing of any student in a recorder's folder, so it needs no sandbox.
ProcessResult runInRecordersFolder(const std::vector<std::string>& words, const Scratch& folder, const Waiter& waiter) {
  return runProcess(words, "", {.time = kLongestBuild, .cancelled = waiter.cancelled}, {folder.path()});
}

// Importing the modules once leaves their bytecode in the folder. If gdb fails here, it will fail again and say why.
std::unique_ptr<Scratch> makeGdbRecorder(bool precompiles, const Waiter& waiter) {
  constexpr const char* kImport =
      "python import sys;sys.dont_write_bytecode=False;sys.path.insert(0,'.');import gdb_main";
  auto folder = std::make_unique<Scratch>();
  writeRecorderFiles(*folder, [](std::string_view name) { return name.starts_with("gdb_"); });
  if (precompiles) runInRecordersFolder(gdbRunning({"-ex", kImport}), *folder, waiter);
  return folder;
}

std::unique_ptr<Scratch> makeJavaRecorder(const Waiter& waiter) {
  auto folder = std::make_unique<Scratch>();
  std::vector<std::string> javac{"javac",
                                 "-J-XX:-UsePerfData",
                                 "-J-XX:TieredStopAtLevel=1",
                                 "-J-XX:+UseSerialGC",
                                 "-XDstringConcat=inline",
                                 "-proc:none",
                                 "-d",
                                 "classes"};
  for (const std::string& file :
       writeRecorderFiles(*folder, [](std::string_view name) { return name.ends_with(".java"); }))
    javac.push_back(file);
  const ProcessResult compiled = runInRecordersFolder(javac, *folder, waiter);
  if (!compiled.succeeded()) throw RecorderError(compiled.errors);
  return folder;
}

// All scratch folders lie side by side. Unlike the whole path, this one has no character that could trip a tool.
std::string pathFromSibling(const Scratch& folder) { return "../" + folder.path().filename().string(); }

}  // namespace

BuiltProgram::RecorderCommand BuiltProgram::prepareStepRecorder(bool outline, const Waiter& waiter) const {
  if (source->language == SourceLanguage::Python) {
    writeRecorderFiles(*scratch_, [](std::string_view name) { return name.starts_with("trace_"); });
    return {{command[0], "trace_main.py", copyName}};
  }
  if (source->language == SourceLanguage::Java) {
    const Scratch& folder = *tools_->javaRecorder.get([&] { return makeJavaRecorder(waiter); });
    return {{command[0], "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xms16m", "-Xmx96m", "-cp",
             pathFromSibling(folder) + "/classes", "curling.recorder.JavaRecorder", copyName, command.back()},
            {folder.path()}};
  }
  const Scratch& folder = *tools_->gdbRecorder.get([&] { return makeGdbRecorder(tools_->isForClass, waiter); });
  const std::string load = "python import sys;sys.path.insert(0,'" + pathFromSibling(folder) + "');import gdb_main;";
  const std::string call = "gdb_main.record('" + copyName + (outline ? "',True)" : "')");
  return {gdbRunning({"-ex", load + call, command[0]}), {folder.path()}};
}

SharedRecording BuiltProgram::recordSteps(const RecordOrder& order, const Waiter& waiter) const {
  waiter.show(say(Msg::RecordingProgram), 0.5);
  const RecorderCommand recorder = prepareStepRecorder(order.outline, waiter);
  const std::vector<std::string> written{"log", "output", "errors"};
  for (const std::string& name : written) scratch_->write(name, "");
  scratch_->write("input", order.input);
  std::ifstream log(scratch_->path() / "log", std::ios::binary);
  const auto run = [&](const ProcessLimits& limits) { return runRecorder(recorder, written, limits, order.input); };
  try {
    return LogFollower(*source, order, [&] { return nextPieceOf(log); }).follow(run, waiter);
  } catch (const RecorderError&) {
    if (recorder.words[0] == "gdb" && !runRecorder({gdbRunning({"-ex", "python 0"})}, {}, {}).succeeded())
      throw RecorderError();
    throw;
  }
}

}  // namespace curling
