// These constants limit the time and the memory of a window's searches.
#pragma once

#include <cstddef>
#include <cstdint>

namespace curling {

// The web version has 32-bit addresses, and a tablet closes a tab that uses a few hundred megabytes.
inline constexpr bool kLittleMemory = sizeof(void*) < 8;

inline constexpr std::size_t kMaxMemoBytes = std::size_t{kLittleMemory ? 64 : 1024} << 20U;
inline constexpr std::size_t kMaxQueueBytes = kMaxMemoBytes;
inline constexpr std::size_t kMaxLogBytes = std::size_t{kLittleMemory ? 96 : 512} << 20U;

// The first limit is for each search that can forget its small subtrees. The second is for all the searches together
// that must remember more.
inline constexpr std::int64_t kMaxRecordedEvents = kLittleMemory ? 1'000'000'000 : 10'000'000'000;
inline constexpr std::int64_t kMaxRememberedEvents = kLittleMemory ? 50'000'000 : 200'000'000;

}  // namespace curling
