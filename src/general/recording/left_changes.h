// This follows what the calls of each recursion do to shared variables, and finds what they leave changed.
// A choice is a change that is in force at a recursive call further down in the same function.
#pragma once

#include <deque>

#include "general/recording/name_uses.h"
#include "general/recording/part_changes.h"
#include "general/recording/recursions.h"

namespace curling {

// A call made a choice, and returned while it was still in force.
struct LeftChoice {
  Id edit = 0;
  Id call = 0;  // For a generator, this is its last resumption.
  std::string_view label;
  bool isRestoredLater = false;  // Another line restores it before the outermost call returns.
};

// A site is one line of a recursive function, with one variable that the line changes, maybe through a helper.
struct ChangeSite {
  Id recursion = 0;
  Id firstLine = 0;  // The function begins here.
  Id line = 0;
  Id ownLine = 0;    // This is the line of the helper, if a helper makes the change.
  Id childLine = 0;  // This line makes the recursive call that follows. It is 0 if the site makes no choice.
  std::vector<std::string_view> names;  // These are the names of the variable, or the name of its member that changes.
  const NameUse* statement = nullptr;   // This use makes the change, if the tokens show it.
  PartChange::Kind kind = PartChange::Kind::Other;
  bool isElement = false;
  bool isUndone = false;        // Some call undid its choice after the recursive call.
  bool comesFirst = false;      // Some call made the choice before its first recursive call.
  bool inLeaf = false;          // Some call made the change, and no recursive call.
  bool inBranch = false;        // Some call made the change, and a recursive call.
  bool countsUp = true;         // It always adds 1 to a number.
  bool removesItems = true;     // It always makes a list shorter.
  bool onePartPerDepth = true;  // The calls of one depth all change the same part.
  std::vector<LeftChoice> left;
  std::vector<Id> leavers;   // These calls returned with a change in force that was no choice.
  std::vector<Id> raisedAt;  // At these steps it turned a "no" into a "yes".

  bool makesChoice() const { return childLine != 0; }
  bool assignsLiteral() const { return statement != nullptr && statement->assignsLiteral(); }
  bool hasVariableOf(const ChangeSite& other) const {
    return recursion == other.recursion && hasAnyWord(names, other.names);
  }
};

struct LeftChanges {
  std::vector<ChangeSite> sites;
  std::vector<Id> lastChoice;  // This gives, for each outermost call, the step of the last choice beneath it.
  std::deque<std::string> labels;
};

LeftChanges leftChangesOf(const Recording& recording, const Recursions& recursions, const NameUses& uses);

}  // namespace curling
