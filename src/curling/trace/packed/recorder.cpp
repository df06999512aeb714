// This file runs the whole search once, and keeps its skeleton.
#include "curling/trace/packed/packed_trace.h"
#include "curling/trace/packed/summariser.h"

namespace curling {
namespace {

// Notes holds what has been recorded of a search so far. A copy can be finished while the search goes on.
class Notes {
 public:
  Notes(const Board& board, const SearchOptions& options, const MemoryBudget& budget)
      : summariser_(board, options), start_(board.start()), budget_(budget) {
    addCheckpoint();
  }

  Summariser& summariser() { return summariser_; }
  SeenCuts& seen() { return skeleton_.seen; }
  Step events() const { return summariser_.events(); }

  void beginRound() {
    if (inRound_) endRound(Keep::IfLarge);
    inRound_ = true;
    summariser_.beginRound(start_);
  }

  [[gnu::always_inline]] void follow(const Event& event) {
    if (beginsNode(event.action) && events() >= nextCheckpoint_) addCheckpoint();
    if (event.action == Action::Hit) open_ = event.depth;
    if (event.action == Action::Restore) endOpenNode(Keep::IfLarge);
    summariser_.follow(event);
  }

  Skeleton finish(Ending ending, Step maxEvents) && {
    // An open node cannot be searched again, since the repeated search would not stop where this one did.
    const Keep keep = ending == Ending::Finished ? Keep::IfLarge : Keep::Always;
    while (open_ > 0) endOpenNode(keep);
    endRound(keep);
    addCheckpoint();
    skeleton_.steps = std::min(events(), maxEvents);
    skeleton_.ending = events() > maxEvents ? Ending::Halted : ending;
    return std::move(skeleton_);
  }

 private:
  enum class Keep : std::uint8_t { IfLarge, Always };

  void endNode(int depth, Keep keep) {
    Tried& node = summariser_.lastChildOf(depth);
    if (node.outcome != Action::Hit) return;
    summariser_.endLastChildOf(depth);
    if (keep == Keep::Always || summariser_.eventsBelowLastChildOf(depth) >= budget_.fewestKept)
      node.kept = skeleton_.keep(summariser_.familyOf(depth + 1));
  }
  void endOpenNode(Keep keep) { endNode(open_--, keep); }
  void endRound(Keep keep) {
    endNode(0, keep);
    skeleton_.rounds.push_back(skeleton_.keep(summariser_.familyOf(0)));
  }

  void addCheckpoint() {
    const auto& added =
        skeleton_.checkpoints.emplace_back(events(), std::make_shared<Bytes>(summariser_.hits().bytes()));
    // Large checkpoints, as on a large board, are further apart, so that they never take more memory than the families.
    constexpr Step kFamiliesApart = 32;
    constexpr Step kBytesInFamily = 64;
    nextCheckpoint_ =
        events() + budget_.fewestKept * std::max(kFamiliesApart, std::ssize(*added.hits) / kBytesInFamily);
  }

  Summariser summariser_;
  Skeleton skeleton_;
  Cell start_;
  MemoryBudget budget_;
  bool inRound_ = false;
  int open_ = 0;  // This is the depth of the last hit whose block is not yet restored.
  Step nextCheckpoint_ = 0;
};

class Recorder {
 public:
  Recorder(const Board& board, const SearchOptions& options, const TraceOptions& recording)
      : board_(board),
        options_(options),
        recording_(recording),
        notes_(board, options, recording.budget),
        progress_(recording.progress),
        maxEvents_(recording.mostEventsFor(options)) {}

  std::shared_ptr<const Trace> run() {
    const Step most = maxEvents_;
    Search search(board_, options_, *this);
    search.noteSeenCutsIn(notes_.seen());
    const Ending ending = search.run().ending;
    return traceOf(std::move(notes_).finish(ending, most));
  }

  void beginRound() { notes_.beginRound(); }
  [[gnu::always_inline]] void report(const Event& event) { notes_.follow(event); }
  bool wantsMore() const { return notes_.events() < maxEvents_; }

  // A call runs in haste only if it can neither be large nor reach the cap.
  bool hurries(int /*depth*/, int levels) const {
    return fitsIn(levels, std::min(recording_.budget.fewestKept, maxEvents_ - notes_.events()));
  }
  [[gnu::always_inline]] void tally(const Event& event) { notes_.summariser().count(event); }

  void beginCall(int depth) {
    notes_.summariser().beginCall(depth);
    if (!progress_.isDue(notes_.events())) return;
    if (!progress_.reach(notes_.events())) maxEvents_ = 0;
    if (recording_.observer && wantsMore())
      recording_.observer([&] { return traceOf(Notes(notes_).finish(Ending::Counting, maxEvents_)); });
  }

 private:
  std::shared_ptr<const Trace> traceOf(Skeleton skeleton) const {
    return std::make_shared<PackedTrace>(board_, options_, std::move(skeleton), recording_.budget.mostCached);
  }

  const Board& board_;
  const SearchOptions& options_;
  const TraceOptions& recording_;
  Notes notes_;
  ProgressInEvents progress_;
  Step maxEvents_;
};

}  // namespace

std::shared_ptr<const Trace> packSearch(const Board& board, const SearchOptions& options,
                                        const TraceOptions& recording) {
  assert(restoresBlocks(options.mistake) && !options.breadthFirst());
  return Recorder(board, options, recording).run();
}

}  // namespace curling
