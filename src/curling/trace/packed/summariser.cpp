#include "curling/trace/packed/summariser.h"

namespace curling {

Hits::Hits(Size size, std::span<const std::uint8_t> bytes) : Hits(size) {
  takeSparse(bytes, [&](int index, std::int64_t count) { counts_[index] = count; });
}

Bytes Hits::bytes() const {
  Bytes bytes;
  putSparse(bytes, static_cast<int>(counts_.size()), [&](int index) { return counts_[index]; });
  bytes.shrink_to_fit();
  return bytes;
}

std::int64_t Hits::restingOn(Cell cell) const {
  std::int64_t sum = 0;
  for (const Dir dir : kDirs) sum += counts_[indexOf(cell, dir)];
  return sum;
}

std::int64_t Hits::touching(std::span<const Cell> cells) const {
  std::int64_t sum = 0;
  for (const Cell cell : cells) {
    sum += restingOn(cell);
    for (const Dir dir : kDirs) {
      if (const Cell to = neighbour(cell, opposite(dir)); size_.contains(to)) sum += counts_[indexOf(to, dir)];
    }
  }
  return sum;
}

Summariser::Summariser(const Board& board, const SearchOptions& options)
    : hits_(board.size()), levels_(limitUnder(options.mistake, options.limit)), marks_(placeOfMark(levels_ + 1, 0)) {}

void Summariser::beginRound(Cell start) {
  beginCall(0);
  calls_[0].children[calls_[0].count++] = {.to = start};
  calls_[0].decided = events();
}

void Summariser::beginCall(int depth) {
  calls_[depth].count = calls_[depth].searched = 0;
  mark(depth, 0);
}

void Summariser::mark(int depth, int number) {
  deepest_ = std::max(deepest_, depth);
  while (deepest_ < levels_ && tally_.nodesAt(deepest_ + 1) > 0) ++deepest_;
  std::size_t place = placeOfMark(depth, number);
  for (int below = depth + 1; below <= deepest_; ++below) marks_[place++] = tally_.outcomesAt(below);
}

Bytes Summariser::familyOf(int depth) const {
  constexpr std::size_t kUsualBytes = 192;
  const Call& call = calls_[depth];
  const auto markOf = [&](int number) {
    return std::span(marks_).subspan(placeOfMark(depth, number), deepest_ - depth);
  };
  Bytes bytes;
  bytes.reserve(kUsualBytes);
  putNumber(bytes, call.count);
  int searched = 0;
  for (const Tried& child : std::span(call.children).first(call.count)) {
    const int before = searched;
    if (child.outcome == Action::Hit) ++searched;
    putChild(bytes, child, markOf(before), markOf(searched));
  }
  assert(searched == call.searched);
  return bytes;
}

}  // namespace curling
