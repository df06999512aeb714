#include "features/your_code/leads/evidence.h"

#include "features/your_code/leads/printing.h"

namespace curling {

Evidence::Evidence(const Replay& judged, const BoardLog& seen, const Conventions& found)
    : RecordedLines(*seen.log.recording), replay(judged), conventions(found), steps_(judged.all().size() + 1) {
  for (const KeptEvent& event : shownEvents(seen, found.cells)) {
    recorded_.push_back(seen.log.events[event.index].step);
    made_.push_back(seen.log.events[event.index].made);
  }
  const Call* running = nullptr;
  Step next = 1;
  const Id lastPrinting = recording.printings().empty() ? kNoId : recording.printings().back().step;
  for (Id step = 0; step <= recording.lastStep(); ++step) {
    const bool isEvent = next <= replay.steps() && recorded(next) == step;
    const RecordedStep& each = recording.step(step);
    const bool recurses = each.kind == RecordedStep::Kind::Call &&
                          recording.nameOf(recording.callAt(step).function) == replay.run().function;
    // The last entry of a queue has no end of its own, so it ends with its function or with the printed answer.
    const bool endsSearch = running != nullptr && replay.run().queue &&
                            ((each.leavesCall() && each.call == frameOf(beginOf(*running))) || step == lastPrinting);
    if (endsSearch) running = nullptr;
    owners_.push_back(running != nullptr ? running->number : 0);
    if (recurses || each.kind == RecordedStep::Kind::Line || each.kind == RecordedStep::Kind::BreakOff) {
      if (!isEvent || recurses) steps_[owners_.back()].push_back(step);
    }
    for (; next <= replay.steps() && recorded(next) == step; ++next)
      running = replay.eventAt(next).call ? &replay.callAt(next) : replay.callAt(next).caller;
  }
  keepFirstThrowsOf(seen.log);
  if (!seen.log.events.empty()) searchEnd_ = std::ranges::max(seen.log.events, {}, &RawEvent::step).step;
  if (!steps_[0].empty()) searchEnd_ = std::max(searchEnd_, steps_[0].back());
  if (replay.steps() > 0) searching_.insert(recording.callAt(recorded(1)).function);
  for (Id step = 1; step <= recording.lastStep(); ++step) {
    const bool recurses =
        recording.step(step).kind == RecordedStep::Kind::Line && hasWordAt(step, replay.run().function);
    if (recurses || (isLoop(step) && !recording.step(step).entersCall()))
      searching_.insert(recording.callAt(step).function);
  }
}

void Evidence::keepFirstThrowsOf(const RawLog& log) {
  Steps& steps = steps_[0];
  const std::optional<Id> loop = conventions.cells.firstThrowOutside && !log.events.empty()
                                     ? forLoopAround(lineOf(log.events.front().step))
                                     : std::nullopt;
  if (!loop) return steps.clear();
  const auto isOutside = [&, frame = frameOf(log.events.front().step)](Id step) {
    return frameOf(step) == frame && (lineOf(step) < *loop || lineOf(step) > lastLineUnder(*loop));
  };
  const auto firstCall = std::ranges::lower_bound(steps, log.events.front().step);
  steps = {std::find_if(std::reverse_iterator(firstCall), steps.rend(), isOutside).base(),
           std::find_if(firstCall, steps.end(), isOutside)};
}

const Call* Evidence::ownerOf(Id step) const { return owners_[step] > 0 ? &replay.all()[owners_[step] - 1] : nullptr; }

bool Evidence::isInHelper(Id step) const { return !searching_.contains(recording.calls()[frameOf(step)].function); }

std::optional<Cell> Evidence::cellFor(std::int64_t first, std::optional<std::int64_t> second) const {
  return conventions.layout ? conventions.layout->cellAt(first, second, replay.board().size()) : std::nullopt;
}

std::optional<Id> Evidence::decidingStep() const {
  return stepThatDecidesOutput(*this, searchEnd_, replay.run().bestName);
}

std::string Evidence::bestName() const {
  const std::optional<Id> decision = replay.run().bestName.empty() ? decidingStep() : std::nullopt;
  if (!decision || !isTest(*decision)) return replay.run().bestName;
  const std::vector<PlaceValue> places = before(*decision).placesIn(wordsAt(*decision));
  return places.empty() || !places[0].value.integer() ? "" : places[0].label;
}

}  // namespace curling
