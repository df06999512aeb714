// A lesson's own texts in other languages. Each is found by the text that it translates, so a text that has been
// rewritten shows as it is, and never with the translation of what it was.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "text/language.h"

namespace curling {

struct Stop;

class Translations {
 public:
  // By the code of a language, which need not be one of ours, and then by the lesson's text.
  using Table = std::map<std::string, std::map<std::string, std::string>, std::less<>>;

  Translations() = default;
  explicit Translations(Table table) : table_(std::make_shared<const Table>(std::move(table))) {}
  const Table* table() const { return table_.get(); }
  bool empty() const { return !table_; }
  bool operator==(const Translations& other) const {
    return table_ == other.table_ || (table_ && other.table_ && *table_ == *other.table_);
  }

  // In the current language, if it has that.
  const std::string& shown(const std::string& text) const;
  const std::string& shown(std::string&& text) const = delete;
  Stop shown(Stop stop) const;

  // For one who has edited what was shown: it changes the translation if there is one. Returns what the lesson holds
  // then.
  std::string edit(const std::string& text, const std::string& edited);
  Stop edit(Stop stop, Stop edited);

 private:
  std::shared_ptr<const Table> table_;
};

}  // namespace curling
