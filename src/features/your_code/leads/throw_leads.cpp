#include "features/your_code/leads/throw_leads.h"

#include <ranges>

#include "features/your_code/leads/counts.h"
#include "features/your_code/leads/directions.h"
#include "features/your_code/leads/slides.h"

namespace curling {
namespace {

constexpr int kMostTestsBeforeThrows = 4;

std::optional<Id> lastOwnStep(const Evidence& evidence, const Steps& steps, const auto& fits) {
  return lastOf(steps, [&](Id step) { return !evidence.isInHelper(step) && fits(step); });
}

// No try of the calls goes in the direction.
std::optional<Lead> leadForUntried(const Evidence& evidence, const std::vector<Try>& all, Dir dir) {
  Steps steps;
  for (const Try& tried : all) std::ranges::copy(tried.steps, std::back_inserter(steps));
  const auto isTest = [&](Id step) { return evidence.isTest(step); };
  const auto finish = [&](Lead lead) {
    lead.dir = dir;
    lead.cell = all[0].from;
    return lead;
  };
  const auto isBegun = [](const Try& tried) { return tried.dir || (tried.header != 0 && tried.steps.size() > 2); };
  if (std::ranges::none_of(all, isBegun) && std::ranges::count_if(steps, isTest) <= kMostTestsBeforeThrows) {
    // An entry's last test is that of the loop which asks for the next entry.
    const auto decides = [&](Id step) {
      return isTest(step) && !(evidence.replay.run().queue && evidence.isLoop(step));
    };
    const std::optional<Id> test = lastOwnStep(evidence, steps, decides);
    return test ? std::optional(finish(evidence.leadAt(Lead::Kind::TriesNoThrow, *test))) : std::nullopt;
  }
  if (std::optional<Lead> lead = leadForWrongTables(evidence, steps)) return lead;
  // If no try shows its direction, nothing is known of which ones are made.
  if (std::ranges::none_of(all, [](const Try& tried) { return tried.dir.has_value(); })) return std::nullopt;
  const Try& last = all.back();
  if (last.header == 0) {
    const std::optional<Id> test = lastOwnStep(evidence, steps, isTest);
    return test ? std::optional(finish(evidence.leadAt(Lead::Kind::LeavesDirections, *test))) : std::nullopt;
  }
  // A loop that runs out ends at its head. Otherwise its last lines lie inside it.
  const std::size_t indentation = evidence.indentationOf(evidence.lineOf(last.header));
  const std::optional<Id> inside = lastOwnStep(evidence, last.steps, [&](Id step) {
    return evidence.holdsStatement(evidence.lineOf(step)) &&
           evidence.indentationOf(evidence.lineOf(step)) > indentation;
  });
  if (inside) return finish(evidence.leadAt(Lead::Kind::LeavesDirections, *inside));
  // A try that ends before it looks at any cell may be the missing one.
  for (const Try& tried : all) {
    if (tried.header == 0 || tried.dir || &tried == &last) continue;
    const auto isInner = [&](Id step) {
      return isTest(step) && step != tried.header && evidence.frameOf(step) == evidence.frameOf(tried.header);
    };
    if (const std::optional<Id> test = lastOwnStep(evidence, tried.steps, isInner))
      return finish(evidence.leadAt(Lead::Kind::SkipsDirection, *test));
  }
  return finish(evidence.leadAt(Lead::Kind::SkipsDirection, last.header, Evidence::Values::After));
}

// If each call tries only one direction, the loop that makes those calls chooses the directions.
std::optional<Lead> leadForMissingCall(const Evidence& evidence, std::span<const Call* const> calls,
                                       const std::vector<Try>& all, Dir dir) {
  const auto hasOwnLoop = [](const Try& tried) { return tried.header != 0; };
  if (all.size() < 2 || all.size() > calls.size() || all.size() >= kDirs.size() || std::ranges::any_of(all, hasOwnLoop))
    return std::nullopt;
  const Id made = evidence.makingOf(*calls.back());
  const std::optional<Id> loop = evidence.forLoopAround(evidence.lineOf(made));
  const auto isHead = [&](Id step) {
    return evidence.lineOf(step) == loop && evidence.frameOf(step) == evidence.frameOf(made);
  };
  const std::optional<Id> head = firstOf(std::views::iota(made, evidence.recording.lastStep()), isHead);
  if (!head) return std::nullopt;
  Lead lead = evidence.leadAt(Lead::Kind::SkipsDirection, *head, Evidence::Values::After);
  lead.dir = dir;
  return lead;
}

std::optional<Lead> leadForDroppedThrow(const Evidence& evidence, const Tries& tries,
                                        std::span<const Call* const> calls, Dir dir) {
  std::vector<Try> all;
  const NodePath path = calls.empty() ? NodePath{} : calls[0]->path;
  if (calls.empty()) all = tries.of(nullptr);
  // With iterative deepening, the last call at a cell has the most throws to spare.
  for (const Call* const call : calls) {
    if (call->caller == calls.back()->caller) std::ranges::move(tries.of(call), std::back_inserter(all));
  }
  for (const Try& tried : std::views::reverse(all)) {
    if (tried.dir != dir) continue;
    const Slide slide(evidence, tries, path, tried);
    if (std::optional<Lead> lead = slide.wrongLook()) return lead;
    if (std::optional<Lead> lead = slide.earlyStop()) return lead;
    return slide.givingUp();
  }
  for (const Try& tried : all) {
    if (std::optional<Lead> lead = tried.dir ? std::nullopt : Slide(evidence, tries, path, tried).wrongLook())
      return lead;
  }
  if (std::optional<Lead> lead = leadForMissingCall(evidence, calls, all, dir)) return lead;
  return leadForUntried(evidence, all, dir);
}

}  // namespace

std::optional<Lead> leadForMissedThrow(const Evidence& evidence, const Tries& tries, std::span<const Call* const> calls,
                                       Dir dir) {
  std::optional<Lead> lead = leadForDroppedThrow(evidence, tries, calls, dir);
  // The test that drops the throw may only act on a wrong count.
  if (!lead || calls.empty()) return lead;
  if (std::optional<Lead> miscount = leadForMiscount(evidence, *calls.back(), lead->line)) return miscount;
  return leadForShortAllowance(evidence, *calls.back(), *lead).value_or(*lead);
}

std::optional<Lead> leadForIllegalCall(const Evidence& evidence, const Tries& tries, const Call& call) {
  const Id made = evidence.makingOf(call);
  if (call.caller != nullptr && call.caller->cell == evidence.replay.board().goal()) {
    const Steps& steps = evidence.stepsOf(call.caller);
    const auto test = std::ranges::find_if(steps, [&](Id step) { return evidence.isTest(step); });
    return evidence.leadAt(Lead::Kind::SearchesFromGoal, test != steps.end() ? *test : made);
  }
  if (const std::optional<Try> tried = tries.around(call.caller, made); tried && !tried->looks.empty()) {
    const Slide slide(evidence, tries, call.path, *tried);
    if (std::optional<Lead> lead = slide.wrongLook()) return lead;
    if (std::optional<Lead> lead = tried->dir ? slide.earlyStop() : leadForWrongTables(evidence, tried->steps))
      return lead;
    if (std::optional<Lead> lead = tried->dir && slide.landing() != Landing::Hit ? slide.missedEnd() : std::nullopt)
      return lead;
  }
  return evidence.leadAt(Lead::Kind::MakesCall, made);
}

std::optional<Lead> leadForFalseWin(const Evidence& evidence, const Tries& tries, const Call& call, Id step) {
  const std::optional<Try> tried = tries.around(&call, step);
  if (!tried || tried->looks.empty()) return std::nullopt;
  const Slide slide(evidence, tries, call.path, *tried);
  if (std::optional<Lead> lead = slide.wrongLook()) return lead;
  return tried->dir && slide.landing() == Landing::Out && !slide.earlyStop() ? slide.missedEnd() : std::nullopt;
}

}  // namespace curling
