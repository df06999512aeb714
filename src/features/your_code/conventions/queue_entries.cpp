// This takes the entries of a search that has a queue or a stack of its own from a recording.
#include <deque>

#include "features/your_code/conventions/queue_turns.h"
#include "features/your_code/conventions/raw_log.h"

namespace curling {
namespace {

constexpr std::size_t kMostEntries = 2000;

struct WaitingEntry {
  Id made = 0;
  std::optional<std::size_t> parent;  // It was added while this entry was handled.
};

struct TakenEntry {
  QueueTurn turn;
  Id made = 0;
  std::vector<std::size_t> children;
  bool isRoot = false;
};

class EntryExcerpter {
 public:
  EntryExcerpter(const SharedRecording& recording, const Excerpt& excerpt)
      : lines_(*recording), excerpt_(excerpt), parts_(*recording, excerpt.side), log_(emptyLogOf(recording)) {}

  RawLog read() {
    for (QueueTurn& turn : queueTurnsIn(lines_, excerpt_.names[0])) {
      if (turn.kind == QueueTurn::Kind::GetsTooLong || taken_.size() == kMostEntries) {
        log_.end = RunEnd::TooLong;
        break;
      }
      apply(std::move(turn));
    }
    for (const TakenEntry& entry : taken_) {
      if (entry.isRoot) nest(entry);
    }
    return std::move(log_);
  }

 private:
  void apply(QueueTurn turn) {
    using enum QueueTurn::Kind;
    if (turn.kind == Empties) {
      waiting_.clear();
      current_.reset();
      return;
    }
    if (turn.kind == Adds) return waiting_.push_back({turn.step, current_});
    // A loop over an array finds its first entry in place.
    if (waiting_.empty()) waiting_.push_back({turn.step});
    const auto item = turn.kind == TakesFirst ? waiting_.begin() : std::prev(waiting_.end());
    const auto [made, parent] = *item;
    waiting_.erase(item);
    if (++log_.outermost <= excerpt_.skip) return;
    current_ = taken_.size();
    if (parent) taken_[*parent].children.push_back(*current_);
    taken_.push_back({std::move(turn), made, {}, !parent});
  }

  void nest(const TakenEntry& entry) {
    const std::string& name = excerpt_.names[0];
    const Id step = entry.turn.step;
    const auto line = static_cast<int>(lines_.lineOf(step));
    VariableParts parts;
    RawFunction function{.name = name, .isQueue = true};
    for (const PlaceValue& place : entry.turn.entry) {
      const VariableParts own = parts_.partsOf(place.label, place.value);
      for (const auto& [argument, value] : own.numbers) function.arguments.push_back(argument);
      parts.add(own);
    }
    log_.functions.try_emplace(name, std::move(function));
    parts.add(parts_.visibleAt(step));
    log_.add({true, name, line, {}, step, entry.made}, parts);
    for (const std::size_t child : entry.children) nest(taken_[child]);
    log_.add({false, name, line, {}, step}, parts);
  }

  RecordedLines lines_;
  const Excerpt& excerpt_;
  PartReader parts_;
  RawLog log_;
  std::deque<WaitingEntry> waiting_;
  std::optional<std::size_t> current_;
  std::vector<TakenEntry> taken_;
};

}  // namespace

RawLog entriesIn(const SharedRecording& recording, const Excerpt& excerpt) {
  return EntryExcerpter(recording, excerpt).read();
}

}  // namespace curling
