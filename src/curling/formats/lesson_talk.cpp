#include "curling/formats/lesson_talk.h"

#include "curling/document/stop_texts.h"

namespace curling {
namespace {

constexpr double kSlowestPace = 0.1;
constexpr double kFastestPace = 1e9;
constexpr std::array<std::pair<const char*, bool ViewSettings::*>, 4> kTalkFlags{
    {{"openWhileItFits", &ViewSettings::openWhileItFits},
     {"stack", &ViewSettings::stack},
     {"levels", &ViewSettings::levels},
     {"variables", &ViewSettings::variables}}};

OwnQuestion questionFrom(Json json) {
  OwnQuestion question{.text = takeIf<std::string>(json, "text", &Json::is_string).value()};
  question.choices = takeIf<std::vector<std::string>>(json, "choices", [](const Json& list) {
                       return list.is_array() && list.size() <= OwnQuestion::kMostChoices &&
                              std::ranges::all_of(list, &Json::is_string);
                     }).value_or(std::vector<std::string>{});
  question.right = takeIf<std::size_t>(
      json, "right", [&](const Json& index) { return index.is_number_unsigned() && index < question.choices.size(); });
  const auto isLine = [](const Json& index) { return index.is_number_unsigned() && index < kMaxSide; };
  const auto cell = takeIf<std::array<int, 2>>(json, "cell", [&](const Json& pair) {
    return question.choices.empty() && pair.is_array() && pair.size() == 2 && std::ranges::all_of(pair, isLine);
  });
  if (cell) question.cell = Cell{(*cell)[0], (*cell)[1]};
  question.answer = takeIf<std::string>(json, "answer", &Json::is_string).value_or("");
  dropBlankChoices(question);
  question.unknown = leftOver(json);
  return question;
}

}  // namespace

void takeTalk(Json& json, Stop& stop) {
  for (const auto& [key, flag] : kTalkFlags)
    stop.view.*flag = takeIf<bool>(json, key, &Json::is_boolean).value_or(false);
  stop.markdown = takeIf<bool>(json, "markdown", &Json::is_boolean).value_or(false);
  for (const CodeLanguage code : kCodeLanguages) {
    if (takeIf(json, "codeLanguage", [&](const Json& name) { return name == nameOf(code); }))
      stop.view.codeLanguage = code;
  }
  stop.slide = takeIf<std::string>(json, "slide", &Json::is_string);
  stop.speakerNotes = takeIf<std::string>(json, "speakerNotes", &Json::is_string).value_or("");
  stop.speed = takeIf<double>(
      json, "pace", [](const Json& pace) { return pace.is_number() && pace >= kSlowestPace && pace <= kFastestPace; });
  if (takeIf<std::string>(json, "pace", [](const Json& pace) { return pace == "jump"; })) stop.speed = 0;
  if (std::optional<Json> ask =
          takeIf<Json>(json, "ask", [](const Json& own) { return own.contains("text") && own["text"].is_string(); }))
    stop.ask = questionFrom(std::move(*ask));
}

void putTalk(Json& json, const Stop& stop) {
  for (const auto& [key, flag] : kTalkFlags) {
    if (stop.view.*flag) json[key] = true;
  }
  if (stop.markdown) json["markdown"] = true;
  if (stop.view.codeLanguage) json["codeLanguage"] = nameOf(*stop.view.codeLanguage);
  if (stop.slide) json["slide"] = *stop.slide;
  if (!stop.speakerNotes.empty()) json["speakerNotes"] = stop.speakerNotes;
  if (stop.speed) json["pace"] = *stop.speed == 0 ? Json("jump") : Json(*stop.speed);
  if (!stop.ask) return;
  const OwnQuestion& question = *stop.ask;
  Json& ask = json["ask"] = startFrom(question.unknown);
  ask["text"] = question.text;
  if (!question.choices.empty()) ask["choices"] = question.choices;
  if (question.right) ask["right"] = *question.right;
  if (question.cell) ask["cell"] = {question.cell->row, question.cell->col};
  if (!question.answer.empty()) ask["answer"] = question.answer;
}

}  // namespace curling
