// These functions store integers in as few bytes as they need. Each byte holds seven bits, the lowest come first, and
// every byte but the last has its top bit set.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace curling {

using Bytes = std::vector<std::uint8_t>;

[[gnu::always_inline]] inline void putNumber(Bytes& bytes, std::int64_t number) {
  assert(number >= 0);
  for (; number >= 0x80; number >>= 7) bytes.push_back(static_cast<std::uint8_t>(number | 0x80));
  bytes.push_back(static_cast<std::uint8_t>(number));
}

// This removes the number from the front of the bytes.
[[gnu::always_inline]] inline std::int64_t takeNumber(std::span<const std::uint8_t>& bytes) {
  std::int64_t number = 0;
  for (int shift = 0;; shift += 7) {
    const std::int64_t byte = bytes.front();
    bytes = bytes.subspan(1);
    number |= (byte & 0x7F) << shift;
    if (byte < 0x80) return number;
  }
}

// This writes a list that is mostly zeros. Each nonzero number is written after its distance from the previous one, and
// a distance of 0 ends the list: {0, 0, 5, 7, 0} is 3 5 1 7 0.
void putSparse(Bytes& bytes, int size, const auto& numberAt) {
  for (int index = 0, last = -1; index < size; ++index) {
    const std::int64_t number = numberAt(index);
    if (number == 0) continue;
    putNumber(bytes, index - last);
    putNumber(bytes, number);
    last = index;
  }
  putNumber(bytes, 0);
}

// This calls `take` with the index and the value of each nonzero number.
void takeSparse(std::span<const std::uint8_t>& bytes, const auto& take) {
  std::int64_t index = -1;
  while (const std::int64_t distance = takeNumber(bytes)) {
    index += distance;
    take(static_cast<int>(index), takeNumber(bytes));
  }
}

}  // namespace curling
