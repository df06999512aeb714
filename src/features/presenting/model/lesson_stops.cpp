#include "features/presenting/model/lesson_stops.h"

#include "app/model/workspace.h"

namespace curling {
namespace {

std::string givenCell(Cell cell) { return std::to_string(cell.row) + "," + std::to_string(cell.col); }
AnswerOutcome outcomeIf(bool correct) { return correct ? AnswerOutcome::Correct : AnswerOutcome::Wrong; }

FirstAnswer answerToOwn(const OwnQuestion& question, const OwnReply& reply) {
  const AnswerOutcome outcome = outcomeIf(isCorrect(question, reply) == true);
  if (reply.choice) return {outcome, letterOfChoice(*reply.choice)};
  if (reply.cell) return {outcome, givenCell(*reply.cell)};
  return {AnswerOutcome::Shown};
}

FirstAnswer answerToPredict(const Question& question, const std::optional<Reply>& reply) {
  if (!reply) return {AnswerOutcome::Shown};
  const AnswerOutcome outcome = outcomeIf(*reply == question.right);
  if (question.prompt.kind == Prompt::Kind::Cut) return {outcome, reply->cut ? "yes" : "no"};
  return {outcome, reply->cell ? givenCell(*reply->cell) : "off"};
}

}  // namespace

std::optional<bool> isCorrect(const OwnQuestion& question, const OwnReply& reply) {
  if (reply.choice && question.right) return reply.choice == question.right;
  if (reply.cell && question.cell) return reply.cell == question.cell;
  return std::nullopt;
}

std::string letterOfChoice(std::size_t index) { return {static_cast<char>('A' + index)}; }

const SharedList<Stop>& LessonStops::stops() const {
  const BoardEntry& entry = workspace_.entry();
  const SharedList<Stop>& own = entry.stops.empty() ? workspace_.presentation().standInStops() : entry.stops;
  if (entry.translations.empty()) return own;
  if (translated_.in != language() || translated_.by != entry.translations || translated_.from != own) {
    std::vector<Stop> shown;
    for (const Stop& stop : own) shown.push_back(entry.translations.shown(stop));
    translated_ = {own, entry.translations, language(), SharedList(std::move(shown))};
  }
  return translated_.stops;
}

bool LessonStops::hasSearchesOf(const Stop& stop) const {
  const ViewSettings& view = workspace_.viewSettings();
  if (stop.at.runStep) return stop.view.recorded == workspace_.showsProgram();
  return stop.view.search == view.search && stop.view.compare == view.compare;
}

const Stop* LessonStops::currentStop() const {
  // The task stays in view whatever the student's own program does.
  if (workspace_.learner().exercise() != nullptr) return &stops()[index_.value()];
  const Explorer& explorer = workspace_.explorer();
  const Player* const player = explorer.player();
  if (!index_ || player == nullptr || player->playing() || explorer.looking() || workspace_.inWhatIf()) return nullptr;
  assert(*index_ < stops().size());
  const Stop& stop = stops()[*index_];
  if (stop.at.runStep.has_value() != (workspace_.mode() == Mode::Code) || !hasSearchesOf(stop)) return nullptr;
  const Position target = player->positionOf(stop.at);
  return player->step(target.side) == target.step || (stop.question && explorer.prompt()) ? &stop : nullptr;
}

std::size_t LessonStops::stopsInSight() const {
  if (workspace_.ahead() == TraceView::Ahead::Shown) return stops().size();
  return index_ ? *index_ + 1 : 0;
}

std::optional<Stop> LessonStops::stopHere(std::string caption) const {
  const Player* const player = workspace_.explorer().player();
  if (player == nullptr) return std::nullopt;
  Stop stop{std::move(caption), player->bookmark(), workspace_.viewSettings()};
  stop.view = stop.at.runStep ? forProgram(stop.view, workspace_.showsProgram()) : forSearch(stop.view);
  return stop;
}

void LessonStops::addStop(Stop stop) {
  const std::size_t at = index_ ? *index_ + 1 : stops().size();
  workspace_.editEntry([&](BoardEntry& edited) { edited.stops.insert(at, std::move(stop)); });
  index_ = at;
}

void LessonStops::deleteStop(std::size_t index) {
  if (index >= workspace_.entry().stops.size()) return;
  index_.reset();
  workspace_.editEntry([&](BoardEntry& edited) { edited.stops.erase(index); });
}

void LessonStops::moveStop(std::size_t index, std::size_t to) {
  if (std::max(index, to) >= workspace_.entry().stops.size()) return;
  workspace_.editEntry([&](BoardEntry& edited) { edited.stops.move(index, to); });
  index_ = to;
}

void LessonStops::goToStop(std::size_t index, Pace pace) {
  if (index >= stops().size()) return;
  const Stop stop = stops()[index];
  Presentation& presentation = workspace_.presentation();
  index_ = index;
  onTheWay_ = pace == Pace::Play;
  ownReply_.reset();
  presentation.leaveEndSlide();

  Mode mode = workspace_.mode();
  const bool entersRun = stop.at.runStep && (mode != Mode::Code || !hasSearchesOf(stop));
  if (stop.slide || stop.exercise || stop.speed == 0 || entersRun) pace = Pace::Jump;
  if (mode == Mode::Code || (mode == Mode::Try && presentation.active())) mode = Mode::Search;
  // A changed search is played from its start, since it may have gone another way to get there.
  const bool restarts = !hasSearchesOf(stop);
  workspace_.showView(stop.at.runStep ? Mode::Code : mode, stop.view);
  const auto replied = [this, index](const Question& question, const std::optional<Reply>& reply) {
    workspace_.answers().note(index, answerToPredict(question, reply));
  };
  workspace_.explorer().goTo(stop, pace, restarts, replied);
}

const OwnQuestion* LessonStops::openQuestion() const {
  if (!index_ || !stops()[*index_].ask || ownReply_ || workspace_.mode() == Mode::Try) return nullptr;
  const Stop* const stop = currentStop();
  return stop != nullptr ? &stop->ask.value() : nullptr;
}

void LessonStops::answerOwnQuestion(OwnReply reply) {
  if (const OwnQuestion* const question = openQuestion())
    workspace_.answers().note(index_.value(), answerToOwn(*question, reply));
  ownReply_ = reply;
}

void LessonStops::update() {
  if (onTheWay_ && currentStop() != nullptr && !workspace_.explorer().showsFeedback()) onTheWay_ = false;
}

bool LessonStops::nextStop() {
  Explorer& explorer = workspace_.explorer();
  const std::size_t next = index_ ? *index_ + 1 : 0;
  // A stop's own question takes the place of the one that Predict would ask there.
  const bool asksItself = currentStop() != nullptr && currentStop()->ask && !explorer.showsFeedback();
  if (explorer.player() != nullptr && explorer.player()->travelling()) {
    explorer.arrive();
  } else if (workspace_.presentation().active() && workspace_.mode() == Mode::Try) {
    goToStop(index_.value_or(0), Pace::Jump);
  } else if (openQuestion() != nullptr) {
    answerOwnQuestion({});
  } else if (explorer.prompt() && !asksItself) {
    explorer.answer(std::nullopt);
  } else if (explorer.predicting() && !asksItself && explorer.dismissFeedback()) {
    return true;
  } else if (explorer.predicting() && index_ && onTheWay_) {
    goToStop(index_.value_or(0), Pace::Play);
  } else if (next < stops().size()) {
    goToStop(next, Pace::Play);
  } else if (workspace_.boardIndex() + 1 < workspace_.document().boards.size()) {
    workspace_.goToBoard(workspace_.boardIndex() + 1);
    goToStop(0, Pace::Jump);
  } else {
    return workspace_.presentation().showEndSlide();
  }
  return true;
}

bool LessonStops::previousStop() {
  if (workspace_.presentation().atEndSlide()) {
    workspace_.presentation().leaveEndSlide();
  } else if (index_ > 0U) {
    goToStop(index_.value_or(1) - 1, Pace::Jump);
  } else if (workspace_.boardIndex() > 0) {
    workspace_.goToBoard(workspace_.boardIndex() - 1);
    goToStop(stops().size() - 1, Pace::Jump);
  } else {
    return false;
  }
  return true;
}

}  // namespace curling
