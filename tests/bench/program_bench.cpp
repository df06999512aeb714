// This measures the recording of any program: the recorders, the memory of a million steps, a seek, and a frame.
#include <fmt/format.h>
#include <malloc.h>

#include "curling/formats/recorder_log.h"
#include "features/your_code/processes/process_runner.h"
#include "ui/driver/driver.h"

namespace curling::test {
namespace {

using BenchClock = std::chrono::steady_clock;

double secondsSince(BenchClock::time_point start) { return Seconds(BenchClock::now() - start).count(); }

// The baseline is the same program, built in the same way, and run without a recorder.
SharedRecording measureRecorder(const std::string& file, const std::string& input) {
  const SharedProgram program =
      ProcessRunner().build(Source::read(dataPath("programs/bench/" + file)), Build::ForStepRecorder, {});
  const double plain = program->run(input, {}).time.count();
  const BenchClock::time_point start = BenchClock::now();
  std::optional<double> firstOffer;
  const auto offer = [&](const SharedRecording& /*soFar*/) { firstOffer = firstOffer.value_or(secondsSince(start)); };
  SharedRecording recording = program->recordSteps({.input = input, .seconds = 600, .offer = offer}, {});
  const double whole = secondsSince(start);
  fmt::print(
      "{:<12} n = {:<2} {:>7} steps, {:>6} calls: first steps after {:.2f} s, whole in {:.1f} s, {:.0f} times a plain "
      "run\n",
      file, input, recording->lastStep(), recording->calls().size() - 1, firstOffer.value_or(whole), whole,
      whole / plain);
  return recording;
}

void measureBytes(const Recording& recording) {
  const auto bytesInUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  const double before = bytesInUse();
  const ShownRecording shown = [&] {
    LogReader reader(recording.program());
    reader.read(recording.log());
    return ShownRecording(reader.recording(), {});
  }();
  fmt::print("memory, with the log and the tree: {:.0f} bytes a step\n",
             (bytesInUse() - before) / recording.lastStep());
}

void printTimes(std::string_view name, std::vector<double> seconds) {
  std::ranges::sort(seconds);
  fmt::print("{:<28} median {:.3f} ms, p99 {:.3f} ms\n", name, 1e3 * seconds[seconds.size() / 2],
             1e3 * seconds[seconds.size() * 99 / 100]);
}

// A seek works out every variable that can be seen, and what the step changed.
void measureSeeks(const Recording& recording) {
  Random random(1);
  std::vector<double> times;
  std::size_t parts = 0;
  for (int seek = 0; seek < 2000; ++seek) {
    const auto step = static_cast<Id>(random.next() % recording.lastStep());
    const BenchClock::time_point start = BenchClock::now();
    for (const RecordedVariable& variable : recording.visibleAt(step))
      parts += recording.valueAt(variable.slot, step).weight();
    parts += recording.changesAt(step).size();
    times.push_back(secondsSince(start));
  }
  printTimes(fmt::format("a seek ({} values)", parts / times.size()), times);
}

void measureFrames(const SharedRecording& recording) {
  Driver app({1440, 900});
  app.workspace().open(DocumentFile({.boards = {entryOf(programOf(recording))}}));
  app.settle();
  Random random(1);
  for (const bool wholeTree : {false, true}) {
    app.workspace().changeView([&](ViewSettings& view) { view.wholeTree = wholeTree; });
    std::vector<double> times;
    for (int frame = 0; frame < 1000; ++frame) {
      if (frame % 25 == 0) {
        app.workspace().explorer().setSpeed(random.percent(50) ? 16 : 4096);
        app.workspace().explorer().withPlayer([&](Player& player) {
          player.seek({Side::Main, static_cast<Step>(random.next() % recording->lastStep())});
          player.play();
        });
      }
      const BenchClock::time_point start = BenchClock::now();
      app.app().buildFrame(1.0 / 60);
      times.push_back(secondsSince(start));
    }
    printTimes(wholeTree ? "a frame, whole tree" : "a frame", times);
  }
}

}  // namespace
}  // namespace curling::test

int main() try {
  using namespace curling::test;
  for (const char* const file : {"queens.py", "queens.cpp", "queens.java"}) measureRecorder(file, "8");
  const curling::SharedRecording longest = measureRecorder("queens.py", "11");
  measureBytes(*longest);
  measureSeeks(*longest);
  measureFrames(longest);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
