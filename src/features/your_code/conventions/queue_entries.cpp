// This takes the entries of a search that has a queue or a stack of its own from a recording.
#include <deque>
#include <utility>

#include "features/your_code/conventions/raw_log.h"

namespace curling {
namespace {

constexpr std::size_t kMostEntries = 2000;

// A Turn is a step that adds items at the end of a list, or takes one item from either end.
struct QueueTurn {
  enum class Kind : std::uint8_t { Replaces, Adds, TakesFirst, TakesLast };
  Kind kind = Kind::Replaces;
  std::size_t size = 0;  // The list has this size afterwards.
};

QueueTurn turnBetween(const Value& before, const Value& after) {
  using enum QueueTurn::Kind;
  const std::span<const Value> old = before.items;
  const std::size_t size = after.items.size();
  if (size >= old.size()) return {Adds, size};
  if (size + 1 == old.size() && std::ranges::equal(old.subspan(1), after.items)) return {TakesFirst, size};
  return {size + 1 == old.size() && std::ranges::equal(old.first(size), after.items) ? TakesLast : Replaces, size};
}

struct WaitingEntry {
  Id made = 0;
  std::optional<std::size_t> parent;  // It was added while this entry was handled.
};

struct TakenEntry {
  Id step = 0;
  Id made = 0;
  std::vector<std::size_t> children;
  bool isRoot = false;
};

class EntryExcerpter {
 public:
  EntryExcerpter(const SharedRecording& recording, const Excerpt& excerpt)
      : recording_(*recording), excerpt_(excerpt), parts_(*recording, excerpt.side), log_(emptyLogOf(recording)) {}

  RawLog read() {
    for (Id step = 1; step <= recording_.lastStep(); ++step) {
      if (follow(step)) continue;
      log_.end = RunEnd::TooLong;
      break;
    }
    for (const TakenEntry& entry : taken_) {
      if (entry.isRoot) nest(entry);
    }
    return std::move(log_);
  }

 private:
  // This returns false if the queue can be followed no further.
  bool follow(Id step) {
    for (const VariableChange& change : recording_.changesAt(step)) {
      if (change.variable.name != excerpt_.names[0]) continue;
      Value now = recording_.valueAt(change.variable.slot, step);
      if (taken_.size() == kMostEntries || (!now.items.empty() && now.items.back().kind == Value::Kind::Omitted))
        return false;
      const bool isNew = std::exchange(slot_, change.variable.slot) != change.variable.slot;
      apply(isNew ? QueueTurn{.size = now.items.size()} : turnBetween(queue_, now), step);
      queue_ = std::move(now);
      break;
    }
    return true;
  }

  void apply(QueueTurn turn, Id step) {
    using enum QueueTurn::Kind;
    if (turn.kind == Replaces) {
      waiting_.clear();
      current_.reset();
    }
    if (turn.kind <= Adds) return waiting_.resize(turn.size, {step, current_});
    const auto item = turn.kind == TakesFirst ? waiting_.begin() : std::prev(waiting_.end());
    const auto [made, parent] = *item;
    waiting_.erase(item);
    if (++log_.outermost <= excerpt_.skip) return;
    current_ = taken_.size();
    if (parent) taken_[*parent].children.push_back(*current_);
    taken_.push_back({step, made, {}, !parent});
  }

  void nest(const TakenEntry& entry) {
    const std::string& name = excerpt_.names[0];
    const auto line = static_cast<int>(recording_.step(entry.step).line);
    const VariableParts parts = parts_.visibleAt(entry.step);
    if (log_.functions.empty()) describe(log_.functions[name], entry.step);
    log_.add({true, name, line, {}, entry.step, entry.made}, parts);
    for (const std::size_t child : entry.children) nest(taken_[child]);
    log_.add({false, name, line, {}, entry.step}, parts);
  }

  // The variables that get the entry are set by the line that takes it, or by the line before.
  void describe(RawFunction& function, Id step) {
    function = {.name = excerpt_.names[0], .isQueue = true};
    for (const Id setting : {step - 1, step}) {
      for (const VariableChange& change : recording_.changesAt(setting)) {
        if (change.variable.slot == slot_ || change.variable.name == function.name) continue;
        for (const auto& [name, value] : parts_.partsOf(change.variable, step).numbers) {
          if (std::ranges::count(function.arguments, name) == 0) function.arguments.push_back(name);
        }
      }
    }
  }

  const Recording& recording_;
  const Excerpt& excerpt_;
  PartReader parts_;
  RawLog log_;
  Id slot_ = kNoId;
  Value queue_;
  std::deque<WaitingEntry> waiting_;
  std::optional<std::size_t> current_;
  std::vector<TakenEntry> taken_;
};

}  // namespace

RawLog entriesIn(const SharedRecording& recording, const Excerpt& excerpt) {
  return EntryExcerpter(recording, excerpt).read();
}

std::string queueNameIn(const Recording& recording) {
  std::map<std::string_view, int> takes;
  for (Id step = 1; step <= recording.lastStep(); ++step) {
    for (const auto& [variable, edit, rebinds] : recording.changesAt(step)) {
      const bool takesOne = edit.kind == Edit::Kind::Splice && edit.path.empty() && edit.before.items.size() == 1;
      if (takesOne && edit.after.items.empty() && edit.before.items[0].hasItems()) ++takes[variable.name];
    }
  }
  if (takes.empty()) return "";
  return std::string(std::ranges::max_element(takes, {}, [](const auto& each) { return each.second; })->first);
}

}  // namespace curling
