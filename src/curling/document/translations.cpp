#include "curling/document/translations.h"

#include "curling/document/document.h"

namespace curling {
namespace {

// Each text has the same position in the list for every stop. An entry is null if the stop lacks that text.
auto textsOf(Stop& stop) {
  constexpr std::size_t kBeforeChoices = 5;
  std::array<std::string*, kBeforeChoices + OwnQuestion::kMostChoices> texts{
      &stop.caption, &stop.speakerNotes, stop.slide ? &*stop.slide : nullptr, stop.ask ? &stop.ask->text : nullptr,
      stop.ask ? &stop.ask->answer : nullptr};
  for (std::size_t index = 0; stop.ask && index < stop.ask->choices.size(); ++index)
    texts.at(kBeforeChoices + index) = &stop.ask->choices[index];
  return texts;
}

}  // namespace

const std::string& Translations::shown(const std::string& text) const {
  if (!table_ || text.empty()) return text;
  const auto texts = table_->find(codeOf(language()));
  if (texts == table_->end()) return text;
  const auto found = texts->second.find(text);
  return found == texts->second.end() || found->second.empty() ? text : found->second;
}

Stop Translations::shown(Stop stop) const {
  for (std::string* const text : textsOf(stop)) {
    if (text != nullptr) *text = shown(*text);
  }
  return stop;
}

std::string Translations::edit(const std::string& text, const std::string& edited) const {
  return edited == shown(text) ? text : edited;
}

Stop Translations::edit(Stop stop, Stop edited) const {
  const auto before = textsOf(stop);
  for (std::size_t index = 0; std::string* const text : textsOf(edited)) {
    if (text != nullptr && before[index] != nullptr) *text = edit(*before[index], *text);
    ++index;
  }
  return edited;
}

Translations Translations::keptFor(std::set<std::string> texts, const SharedList<Stop>& stops) const {
  if (!table_) return {};
  for (Stop stop : stops) {
    for (const std::string* const text : textsOf(stop)) {
      if (text != nullptr) texts.insert(*text);
    }
  }
  Table table = *table_;
  for (auto& [code, translated] : table)
    std::erase_if(translated, [&](const auto& entry) { return !texts.contains(entry.first); });
  return Translations(std::move(table));
}

}  // namespace curling
