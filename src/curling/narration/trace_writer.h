// A search's events and counts as text, written as they happen.
#pragma once

#include <functional>

#include "curling/document/document.h"
#include "curling/search/count.h"

namespace curling {

enum class TraceFormat : std::uint8_t { JsonLines, Text, Dot };

struct TraceRequest {
  Strategy strategy = Strategy::Exhaustive;  // As named by the user; `options` may add to it.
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
