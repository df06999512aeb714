#include "features/your_code/checking/suspects.h"

#include <algorithm>

#include "curling/narration/words.h"
#include "curling/search/count.h"
#include "curling/solver/solver.h"
#include "features/your_code/checking/models.h"
#include "general/platform/worker.h"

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

// A Guess gives the answer that a program with a certain bug would give on the board.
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

  // Small wrongly answered boards come first, and then those that have ruled out a guess. They rule out most at once.
  bool fits(const Guess& guess) {
    const auto misfit = std::ranges::find_if(answers_, [&](const Answered& each) {
      Worker::shareTime();
      return guess(each) != each.given();
    });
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

  // This returns what the program printed for the first board that has no route.
  int givenForNone() const {
    const auto none = std::ranges::find(answers_, -1, &Answered::right);
    return none != answers_.end() ? none->given() : -1;
  }

 private:
  std::vector<Answered> answers_;
};

// This board has the same digits, broken into rows at the wrong length.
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
      suspects.push_back({info.known, search});
  }
  using enum KnownMistake;
  const auto add = [&](KnownMistake mistake, bool fits) {
    if (fits) suspects.push_back({mistake});
  };
  add(LastGoal, evidence.fitsAny({Slip::LastGoal}));
  add(OneTooFew, evidence.fits([](const Answered& each) { return each.right() == kContestLimit ? -1 : each.right(); }));
  add(SwappedSize,
      evidence.fits([](const Answered& each) { return answerNumber(solve(readHeightFirst(each.board()))); }));
  add(StaleBest, evidence.fits(bestSoFar));
  const int none = evidence.givenForNone();
  add(none > kContestLimit ? PrintsInfinity : OtherForNone,
      evidence.fits([none](const Answered& each) { return each.right() == -1 ? none : each.right(); }));
  add(MustTurn, evidence.fitsAny({Slip::MustTurn}));
  add(StartBlocks, evidence.fitsAny({Slip::StartBlocks}));
  add(SkippedRestore, evidence.fitsAny({Slip::NoRestoreAtLimit, Slip::NoRestoreAtCut, Slip::NoRestoreAfterGoal}));
  add(VisitedOnPath, evidence.fitsAny({Slip::VisitedOnPath}));
  add(MemoWithoutBoard, evidence.fitsAny({Slip::MemoOfCell, Slip::MemoOfCellAndWay}));
  add(QueueWithoutBoard, evidence.fitsAny({Slip::QueueOfCells, Slip::QueueOnOneBoard}));
  add(NeverBreaks, evidence.fitsAny({Slip::QueueWithoutBreaking}));
  return suspects;
}

}  // namespace curling
