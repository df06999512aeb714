#include "features/your_code/model/live_program.h"

#include "curling/formats/encoding.h"
#include "curling/solver/solver.h"

namespace curling {
namespace {

bool isToBeChecked(const ProgramTools& tools, RunRequest::Kind kind, const Waiter& waiter) {
  using enum RunRequest::Kind;
  if (kind == Check || kind == Record) return kind == Check;
  const SolvesCurling solves = tools.solvesCurling(waiter);
  return solves == SolvesCurling::Unknown ? kind == CheckUnlessOther : solves == SolvesCurling::Yes;
}

}  // namespace

void LiveProgram::start(Source source, RunRequest request) {
  assert(toolsFor_ != nullptr);
  const bool needsBuild = !isBuilt() || source != source_ || source.hasFolder;
  cancel();
  if (needsBuild) tools_ = toolsFor_(source);
  source_ = std::move(source);
  name_ = shownName(source_.path.filename());
  opening_ = true;
  startTask([this, tools = tools_, request = std::move(request)](const Waiter& waiter) -> Result {
    if (!isToBeChecked(tools, request.kind, waiter)) return record(tools, request.input, waiter);
    Run run = tools.watch(request.boards, waiter);
    return request.thenSearch && run.printed == answerNumber(solve(run.board())) ? tools.watch({}, waiter) : run;
  });
}

SharedRecording LiveProgram::record(const ProgramTools& tools, const std::string& input, const Waiter& waiter) {
  const auto offer = [this](SharedRecording recording) {
    const std::scoped_lock lock(mutex_);
    soFar_ = std::move(recording);
  };
  return tools.record({.input = input, .offer = offer, .stopped = [this] { return stopped_.load(); }}, waiter);
}

void LiveProgram::runOn(std::vector<Board> input) {
  opening_ = false;
  const std::size_t last = input.size() - 1;
  startTask([watch = tools_.watch, order = WatchOrder{std::move(input), last}](const Waiter& waiter) {
    return watch(order, waiter);
  });
}

void LiveProgram::startTask(std::function<Result(const Waiter&)> work) {
  cancel();
  stage_ = {};
  stopped_ = false;
  task_.start(wake_, [this, work = std::move(work)](Progress& progress) {
    const auto show = [this](const std::string& text, double share) {
      const std::scoped_lock lock(mutex_);
      stage_ = {text, std::max(share, stage_.share)};
    };
    return work({show, [&progress] { return progress.cancelled.load(); }});
  });
}

void LiveProgram::cancel() {
  task_.cancel();
  soFar_ = {};
  problem_.clear();
}

void LiveProgram::close() {
  cancel();
  tools_ = {};
}

LiveProgram::Stage LiveProgram::stage() const {
  const std::scoped_lock lock(mutex_);
  return stage_;
}

SharedRecording LiveProgram::recordingSoFar() const {
  const std::scoped_lock lock(mutex_);
  return soFar_;
}

std::optional<LiveProgram::Result> LiveProgram::take() {
  try {
    std::optional<Result> result = task_.take();
    if (result) cancel();
    return result;
  } catch (const std::runtime_error& error) {
    cancel();
    problem_ = validUtf8(error.what());
    lacksTool_ = dynamic_cast<const ToolError*>(&error) != nullptr;
    return std::nullopt;
  }
}

}  // namespace curling
