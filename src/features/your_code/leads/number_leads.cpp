#include "features/your_code/leads/number_leads.h"

#include "features/your_code/leads/counts.h"
#include "features/your_code/leads/result_leads.h"
#include "features/your_code/leads/throw_leads.h"

namespace curling {
namespace {

using Reason = RunFault::Reason;

// A test after the search chooses between the answer and -1. Without one, the line that prints is left.
std::optional<Lead> leadForPrinting(const Evidence& evidence) {
  const Recording& recording = evidence.recording;
  if (recording.printings().empty()) return std::nullopt;
  Id printing = recording.printings().back().step;
  while (printing > 1 && recording.printedAt(printing).find_first_of("0123456789") == std::string_view::npos)
    --printing;
  const Replay& replay = evidence.replay;
  const Id searchEnd = replay.steps() > 0 ? evidence.recorded(replay.steps()) : printing - 1;
  constexpr std::array<std::string_view, 2> kNone{"-", "1"};
  const auto namesNone = [&](Id line) { return !std::ranges::search(evidence.uses.wordsOn(line), kNone).empty(); };
  for (Id step = searchEnd + 1; step <= printing; ++step) {
    const bool isLine = recording.step(step).kind == RecordedStep::Kind::Line;
    if (!isLine || !evidence.isTest(step) || evidence.isLoop(step) || evidence.ownerOf(step) != nullptr) continue;
    const Id line = evidence.lineOf(step);
    const bool namesBest = !replay.run().bestName.empty() && evidence.hasWordAt(step, replay.run().bestName);
    const bool isNear = line <= evidence.lineOf(printing) && line + 3 >= evidence.lineOf(printing);
    if (namesBest || namesNone(line) || namesNone(line + 1) || isNear) return evidence.leadAt(Lead::Kind::Prints, step);
  }
  return evidence.leadAt(Lead::Kind::Prints, printing);
}

// A count that is too high can keep a win from changing the best answer at all.
std::optional<Lead> leadForAnyMiscount(const Evidence& evidence) {
  const std::string& best = evidence.replay.run().bestName;
  for (const Call& call : evidence.replay.all()) {
    for (const Id step : evidence.stepsOf(&call)) {
      if (best.empty() || !call.legal || !evidence.hasWordAt(step, best)) continue;
      if (std::optional<Lead> lead = leadForMiscount(evidence, call, evidence.lineOf(step))) return lead;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Lead> leadForNumber(const Evidence& evidence, const Tries& tries, const RunFault& fault) {
  if (fault.reason == Reason::WrongResult) return leadForResult(evidence, tries, fault);
  if (fault.reason == Reason::RightAnswerNotPrinted || fault.call == nullptr) return leadForPrinting(evidence);
  if (fault.reason == Reason::OtherNumber) {
    std::optional<Lead> lead =
        evidence.replay.run().queue ? leadForResultOfQueue(evidence, tries) : leadForRounds(evidence, tries);
    if (!lead) lead = leadForYield(evidence, tries);
    if (!lead) lead = leadForAnyMiscount(evidence);
    return lead ? lead : leadForPrinting(evidence);
  }
  if (fault.reason == Reason::BestOverLimit) return leadForLimit(evidence, *fault.call);
  const std::string& best = evidence.replay.run().bestName;
  const std::optional<Id> change = lastChangeBy(evidence, fault.call, best, evidence.recorded(fault.step));
  if (!change) return std::nullopt;
  if (fault.reason == Reason::BestWithoutWin) {
    if (std::optional<Lead> lead = leadForFalseWin(evidence, tries, *fault.call, *change)) return lead;
  } else if (std::optional<Lead> miscount = leadForMiscount(evidence, *fault.call, evidence.lineOf(*change))) {
    return miscount;
  }
  return leadForSetting(evidence, *change, best);
}

}  // namespace curling
