#include "features/your_code/model/run_player.h"

namespace curling {

RunPlayer::RunPlayer(const SharedRun& run, const PlaySettings& settings) : Player(settings), replay_(run) {
  setStep(Side::Main, replay_.tellingStep());
  beginMove();
  finishAnimation();
}

std::optional<Step> RunPlayer::targetOf(Move move, Heading heading, Position from) const {
  if (!goesByDepth(move)) return std::nullopt;
  const bool forward = heading == Heading::Forward;
  const auto edgeOf = [&](const Call& call) { return forward ? call.end.value_or(replay_.steps()) : call.begin; };
  const Call* const call = from.step > 0 ? &replay_.callAt(from.step) : nullptr;
  if (move == Move::Out) {
    if (call != nullptr && call->caller != nullptr) return edgeOf(*call->caller);
    return forward ? replay_.steps() : 0;
  }
  const bool atOtherEdge = call != nullptr && forward == (call->begin == from.step);
  return atOtherEdge ? edgeOf(*call) : from.step + (forward ? 1 : -1);
}

std::optional<Step> RunPlayer::breakBetween(Position from, Step until) const {
  const Step fault = replay_.tellingStep();
  return from.step < fault && fault <= until ? std::optional(fault) : std::nullopt;
}

}  // namespace curling
