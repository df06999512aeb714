#include "workspace/quiz.h"

#include <fmt/format.h>

#include "puzzle/random.h"
#include "search/words.h"

namespace curling {
namespace {

constexpr Step kLookAhead = 200;

// Whether to ask must not depend on the answer, or asking would give it away.
bool worthAsking(const Recording& recording, const Question& question) {
  const Moment moment = momentAt(recording, question.step);
  const SearchOptions& options = recording.options();
  const bool coin = mixBits(question.step) % 2 == 0;
  if (question.kind == Question::Kind::Stop) return question.step == 0 || coin;
  if (question.kind == Question::Kind::Block) return moment.removed.size() > 1;
  const bool nearLimit = moment.path.length + 1 >= (moment.path.round > 0 ? moment.path.round : options.limit);
  return nearLimit || options.has(Switch::Estimate) || options.has(Switch::Memo) ||
         options.mistake == Mistake::VisitedCell || (options.has(Switch::Bound) && moment.best);
}

}  // namespace

std::optional<Question> questionAt(const Recording& recording, Step step) {
  const auto eventAt = [&](Step at) { return at <= recording.steps() ? momentAt(recording, at).event : std::nullopt; };
  const auto sentence = [&](const Event& event) { return sentenceOf(recording.board(), recording.options(), event); };
  const std::optional<Event> now = eventAt(step);
  const std::optional<Event> next = eventAt(step + 1);
  if (!next) return std::nullopt;
  if (now && now->action == Action::Hit) {
    const bool cut = isCut(next->action);
    const std::string used = counted(now->depth, "throw");
    return Question{
        Question::Kind::Cut,
        step,
        step + 1,
        fmt::format("{} used, and the stone is at {}. Is this branch cut?", used, cellText(now->stop)),
        {},
        {.cut = cut},
        cut ? sentence(*next) : fmt::format("With {} used, no rule in force cuts here: the search goes on.", used)};
  }
  if (next->action == Action::Restore && recording.board().size().contains(next->block())) {
    return Question{Question::Kind::Block,
                    step,
                    step + 1,
                    "The search now backtracks. Which block comes back? Click it.",
                    {},
                    {next->block()},
                    sentence(*next) + " The last block broken is the first put back."};
  }
  const std::optional<Event> landing = eventAt(step + 2);
  if (next->action != Action::Push || !landing) return std::nullopt;
  return Question{Question::Kind::Stop,
                  step,
                  step + 2,
                  fmt::format("Throw {} goes {} from {}. Where does the stone stop? Click the cell.", next->depth,
                              wordOf(next->dir), cellText(next->from)),
                  next->dir,
                  {landing->action == Action::Out ? std::nullopt : std::optional(landing->stop)},
                  sentence(*landing)};
}

void Quiz::setContinuous(bool on) {
  *this = {};
  continuous_ = on;
}

Step Quiz::askFrom(const Recording& recording, Step step) {
  forget();
  for (Step at = step; at < step + kLookAhead; ++at) {
    if (!questionAt(recording, at)) continue;
    single_ = at;
    return at;
  }
  return step;
}

void Quiz::forget() {
  single_.reset();
  answered_.clear();
  feedback_.reset();
}

std::optional<Question> Quiz::wantedAt(const Recording& recording, Step step) const {
  if ((!continuous_ && step != single_) || answered_.contains(step)) return std::nullopt;
  const std::optional<Question> question = questionAt(recording, step);
  return question && (step == single_ || worthAsking(recording, *question)) ? question : std::nullopt;
}

std::optional<Step> Quiz::nextPause(const Playback& playback) const {
  if (!continuous_ || !playback.playing() || playback.comparing()) return std::nullopt;
  for (Step step = playback.step() + 1; step < playback.step() + kLookAhead; ++step) {
    if (wantedAt(playback.recording(), step)) return step;
  }
  return std::nullopt;
}

std::optional<Question> Quiz::pending(const Playback& playback) const {
  if (playback.playing() || playback.comparing() || feedback(playback) != nullptr) return std::nullopt;
  return wantedAt(playback.recording(), playback.step());
}

const Quiz::Feedback* Quiz::feedback(const Playback& playback) const {
  return feedback_ && feedback_->step == playback.step() && !playback.playing() ? &*feedback_ : nullptr;
}

bool Quiz::dismissFeedback(const Playback& playback) {
  feedback_.reset();
  return pending(playback).has_value();
}

void Quiz::answer(Playback& playback, std::optional<Question::Reply> reply) {
  const std::optional<Question> question = pending(playback);
  if (!question) return;
  answered_.insert(question->step);
  feedback_ =
      Feedback{question->revealedAt, reply ? std::optional(reply == question->right) : std::nullopt, question->reason};
  asked_ += reply ? 1 : 0;
  score_ += reply == question->right ? 1 : 0;
  playback.travelTo({Side::Main, question->revealedAt});
}

}  // namespace curling
