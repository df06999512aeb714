// Every family of a search: read from its skeleton, or searched again, through a bounded cache. Any thread may ask.
#pragma once

#include <list>
#include <mutex>
#include <unordered_map>

#include "curling/trace/packed/skeleton.h"
#include "curling/trace/packed/summariser.h"

namespace curling {

class Families {
 public:
  using Shared = std::shared_ptr<const Family>;

  // The board and the skeleton must outlast it.
  Families(const Board& board, const SearchOptions& options, const Skeleton& skeleton, std::size_t mostCached);
  Families(const Families&) = delete;
  Families& operator=(const Families&) = delete;
  ~Families();

  Shared under(const Branch& parent);
  // Null unless it is at hand.
  Shared beginningAt(Step begin);
  // Those beneath all of them together, by searching again.
  Hits hitsUnder(std::span<const PastCall> calls);

 private:
  class Repeater;
  struct Entry {
    Shared family;
    std::list<Step>::iterator place;
    std::size_t movedAt = 0;  // The count of moves, when it last went to the front.
  };

  Shared cached(Step begin);

  const Skeleton& skeleton_;
  std::size_t mostCached_;
  std::mutex mutex_;
  std::unique_ptr<Repeater> repeater_;
  std::list<Step> recent_;  // Those asked for of late come first.
  std::size_t moves_ = 0;
  std::unordered_map<Step, Entry> byBegin_;
};

}  // namespace curling
