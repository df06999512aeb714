// This file writes the sentences that are shown when a search has ended.
#include "curling/narration/words.h"

namespace curling {

std::string closingSentence(const TraceView& view) {
  assert(view.atEnd());
  const SearchOptions& options = view.options();
  const Counts counts = view.counts();
  if (view.whole()->ending != Ending::Finished) return say(Msg::EndHalted);
  if (options.mistake != Mistake::None) return say(Msg::EndFaulty);
  const Step cuts = counts.of(EventKind::Prune) - counts[Action::Blocked] - counts[Action::Out];
  if (!view.best()) return say(cuts > 0 ? Msg::EndNoneWithin : Msg::EndNoneAtAll);
  if (view.best() == 1) return say(Msg::EndInOne);
  const auto best = with<"best">(view.best().value());
  if (options.breadthFirst()) return say(Msg::EndInLevel, best);
  if (options.has(Switch::Deepening)) return say(Msg::EndInRound, best);
  return cuts > 0 || options.has(Switch::EarlyReturn) ? say(Msg::EndPruned, best) : say(Msg::EndExhausted, best);
}

std::string peakText(const SearchOptions& options, std::int64_t peak) {
  return options.breadthFirst() ? say(Msg::PeakOfQueue, with<"count">(peak))
                                : say(Msg::PeakOfStack, with<"count">(peak));
}

std::string effortText(const TraceView& view) {
  assert(view.atEnd());
  const Counts counts = view.counts();
  const auto directions =
      with<"directions">(say(Msg::CountDirections, with<"count">(counts[Action::Push] + counts[Action::Blocked])));
  std::string tried =
      counts[Action::Goal] > 0
          ? say(Msg::TriedAndMet, directions, with<"times">(say(Msg::CountTimes, with<"count">(counts[Action::Goal]))))
          : say(Msg::TriedInVain, directions);
  if (view.options().breadthFirst()) return inTurn({tried, peakText(view.options(), view.peak())});
  if (view.whole()->ending != Ending::Finished || counts[Action::Hit] == 0) return tried;
  const auto missing = std::ssize(view.moment().removed);
  return inTurn({tried, missing > 0 ? say(Msg::NotRestored, with<"count">(missing)) : say(Msg::AllRestored)});
}

}  // namespace curling
