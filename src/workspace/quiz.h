// Predict: questions about what the search does next.
#pragma once

#include "workspace/playback.h"

namespace curling {

struct Question {
  enum class Kind : std::uint8_t { Stop, Block, Cut };

  // Stop: a cell, or none for sliding off. Block: a cell. Cut: yes or no.
  struct Reply {
    std::optional<Cell> cell;
    bool cut = false;
    bool operator==(const Reply&) const = default;
  };

  Kind kind = Kind::Stop;
  Step step = 0;        // Where it is asked.
  Step revealedAt = 0;  // The step that answers it.
  std::string text;
  std::optional<Dir> aim;
  Reply right;
  std::string reason;
};

// What can be asked at this step, if anything.
std::optional<Question> questionAt(const Recording& recording, Step step);

class Quiz {
 public:
  struct Feedback {
    Step step = 0;
    std::optional<bool> right;  // Nothing when the answer was only shown.
    std::string reason;
  };

  bool continuous() const { return continuous_; }
  // Asks all the way through a search, with a new score.
  void setContinuous(bool on);
  // Asks once, at the first step from `step` on that has a question, and returns that step.
  Step askFrom(const Recording& recording, Step step);
  // Drops the single question, the feedback and what has been answered, but keeps the score.
  void forget();

  // The step at which playing must pause for a question.
  std::optional<Step> nextPause(const Playback& playback) const;
  std::optional<Question> pending(const Playback& playback) const;
  const Feedback* feedback(const Playback& playback) const;
  // Around a question, a stray click on the board must not edit it.
  bool takesClicks(const Playback& playback) const {
    return continuous_ || (feedback_ && (playback.travelling() || feedback_->step == playback.step()));
  }
  // Whether a question was waiting behind it.
  bool dismissFeedback(const Playback& playback);
  // Without a reply it shows the answer and leaves the score alone.
  void answer(Playback& playback, std::optional<Question::Reply> reply);

  int asked() const { return asked_; }
  int score() const { return score_; }

 private:
  std::optional<Question> wantedAt(const Recording& recording, Step step) const;

  bool continuous_ = false;
  std::optional<Step> single_;
  std::set<Step> answered_;
  std::optional<Feedback> feedback_;
  int asked_ = 0;
  int score_ = 0;
};

}  // namespace curling
