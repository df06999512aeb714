#include "features/your_code/model/live_program.h"

#include "curling/formats/encoding.h"
#include "curling/solver/solver.h"
#include "general/platform/files.h"

namespace curling {
namespace {

constexpr std::chrono::milliseconds kBetweenLooksAtSource{300};

// There is no result if the file cannot be read, as while an editor is replacing it.
std::optional<std::string> contentOf(const std::filesystem::path& path) {
  try {
    return readWholeFile(path, kLargestSource);
  } catch (const FileError&) {
    return std::nullopt;
  }
}

}  // namespace

std::string LiveProgram::name() const { return shownName(path_.filename()); }

void LiveProgram::open(const std::filesystem::path& path, WatchOrder order, bool thenCheck) {
  assert(possible());
  const std::filesystem::path whole = std::filesystem::absolute(path);
  close();
  path_ = whole;
  watch_ = watchSource_(path_);
  opening_ = true;
  lookout_.emplace([this, whole, built = contentOf(whole)](Worker& worker) {
    while (worker.rest(kBetweenLooksAtSource)) {
      const std::optional<std::string> now = contentOf(whole);
      if (now && changed_.exchange(now != built) != (now != built)) wake_();
    }
  });
  start([watch = watch_, order = std::move(order), thenCheck](const Waiter& waiter) {
    Run run = watch(order, waiter);
    return thenCheck && run.printed == answerNumber(solve(run.board())) ? watch({}, waiter) : run;
  });
}

void LiveProgram::runOn(std::vector<Board> input) {
  opening_ = false;
  const std::size_t last = input.size() - 1;
  start([watch = watch_, order = WatchOrder{std::move(input), last}](const Waiter& waiter) {
    return watch(order, waiter);
  });
}

void LiveProgram::start(std::function<Run(const Waiter&)> work) {
  cancel();
  stage_ = {};
  task_.start(wake_, [this, work = std::move(work)](Progress& progress) {
    const auto show = [this](const std::string& text, double share) {
      const std::scoped_lock lock(stageMutex_);
      stage_ = {text, std::max(share, stage_.share)};
    };
    return work({show, [&progress] { return progress.cancelled.load(); }});
  });
}

void LiveProgram::cancel() {
  task_.cancel();
  problem_.clear();
}

void LiveProgram::close() {
  cancel();
  lookout_.reset();
  changed_ = false;
  watch_ = nullptr;
  path_.clear();
}

LiveProgram::Stage LiveProgram::stage() const {
  const std::scoped_lock lock(stageMutex_);
  return stage_;
}

std::optional<Run> LiveProgram::take() {
  try {
    std::optional<Run> run = task_.take();
    if (run) source_ = run->source;
    return run;
  } catch (const std::runtime_error& error) {
    problem_ = validUtf8(error.what());
    return std::nullopt;
  }
}

}  // namespace curling
