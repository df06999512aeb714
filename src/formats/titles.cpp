#include "formats/titles.h"

#include <algorithm>

#include "formats/encoding.h"
#include "platform/system.h"

namespace curling {
namespace {

unsigned byteAt(std::string_view bytes, std::size_t index) {
  return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
}

bool isAsciiLetter(unsigned byte) { return (byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z'; }

// Accented letters stand singly, or two inside a word; other scripts come in runs.
bool looksLikeLatin1(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (byteAt(bytes, at) < 0x80) continue;
    const bool inWord = isAsciiLetter(byteAt(bytes, at - 1));
    const bool pair = byteAt(bytes, at + 1) >= 0x80;
    if (byteAt(bytes, at) < 0xC0) return false;
    if (!pair) continue;
    ++at;
    if (!inWord || byteAt(bytes, at) < 0xC0 || !isAsciiLetter(byteAt(bytes, at + 1))) return false;
  }
  return true;
}

struct Pairs {
  int all = 0;
  int common = 0;  // With a first byte that everyday text mostly has.
};

template <typename Legal, typename Common>
Pairs pairsIn(std::string_view bytes, Legal legal, Common common) {
  Pairs pairs;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const unsigned first = byteAt(bytes, at);
    if (first < 0x80) continue;
    if (!legal(first, byteAt(bytes, ++at))) return {};
    ++pairs.all;
    pairs.common += common(first) ? 1 : 0;
  }
  return pairs;
}

// GB 2312, the everyday part of GBK, without the rows that EUC-JP has its kana in.
bool looksLikeGbk(std::string_view bytes) {
  const Pairs pairs = pairsIn(
      bytes,
      [](unsigned first, unsigned second) { return second > 0xA0 && first > 0xA0 && (first < 0xA4 || first >= 0xB0); },
      [](unsigned first) { return first < 0xD8; });
  return pairs.common * 2 > pairs.all;
}

// Kana, or only common kanji and not just one: a curly apostrophe of Windows-1252 and its "s" make a kanji.
bool looksLikeShiftJis(std::string_view bytes) {
  const Pairs kana = pairsIn(
      bytes, [](unsigned first, unsigned /*second*/) { return first < 0xA0 || (first >= 0xE0 && first <= 0xEA); },
      [](unsigned first) { return first == 0x82 || first == 0x83; });
  const Pairs kanji = pairsIn(
      bytes, [](unsigned first, unsigned /*second*/) { return first <= 0x98; },
      [](unsigned first) { return first < 0x91 || first == 0x95 || first > 0x97; });
  return kana.common > 0 || (kanji.all > 1 && kanji.common > 0);
}

std::string titleFrom(std::string_view bytes) { return guessedText(bytes).value_or(validUtf8(bytes)); }

}  // namespace

std::optional<std::string> guessedText(std::string_view bytes) {
  if (validUtf8(bytes) == bytes) return std::string(bytes);
  if (looksLikeLatin1(bytes)) return fromLegacy(bytes, LegacyEncoding::Latin1);
  if (looksLikeGbk(bytes)) return fromLegacy(bytes, LegacyEncoding::Gbk);
  return looksLikeShiftJis(bytes) ? fromLegacy(bytes, LegacyEncoding::ShiftJis) : std::nullopt;
}

void setTitleFromBytes(BoardEntry& entry, const std::string& bytes) {
  entry.title = titleFrom(bytes);
  if (entry.title.str() != bytes) entry.titleBytes = bytes;
}

bool hasLegacyTitle(const BoardEntry& entry) {
  return !entry.titleBytes.empty() && titleFrom(entry.titleBytes.str()) == entry.title.str();
}

}  // namespace curling
