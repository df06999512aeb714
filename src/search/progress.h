#pragma once

#include <atomic>
#include <cstdint>

namespace curling {

// Shared between long work and whoever waits for it, on another thread or in a signal handler.
struct Progress {
  std::atomic<bool> cancelled{false};
  std::atomic<std::int64_t> done{0};  // In a unit that the work names.
};

}  // namespace curling
