// These functions write a search's events as text while they happen, and also its counts.
#pragma once

#include <functional>

#include "curling/document/document.h"
#include "curling/search/count.h"

namespace curling {

enum class TraceFormat : std::uint8_t { JsonLines, Text, Dot };

struct TraceRequest {
  Strategy strategy = Strategy::Exhaustive;  // The user named this strategy. `options` may add to it.
  SearchOptions options;
  TraceFormat format = TraceFormat::JsonLines;
};

// `write` may throw to end the search.
Ending writeTrace(const BoardEntry& entry, const TraceRequest& request,
                  const std::function<void(std::string_view)>& write);

std::string statsJson(std::int64_t board, const SearchCount& count);
std::string statsText(std::int64_t board, const SearchCount& count);
std::string levelsText(const SearchOptions& options, const SearchCount& count);

}  // namespace curling
