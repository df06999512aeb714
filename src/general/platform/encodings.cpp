#include "general/platform/encodings.h"

#include <cctype>
#include <mutex>

#include "general/language/characters.h"
#include "general/platform/files.h"
#include "general/platform/system.h"

namespace curling {
namespace {

std::mutex statedEncodingMutex;
std::string statedEncodingName;

std::string lettersAndDigitsOf(std::string_view name) {
  std::string plain;
  for (const unsigned char c : name) {
    if (std::isalnum(c) != 0) plain += static_cast<char>(std::tolower(c));
  }
  return plain;
}

}  // namespace

const KnownEncoding* findEncoding(std::string_view name) {
  std::string wanted = lettersAndDigitsOf(name);
  if (wanted == "sjis") wanted = "shiftjis";  // Under this name iconv would turn each backslash into a yen sign.
  for (const KnownEncoding& known : kKnownEncodings) {
    if (wanted == lettersAndDigitsOf(known.name) || wanted == "cp" + std::to_string(known.codePage)) return &known;
  }
  return nullptr;
}

bool canDecode(const std::string& encoding) {
  constexpr std::string_view kCells = "0123 .#SG";
  return lettersAndDigitsOf(encoding) == "utf8" || (!encoding.empty() && decodeText(kCells, encoding) == kCells);
}

std::string statedEncoding() {
  const std::scoped_lock lock(statedEncodingMutex);
  return statedEncodingName;
}

void stateEncoding(std::string name) {
  const std::scoped_lock lock(statedEncodingMutex);
  statedEncodingName = std::move(name);
}

std::optional<std::string> decodedAsStated(std::string_view bytes) {
  if (isUtf8(bytes)) return std::string(bytes);
  const std::string encoding = statedEncoding();
  return encoding.empty() ? std::nullopt : decodeText(bytes, encoding);
}

std::string shownText(std::string_view bytes) { return decodedAsStated(bytes).value_or(validUtf8(bytes)); }

// Each folder on the way may have been named by another system.
std::string shownName(const std::filesystem::path& path) {
  std::filesystem::path shown;
  if (isUtf8(utf8Of(path))) return utf8Of(path);
  for (const std::filesystem::path& part : path) shown /= pathFromUtf8(shownText(utf8Of(part)));
  return utf8Of(shown);
}

std::string undecodedNote(std::string_view fileName) {
  const std::string encoding = statedEncoding();
  const auto file = with<"file">(shownName(pathFromUtf8(fileName)));
  return encoding.empty() ? say(Msg::NotUtf8, file) : say(Msg::NotInStatedEncoding, file, with<"encoding">(encoding));
}

}  // namespace curling
