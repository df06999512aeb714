// A SeenCut records where a search cut a node because it had seen that state before. With these records, any part of
// the search can be repeated without its memo.
#pragma once

#include <ranges>

#include "curling/search/event.h"
#include "curling/search/growing_list.h"

namespace curling {

struct SeenCut {
  NodeNumber node = 0;
  NodeNumber first = 0;
};
using SeenCuts = GrowingList<SeenCut>;  // The cuts are in the order of their nodes.

// A Recall reads the cuts in order, starting at a given node.
class Recall {
 public:
  Recall(const SeenCuts& cuts, NodeNumber from) : cuts_(&cuts) {
    const auto indices = std::views::iota(std::size_t{0}, cuts.size());
    next_ =
        std::ranges::partition_point(indices, [&](std::size_t at) { return cuts[at].node < from; }) - indices.begin();
  }

  bool hasMore() const { return next_ < cuts_->size(); }
  std::optional<NodeNumber> firstSeenOf(NodeNumber node) {
    if (!hasMore() || (*cuts_)[next_].node != node) return std::nullopt;
    return (*cuts_)[next_++].first;
  }

 private:
  const SeenCuts* cuts_;
  std::size_t next_ = 0;
};

}  // namespace curling
