#include <istream>

#include "curling/formats/lesson_json.h"

#include "curling/formats/encoding.h"
#include "curling/formats/forms.h"
#include "curling/formats/input_error.h"

namespace curling {
namespace {

constexpr std::size_t kMaxNesting = 32;
// A value takes far more memory than its text does. No lesson that we write within the limit on size has so many.
constexpr std::size_t kMostValues = 8'000'000;
constexpr std::size_t kMostStops = 500'000;

// The library's parser reads the text through this buffer, which can therefore say where each value is.
class TextBuffer : public std::streambuf {
 public:
  explicit TextBuffer(std::string_view text) {
    char* const first = const_cast<char*>(text.data());
    setg(first, first, first + text.size());
  }
  std::size_t position() const { return gptr() - eback(); }
};

// A Survey goes through the text without building anything. It stops at the first damage.
class Survey final : public Json::json_sax_t {
 public:
  // Only a recovery copy can be larger than a file, and it may hold more in proportion.
  explicit Survey(std::string_view text)
      : text_(text), buffer_(text), files_(1 + (std::max<std::size_t>(text.size(), 1) - 1) / kMaxFileBytes) {
    std::istream stream(&buffer_);
    Json::sax_parse(stream, this);
  }

  bool null() override { return countValue(); }
  bool boolean(bool /*value*/) override { return countValue(); }
  bool number_integer(Json::number_integer_t /*value*/) override { return countValue(); }
  bool number_unsigned(Json::number_unsigned_t /*value*/) override { return countValue(); }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return countValue(); }
  bool string(std::string& /*value*/) override { return countValue(); }
  bool binary(Json::binary_t& /*value*/) override { return countValue(); }
  bool start_object(std::size_t /*size*/) override { return open('}'); }
  bool start_array(std::size_t /*size*/) override { return open(']'); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    if (closers_.size() == 1) inBoards_ = name == "boards";
    if (closers_.size() == 3) inStops_ = name == "stops";
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view what = error.what();
    damage.emplace(1 + std::ranges::count(text_.substr(0, position - 1), '\n'), 0,
                   say(Msg::NotJson, with<"cause">(validUtf8(what.substr(what.find("] ") + 2, 200)))));
    return false;
  }

  // This returns the text before the damage, and closes the lists and objects that are open there.
  std::string front() const { return std::string(text_.substr(0, frontEnd_)) + frontClosers_; }

  std::vector<std::int64_t> boardLines;
  std::optional<InputError> damage;

 private:
  std::int64_t line() {
    line_ += std::ranges::count(text_.substr(counted_, buffer_.position() - counted_), '\n');
    counted_ = buffer_.position();
    return line_;
  }

  bool countValue() {
    if (++values_ > files_ * kMostValues)
      throw InputError(line(), 0, say(Msg::TooManyValues, with<"most">(kMostValues)));
    if (closers_.size() == 4 && inStops_ && ++stops_ > files_ * kMostStops)
      throw InputError(line(), 0, say(Msg::TooManyStops, with<"most">(kMostStops)));
    return true;
  }

  bool open(char closer) {
    countValue();
    closers_ += closer;
    if (closers_.size() > kMaxNesting) throw InputError(line(), 0, say(Msg::NestedTooDeep));
    if (closers_.size() == 3 && inBoards_) boardLines.push_back(line());
    return true;
  }

  bool close() {
    closers_.pop_back();
    if (closers_.size() > 2) return true;  // The front must not end inside a stop, which would be incomplete.
    frontEnd_ = buffer_.position();
    frontClosers_.assign(closers_.rbegin(), closers_.rend());
    return true;
  }

  std::string_view text_;
  TextBuffer buffer_;
  std::size_t files_;
  std::string closers_;  // Each open list or object has its closing bracket here.
  bool inBoards_ = false;
  bool inStops_ = false;
  std::size_t values_ = 0;
  std::size_t stops_ = 0;
  std::int64_t line_ = 1;
  std::size_t counted_ = 0;
  std::size_t frontEnd_ = 0;
  std::string frontClosers_;
};

}  // namespace

ParsedLesson parseLesson(std::string_view text) {
  Survey survey(text);
  if (survey.damage) throw InputError(*survey.damage);
  return {Json::parse(text), std::move(survey.boardLines)};
}

Json parseFront(std::string_view text) { return Json::parse(std::string_view(Survey(text).front()), nullptr, false); }

std::string leftOver(const Json& object) { return object.empty() ? "" : object.dump(); }
Json startFrom(std::string_view leftOver) { return leftOver.empty() ? Json::object() : Json::parse(leftOver); }

Json take(Json& object, const char* key, Json fallback) {
  if (!object.is_object()) throw std::invalid_argument(say(Msg::NotAnObject, with<"type">(object.type_name())));
  const std::string_view wanted = fallback.type_name();
  std::optional<Json> value = takeIf(object, key, [&](const Json& found) { return found.type_name() == wanted; });
  if (value) return std::move(*value);
  if (!object.contains(key)) return fallback;
  throw std::invalid_argument(
      say(Msg::WrongType, with<"key">(key), with<"wanted">(wanted), with<"type">(object[key].type_name())));
}

std::string takeText(Json& object, const char* key, std::string_view fallback) { return take(object, key, fallback); }

std::vector<std::string> takeTexts(Json& object, const char* key) {
  const Json list = take(object, key, Json::array());
  if (!std::ranges::all_of(list, &Json::is_string))
    throw std::invalid_argument(say(Msg::OnlyStrings, with<"key">(key)));
  return list;
}

}  // namespace curling
