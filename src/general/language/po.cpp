#include "general/language/po.h"

namespace curling {
namespace {

std::string unquoted(std::string_view line) {
  std::string text;
  for (std::size_t at = line.find('"') + 1, end = line.rfind('"'); at > 0 && at < end; ++at) {
    const bool escaped = line[at] == '\\';
    if (escaped) ++at;
    char c = line[at];
    if (escaped && c == 'n') c = '\n';
    if (escaped && c == 't') c = '\t';
    text += c;
  }
  return text;
}

}  // namespace

std::vector<PoEntry> readPo(std::string_view po) {
  std::vector<PoEntry> entries;
  std::string* open = nullptr;  // A line that is only a string continues this text.
  bool fuzzy = false;
  while (!po.empty()) {
    const std::string_view line = po.substr(0, po.find('\n'));
    po.remove_prefix(std::min(line.size() + 1, po.size()));
    if (line.starts_with("#,")) fuzzy = line.find("fuzzy") != std::string_view::npos;
    if (line.starts_with("msgctxt")) open = &entries.emplace_back(PoEntry{.fuzzy = fuzzy}).key;
    if (line.starts_with("msgid") && open != nullptr) open = &entries.back().english;
    if (line.starts_with("msgstr") && open != nullptr) open = &entries.back().text;
    if (line.starts_with("msg")) fuzzy = false;
    if (line.starts_with("msg") && open != nullptr) *open = unquoted(line);
    if (line.starts_with('"') && open != nullptr) *open += unquoted(line);
  }
  return entries;
}

}  // namespace curling
