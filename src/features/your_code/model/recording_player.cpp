#include "features/your_code/model/recording_player.h"

#include "curling/formats/text_writer.h"

namespace curling {

RecordingPlayer::RecordingPlayer(const SharedRecording& recording, const SharedRun& run, const ViewSettings& view,
                                 const PlaySettings& settings)
    : Player(settings), shown_(std::make_shared<const ShownRecording>(recording, view)) {
  open(run);
}

void RecordingPlayer::open(const SharedRun& run) {
  const RecordedProgram& program = recording().program();
  const bool hasLead =
      run && run->lead && program.source == withPlainLineEnds(run->source) && program.input == contestText(run->input);
  const Step telling =
      hasLead ? std::clamp<Step>(run->lead->recordedStep, 0, lastStep(Side::Main)) : lastStep(Side::Main);
  setStep(Side::Main, counting(Side::Main) ? 0 : telling);
  beginMove();
  finishAnimation();
  movesWhenOpened_ = moves();
}

void RecordingPlayer::show(const SharedRecording& recording, const SharedRun& run, const ViewSettings& view) {
  if (shown_->suits(recording, view)) return;
  const bool isSame = recording.get() == shown_->shared().get();
  const bool hasGrown = counting(Side::Main) && recording->program() == this->recording().program() &&
                        recording->lastStep() >= lastStep(Side::Main);
  shown_ = std::make_shared<const ShownRecording>(recording, view);
  if (!isSame && (!hasGrown || moves() == movesWhenOpened_)) open(run);
}

std::optional<Step> RecordingPlayer::find(Step from, Step until,
                                          const std::function<bool(const RecordedStep&)>& fits) const {
  const Step stride = until < from ? -1 : 1;
  for (Step at = from; at != until;) {
    at += stride;
    if (fits(recording().step(static_cast<Id>(at)))) return at;
  }
  return std::nullopt;
}

Step RecordingPlayer::neighbourOf(Position from, Heading heading) const {
  const auto fits = [&](const RecordedStep& step) {
    return !settings().byCall || ((step.entersCall() || step.leavesCall()) && shown_->tree().shows(step.call));
  };
  return find(from.step, endOf(heading), fits).value_or(endOf(heading));
}

// Over stays in the current call, and passes over the calls that it makes. Out goes to the current call's return, or
// backwards to its beginning. From there, both go on in the caller.
std::optional<Step> RecordingPlayer::targetOf(Move move, Heading heading, Position from) const {
  if (!goesByDepth(move)) return std::nullopt;
  const bool forward = heading == Heading::Forward;
  const std::vector<RecordedCall>& calls = recording().calls();
  const RecordedStep& here = recording().step(static_cast<Id>(from.step));
  const bool isLeaving = forward ? here.leavesCall() : here.entersCall();
  const bool isEntering = forward ? here.entersCall() : here.leavesCall();
  const RecordedCall& call = calls[isLeaving ? calls[here.call].caller : here.call];
  if (move == Move::Out || isEntering) return forward ? std::min(call.end, recording().lastStep()) : call.begin;
  const auto isInCall = [&](const RecordedStep& step) { return calls[step.call].depth <= call.depth; };
  return find(from.step, endOf(heading), isInCall).value_or(endOf(heading));
}

// A line's breakpoint holds when the line has run, and also when it makes a call.
std::optional<Step> RecordingPlayer::breakBetween(Position from, Step until) const {
  const std::set<Id>& lines = settings().lineBreakpoints;
  if (lines.empty()) return std::nullopt;
  return find(from.step, until, [&](const RecordedStep& step) {
    if (step.kind == RecordedStep::Kind::Call)
      return lines.contains(recording().calls()[step.call].line) || lines.contains(step.line);
    return (step.kind == RecordedStep::Kind::Line || step.kind == RecordedStep::Kind::BreakOff) &&
           lines.contains(step.line);
  });
}

}  // namespace curling
