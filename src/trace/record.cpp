#include "trace/record.h"

#include "search/breadth_first.h"
#include "trace/packed/packed_trace.h"

namespace curling {
namespace {

class LoggingSink {
 public:
  LoggingSink(EventLog& log, Step maxEvents, Progress* progress)
      : log_(log), maxEvents_(maxEvents), progress_(progress) {}

  void beginRound() { log_.beginRound(); }
  void take(const NodePath& path, NodeNumber /*node*/) { path_ = path; }
  void report(const Event& event) {
    path_ = path_.next(event);
    if (++events_ <= maxEvents_) log_.add(event, path_);
  }
  void pause() { cancelled_ = cancelled_ || !progress_.reach(events_); }
  bool wantsMore() const { return events_ < maxEvents_ && !cancelled_ && !full(); }
  bool full() const { return log_.bytes() >= kMaxLogBytes; }
  bool overflowed() const { return events_ > maxEvents_; }

 private:
  EventLog& log_;
  Step maxEvents_;
  ProgressInEvents progress_;
  bool cancelled_ = false;
  NodePath path_;
  Step events_ = 0;
};

}  // namespace

std::shared_ptr<const Trace> logSearch(const Board& board, const SearchOptions& options, Step maxEvents,
                                       Progress* progress) {
  const std::unique_ptr<EventLog> log = EventLog::begin(
      board, options, options.breadthFirst() ? EventLog::Boards::OneForEach : EventLog::Boards::OneForAll);
  LoggingSink sink(*log, maxEvents, progress);
  const Ending ending = runSearch(board, options, sink).ending;
  if (ending == Ending::Halted && sink.full()) return log->finish(Ending::LogFull);
  return log->finish(sink.overflowed() ? Ending::Halted : ending);
}

std::shared_ptr<const Trace> recordSearch(const Board& board, const SearchOptions& options, Step maxEvents,
                                          Progress* progress) {
  // Without restores each block breaks only once, so such a search is short.
  if (!restoresBlocks(options.mistake) || options.breadthFirst()) return logSearch(board, options, maxEvents, progress);
  return std::make_shared<PackedTrace>(board, options, maxEvents, progress);
}

}  // namespace curling
