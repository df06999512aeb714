#pragma once

#include <cassert>
#include <memory>
#include <span>
#include <vector>

namespace curling {

// A GrowingList can only grow. A copy shares all but the last few items with the original, and another thread may read
// the copy while the original grows.
template <typename Item>
class GrowingList {
 public:
  std::size_t size() const { return full_.size() * kChunkItems + last_.size(); }
  std::size_t bytes() const { return (full_.size() * kChunkItems + last_.capacity()) * sizeof(Item); }
  const Item& operator[](std::size_t index) const { return chunkFrom(index).front(); }
  std::vector<Item> slice(std::size_t first, std::size_t count) const {
    std::vector<Item> items;
    while (items.size() < count) {
      const std::span<const Item> rest = chunkFrom(first + items.size());
      items.insert(items.end(), rest.data(), rest.data() + std::min(rest.size(), count - items.size()));
    }
    return items;
  }

  void add(const Item& item) { addAll({&item, 1}); }
  void addAll(std::span<const Item> items) {
    while (last_.size() + items.size() >= kChunkItems) {
      const auto fitting = items.first(kChunkItems - last_.size());
      last_.insert(last_.end(), fitting.begin(), fitting.end());
      full_.push_back(std::make_shared<const std::vector<Item>>(last_));
      last_.clear();
      items = items.subspan(fitting.size());
    }
    last_.insert(last_.end(), items.begin(), items.end());
  }

 private:
  static constexpr std::size_t kChunkItems = 1U << 14U;

  std::span<const Item> chunkFrom(std::size_t index) const {
    assert(index < size());
    const std::size_t chunk = index / kChunkItems;
    return std::span(chunk < full_.size() ? *full_[chunk] : last_).subspan(index % kChunkItems);
  }

  std::vector<std::shared_ptr<const std::vector<Item>>> full_;
  std::vector<Item> last_;
};

}  // namespace curling
