#pragma once

#include <algorithm>
#include <list>

#include "app/model/task.h"

namespace curling {

// Derived computes values from their inputs in the background. It keeps every value that is asked for in each frame.
template <typename Input, typename Value>
class Derived {
 public:
  using Compute = Value (*)(const Input&, Progress&);

  Derived(Wake wake, Compute compute) : wake_(std::move(wake)), compute_(compute) {}

  // This is null until the value is ready, then valid until the next sweep. It waits briefly, to avoid flicker.
  const Value* of(const Input& input) {
    auto entry = std::ranges::find(entries_, input, &Entry::input);
    if (entry == entries_.end()) {
      entry = entries_.emplace(entries_.end(), input);
      entry->task.start(wake_, [input, compute = compute_](Progress& progress) { return compute(input, progress); });
      entry->collect(std::chrono::milliseconds(1));
    }
    entry->collect({});
    entry->asked = true;
    entries_.splice(entries_.begin(), entries_, entry);
    return entry->value ? &*entry->value : nullptr;
  }

  // Call this once a frame. It drops what was not asked for since the last call, but keeps the latest few results.
  void sweep() {
    int spares = 0;
    entries_.remove_if([&](const Entry& entry) { return !entry.asked && (!entry.value || ++spares > kMostSpares); });
    for (Entry& entry : entries_) entry.asked = false;
  }

  bool working() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.task.running(); });
  }

 private:
  static constexpr int kMostSpares = 4;

  struct Entry {
    explicit Entry(Input wanted) : input(std::move(wanted)) {}
    void collect(std::chrono::milliseconds patience) {
      if (!value) value = task.take(patience);
    }

    Input input;
    std::optional<Value> value;
    Task<Value> task;
    bool asked = false;
  };

  Wake wake_;
  Compute compute_;
  std::list<Entry> entries_;  // The entry that was asked for last comes first.
};

}  // namespace curling
