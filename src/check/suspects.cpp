#include "check/suspects.h"

#include <algorithm>

#include "check/models.h"
#include "search/count.h"
#include "solver/solver.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr std::int64_t kThrowsForOneSlip = 60'000'000;

struct Answered {
  const Trial* trial = nullptr;
  std::size_t index = 0;

  const Board& board() const { return trial->boards[index]; }
  int right() const { return trial->right[index]; }
  int given() const { return trial->given[index]; }
};

// What a faulty program answers there.
using Guess = std::function<std::optional<int>(const Answered&)>;

class Evidence {
 public:
  explicit Evidence(const std::vector<Trial>& trials) {
    for (const Trial& trial : trials) {
      for (std::size_t index = 0; index < trial.boards.size(); ++index) answers_.push_back({&trial, index});
    }
    std::ranges::stable_sort(answers_, {}, [](const Answered& each) {
      return std::pair(each.given() == each.right(), each.board().size().area());
    });
  }

  // Small wrong answers come first, and then whatever has ruled out a guess: they rule out most at once.
  bool fits(const Guess& guess) {
    const auto misfit =
        std::ranges::find_if(answers_, [&](const Answered& each) { return guess(each) != each.given(); });
    if (misfit == answers_.end()) return true;
    if (misfit - answers_.begin() > kWrongAnswersToName)
      std::rotate(answers_.begin() + kWrongAnswersToName, misfit, misfit + 1);
    return false;
  }

  bool fitsAny(std::initializer_list<Slip> slips) {
    return std::ranges::any_of(slips, [&](Slip slip) {
      std::int64_t budget = kThrowsForOneSlip;
      return std::ranges::any_of(modelsWith(slip), [&](const Model& model) {
        return budget > 0 && fits([&](const Answered& each) { return modelAnswer(model, each.board(), budget); });
      });
    });
  }

  std::optional<SearchOptions> fittingSearch(Mistake mistake) {
    for (const EnumSet<Switch> switches :
         {EnumSet<Switch>{}, {Switch::EarlyReturn, Switch::Bound}, {Switch::Bound}, {Switch::EarlyReturn}}) {
      SearchOptions options{.switches = switches, .mistake = mistake};
      do {
        if (fits([&](const Answered& each) { return countSearch(each.board(), options).best.value_or(-1); }))
          return options;
      } while (std::ranges::next_permutation(options.order).found);
    }
    return std::nullopt;
  }

  // What it gives for the first board that has no answer.
  int givenForNone() const {
    const auto none = std::ranges::find(answers_, -1, &Answered::right);
    return none != answers_.end() ? none->given() : -1;
  }

 private:
  std::vector<Answered> answers_;
};

// The same digits, broken into rows at the wrong length.
Board readHeightFirst(const Board& board) {
  const Size size = board.size();
  std::vector<std::string> rows(size.width);
  for (int index = 0; index < size.area(); ++index) rows[index / size.height] += artOf(board.at(size.cellAt(index)));
  return boardFromArt(rows);
}

int bestSoFar(const Answered& last) {
  int best = -1;
  for (const int answer : std::span(last.trial->right).first(last.index + 1)) {
    if (answer > 0 && (best < 0 || answer < best)) best = answer;
  }
  return best;
}

}  // namespace

std::vector<Suspect> suspectsFor(const std::vector<Trial>& trials) {
  Evidence evidence(trials);
  std::vector<Suspect> suspects;
  for (const MistakeInfo& info : allMistakes()) {
    const std::optional<SearchOptions> search = evidence.fittingSearch(info.value);
    if (search || (info.value == Mistake::NoRestore && evidence.fitsAny({Slip::NoRestore})) ||
        (info.value == Mistake::VisitedCell && evidence.fitsAny({Slip::VisitedCell})))
      suspects.push_back({info.name, wordingOf(info.value).inAProgram, search});
  }
  const auto add = [&](const Suspect& suspect, bool fits) {
    if (fits) suspects.push_back(suspect);
  };
  add(kLastGoal, evidence.fitsAny({Slip::LastGoal}));
  add({"one-too-few", Msg::OneTooFewInProgram},
      evidence.fits([](const Answered& each) { return each.right() == kContestLimit ? -1 : each.right(); }));
  add({"swapped-size", Msg::SwappedSizeInProgram},
      evidence.fits([](const Answered& each) { return answerNumber(solve(readHeightFirst(each.board()))); }));
  add({"stale-best", Msg::StaleBestInProgram}, evidence.fits(bestSoFar));
  const int none = evidence.givenForNone();
  add({none > kContestLimit ? "prints-infinity" : "other-for-none",
       none > kContestLimit ? Msg::InfinityInProgram : Msg::OtherForNoneInProgram},
      evidence.fits([none](const Answered& each) { return each.right() == -1 ? none : each.right(); }));
  add({"must-turn", Msg::MustTurnInProgram}, evidence.fitsAny({Slip::MustTurn}));
  add({"start-blocks", Msg::StartBlocksInProgram}, evidence.fitsAny({Slip::StartBlocks}));
  add(kSkippedRestore, evidence.fitsAny({Slip::NoRestoreAtLimit, Slip::NoRestoreAtCut, Slip::NoRestoreAfterGoal}));
  add({"visited-on-path", Msg::VisitedOnPathInProgram}, evidence.fitsAny({Slip::VisitedOnPath}));
  add({"memo-without-board", Msg::MemoWithoutBoardInProgram},
      evidence.fitsAny({Slip::MemoOfCell, Slip::MemoOfCellAndWay}));
  add(kQueueWithoutBoard, evidence.fitsAny({Slip::QueueOfCells, Slip::QueueOnOneBoard}));
  add({"never-breaks", Msg::NeverBreaksInProgram}, evidence.fitsAny({Slip::QueueWithoutBreaking}));
  return suspects;
}

}  // namespace curling
