#include "features/your_code/processes/built_program.h"

#include <nlohmann/json.hpp>

#include "curling/formats/encoding.h"
#include "curling/formats/text_writer.h"
#include "general/platform/files.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

constexpr int kDeepestRawCall = 600;  // This allows a call for each cell of ten throws, and is below Python's limit.
constexpr int kWidestPadding = 6;
constexpr Seconds kLongestRecording{10};
constexpr std::size_t kMostLogBytes = std::size_t{256} << 20U;
constexpr std::size_t kMostCallLineBytes = std::size_t{16} << 20U;
constexpr const char* kStartGdbRecorder =
    R"py(python import sys;sys.path.insert(0,'.');import gdb_recorder;gdb_recorder.record('plan.json'))py";

std::string numbered(const char* stem, std::size_t index) { return stem + std::to_string(index); }

std::vector<std::string> filesWrittenFor(const RecordingPlan& plan) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < plan.inputs.size(); ++index) {
    for (const char* const stem : {"output", "log"}) names.push_back(numbered(stem, index));
  }
  return names;
}

void writePlan(const BuiltProgram& program, const RecordingPlan& plan) {
  const Scratch& scratch = program.scratch();
  for (const char* const script : {"recording.py", "gdb_memory.py", "gdb_recorder.py", "python_recorder.py"})
    scratch.write(script, recorderScript(script));
  nlohmann::json json{{"source", program.copyName},
                      {"function", plan.function ? nlohmann::json(*plan.function) : nullptr},
                      {"grid", plan.grid},

                      {"depth", kDeepestRawCall},
                      {"seconds", kLongestRecording.count()},
                      {"patience", plan.patience.count()}};
  int side = 0;
  for (std::size_t index = 0; index < plan.inputs.size(); ++index) {
    const RecordedInput& input = plan.inputs[index];
    side = std::max({side, input.boards.back().size().width, input.boards.back().size().height});
    scratch.write(numbered("input", index), contestText(input.boards));

    json["runs"].push_back({{"input", numbered("input", index)},
                            {"output", numbered("output", index)},
                            {"log", numbered("log", index)},
                            {"calls", input.mostCalls},
                            {"skip", input.skip ? nlohmann::json(*input.skip) : nullptr}});
  }
  for (const std::string& name : filesWrittenFor(plan)) scratch.write(name, "");
  json["side"] = side + kWidestPadding;
  scratch.write("plan.json", json.dump());
}

RawLog collect(const BuiltProgram& program, std::size_t index, const ProcessResult& recorder) {
  const std::filesystem::path& folder = program.scratch().path();
  if (std::optional<RawLog> log = readRecording(readWholeFile(folder / numbered("log", index), kMostLogBytes))) {
    log->output = readFront(folder / numbered("output", index), ProcessLimits{}.outputBytes);
    return *log;
  }
  if (recorder.exit == Exit::OutOfMemory || recorder.exit == Exit::TimedOut) return {.end = endOf(recorder)};
  const std::string errors = recorder.errors.substr(0, recorder.errors.find_last_not_of("\r\n") + 1);
  return {.obstacle = Obstacle::RecorderFailed,
          .detail = validUtf8(errors.empty() ? recorder.detail : errors.substr(errors.rfind('\n') + 1))};
}

}  // namespace

std::vector<std::string> BuiltProgram::gdbRunning(const std::vector<std::string>& last) {
  std::vector<std::string> words{"gdb", "-nx", "-batch"};
  for (const char* const setting : {"auto-load", "debuginfod enabled", "auto-solib-add"})
    words.insert(words.end(), {"-iex", std::string("set ") + setting + " off"});
  // Where the system's libraries have debugging files, gdb would spend most of its time reading those at each start.
  words.insert(words.end(), {"-iex", "set debug-file-directory"});
  words.insert(words.end(), last.begin(), last.end());
  return words;
}

bool BuiltProgram::hasDebugger(Seconds patience) const {
  return runRecorder(gdbRunning({"-ex", "python 0"}), {}, {.time = patience}).succeeded();
}

std::vector<RawLog> BuiltProgram::record(Recorder recorder, const RecordingPlan& plan, const Waiter& waiter) const {
  const ProcessLimits limits{.time = (2 * kLongestRecording + plan.patience) * plan.inputs.size(),
                             .errorBytes = kMostCallLineBytes,
                             .memoryBytes = kMostMemory,
                             .cancelled = waiter.cancelled,
                             .clock = ProcessLimits::Clock::Processor};
  if (recorder != Recorder::CallLines) writePlan(*this, plan);
  const std::vector<std::string> written = filesWrittenFor(plan);
  ProcessResult process;
  if (recorder == Recorder::Gdb)
    process = runRecorder(gdbRunning({"-ex", kStartGdbRecorder, command[0]}), written, limits);

  std::vector<RawLog> logs;
  for (const RecordedInput& input : plan.inputs) {
    if (recorder == Recorder::CallLines) {
      ProcessLimits own = limits;
      own.time = plan.patience;

      process = run(contestText(input.boards), own);
      const bool cut = process.errors.size() == limits.errorBytes;
      logs.push_back(
          readCallLines(process.errors, input.skip, input.mostCalls, cut ? RunEnd::TooLong : endOf(process)));
      logs.back().output = process.output;
      continue;
    }
    if (recorder == Recorder::PythonHook)
      process =
          runRecorder({command[0], "python_recorder.py", "plan.json", std::to_string(logs.size())}, written, limits);
    logs.push_back(collect(*this, logs.size(), process));
    if (recorder == Recorder::Gdb && logs.back().obstacle == Obstacle::RecorderFailed && !hasDebugger(limits.time))
      logs.back() = {.obstacle = Obstacle::NoDebugger};
  }
  return logs;
}

}  // namespace curling
