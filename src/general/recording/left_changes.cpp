#include "general/recording/left_changes.h"

#include <algorithm>
#include <map>

namespace curling {
namespace {

// This returns the name of the last member in a label, such as "cells" for ".cells[2]".
std::string_view memberIn(std::string_view label) {
  std::string_view member;
  int open = 0;
  for (std::size_t at = 0; at < label.size(); ++at) {
    if (label[at] == '[') ++open;
    if (label[at] == ']') --open;
    if (label[at] == '.' && open == 0) member = label.substr(at + 1, label.find_first_of(".[", at + 1) - at - 1);
  }
  return member;
}

// The subtraction may wrap around.
std::uint64_t amountOf(const PartChange& change) {
  return static_cast<std::uint64_t>(change.after) - static_cast<std::uint64_t>(change.before);
}

class ChangeFollower {
 public:
  ChangeFollower(const Recording& recording, const Recursions& recursions, const NameUses& uses)
      : recording_(recording), recursions_(recursions), uses_(uses) {
    found_.lastChoice.resize(recording.calls().size());
  }

  LeftChanges follow() && {
    Id edit = 0;
    for (Id step = 0; step <= recording_.lastStep(); ++step) {
      const RecordedStep& at = recording_.step(step);
      const CallRole& role = recursions_.roleOf(at.call);
      for (const RecordedFacts::PackedEdit& packed : recording_.editsAt(step)) {
        if (role.worker != kNoId && recursions_.isShared(packed.slot)) followEdit(edit, role);
        ++edit;
      }
      if (at.kind == RecordedStep::Kind::Call && role.parent != kNoId) beginChild(at.call);
      const bool ends = at.kind == RecordedStep::Kind::Return || at.kind == RecordedStep::Kind::Throw;
      if (ends && role.worker == recording_.calls()[at.call].scope) endCall(at.call, at.kind);
    }
    return std::move(found_);
  }

 private:
  struct Part {
    std::string_view label;
    std::int64_t state = 0;
    // This gives, for a state, the choices that were left and that this state would restore, by site and position.
    std::unordered_map<std::int64_t, std::vector<std::pair<Id, Id>>> restorable;
    Id outermost = 0;  // Those choices were made beneath this call.
  };
  // A call has changed a part, and not yet changed it back.
  struct OpenChange {
    Part* part = nullptr;
    std::int64_t before = 0;
    std::uint64_t amount = 0;
    Id edit = 0;
    Id site = 0;
    bool tidiesUp = false;  // It restores what a recursive call left, so it needs no undo itself.
    bool isChoice = false;
    bool isOpen = true;
  };
  struct Work {
    std::vector<OpenChange> changes;
    std::unordered_map<const Part*, std::size_t> positions;
    std::size_t judged = 0;  // This many changes came before the last recursive call.
    bool hasChild = false;
  };

  // This returns the use that changes the variable. An assignment goes before an update.
  const NameUse* statementOn(Id line, WordSpan names) const {
    const NameUse* found = nullptr;
    for (const std::string_view name : names) {
      for (const NameUse& use : std::ranges::equal_range(uses_.of(name), line, {}, &NameUse::line)) {
        if (use.kind == NameUse::Kind::Assign) return &use;
        if (use.kind == NameUse::Kind::Update && found == nullptr) found = &use;
      }
    }
    return found;
  }

  Id siteOf(const RecordedFacts::PackedEdit& packed, std::string_view label, const CallRole& role) {
    const std::string_view member = memberIn(label);
    const Id line = recursions_.workerLineAt(packed.step);
    const Id ownLine = recording_.step(packed.step).line;
    const WordSpan names = recursions_.namesOf(packed.slot);
    const auto [entry, isNew] =
        siteIds_.try_emplace({line, ownLine, names[0], std::string(member)}, static_cast<Id>(found_.sites.size()));
    if (!isNew) return entry->second;
    ChangeSite site{
        .recursion = role.recursion, .line = line, .ownLine = ownLine, .names = {names.begin(), names.end()}};
    site.firstLine = recording_.step(recording_.calls()[role.worker].begin).line;
    if (!member.empty()) site.names = {found_.labels.emplace_back(member)};
    site.statement = statementOn(ownLine, site.names);
    found_.sites.push_back(std::move(site));
    partsByDepth_.emplace_back();
    return entry->second;
  }

  void followEdit(Id id, const CallRole& role) {
    const RecordedFacts::PackedEdit& packed = recording_.packedEdit(id);
    if (unpackPlaceOfEdit(recording_.bytesOf(packed)).kind <= Edit::Kind::Snapshot) return;
    const Edit edit = unpackEdit(recording_.bytesOf(packed));
    const Id siteId = siteOf(packed, edit.label, role);
    ChangeSite& site = found_.sites[siteId];
    const bool byLetter = site.statement != nullptr && site.statement->kind == NameUse::Kind::Assign &&
                          !site.statement->subscripts.empty();
    (recursions_.roleOf(role.worker).lastChild == kNoId ? site.inLeaf : site.inBranch) = true;
    if (!saysYes(edit.before) && saysYes(edit.after) && edit.start == 0) site.raisedAt.push_back(packed.step);
    const Id outermost = recursions_.roleOf(role.worker).outermost;
    const Id depth = recording_.calls()[role.worker].depth - recording_.calls()[outermost].depth;
    for (const PartChange& change : partChangesOf(edit, recording_.language(), byLetter)) {
      site.kind = change.kind;
      site.countsUp &= change.kind == PartChange::Kind::Number && amountOf(change) == 1;
      site.removesItems &= change.kind == PartChange::Kind::Length && change.after < change.before;
      if (site.onePartPerDepth)
        site.onePartPerDepth = partsByDepth_[siteId].try_emplace(depth, change.label).first->second == change.label;
      site.isElement |= change.label.find('[') != std::string::npos && change.label != "[0]";
      followChange(change, {.amount = amountOf(change), .edit = id, .site = siteId}, role.worker);
    }
  }

  void followChange(const PartChange& change, OpenChange made, Id worker) {
    const bool isLength = change.kind == PartChange::Kind::Length;
    Part& part = parts_[recording_.packedEdit(made.edit).slot][isLength ? change.label + "#" : change.label];
    if (part.label.empty() && !change.label.empty()) part.label = found_.labels.emplace_back(change.label);
    made.part = &part;
    made.before = isLength ? part.state : change.before;
    part.state = isLength ? part.state + change.after - change.before : change.after;
    made.tidiesUp = restoreLeftChoices(part, found_.sites[made.site].line, worker);
    Work& work = work_[worker];
    const auto [position, isNew] = work.positions.try_emplace(&part, work.changes.size());
    if (isNew) return work.changes.push_back(made);
    OpenChange& open = work.changes[position->second];
    const bool isBack = part.state == open.before;
    // If a recursive call left something behind, the opposite change does not lead back to the old state.
    const bool isOpposite = (isLength || change.kind == PartChange::Kind::Number) && made.amount + open.amount == 0;
    if (open.isChoice && (isBack || isOpposite) && made.site != open.site) found_.sites[open.site].isUndone = true;
    if (isBack) {
      open.isOpen = false;
      work.positions.erase(position);
    } else if (position->second < work.judged && !isOpposite && (made.site != open.site || !open.isChoice)) {
      position->second = work.changes.size();
      work.changes.push_back(made);
    }
  }

  // The result says whether the line restored a choice of another line.
  bool restoreLeftChoices(Part& part, Id line, Id worker) {
    const auto waiting = part.restorable.find(part.state);
    if (waiting == part.restorable.end() || part.outermost != recursions_.roleOf(worker).outermost) return false;
    bool restores = false;
    for (const auto& [site, position] : waiting->second) {
      if (found_.sites[site].line == line) continue;
      found_.sites[site].left[position].isRestoredLater = true;
      restores = true;
    }
    part.restorable.erase(waiting);
    return restores;
  }

  void beginChild(Id child) {
    const CallRole& role = recursions_.roleOf(child);
    const RecordedCall& call = recording_.calls()[child];
    Work& work = work_[role.parent];
    for (OpenChange& open : std::span(work.changes).subspan(work.judged)) {
      ChangeSite& site = found_.sites[open.site];
      const RecordedStep& step = recording_.step(recording_.packedEdit(open.edit).step);
      const bool endedLine = step.kind == RecordedStep::Kind::Line && step.line == site.line;
      if (!open.isOpen || site.line > call.line || (site.line == call.line && endedLine)) continue;
      open.isChoice = true;
      site.childLine = call.line;
      site.comesFirst |= !work.hasChild;
      found_.lastChoice[role.outermost] = call.begin;
    }
    work.judged = work.changes.size();
    work.hasChild = true;
  }

  void endCall(Id call, RecordedStep::Kind how) {
    const CallRole& role = recursions_.roleOf(recording_.calls()[call].scope);
    const auto work = work_.extract(role.worker);
    if (work.empty() || how == RecordedStep::Kind::Throw) return;
    for (const OpenChange& open : work.mapped().changes) {
      Part& part = *open.part;
      if (!open.isOpen || open.tidiesUp || part.state == open.before) continue;
      ChangeSite& site = found_.sites[open.site];
      if (!open.isChoice) {
        site.leavers.push_back(call);
        continue;
      }
      if (part.outermost != role.outermost) part.restorable = {};
      part.outermost = role.outermost;
      part.restorable[open.before].emplace_back(open.site, static_cast<Id>(site.left.size()));
      site.left.push_back({open.edit, call, part.label});
    }
  }

  const Recording& recording_;
  const Recursions& recursions_;
  const NameUses& uses_;
  LeftChanges found_;
  std::map<std::tuple<Id, Id, std::string_view, std::string>, Id> siteIds_;
  std::vector<std::unordered_map<Id, std::string>> partsByDepth_;        // Each site has one of these.
  std::unordered_map<Id, std::unordered_map<std::string, Part>> parts_;  // The keys are the slot and the label.
  std::unordered_map<Id, Work> work_;                                    // This holds the calls that have not ended.
};

}  // namespace

LeftChanges leftChangesOf(const Recording& recording, const Recursions& recursions, const NameUses& uses) {
  return ChangeFollower(recording, recursions, uses).follow();
}

}  // namespace curling
