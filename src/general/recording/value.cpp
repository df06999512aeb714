#include "general/recording/value.h"

#include <utility>

#include "general/language/characters.h"
#include "general/language/numbers.h"

namespace curling {
namespace {

constexpr std::size_t kLongestKey = 200;

std::string withCapital(const std::string& word) { return static_cast<char>(word[0] - 'a' + 'A') + word.substr(1); }

class ValueWriter {
 public:
  ValueWriter(SourceLanguage language, std::size_t most) : python_(language == SourceLanguage::Python), most_(most) {}

  std::string textOf(const Value& value) {
    write(value);
    if (text_.size() <= most_) return text_;
    std::size_t length = most_;
    while (isInsideCharacter(text_, length)) --length;
    return text_.substr(0, length) + "…";
  }

 private:
  void write(const Value& value) {
    using enum Value::Kind;
    switch (value.kind) {
      case Unset:
        text_ += "?";
        break;
      case Omitted:
        text_ += "…";
        break;
      case Null:
        text_ += python_ ? withCapital("none") : "null";
        break;
      case Boolean:
        text_ += python_ ? withCapital(value.text) : value.text;
        break;
      case Number:
      case Description:
        text_ += value.text;
        break;
      case Character:
      case String:
        return writeQuoted(value.text, value.kind == Character || python_ ? '\'' : '"');
      case List:
        return writeItems(value, "[]");
      case Tuple:
        return writeItems(value, "()");
      case Set:
        if (python_ && value.items.empty()) text_ += "set";
        return writeItems(value, python_ && value.items.empty() ? "()" : "{}");
      case Map:
      case Struct:
        return writeItems(value, "{}");
      case Entry:
        write(value.items[0]);
        text_ += ": ";
        return write(value.items[1]);
    }
  }

  void writeQuoted(std::string_view text, char quote) {
    text_ += quote;
    for (const char letter : text.substr(0, most_ + 1)) {
      const auto code = static_cast<unsigned char>(letter);
      if (letter == '\n') {
        text_ += "\\n";
      } else if (code < ' ') {
        text_ += "\\" + (code < 8 ? "" : std::to_string(code / 8)) + std::to_string(code % 8);
      } else {
        text_ += letter;
      }
    }
    text_ += quote;
  }

  void writeItems(const Value& value, std::string_view brackets) {
    text_ += brackets[0];
    for (const Value& item : value.items) {
      if (text_.size() > most_) return;
      if (&item != value.items.data()) text_ += ", ";
      write(item);
    }
    text_ += brackets[1];
  }

  bool python_;
  std::size_t most_;
  std::string text_;
};

}  // namespace

std::optional<std::int64_t> Value::integer() const {
  return kind == Kind::Number ? wholeNumber<std::int64_t>(text) : std::nullopt;
}

std::size_t Value::weight() const {
  std::size_t sum = 1;
  for (const Value& item : items) sum += item.weight();
  return sum;
}

const Value* Value::at(std::span<const std::uint32_t> path) const {
  if (path.empty()) return this;
  return path[0] < items.size() ? items[path[0]].at(path.subspan(1)) : nullptr;
}

Value* Value::at(std::span<const std::uint32_t> path) {
  if (path.empty()) return this;
  return path[0] < items.size() ? items[path[0]].at(path.subspan(1)) : nullptr;
}

std::string shownValue(const Value& value, SourceLanguage language, std::size_t most) {
  return ValueWriter(language, most).textOf(value);
}

std::string labelOfPath(const Value& value, std::span<const std::uint32_t> path, SourceLanguage language) {
  if (path.empty()) return "";
  const Value& item = value.items[path[0]];
  std::string rest = labelOfPath(item, path.subspan(1), language);
  if (value.kind == Value::Kind::Entry) return rest;
  if (item.kind != Value::Kind::Entry) return "[" + std::to_string(path[0]) + "]" + rest;
  if (value.kind == Value::Kind::Struct) return "." + item.items[0].text + rest;
  return "[" + shownValue(item.items[0], language, kLongestKey) + "]" + rest;
}

}  // namespace curling
