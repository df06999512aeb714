// What both of the packed trace's sinks do: count every event, and follow the open calls so as to write their families.
#pragma once

#include "curling/search/tally.h"
#include "curling/trace/packed/family.h"

namespace curling {

// How often the stone has hit a block, by the cell where it rests and its direction.
class Hits {
 public:
  explicit Hits(Size size) : size_(size), counts_(size.area() * kDirs.size()) {}
  Hits(Size size, std::span<const std::uint8_t> bytes);
  Bytes bytes() const;

  [[gnu::always_inline]] void add(Cell to, Dir dir) { ++counts_[indexOf(to, dir)]; }
  void clear() { std::ranges::fill(counts_, 0); }
  std::int64_t restingOn(Cell cell) const;
  // Resting on one of these cells, or breaking its block.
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
  // Also notes it in its family.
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

  // A call is named by the depth of its children. Depth 0 is that of a round, whose one child is its root.
  void beginRound(Cell start);
  void beginCall(int depth);

  Tried& lastChildOf(int depth) { return calls_[depth].children[calls_[depth].count - 1]; }
  Step eventsBelowLastChildOf(int depth) const { return events() - calls_[depth].decided; }
  // For a child that was searched, once its subtree is over.
  void endLastChildOf(int depth) { mark(depth, ++calls_[depth].searched); }
  Bytes familyOf(int depth) const;

 private:
  struct Call {
    std::array<Tried, kDirs.size()> children;
    int count = 0;
    int searched = 0;
    Step decided = 0;  // Of its last child.
  };
  static constexpr std::size_t kMarksInCall = kDirs.size() + 1;

  // The outcomes deeper than a call, as it begins (mark 0) and after each child that was searched.
  void mark(int depth, int number);
  std::size_t placeOfMark(int depth, int number) const { return (depth * kMarksInCall + number) * levels_; }

  Tally tally_;
  Hits hits_;
  int levels_;
  int deepest_ = 0;  // Beyond it all counts and marks are still zero.
  std::array<Call, kMaxDepth + 2> calls_;
  std::vector<Counts> marks_;
};

}  // namespace curling
