#include "features/your_code/model/examples.h"

#include <fmt/ranges.h>

#include "curling/formats/encoding.h"
#include "curling/formats/lesson.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

const std::map<std::string, ProgramEntry>& examplesByName() {
  static const auto kByName = [] {
    const Document document = readLesson(resource("examples.curling")).document;
    std::map<std::string, ProgramEntry> byName;
    for (const BoardEntry& entry : document.boards) byName[entry.program.value().name] = entry.program.value();
    return byName;
  }();
  return kByName;
}

}  // namespace

ProgramEntry Example::program(SourceLanguage language) const {
  return examplesByName().at(stem + std::string(entryFor(language, kSourceExtensions)));
}

bool isExample(const ProgramEntry& program) {
  const auto found = examplesByName().find(program.name);
  return found != examplesByName().end() && found->second.source == program.source &&
         found->second.input == program.input && program.isRecordedAsItIs();
}

BoardEntry entryOf(const Link& link) {
  if (link.example.empty()) return {link.board, say(Msg::LinkedBoard), "", link.search.value_or(SearchOptions{})};
  if (examplesByName().contains(link.example)) return entryOf(examplesByName().at(link.example));
  std::vector<std::string> stems(kExamples.size());
  std::ranges::transform(kExamples, stems.begin(), &Example::stem);
  throw std::runtime_error(say(Msg::NoSuchExample, with<"name">(shortened(link.example)),
                               with<"names">(fmt::format("{}", fmt::join(stems, ", ")))));
}

}  // namespace curling
