#include "features/your_code/checking/models.h"

#include <deque>

#include "curling/puzzle/rink.h"
#include "curling/search/event.h"

namespace curling {
namespace {

using AtGoal = Model::AtGoal;
using Cut = Model::Cut;

class DepthFirstModel {
 public:
  DepthFirstModel(const Model& model, const Board& board, std::int64_t& budget)
      : model_(model),
        board_(board),
        budget_(budget),
        rink_(board),
        marks_(kDirs.size() * board.size().area(), kNoBest) {}

  int answer() {
    if (!model_.variant) markOf(board_.start(), Dir::Left) = 0;
    search(board_.start(), std::nullopt, 1);
    return best_ > kContestLimit ? -1 : best_;
  }

 private:
  bool is(Slip slip) const { return model_.slip == slip; }
  bool overLimit(int number) const { return number > kContestLimit + model_.overshoot; }
  bool tooDeep(int number) const {
    return overLimit(number) || (model_.cut != Cut::None && number >= best_ + model_.slack);
  }
  int& markOf(Cell cell, Dir dir) {
    return marks_[kDirs.size() * board_.size().indexOf(cell) +
                  (is(Slip::MemoOfCellAndWay) ? static_cast<std::size_t>(dir) : 0)];
  }

  void win(int number) {
    if (number <= kContestLimit && (number < best_ || is(Slip::LastGoal))) best_ = number;
  }

  bool forbidden(Cell stone, Dir dir, Cell to, std::optional<Dir> previous) const {
    if (is(Slip::StartBlocks)) {
      for (Cell cell = stone; cell != to;) {
        cell = neighbour(cell, dir);
        if (cell == board_.start()) return true;
      }
    }
    return is(Slip::MustTurn) && previous == dir;
  }

  // This returns true if the call ends at a goal without trying the other directions.
  bool search(Cell stone, std::optional<Dir> previous, int number) {
    if (tooDeep(number) || budget_ <= 0) return false;
    if (model_.atGoal == AtGoal::LooksFirst) {
      for (const Dir dir : kDirs) {
        if (rink_.slide(stone, dir).landing != Landing::Goal) continue;
        win(number);
        return true;
      }
    }
    for (const Dir dir : model_.order) {
      if (model_.cut == Cut::BeforeThrow && tooDeep(number)) break;
      --budget_;
      Throw thrown = rink_.slide(stone, dir);
      if (forbidden(stone, dir, thrown.to, previous)) continue;
      if (thrown.landing == Landing::Goal) {
        win(number);
        if (model_.atGoal == AtGoal::Returns) return true;
        if (model_.atGoal == AtGoal::SlidesOn && rink_.slide(thrown.to, dir).landing != Landing::Out)
          thrown = {Landing::Hit, rink_.slide(thrown.to, dir).to};
      }
      if (thrown.landing == Landing::Hit) hit(thrown.to, dir, number);
    }
    return false;
  }

  void hit(Cell stop, Dir dir, int number) {
    const bool marks = model_.slip >= Slip::VisitedCell && model_.slip <= Slip::MemoOfCellAndWay;
    const bool memo = model_.slip >= Slip::MemoOfCell;
    int& mark = markOf(stop, dir);
    if (marks && (memo ? mark + (model_.variant ? 1 : 0) <= number : mark != kNoBest)) return;
    if (is(Slip::NoRestore) && model_.variant && tooDeep(number + 1)) return;
    mark = number;
    const bool last =
        (is(Slip::NoRestoreAtLimit) && overLimit(number + 1)) || (is(Slip::NoRestoreAtCut) && tooDeep(number + 1));
    rink_.toggleBlock(neighbour(stop, dir));
    const bool won = search(stop, dir, number + 1);
    if (!is(Slip::NoRestore) && !last && !(is(Slip::NoRestoreAfterGoal) && won))
      rink_.toggleBlock(neighbour(stop, dir));
    if (is(Slip::VisitedOnPath)) mark = kNoBest;
  }

  const Model& model_;
  const Board& board_;
  std::int64_t& budget_;
  Rink rink_;
  std::vector<int> marks_;  // Each mark is the number of the throw that came to a cell.
  int best_ = kNoBest;
};

int breadthFirstAnswer(const Model& model, const Board& board) {
  struct Queued {
    Cell stone;
    int throws = 0;
    Rink rink;
  };
  std::vector<bool> queued(board.size().area());
  queued[board.size().indexOf(board.start())] = !model.variant;
  Rink shared(board);
  for (std::deque<Queued> queue{{board.start(), 0, shared}}; !queue.empty() && queue[0].throws < kContestLimit;
       queue.pop_front()) {
    for (const Dir dir : model.order) {
      const Throw thrown = (model.slip == Slip::QueueOfCells ? queue[0].rink : shared).slide(queue[0].stone, dir);
      if (thrown.landing == Landing::Goal) return queue[0].throws + 1;
      if (thrown.landing != Landing::Hit) continue;
      if (model.slip == Slip::QueueOnOneBoard) shared.toggleBlock(neighbour(thrown.to, dir));
      if (queued[board.size().indexOf(thrown.to)]) continue;
      queued[board.size().indexOf(thrown.to)] = true;
      queue.emplace_back(Queued{thrown.to, queue[0].throws + 1, queue[0].rink})
          .rink.toggleBlock(neighbour(thrown.to, dir));
    }
  }
  return -1;
}

template <typename Value>
void vary(std::vector<Model>& models, Value Model::* part, std::initializer_list<Value> values) {
  std::vector<Model> varied;
  for (Model model : models) {
    for (const Value value : values) {
      model.*part = value;
      if (model.cut != Cut::None || model.slack == 0) varied.push_back(model);
    }
  }
  models = std::move(varied);
}

}  // namespace

std::vector<Model> modelsWith(Slip slip) {
  std::vector<Model> models{{slip}};
  if (slip == Slip::MustTurn || slip == Slip::StartBlocks) return models;
  if (slip == Slip::NoRestore || (slip >= Slip::VisitedCell && slip != Slip::LastGoal))
    vary(models, &Model::variant, {false, true});
  if (slip == Slip::VisitedOnPath) return models;
  for (const Model& first : std::vector(models)) {
    for (Model model = first; std::ranges::next_permutation(model.order).found;) models.push_back(model);
  }
  if (slip >= Slip::QueueOfCells) return models;
  vary(models, &Model::atGoal, {AtGoal::GoesOn, AtGoal::Returns, AtGoal::LooksFirst, AtGoal::SlidesOn});
  vary(models, &Model::cut, {Cut::AtEntry, Cut::BeforeThrow, Cut::None});
  vary(models, &Model::slack, {0, 1, 2});
  vary(models, &Model::overshoot, {0, 1, 2});
  return models;
}

std::optional<int> modelAnswer(const Model& model, const Board& board, std::int64_t& budget) {
  if (model.slip >= Slip::QueueOfCells) return breadthFirstAnswer(model, board);
  const int answer = DepthFirstModel(model, board, budget).answer();
  return budget > 0 ? std::optional(answer) : std::nullopt;
}

}  // namespace curling
