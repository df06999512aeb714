#include "check/suspects.h"

#include <algorithm>
#include <functional>

#include "puzzle/rink.h"
#include "search/count.h"
#include "solver/solver.h"
#include "words/words.h"

namespace curling {
namespace {

// What a faulty program answers for one board of a trial.
using Model = std::function<int(const Trial&, std::size_t)>;

bool fits(const std::vector<Trial>& trials, const Model& model) {
  // The wrong answers first: they rule out most models at once.
  for (const bool wrong : {true, false}) {
    for (const Trial& trial : trials) {
      for (std::size_t i = 0; i < trial.boards.size(); ++i) {
        if ((trial.given[i] != trial.right[i]) == wrong && model(trial, i) != trial.given[i]) return false;
      }
    }
  }
  return true;
}

std::optional<SearchOptions> fittingSearch(const std::vector<Trial>& trials, Mistake mistake) {
  for (const EnumSet<Switch> switches :
       {EnumSet<Switch>{}, {Switch::EarlyReturn, Switch::Bound}, {Switch::Bound}, {Switch::EarlyReturn}}) {
    SearchOptions options{.switches = switches, .mistake = mistake};
    do {
      const Model model = [&](const Trial& trial, std::size_t i) {
        return countSearch(trial.boards[i], options).best.value_or(-1);
      };
      if (fits(trials, model)) return options;
    } while (std::ranges::next_permutation(options.order).found);
  }
  return std::nullopt;
}

struct Move {
  Cell from;
  Cell to;
  Dir dir = Dir::Left;
  std::optional<Dir> previous;
};
using Forbids = bool (*)(const Board&, const Move&);

// The answer under the rules with some throws left out.
int answerWithout(const Board& board, Forbids forbids) {
  Rink rink(board);
  int best = kContestLimit + 1;
  const auto search = [&](const auto& self, Cell stone, std::optional<Dir> previous, int depth) -> void {
    for (const Dir dir : kDirs) {
      const Throw thrown = rink.slide(stone, dir);
      if (depth >= best || forbids(board, {stone, thrown.to, dir, previous})) continue;
      if (thrown.landing == Landing::Goal) best = depth;
      if (thrown.landing != Landing::Hit) continue;
      rink.toggleBlock(neighbour(thrown.to, dir));
      self(self, thrown.to, dir, depth + 1);
      rink.toggleBlock(neighbour(thrown.to, dir));
    }
  };
  search(search, board.start(), std::nullopt, 1);
  return best > kContestLimit ? -1 : best;
}

bool meetsStart(const Board& board, const Move& move) {
  for (Cell cell = move.from; cell != move.to;) {
    cell = neighbour(cell, move.dir);
    if (cell == board.start()) return true;
  }
  return false;
}

// The same digits, broken into rows at the wrong length.
Board readHeightFirst(const Board& board) {
  const Size size = board.size();
  std::vector<std::string> rows(size.width);
  for (int index = 0; index < size.area(); ++index) rows[index / size.height] += artOf(board.at(size.cellAt(index)));
  return boardFromArt(rows);
}

int bestSoFar(const Trial& trial, std::size_t last) {
  int best = -1;
  for (const int answer : std::span(trial.right).first(last + 1)) {
    if (answer > 0 && (best < 0 || answer < best)) best = answer;
  }
  return best;
}

}  // namespace

std::vector<Suspect> suspectsFor(const std::vector<Trial>& trials) {
  std::vector<Suspect> suspects;
  for (const MistakeInfo& info : allMistakes()) {
    if (const std::optional<SearchOptions> search = fittingSearch(trials, info.value)) {
      suspects.push_back({std::string(info.name), wordingOf(info.value).inAProgram, search});
    }
  }
  const auto consider = [&](const char* name, Msg meaning, const Model& model) {
    if (fits(trials, model)) suspects.push_back({name, meaning});
  };
  consider("one-too-few", Msg::OneTooFewInProgram,
           [](const Trial& trial, std::size_t i) { return trial.right[i] == kContestLimit ? -1 : trial.right[i]; });
  consider("swapped-size", Msg::SwappedSizeInProgram,
           [](const Trial& trial, std::size_t i) { return answerNumber(solve(readHeightFirst(trial.boards[i]))); });
  consider("stale-best", Msg::StaleBestInProgram, bestSoFar);
  consider("must-turn", Msg::MustTurnInProgram, [](const Trial& trial, std::size_t i) {
    return answerWithout(trial.boards[i], [](const Board&, const Move& move) { return move.previous == move.dir; });
  });
  consider("start-blocks", Msg::StartBlocksInProgram,
           [](const Trial& trial, std::size_t i) { return answerWithout(trial.boards[i], meetsStart); });
  return suspects;
}

}  // namespace curling
