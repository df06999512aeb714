// This runs the recorder of a program's language, and reads its log while that grows. See docs/recorders.md.
#include <fstream>

#include "curling/formats/recorder_log.h"
#include "features/your_code/processes/built_program.h"
#include "general/language/characters.h"
#include "general/platform/encodings.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

using RecorderClock = std::chrono::steady_clock;

constexpr Seconds kLongestSilence{10};
constexpr Seconds kBetweenFirstOffers{0.1};
constexpr std::size_t kLogPiece = std::size_t{1} << 16U;

// A LogFollower reads the log of a running recorder, and offers the recording so far from time to time.
class LogFollower {
 public:
  LogFollower(const std::filesystem::path& log, RecordedProgram program, const RecordOrder& order)
      : log_(log, std::ios::binary), reader_(std::move(program), order.mostSteps), order_(order) {}

  // This reads the next piece, and returns whether there was one.
  bool readPiece() {
    std::array<char, kLogPiece> piece{};
    log_.clear();
    log_.read(piece.data(), piece.size());
    if (log_.gcount() == 0 || reader_.ended()) return false;
    reader_.read({piece.data(), static_cast<std::size_t>(log_.gcount())});
    lastRecord_ = RecorderClock::now();
    return true;
  }

  void catchUp(const Waiter& waiter) {
    while (!waiter.cancelled() && readPiece()) offerIfDue();
    if (order_.stopped()) reader_.finish(RecordingEnd::Stopped);
    if (silence() > kLongestSilence) reader_.finish(RecordingEnd::Silent);
  }

  // The time before the first record does not count, since the recorder itself is starting.
  Seconds silence() const { return lastRecord_ ? RecorderClock::now() - *lastRecord_ : Seconds{}; }
  LogReader& reader() { return reader_; }

 private:
  // An offer copies the whole recording, so the offers become rarer as it grows.
  void offerIfDue() {
    const RecorderClock::time_point now = RecorderClock::now();
    if (!order_.offer || reader_.ended() || now - lastOffer_ < kBetweenFirstOffers + 10 * costOfOffer_) return;
    order_.offer(reader_.recording());
    lastOffer_ = RecorderClock::now();
    costOfOffer_ = lastOffer_ - now;
  }

  std::ifstream log_;
  LogReader reader_;
  const RecordOrder& order_;
  std::optional<RecorderClock::time_point> lastRecord_;
  RecorderClock::time_point lastOffer_;
  Seconds costOfOffer_{};
};

std::vector<std::string> gdbRunning(const std::vector<std::string>& last) {
  std::vector<std::string> words{"gdb", "-nx", "-batch"};
  for (const char* const setting : {"auto-load", "debuginfod enabled", "auto-solib-add"})
    words.insert(words.end(), {"-iex", std::string("set ") + setting + " off"});
  // Where the system's libraries have debugging files, gdb would spend most of its time reading those at each start.
  words.insert(words.end(), {"-iex", "set debug-file-directory"});
  words.insert(words.end(), last.begin(), last.end());
  return words;
}

std::string lastWordsOf(const ProcessResult& recorder) {
  const std::string errors = recorder.errors.substr(0, recorder.errors.find_last_not_of("\r\n") + 1);
  if (!errors.empty()) return errors.substr(errors.rfind('\n') + 1);
  return recorder.detail.empty() ? say(Msg::RecorderEndsEarly) : recorder.detail;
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
  LogFollower follower(
      scratch_->path() / "log",
      {shownName(source->path.filename()), source->language, withPlainLineEnds(source->text()), validUtf8(order.input)},
      order);
  LogReader& reader = follower.reader();
  const auto isOver = [&] {
    follower.catchUp(waiter);
    return reader.ended() || waiter.cancelled();
  };
  try {
    const ProcessLimits limits{
        .time = Seconds(order.seconds), .cancelled = isOver, .clock = ProcessLimits::Clock::Processor};
    const ProcessResult recorder = runRecorder(words, written, limits, order.input);
    if (isOver()) throw Cancelled();
    if (recorder.exit == Exit::TimedOut)
      reader.finish(follower.silence() > limits.time / 2 ? RecordingEnd::Silent : RecordingEnd::OutOfTime);
    if (recorder.exit == Exit::OutOfMemory) reader.finish(RecordingEnd::OutOfMemory);
    if (recorder.exit == Exit::Flooded) reader.finish(RecordingEnd::TooLarge);
    if (!reader.ended() && words[0] == "gdb" && !runRecorder(gdbRunning({"-ex", "python 0"}), {}, {}).succeeded())
      throw RecorderError();
    reader.finish(RecordingEnd::RecorderFailed, lastWordsOf(recorder));
  } catch (const Cancelled&) {
    if (waiter.cancelled()) throw;
  }
  SharedRecording recording = reader.recording();
  if (recording->end() == RecordingEnd::RecorderFailed && recording->lastStep() == 0)
    throw RecorderError(recording->cause());
  return recording;
}

}  // namespace curling
