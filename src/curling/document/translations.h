// Translations holds a lesson's own texts in other languages. A translation is looked up by the text that it
// translates, so a rewritten text is shown as it is, and never with the translation of its old wording.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "curling/document/shared_list.h"
#include "general/language/language.h"

namespace curling {

struct Stop;

class Translations {
 public:
  // The first key is the code of a language, which need not be one of ours. The second key is the lesson's text.
  using Table = std::map<std::string, std::map<std::string, std::string>, std::less<>>;

  Translations() = default;
  explicit Translations(Table table) : table_(std::make_shared<const Table>(std::move(table))) {}
  const Table* table() const { return table_.get(); }
  bool empty() const { return !table_; }
  bool operator==(const Translations& other) const {
    return table_ == other.table_ || (table_ && other.table_ && *table_ == *other.table_);
  }

  // These return the text in the current language, if there is a translation.
  const std::string& shown(const std::string& text) const;
  const std::string& shown(std::string&& text) const = delete;
  Stop shown(Stop stop) const;

  // The user has edited what was shown. These return what the lesson holds then: a text that was changed replaces the
  // original in every language, so that no reader is shown what the author has rewritten.
  std::string edit(const std::string& text, const std::string& edited) const;
  Stop edit(Stop stop, Stop edited) const;
  // This returns the translations of only these texts and of these stops' texts.
  Translations keptFor(std::set<std::string> texts, const SharedList<Stop>& stops) const;

 private:
  std::shared_ptr<const Table> table_;
};

}  // namespace curling
