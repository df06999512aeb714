// This file decodes text that is not UTF-8. The encoding is never guessed: the user states one, for boards, sources and
// file names alike.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "general/language/catalog.h"

namespace curling {

struct KnownEncoding {
  std::string_view name;  // This is the name that browsers use.
  int codePage = 0;       // Files come from Windows, whose variant of an encoding has the most characters.
  Msg usedFor{};
};

// Every platform can decode these. Linux and macOS also take any other name that iconv knows.
inline constexpr auto kKnownEncodings = std::to_array<KnownEncoding>({
    {"gbk", 936, Msg::EncodingSimplifiedChinese},
    {"big5", 950, Msg::EncodingTraditionalChinese},
    {"shift_jis", 932, Msg::EncodingJapanese},
    {"euc-kr", 949, Msg::EncodingKorean},
    {"windows-1252", 1252, Msg::EncodingWestern},
    {"windows-1250", 1250, Msg::EncodingCentralEuropean},
    {"windows-1251", 1251, Msg::EncodingCyrillic},
});

// This returns the entry with the given name or code page, such as "Shift-JIS" or "cp932", or null.
const KnownEncoding* findEncoding(std::string_view name);
bool canDecode(const std::string& encoding);

// This holds for the whole process, and may be used from any thread. It is empty until the user states one.
std::string statedEncoding();
void stateEncoding(std::string name);

// UTF-8 comes back as it is, and other bytes are decoded in the stated encoding. There is no result if that fails.
std::optional<std::string> decodedAsStated(std::string_view bytes);
// These decode in the same way, but put U+FFFD in place of what cannot be decoded.
std::string shownText(std::string_view bytes);
std::string shownName(const std::filesystem::path& path);
// The note says that some text in the file could not be decoded, and names the flag that states its encoding.
std::string undecodedNote(std::string_view fileName);

}  // namespace curling
