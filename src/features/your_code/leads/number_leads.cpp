#include "features/your_code/leads/number_leads.h"

#include "features/your_code/leads/counts.h"
#include "features/your_code/leads/printing.h"
#include "features/your_code/leads/result_leads.h"
#include "features/your_code/leads/throw_leads.h"

namespace curling {
namespace {

using Reason = RunFault::Reason;

std::optional<Lead> leadForPrinting(const Evidence& evidence) {
  const std::optional<Id> decision = evidence.decidingStep();
  return decision ? std::optional(leadForPrinted(evidence, *decision, evidence.replay.run().printed.value()))
                  : std::nullopt;
}

// Some programs make a call at the goal. One that ends a shortest route must keep or return its number of throws.
std::optional<Lead> leadForIgnoredWin(const Evidence& evidence) {
  const Replay& replay = evidence.replay;
  const auto winsFastest = [&](const Call& call) {
    return call.legal && call.end && call.cell == replay.board().goal() && call.path.length == replay.answer();
  };
  const auto winner = std::ranges::find_if(replay.all(), winsFastest);
  if (winner == replay.all().end() || replay.run().queue || replay.eventAt(*winner->end).returned) return std::nullopt;
  const Steps& steps = evidence.stepsOf(&*winner);
  const std::string best = evidence.bestName();
  const auto isOwnTest = [&](Id step) { return evidence.isTest(step) && !evidence.isInHelper(step); };
  std::optional<Id> test = firstOf(steps, [&](Id step) { return isOwnTest(step) && evidence.hasWordAt(step, best); });
  if (!test) test = lastOf(steps, isOwnTest);
  if (!test || best.empty() || replay.run().printed != -1 ||
      lastChangeBy(evidence, &*winner, best, evidence.recorded(*winner->end)))
    return std::nullopt;
  Lead lead = evidence.leadAt(Lead::Kind::IgnoresWin, *test);
  lead.name = best;
  return lead;
}

// A count that is too high can keep a win from changing the best answer at all.
std::optional<Lead> leadForAnyMiscount(const Evidence& evidence) {
  const std::string best = evidence.bestName();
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
    if (!lead) lead = leadForIgnoredWin(evidence);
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
