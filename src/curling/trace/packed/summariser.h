// A Summariser does the work that both sinks of the packed trace share. It counts every event, and follows the open
// calls in order to write their families.
#pragma once

#include "curling/search/tally.h"
#include "curling/trace/packed/family.h"

namespace curling {

// Hits counts how often the stone has hit a block, by the cell where it rests and by its direction.
class Hits {
 public:
  explicit Hits(Size size) : size_(size), counts_(size.area() * kDirs.size()) {}
  Hits(Size size, std::span<const std::uint8_t> bytes);
  Bytes bytes() const;

  [[gnu::always_inline]] void add(Cell to, Dir dir) { ++counts_[indexOf(to, dir)]; }
  void clear() { std::ranges::fill(counts_, 0); }
  std::int64_t restingOn(Cell cell) const;
  // This counts the hits that leave the stone on one of these cells, or that break a block on one of them.
  std::int64_t touching(std::span<const Cell> cells) const;

 private:
  std::size_t indexOf(Cell to, Dir dir) const {
    return size_.indexOf(to) * kDirs.size() + static_cast<std::size_t>(dir);
  }

  Size size_;
  std::vector<std::int64_t> counts_;
};

class Summariser {
 public:
  Summariser(const Board& board, const SearchOptions& options);

  [[gnu::always_inline]] void count(const Event& event) {
    tally_.add(event);
    if (event.action == Action::Hit) hits_.add(event.to, event.dir);
  }
  // This counts the event and also records it in its family.
  [[gnu::always_inline]] void follow(const Event& event) {
    count(event);
    Call& call = calls_[event.depth];
    if (event.action == Action::Blocked || isLanding(event.action))
      call.children[call.count++] = {event.dir, event.action, event.to};
    if (isCut(event.action)) {
      call.children[call.count - 1].outcome = event.action;
      call.children[call.count - 1].firstSeen = event.firstSeen;
    }
    if (event.action == Action::Hit) call.decided = tally_.events();
  }

  Step events() const { return tally_.events(); }
  Hits& hits() { return hits_; }

  // A call is identified by the depth of its children. Depth 0 stands for a round, whose only child is its root.
  void beginRound(Cell start);
  void beginCall(int depth);

  Tried& lastChildOf(int depth) { return calls_[depth].children[calls_[depth].count - 1]; }
  Step eventsBelowLastChildOf(int depth) const { return events() - calls_[depth].decided; }
  // This must be called for a child that was searched, when its subtree has ended.
  void endLastChildOf(int depth) { mark(depth, ++calls_[depth].searched); }
  Bytes familyOf(int depth) const;

 private:
  struct Call {
    std::array<Tried, kDirs.size()> children;
    int count = 0;
    int searched = 0;
    Step decided = 0;  // This is the step of its last child's hit.
  };
  static constexpr std::size_t kMarksInCall = kDirs.size() + 1;

  // A mark saves the counts of the outcomes below a call's depth. Mark 0 is made when the call begins, and another is
  // made after each child that was searched.
  void mark(int depth, int number);
  std::size_t placeOfMark(int depth, int number) const { return (depth * kMarksInCall + number) * levels_; }

  Tally tally_;
  Hits hits_;
  int levels_;
  int deepest_ = 0;  // Beyond this depth, all counts and marks are still zero.
  std::array<Call, kMaxDepth + 2> calls_;
  std::vector<Counts> marks_;
};

}  // namespace curling
