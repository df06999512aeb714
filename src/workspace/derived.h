#pragma once

#include "workspace/task.h"

namespace curling {

// A value worked out in the background from an input, and again whenever that input changes.
template <typename Input, typename Value>
class Derived {
 public:
  using Compute = Value (*)(const Input&, Progress&);

  Derived(Wake wake, Compute compute) : wake_(std::move(wake)), compute_(compute) {}

  // Null until it is there. Quick work is waited for, so that it does not flicker.
  const Value* of(const Input& input) {
    const bool changed = input_ != input;
    if (changed) {
      input_ = input;
      value_.reset();
      task_.start(wake_, [input, compute = compute_](Progress& progress) { return compute(input, progress); });
    }
    if (std::optional<Value> value = task_.take(std::chrono::milliseconds(changed ? 1 : 0))) value_ = std::move(value);
    return value_ ? &*value_ : nullptr;
  }

  // Takes in a finished result even if nobody asks for it any more.
  bool working() {
    if (input_) of(*input_);
    return task_.running();
  }

 private:
  Wake wake_;
  Compute compute_;
  std::optional<Input> input_;
  std::optional<Value> value_;
  Task<Value> task_;
};

}  // namespace curling
