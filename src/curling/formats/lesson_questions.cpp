#include "curling/formats/lesson_questions.h"

#include <fmt/format.h>

#include "curling/document/stop_texts.h"
#include "curling/mistakes/known_mistakes.h"
#include "curling/puzzle/random.h"
#include "general/platform/files.h"

namespace curling {
namespace {

bool hasMarkedQuestion(const Stop& stop) {
  const bool showsSearch = !stop.slide && !stop.at.runStep;
  if (stop.ask) return stop.ask->right || (stop.ask->cell && showsSearch);
  return stop.question && showsSearch && !stop.view.compare;
}

// A Fingerprint is the same on every platform, which std::hash is not.
class Fingerprint {
 public:
  void addNumber(std::uint64_t number) { bits_ = Random(bits_ ^ number).next(); }
  void addText(std::string_view text) {
    addNumber(text.size());
    for (const char byte : text) addNumber(static_cast<unsigned char>(byte));
  }
  std::string code() const { return fmt::format("{:016x}", bits_); }

 private:
  std::uint64_t bits_ = 0;
};

void addOwnQuestion(Fingerprint& print, const OwnQuestion& question) {
  print.addText(question.text);
  for (const std::string& choice : question.choices) print.addText(choice);
  if (question.right) print.addNumber(*question.right);
  if (question.cell) print.addText(fmt::format("{},{}", question.cell->row, question.cell->col));
}

void addPrediction(Fingerprint& print, const Stop& stop) {
  const Place& place = stop.at.place;
  print.addNumber(place.path.round);
  print.addText(lettersOf(place.path.route()));
  if (place.path.length > 0) print.addText(nameOf(place.kind));
  print.addNumber(place == Place::end() ? 1 : 0);

  const SearchOptions& search = stop.view.search;
  print.addText(infoOf(baseStrategyOf(search)).name);
  print.addText(lettersOf(search.order));
  print.addNumber(search.limit);
  for (const SwitchInfo& info : allSwitches()) {
    if (search.has(info.value)) print.addText(info.name);
  }
  if (search.mistake != Mistake::None) print.addText(infoOf(search.mistake).name);
}

}  // namespace

std::string questionTextOf(const Stop& stop) {
  return formattedIn(stop, stop.ask ? stop.ask->text : stop.caption).text;
}

std::vector<LessonQuestion> markedQuestionsOf(const Document& document) {
  std::vector<LessonQuestion> questions;
  for (std::size_t board = 0; board < document.boards.size(); ++board) {
    const SharedList<Stop>& stops = document.boards[board].stops;
    for (std::size_t index = 0; index < stops.size(); ++index) {
      const Stop& stop = stops[index];
      if (hasMarkedQuestion(stop)) questions.push_back({board + 1, index + 1, questionTextOf(stop)});
    }
  }
  return questions;
}

std::string lessonCodeOf(const Document& document) {
  Fingerprint print;
  print.addText(document.title.str());
  for (const BoardEntry& entry : document.boards) {
    print.addText(entry.title.str());
    for (const std::string& row : entry.board.artRows()) print.addText(row);
    for (const Stop& stop : entry.stops) {
      if (!hasMarkedQuestion(stop)) continue;
      if (stop.ask) {
        addOwnQuestion(print, *stop.ask);
      } else {
        addPrediction(print, stop);
      }
    }
  }
  return print.code();
}

std::string exerciseCodeOf(const Exercise& exercise) {
  const ProgramEntry& program = exercise.program;
  Fingerprint print;
  for (const SharedText& text : {program.source, program.input, program.expected}) print.addText(text.str());
  return print.code();
}

std::string lessonTitleOf(const Document& document, const std::string& fileName) {
  if (document.boards.size() == 1 && !document.boards[0].title.empty()) return document.boards[0].title.str();
  return document.title.empty() ? withoutExtension(fileName) : document.title.str();
}

}  // namespace curling
