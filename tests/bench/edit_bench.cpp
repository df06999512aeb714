// What an edit costs in a large document, with undo keeping every one.
// The baseline, run in turn with it, keeps a plain copy of the list that the edit is in.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <chrono>

#include "features/editing/model/history.h"
#include "features/files/model/document_file.h"

namespace curling::test {
namespace {

struct Cost {
  double seconds = 0;
  double bytes = 0;

  template <typename Work>
  void add(Work work) {
    const auto held = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = held();
    const auto started = std::chrono::steady_clock::now();
    work();
    seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    bytes += held() - before;
  }
};

void edit(benchmark::State& state) {
  const std::vector<Stop> stops(state.range(1), {.caption = std::string(100, 'c')});
  const std::vector boards(state.range(0), std::make_shared<const BoardEntry>());
  std::vector<BoardEntry> entries(boards.size());
  entries[0].stops = SharedList(stops);
  const DocumentFile file({.boards = SharedList(entries)});
  History history(file.saved());
  Cost ours;
  Cost copying;
  std::size_t round = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const double before = ours.seconds;
    history.goToBoard(++round * 7919 % boards.size());
    ours.add([&] {
      BoardEntry entry = history.entry();
      if (stops.empty()) entry.title = std::to_string(round);
      if (!stops.empty()) entry.stops.set(round * 7919 % stops.size(), {.caption = std::to_string(round)});
      history.commitEntry(std::move(entry), History::Gesture::Single);
      if (!file.differsFrom(history.document())) state.SkipWithError("the edit was lost");
    });
    state.SetIterationTime(ours.seconds - before);
    std::pair<std::vector<Stop>, std::vector<std::shared_ptr<const BoardEntry>>> copy;
    copying.add([&] { copy = {stops, boards}; });
    benchmark::DoNotOptimize(copy);
  }
  state.counters["bytes_per_edit"] = ours.bytes / static_cast<double>(round);
  state.counters["times_smaller"] = copying.bytes / ours.bytes;
  state.counters["times_faster"] = copying.seconds / ours.seconds;
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization,readability-identifier-naming): the library's own macro.
BENCHMARK(edit)
    ->ArgNames({"boards", "stops"})
    ->Args({1, 500})
    ->Args({1, 5'000})
    ->Args({10'000, 0})
    ->Args({100'000, 0})
    ->UseManualTime()
    ->Iterations(1000)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace curling::test
