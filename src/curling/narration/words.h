// These functions describe the search in plain sentences, for the window and for `curling trace --format text`.
#pragma once

#include "curling/mistakes/known_mistakes.h"
#include "curling/trace/trace_view.h"
#include "general/language/catalog.h"

namespace curling {

std::string wordOf(Dir dir);
std::string wordOf(EventKind kind);
std::string wordOf(Action action);
// The window says this where the commands print the reason's name.
std::string reasonWordOf(Action reason);
// The screen distinguishes dead ends from prunes, but traces do not. Each of these stands for one kind on the screen.
inline constexpr std::array kShownKinds{Action::Push, Action::Hit, Action::Restore,
                                        Action::Goal, Action::Out, Action::Limit};
constexpr Action shownKindOf(Action action) {
  if (isDeadEnd(action)) return Action::Out;
  return isCut(action) ? Action::Limit : action;
}
std::string shownKindWordOf(Action action);
std::string throwsText(std::int64_t count);  // The text is "1 throw", "2 throws" and so on.

std::string speedText(double stepsASecond);

struct Wording {
  Msg title;
  Msg meaning;
};
Wording wordingOf(Switch value);
Wording wordingOf(Strategy strategy);

std::string titleOf(const SearchOptions& options);

// This says what the event did, and why.
std::string sentenceOf(const Board& board, const SearchOptions& options, const Event& event);
// This returns the sentence of the view's step. At step 0, it says that nothing has been tried yet.
std::string sentenceAt(const TraceView& view);
// At the end of a search, the first of these explains the answer, and the second says what the search cost.
std::string closingSentence(const TraceView& view);
std::string effortText(const TraceView& view);
std::string peakText(const SearchOptions& options, std::int64_t peak);
// This says in a few words what became of a node.
std::string outcomeText(const TraceView& view, NodeId id);
// This gives the answer and its route, or says why there is none, or where the search was halted.
std::string verdictOf(const SearchOptions& options, Ending ending, const Counts& counts,
                      const std::optional<Route>& best);
// The view must see the end of the search.
std::string verdictOf(const TraceView& view);
// This marks a total of the search while that total is still growing.
std::string totalText(const TraceView& view, const std::string& number);

}  // namespace curling
