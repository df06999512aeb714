#include "curling/formats/lesson_program.h"

#include "curling/formats/recorder_log.h"
#include "general/base/enums.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

std::string takeSource(Json& json, std::string_view fallback) {
  std::string source = takeText(json, "source", fallback);
  if (source.size() > kLargestSource)
    throw std::invalid_argument(say(Msg::LargerThanLimit, with<"size">(std::to_string(kLargestSource >> 20U))));
  return source;
}

// The recording repeats the program's source and input only if they have been edited since the run.
SharedRecording takeRecording(Json& json, const ProgramEntry& program) {
  const auto language =
      std::ranges::find(kSourceLanguageNames, takeText(json, "language")) - kSourceLanguageNames.begin();
  if (language == std::ssize(kSourceLanguageNames)) throw std::invalid_argument(say(Msg::BadRecordingLanguage));
  LogReader reader({takeText(json, "name", program.shownName()), static_cast<SourceLanguage>(language),
                    takeSource(json, program.source.str()), takeText(json, "input", program.wholeInput())});
  reader.read(takeText(json, "log"));
  if (!reader.ended()) throw std::invalid_argument(say(Msg::LogHasNoEnd));
  if (reader.metBadRecord()) throw std::invalid_argument(reader.recording()->cause());
  return reader.recording();
}

}  // namespace

ProgramEntry programFromJson(Json json) {
  if (!json.is_object()) throw std::invalid_argument(say(Msg::ProgramIsNoObject));
  ProgramEntry program{takeText(json, "name"), takeSource(json, ""), takeText(json, "input"),
                       takeText(json, "expected")};
  if (json.contains("recording")) {
    Json recording = take(json, "recording", Json::object());
    program.recording = takeRecording(recording, program);
    if (!recording.empty()) json["recording"] = recording;
  }
  for (const std::string& name : takeTexts(json, "boardVariables")) program.boardVariables.insert(name);
  program.unknown = leftOver(json);
  return program;
}

Json jsonOfProgram(const ProgramEntry& program) {
  Json json = startFrom(program.unknown.str());
  if (!program.name.empty()) json["name"] = program.name;
  json["source"] = program.source.str();
  if (!program.input.empty()) json["input"] = program.input.str();
  if (!program.expected.empty()) json["expected"] = program.expected.str();
  if (!program.boardVariables.empty()) json["boardVariables"] = program.boardVariables;
  if (!program.recording) {
    json.erase("recording");
    return json;
  }
  const RecordedProgram& recorded = program.recording->program();
  Json& recording = json["recording"];
  recording["language"] = entryFor(recorded.language, kSourceLanguageNames);
  if (recorded.name != program.shownName()) recording["name"] = recorded.name;
  if (recorded.source != program.source.str()) recording["source"] = recorded.source;
  if (recorded.input != program.wholeInput()) recording["input"] = recorded.input;
  recording["log"] = program.recording->log();
  return json;
}

Exercise exerciseFromJson(Json json) {
  const auto mostCalls = takeIf<std::int64_t>(json, "mostCalls", &Json::is_number_unsigned);
  Exercise exercise{programFromJson(std::move(json)), mostCalls};
  if (!exercise.program.isRecordedAsItIs() || exercise.program.expected.empty())
    throw std::invalid_argument(say(Msg::IncompleteExercise));
  return exercise;
}

Json jsonOfExercise(const Exercise& exercise) {
  Json json = jsonOfProgram(exercise.program);
  if (exercise.mostCalls) json["mostCalls"] = *exercise.mostCalls;
  return json;
}

}  // namespace curling
