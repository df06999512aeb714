// A PackedTrace keeps the families of the large subtrees of our depth-first search. It searches small ones again.
//
// On `#.SG` with the order LR, the search and its nodes are
//
//   step   1     2    3     4    5     6     7        8     9
//   event  push  hit  push  out  push  goal  restore  push  goal
//
//   path      root  L  LL  LR  R
//   begin     0     0  2   4   7
//   decided   0     2  4   6   9
//   end       9     7  4   6   9
//
// The root's family is L and R, and L's is LL and LR. Beneath L are one `out` and one `goal`, two events each, so with
// its own push, hit and restore it has seven.
#pragma once

#include "curling/trace/packed/families.h"
#include "curling/trace/record.h"

namespace curling {

// This runs the search, which must be depth-first and must restore every block.
std::shared_ptr<const Trace> packSearch(const Board& board, const SearchOptions& options,
                                        const TraceOptions& recording);

class PackedTrace final : public Trace {
 public:
  PackedTrace(const Board& board, const SearchOptions& options, Skeleton skeleton, std::size_t mostCached);

  std::size_t bytes() const override;
  Node node(NodeId id) const override;
  Children children(NodeId id) const override;
  bool opens(NodeId id, Effort& effort) const override { return opens(*branchOf(id), effort); }
  NodePath pathTo(NodeId id) const override { return branchOf(id)->call.path; }
  Subtree subtreeAt(NodeId id, Step step) const override { return subtreeAt(*branchOf(id), step); }
  Census censusAt(NodeId first, NodeId last, Step step) const override;
  Moment momentAt(Step step) const override;
  Counts countsAt(Step step) const override;
  Heat heatAt(Step step) const override;
  std::vector<Stretch> stretches(const StretchRequest& request) const override;
  std::optional<Step> findEvent(const BreakTest& test, Step lowest, Step highest, Heading heading) const override;
  Step findShallow(int depth, Heading heading, Step from) const override;

 private:
  // This pointer keeps the branch's family alive.
  using SharedBranch = std::shared_ptr<const Branch>;
  // A Span is the events after one step, up to and including another.
  struct Span {
    Step after = 0;
    Step last = 0;
    bool overlaps(Span other) const { return std::max(after, other.after) < std::min(last, other.last); }
    bool holds(Span other) const { return after <= other.after && other.last <= last; }
  };
  static Span spanBelow(const Branch& branch) { return {branch.node.decided, branch.lastBelow()}; }

  // This takes the first root for which `reaches` holds, then its first such child, and so on, until `stops` holds.
  SharedBranch descend(const auto& reaches, const auto& stops) const;
  SharedBranch branchOf(NodeId id) const;
  bool opens(const Branch& branch, Effort& effort) const;
  Subtree subtreeAt(const Branch& branch, Step step) const;
  void addStretches(const Branch& parent, const StretchRequest& request, std::vector<Stretch>& found) const;

  // These are defined in packed_scans.cpp. scan() finds the first event of the span, in the given heading, for which
  // `stops` holds. It looks beneath a node only if `enters` holds for that node.
  std::optional<Step> scan(Span span, Heading heading, const auto& enters, const auto& stops) const;
  std::optional<Step> scan(const Branch& branch, Span span, Heading heading, const auto& enters,
                           const auto& stops) const;
  CountsByDepth countsIn(Span span) const;
  bool mayTouch(const Branch& branch, std::span<const Cell> cells) const;
  void findFirsts();

  Skeleton skeleton_;
  std::vector<SharedBranch> rounds_;
  mutable Families families_;
};

}  // namespace curling
