// Recording, seeking and solving. Each ratio is to baseline.cpp, run in turn with ours in the same iteration.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <initializer_list>

#include "curling/formats/text_writer.h"
#include "curling/search/count.h"
#include "curling/solver/solver.h"
#include "curling/trace/moves.h"
#include "curling/trace/record.h"
#include "general/platform/process.h"
#include "support/fixtures.h"

#define main baselineMain
namespace baseline {
#include "bench/baseline.cpp"
}  // namespace baseline
#undef main

namespace curling::test {
namespace {

template <typename Work>
double secondsOf(Work work) {
  const auto started = std::chrono::steady_clock::now();
  work();
  return Seconds(std::chrono::steady_clock::now() - started).count();
}

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void searchAsTheBaseline(const Board& board) {
  const auto indexOf = [](Cell cell) { return (cell.row + 1) * baseline::kSide + cell.col + 1; };
  std::ranges::fill(baseline::cells, baseline::kOutside);
  for (int index = 0; index < board.size().area(); ++index) {
    const Cell cell = board.size().cellAt(index);
    baseline::cells[indexOf(cell)] = cell == board.start() ? baseline::kIce : static_cast<int>(board.at(cell));
  }
  baseline::best = kContestLimit + 1;
  baseline::bounded = false;
  benchmark::ClobberMemory();
  baseline::search(indexOf(board.start()), 1);
  benchmark::DoNotOptimize(baseline::best);
}

// A window drops each recording to make the next, whose memory the allocator then reuses. Its first gets fresh memory.
void record(benchmark::State& state, const char* name, bool first, Strategy strategy) {
  std::vector<std::shared_ptr<const Trace>> kept;
  const Board board = dataBoards(name)[0];
  std::vector<double> ratios;
  std::vector<double> baselines;
  while (state.KeepRunning()) {
    baselines.push_back(secondsOf([&] { searchAsTheBaseline(board); }));
    if (!first) kept.clear();
    const double ours = secondsOf([&] { kept.push_back(recordSearch(board, optionsOf(strategy))); });
    state.SetIterationTime(ours);
    ratios.push_back(ours / baselines.back());
  }
  state.counters["baseline_ms"] = 1e3 * quantile(baselines, 0.5);
  state.counters["times_baseline"] = quantile(ratios, 0.5);
}

void count(benchmark::State& state, const char* name) {
  const Board board = dataBoards(name)[0];
  std::vector<double> ratios;
  while (state.KeepRunning()) {
    const double theirs = secondsOf([&] { searchAsTheBaseline(board); });
    const double ours = secondsOf([&] { benchmark::DoNotOptimize(countSearch(board, {}).peak); });
    state.SetIterationTime(ours);
    ratios.push_back(ours / theirs);
  }
  state.counters["times_baseline"] = quantile(ratios, 0.5);
}

void seek(benchmark::State& state, const char* name, Strategy strategy) {
  std::shared_ptr<const Trace> trace;
  state.counters["record_s"] = secondsOf(
      [&] { trace = recordSearch(dataBoards(name)[0], optionsOf(strategy, static_cast<int>(state.range(0)))); });
  Random random(1);
  std::vector<double> times;
  while (state.KeepRunning()) {
    const Step step = static_cast<Step>(random.next() % trace->steps());
    times.push_back(
        secondsOf([&] { benchmark::DoNotOptimize(trace->momentAt(step).stone.row + trace->countsAt(step).events()); }));
    state.SetIterationTime(times.back());
  }
  // The worst case for a breakpoint is one that never holds.
  const Breakpoints never{{Action::Seen}, {kMaxLimit}, {{19, 0}}};
  state.counters["p99_us"] = 1e6 * quantile(times, 0.99);
  state.counters["breakpoint_us"] =
      1e6 * secondsOf([&] { benchmark::DoNotOptimize(findBreak(*trace, never, 0, trace->steps())); });
  state.counters["bytes_per_node"] = static_cast<double>(trace->bytes()) / static_cast<double>(trace->whole().nodes);
}

// Like the given sets: scattered blocks; a mostly closed wall round denser ones; and those of them that take long.
std::vector<Board> freshBoards(const std::string& kind) {
  Random random(2026);
  std::vector<Board> boards;
  while (boards.size() < (kind == "hard" ? 500U : 1000U)) {
    const int percent =
        kind == "random" ? random.between(10, 50) : random.between(kind == "hard" ? 40 : 28, kind == "hard" ? 45 : 42);
    Board board = randomBoard(random, {20, 20}, percent);
    for (const Cell cell : cellsWithin({0, 0}, {19, 19})) {
      if (kind != "random" && (cell.row % 19 == 0 || cell.col % 19 == 0))
        board.put(cell, random.percent(82) ? Tile::Block : Tile::Ice);
    }
    if (kind != "hard" || !solve(board, 8)) boards.push_back(board);
  }
  return boards;
}

double childrenCpuSeconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

void solveFile(benchmark::State& state, const char* kind, bool fresh) {
  const std::vector<Board> once = fresh ? freshBoards(kind) : dataBoards(kind);
  std::vector<Board> boards;
  for (int repeat = 0; repeat < 10; ++repeat) boards.insert(boards.end(), once.begin(), once.end());
  const TempFolder folder;
  writeFile(folder / "in", contestText(boards));
  const auto run = [&](std::vector<std::string> command, std::string& output) {
    command.insert(command.begin(), {"sh", "-c", R"(exec "$@" <"$0")", (folder / "in").string()});
    const double before = childrenCpuSeconds();
    output = runProcess(command, "", {Seconds(120)}).output;
    return childrenCpuSeconds() - before;
  };
  std::vector<double> ratios;
  while (state.KeepRunning()) {
    std::string expected;
    std::string output;
    const double theirs = run({CURLING_BIN_DIR "/baseline"}, expected);
    const double ours = run({CURLING_BIN_DIR "/curling", "solve"}, output);
    if (output != expected || output.empty()) state.SkipWithError("the answers differ from the baseline's");
    state.SetIterationTime(ours);
    ratios.push_back(theirs / ours);
    state.counters["baseline_ms"] = 1e3 * theirs;
  }
  state.counters["times_faster"] = quantile(ratios, 0.5);
}

// The baseline here is the quickest of our own strategies on this board.
void solveAtTheHighestLimit(benchmark::State& state) {
  const Board board = dataBoards("../faults/slow-at-limit-30")[0];
  std::vector<double> ratios;
  while (state.KeepRunning()) {
    const double theirs =
        secondsOf([&] { benchmark::DoNotOptimize(countSearch(board, optionsOf(Strategy::Ida, kMaxLimit)).peak); });
    const double ours = secondsOf([&] { benchmark::DoNotOptimize(answerNumber(solve(board, kMaxLimit))); });
    state.SetIterationTime(ours);
    ratios.push_back(ours / theirs);
  }
  state.counters["times_ida"] = quantile(ratios, 0.5);
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): as the library's own macros do.
[[maybe_unused]] const bool kRegistered = [] {
  for (const char* const board : {"widest", "goals"}) {
    for (const bool first : {false, true}) {
      benchmark::RegisterBenchmark(std::string(first ? "record_first/" : "record/") + board, record, board, first,
                                   Strategy::Exhaustive)
          ->UseManualTime()
          ->Iterations(41)
          ->Unit(benchmark::kMillisecond);
    }
    benchmark::RegisterBenchmark(std::string("count/") + board, count, board)
        ->UseManualTime()
        ->Iterations(41)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(std::string("seek/") + board, seek, board, Strategy::Exhaustive)
        ->DenseRange(10, 15)
        ->UseManualTime()
        ->Iterations(5000)
        ->Unit(benchmark::kMicrosecond);
  }
  benchmark::RegisterBenchmark("record_bfs/widest", record, "widest", false, Strategy::Bfs)
      ->UseManualTime()
      ->Iterations(11)
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("seek_bfs/widest", seek, "widest", Strategy::Bfs)
      ->Arg(10)
      ->UseManualTime()
      ->Iterations(5000)
      ->Unit(benchmark::kMicrosecond);
  for (const bool fresh : {false, true}) {
    for (const char* const kind : {"random", "walled", "hard"}) {
      benchmark::RegisterBenchmark(std::string(fresh ? "solve_fresh/" : "solve/") + kind, solveFile, kind, fresh)
          ->UseManualTime()
          ->Iterations(5)
          ->Unit(benchmark::kMillisecond);
    }
  }
  benchmark::RegisterBenchmark("solve_limit_30", solveAtTheHighestLimit)
      ->UseManualTime()
      ->Iterations(41)
      ->Unit(benchmark::kMillisecond);
  return true;
}();

}  // namespace
}  // namespace curling::test
