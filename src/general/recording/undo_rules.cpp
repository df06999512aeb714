#include "general/recording/undo_rules.h"

#include <algorithm>
#include <functional>

#include "general/recording/stale_reads.h"

namespace curling {
namespace {

// This says whether the site assigns a value that does not build on the old one.
bool overwritesValue(const ChangeSite& site) { return site.statement != nullptr && !site.statement->buildsOnOldValue; }

bool changesCollection(const ChangeSite& site) {
  return site.kind == PartChange::Kind::Length || site.kind == PartChange::Kind::Member;
}

// Python code may also write `best[:] = path`, or keep a single value in `best[0]`.
bool replacesWholeValue(const ChangeSite& site) {
  if (!site.makesChoice() || !overwritesValue(site)) return false;
  const std::vector<WordSpan>& key = site.statement->subscripts;
  if (key.empty()) return !site.isElement || !site.assignsLiteral();
  return key.size() == 1 && key[0].size() == 1 && (key[0][0] == ":" || key[0][0] == "0");
}

class SiteJudge {
 public:
  SiteJudge(const ChangeSite& site, const UndoEvidence& evidence, const SearchSigns& search)
      : site_(site),
        evidence_(evidence),
        search_(search),
        signs_(search.of(site.recursion)),
        reads_(evidence.readsOf(site, &LineRole::inRecursion)),
        loopVariables_(evidence.recording.source().loopVariablesAround(site.childLine, site.firstLine)) {}

  std::vector<LeftChoice> forgottenChoices() const {
    if (isSavedInVain()) return choicesThatMatter();
    if (anyOwnSite(replacesWholeValue)) return {};
    if (!anyOwnSite(&ChangeSite::isUndone) && (isMeantToStay() || !isStateOfSearch())) return {};
    std::vector<LeftChoice> choices = choicesThatMatter();
    if (isSlotOfItsDepth() && !isLeftValueRead(evidence_, site_, choices, signs_)) return {};
    return choices;
  }

 private:
  // This looks at the sites of the same variable, and the next one at those of the recursion's other variables.
  bool anyOwnSite(const auto& fits) const {
    return std::ranges::any_of(evidence_.changes.sites, [&](const ChangeSite& other) {
      return other.hasVariableOf(site_) && std::invoke(fits, other);
    });
  }
  bool anyOtherSite(const auto& fits) const {
    return std::ranges::any_of(evidence_.changes.sites, [&](const ChangeSite& other) {
      return other.recursion == site_.recursion && !other.hasVariableOf(site_) && fits(other);
    });
  }
  bool anyRead(const auto& fits) const {
    return std::ranges::any_of(reads_, [&](const NameUse* read) { return std::invoke(fits, *read); });
  }
  bool lineHasAny(Id line, WordSpan names) const { return hasAnyWord(evidence_.uses.wordsOn(line), names); }

  // The key of a change is its subscripts, or the item that it adds.
  bool keyHasAny(WordSpan names) const {
    if (site_.statement == nullptr) return false;
    if (changesCollection(site_) && hasAnyWord(site_.statement->value, names)) return true;
    return std::ranges::any_of(site_.statement->subscripts, [&](WordSpan words) { return hasAnyWord(words, names); });
  }
  bool hasSameSubscripts(const NameUse& use) const {
    return site_.statement != nullptr &&
           std::ranges::equal(use.subscripts, site_.statement->subscripts, std::ranges::equal);
  }

  // A success may keep its choices. If the program does undo this choice at times, a left one matters only if the
  // search goes on.
  std::vector<LeftChoice> choicesThatMatter() const {
    const bool isEverUndone = site_.isUndone || std::ranges::any_of(site_.left, &LeftChoice::isRestoredLater);
    const Id lastChoice = stepOfLastChoice();
    std::vector<LeftChoice> choices;
    for (const LeftChoice& choice : site_.left) {
      const bool goesOn = lastChoice > evidence_.recording.calls()[choice.call].end;
      if (choice.isRestoredLater || (isEverUndone && !goesOn) || search_.succeeds(choice.call)) continue;
      choices.push_back(choice);
    }
    return choices;
  }

  // A search may start many times, as it does from each cell of a grid.
  Id stepOfLastChoice() const {
    const std::vector<Id>& steps = evidence_.changes.lastChoice;
    Id last = 0;
    for (Id call = 0; call < steps.size(); ++call) {
      if (evidence_.recursions.roleOf(call).recursion == site_.recursion) last = std::max(last, steps[call]);
    }
    return last;
  }

  // The call saves the old value in a variable that nothing reads, so it meant to put that value back.
  bool isSavedInVain() const {
    return anyRead([&](const NameUse& read) {
      if (read.savedIn.empty() || read.line < site_.firstLine || read.line > site_.line) return false;
      const auto isRead = [&](const NameUse& use) { return use.kind == NameUse::Kind::Read && use.line > read.line; };
      return hasSameSubscripts(read) && std::ranges::none_of(evidence_.uses.of(read.savedIn), isRead);
    });
  }

  // An element such as `queen[row]` belongs to one depth, and the next call of that depth overwrites it.
  bool isSlotOfItsDepth() const {
    return overwritesValue(site_) && site_.onePartPerDepth && !keyHasAny(loopVariables_);
  }

  bool isMeantToStay() const {
    if (collectsWork() || isBestSoFar() || collectsCopies() || isPositionInInput() || isMemo() || isTally())
      return true;
    return !isBesideUndoneChoice() && (hasNoAlternative() || isWorkBetweenCalls());
  }

  // The program undoes another change that it makes for the same recursive call, so that call tries something out.
  bool isBesideUndoneChoice() const {
    return anyOtherSite([&](const ChangeSite& other) { return other.isUndone && other.childLine == site_.childLine; });
  }

  // A recursion that never branches may still have alternatives, which a test of the left change has ruled out.
  bool hasNoAlternative() const {
    return !evidence_.recursions.branches(site_.recursion) &&
           std::ranges::none_of(evidence_.readsOf(site_, &LineRole::afterChild), &NameUse::isTested);
  }

  // Calls that do not succeed also change the variable with no recursive call to follow, as they do a memo.
  bool collectsWork() const {
    const auto fails = [&](Id call) { return !search_.succeeds(call); };
    return anyOwnSite(
        [&](const ChangeSite& other) { return !other.makesChoice() && std::ranges::any_of(other.leavers, fails); });
  }

  // An element that is compared, as greater or less, and then assigned holds the best value so far.
  bool isBestSoFar() const {
    if (site_.statement == nullptr || site_.statement->kind != NameUse::Kind::Assign || !site_.isElement) return false;
    return anyRead([&](const NameUse& read) {
      const bool hasKey = read.subscripts.empty() || hasSameSubscripts(read);
      return read.isRanked && !read.isMeasured && read.line <= site_.ownLine && hasKey;
    });
  }

  // A collection of whole copies of another changing collection holds results, or states that were seen.
  bool collectsCopies() const {
    if (site_.statement == nullptr || !changesCollection(site_)) return false;
    const auto copies = [&](const NameUse* read) {
      const bool isWhole = read->subscripts.empty() || hasWord(read->subscripts[0], ":");
      return read->line == site_.ownLine && isWhole && !read->isMeasured;
    };
    return anyOtherSite([&](const ChangeSite& other) {
      return (other.isElement || changesCollection(other)) && hasAnyWord(site_.statement->value, other.names) &&
             std::ranges::any_of(evidence_.readsOf(other, &LineRole::inRecursion), copies);
    });
  }

  // A parser takes its input out of a list, or counts its way through something that it never changes.
  bool isPositionInInput() const {
    if (site_.removesItems) return !lineHasAny(site_.line, loopVariables_);
    const auto indexesState = [&](const NameUse& read) {
      return anyOtherSite([&](const ChangeSite& other) { return hasWord(other.names, read.indexed); });
    };
    const auto indexes = [](const NameUse& read) { return !read.indexed.empty(); };
    return site_.kind == PartChange::Kind::Number && !site_.isElement && anyRead(indexes) && !anyRead(indexesState);
  }

  // A mark belongs to a memo if a result is stored under the same key, or if it is always looked up by the depth.
  bool isMemo() const {
    if (isHiddenFromChild() || keyHasAny(loopVariables_)) return false;
    const auto namesCounter = [&](const NameUse& read) { return lineHasAny(read.line, signs_.counters); };
    if (keyHasAny(signs_.counters) && !reads_.empty() && !anyRead(std::not_fn(namesCounter))) return true;
    // A list that is undone is always as long as the depth, so `depth == len(levels)` shows that this one is not.
    const auto testsLength = [&](const NameUse& read) {
      return read.isMeasured && read.isTested && namesCounter(read);
    };
    if (site_.kind == PartChange::Kind::Length && anyRead(testsLength) && !anyRead(isCopiedWhole)) return true;
    return anyOtherSite([&](const ChangeSite& other) {
      if (other.makesChoice() || other.statement == nullptr || other.statement->subscripts.empty()) return false;
      return hasSameSubscripts(*other.statement) && (!other.leavers.empty() || hasMaxOrMin(other.statement->value));
    });
  }

  // A number that counts up, and that decides nothing, counts calls or steps.
  bool isTally() const {
    const auto decides = [](const NameUse& read) { return read.isTested || read.isFactor || !read.indexed.empty(); };
    return site_.countsUp && !site_.isElement && !anyRead(decides);
  }

  // A change that always follows a first recursive call, as a move of Hanoi does, is a choice only if the base case
  // looks at it.
  bool isWorkBetweenCalls() const {
    if (site_.comesFirst) return false;
    return site_.inLeaf || signs_.counters.empty() || evidence_.readsOf(site_, &LineRole::inLeaf).empty();
  }

  // A plain traversal, such as a flood fill, shows none of these signs.
  bool isStateOfSearch() const {
    if (isAnswer()) return true;
    const bool seeksAllGoals = signs_.reachesGoal && !signs_.stopsAtSuccess;
    return !reads_.empty() && (signs_.testsProgress || signs_.picksBest || seeksAllGoals || isHiddenFromChild() ||
                               isPathSoFar() || isSecondMark());
  }

  // If the search stops at a success and the variable is used afterwards, a failed call must leave nothing in it.
  bool isAnswer() const {
    const std::vector<const NameUse*> later = evidence_.readsOf(site_, &LineRole::afterwards);
    if (!signs_.stopsAtSuccess || std::ranges::all_of(later, &NameUse::isMeasured)) return false;
    // An element such as `parent[next] = here` is a link back, which only the successful way follows.
    return !overwritesValue(site_) || site_.assignsLiteral() || (!reads_.empty() && !signs_.counters.empty());
  }

  // A traversal marks the place that it goes to. So the choice of a loop that the recursive call is not told, not even
  // through another variable, is no such mark.
  bool isHiddenFromChild() const {
    if (!lineHasAny(site_.line, loopVariables_) || lineHasAny(site_.childLine, loopVariables_)) return false;
    for (const std::string_view word : evidence_.uses.wordsOn(site_.childLine)) {
      for (const NameUse& use : evidence_.uses.of(word)) {
        const bool isNear = use.line >= site_.firstLine && use.line < site_.childLine && use.line != site_.line;
        if (isNear && use.kind == NameUse::Kind::Assign && use.subscripts.empty() &&
            hasAnyWord(use.value, loopVariables_))
          return false;
      }
    }
    return true;
  }

  static bool isCopiedWhole(const NameUse& read) {
    const bool isWhole = read.subscripts.empty() || hasWord(read.subscripts[0], ":");
    return isWhole && !read.isMeasured && !read.isSearched;
  }

  // A list or a text that the search itself prints or copies is the way to the current call, unless it lists the
  // places that were seen.
  bool isPathSoFar() const {
    const auto shows = [](const NameUse& read) { return !read.isMeasured && !read.isSearched && !read.isReturned; };
    return site_.kind == PartChange::Kind::Length && anyRead(shows) &&
           (signs_.reachesGoal || !anyRead(&NameUse::isSearched));
  }

  // A second mark on the same places can tell nothing new unless it is taken off again.
  bool isSecondMark() const {
    const auto marks = [&](const ChangeSite& site) {
      const bool isMark = site.kind == PartChange::Kind::Member || site.assignsLiteral();
      return isMark && !site.isUndone && !evidence_.readsOf(site, &LineRole::inRecursion).empty();
    };
    return marks(site_) && anyOtherSite([&](const ChangeSite& other) {
             return &other < &site_ && marks(other) &&
                    std::ranges::equal(other.left, site_.left, {}, &LeftChoice::label, &LeftChoice::label);
           });
  }

  const ChangeSite& site_;
  const UndoEvidence& evidence_;
  const SearchSigns& search_;
  const SearchSigns::Signs& signs_;
  std::vector<const NameUse*> reads_;
  std::vector<std::string_view> loopVariables_;
};

}  // namespace

std::vector<LeftChoice> forgottenChoicesOf(const ChangeSite& site, const UndoEvidence& evidence,
                                           const SearchSigns& search) {
  if (site.left.empty()) return {};
  return SiteJudge(site, evidence, search).forgottenChoices();
}

}  // namespace curling
