// SearchSigns tells which calls report success, and what shows that a recursion tries out alternatives.
#pragma once

#include "general/recording/left_changes.h"

namespace curling {

// This is what the rules about missing undos go by.
struct UndoEvidence {
  explicit UndoEvidence(const Recording& recorded)
      : recording(recorded),
        recursions(recorded),
        uses(recorded.source()),
        changes(leftChangesOf(recorded, recursions, uses)) {}

  // This returns the uses that read the site's variable, on the lines that have this role. To hand the variable to a
  // function of the program is not to read it.
  std::vector<const NameUse*> readsOf(const ChangeSite& site, bool LineRole::* role) const;

  const Recording& recording;
  Recursions recursions;
  NameUses uses;
  LeftChanges changes;
};

class SearchSigns {
 public:
  struct Signs {
    std::vector<std::string_view> counters;  // These arguments grow, or shrink, with every recursive call.
    bool testsProgress = false;              // It tests a counter, or how much it has chosen.
    bool reachesGoal = false;                // Its base case prints, stores or counts something.
    bool picksBest = false;                  // It takes the maximum or the minimum of its recursive calls.
    bool stopsAtSuccess = false;             // It succeeded, and then made no more recursive calls.
  };

  explicit SearchSigns(const UndoEvidence& evidence);

  const Signs& of(Id recursion) const { return signs_[recursion]; }
  // A call succeeds if it returns true, hands up the answer that ended the search, or sees a flag raised.
  bool succeeds(Id call) const;

 private:
  void findAnswers();
  void findFlags();
  void findGoals();
  void findGoalsInLoops();
  void findPicksOfBest();
  void findCounters();
  void findTestsOfProgress();

  const UndoEvidence& evidence_;
  std::vector<Signs> signs_;
  std::vector<bool> saidYes_;           // This says, for each call, whether its result says "yes".
  std::vector<bool> stopsAtYes_;        // This says, for each recursion, whether such a result always ends its caller.
  std::vector<std::vector<Id>> flags_;  // This lists, for each recursion, the steps that raise a flag.
};

}  // namespace curling
