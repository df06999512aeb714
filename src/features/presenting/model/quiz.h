// Predict: questions about what the search does next.
#pragma once

#include "features/searching/model/search_player.h"
#include "features/searching/model/search_view.h"

namespace curling {

struct Question {
  Prompt prompt;
  Step step = 0;        // Where it is asked.
  Step revealedAt = 0;  // The step that answers it.

  Reply right;
  std::string reason;
};

// What can be asked at this step, if anything.
std::optional<Question> questionAt(const Trace& trace, Step step);

class Quiz {
 public:
  bool continuous() const { return continuous_; }
  // Asks all the way through a search, with a new score.
  void setContinuous(bool on);
  // Asks once, at the first step from `step` on that has a question, or else the last before it. Returns that step.
  Step askFrom(const Trace& trace, Step step);
  // Drops the single question, the feedback and what has been answered, but keeps the score.
  void forget();

  // The step at which playing must pause for a question.
  std::optional<Step> nextPause(const SearchPlayer& player) const;
  std::optional<Question> pending(const SearchPlayer& player) const;
  QuizView view(const SearchPlayer& player) const;
  void dismissFeedback() { feedback_.reset(); }
  // Without a reply it shows the answer and leaves the score alone.
  void answer(SearchPlayer& player, std::optional<Reply> reply);

 private:
  const Feedback* feedback(const SearchPlayer& player) const;
  std::optional<Question> wantedAt(const Trace& trace, Step step) const;

  bool continuous_ = false;
  std::optional<Step> single_;
  std::set<Step> answered_;
  std::optional<Feedback> feedback_;
  int asked_ = 0;
  int score_ = 0;
};

}  // namespace curling
