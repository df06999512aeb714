// The search in plain sentences, shared by the window and `curling trace --format text`.
#pragma once

#include "curling/mistakes/known_mistakes.h"
#include "curling/trace/trace_view.h"
#include "general/language/catalog.h"

namespace curling {

std::string wordOf(Dir dir);
std::string wordOf(EventKind kind);
std::string wordOf(Action action);
// The screen tells dead ends from prunes, which traces do not. Each of these stands for one kind of event there.
inline constexpr std::array kShownKinds{Action::Push, Action::Hit, Action::Restore,
                                        Action::Goal, Action::Out, Action::Limit};
constexpr Action shownKindOf(Action action) {
  if (isDeadEnd(action)) return Action::Out;
  return isCut(action) ? Action::Limit : action;
}
std::string shownKindWordOf(Action action);
std::string throwsText(std::int64_t count);  // 1 throw, 2 throws

std::string speedText(double stepsASecond);

struct Wording {
  Msg title;
  Msg meaning;
};
Wording wordingOf(Switch value);
Wording wordingOf(Strategy strategy);

std::string titleOf(const SearchOptions& options);

// What this event did, and why.
std::string sentenceOf(const Board& board, const SearchOptions& options, const Event& event);
// The step's sentence; at the start an invitation.
std::string sentenceAt(const TraceView& view);
// At the end, why the answer is what it is; and what it took.
std::string closingSentence(const TraceView& view);
std::string effortText(const TraceView& view);
std::string peakText(const SearchOptions& options, std::int64_t peak);
// What became of a node, in a few words.
std::string outcomeText(const TraceView& view, NodeId id);
// The answer and its route, or why there is none, or where the search was halted.
std::string verdictOf(const SearchOptions& options, Ending ending, const Counts& counts,
                      const std::optional<Route>& best);
// Only of a view that sees the end.
std::string verdictOf(const TraceView& view);
// A total of the search, marked while it is still growing.
std::string totalText(const TraceView& view, const std::string& number);

}  // namespace curling
