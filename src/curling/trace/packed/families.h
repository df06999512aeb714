// Families gives any family of a search. It reads the family from the skeleton or searches it again, and keeps it in a
// bounded cache. Any thread may call it.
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

  // The board and the skeleton must outlive this object.
  Families(const Board& board, const SearchOptions& options, const Skeleton& skeleton, std::size_t mostCached);
  Families(const Families&) = delete;
  Families& operator=(const Families&) = delete;
  ~Families();

  Shared under(const Branch& parent);
  // This returns null unless the family is in the cache.
  Shared beginningAt(Step begin);
  // This searches the calls again, and adds up the hits beneath all of them.
  Hits hitsUnder(std::span<const PastCall> calls);

 private:
  class Repeater;
  struct Entry {
    Shared family;
    std::list<Step>::iterator place;
    std::size_t movedAt = 0;  // This was the count of moves when the entry last went to the front.
  };

  Shared cached(Step begin);

  const Skeleton& skeleton_;
  std::size_t mostCached_;
  std::mutex mutex_;
  std::unique_ptr<Repeater> repeater_;
  std::list<Step> recent_;  // The recently used families come first.
  std::size_t moves_ = 0;
  std::unordered_map<Step, Entry> byBegin_;
};

}  // namespace curling
