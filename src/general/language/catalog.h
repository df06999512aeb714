// The catalog holds the words of both programs: whole sentences with named arguments, listed in messages.def.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "general/language/language.h"

namespace curling {

enum class Msg : std::uint16_t {
#define CURLING_MESSAGE(key, text) key,
#define CURLING_PLURAL(key, one, several) key,
#include "general/language/messages.def"
#undef CURLING_MESSAGE
#undef CURLING_PLURAL
};

struct Message {
  const char* key;
  std::string_view text;
  std::string_view textForOne;  // Only a plural has it.
};
inline constexpr auto kMessages = std::to_array<Message>({
#define CURLING_MESSAGE(key, text) {#key, text, ""},
#define CURLING_PLURAL(key, one, several) {#key, several, one},
#include "general/language/messages.def"
#undef CURLING_MESSAGE
#undef CURLING_PLURAL
});
constexpr const Message& messageOf(Msg id) { return kMessages[static_cast<std::size_t>(id)]; }

// The text is English if the language's catalog lacks the message, marks it fuzzy, or gives it the wrong arguments.
std::string_view textOf(Msg id, Language in);
// This says whether a translation has exactly the arguments of the message.
bool hasArgumentsOf(const Message& message, std::string_view text);

std::string grouped(std::int64_t number);      // The result looks like "1,234,567".
std::string abbreviated(std::int64_t number);  // The result looks like "1.2M".
// The result looks like "a, b, c".
std::string listed(std::span<const std::string> items);
// This joins whole sentences, one after the other. Empty ones are left out.
std::string inTurn(std::initializer_list<std::string_view> sentences);

template <std::size_t kSize>
struct ArgumentName {
  constexpr ArgumentName(const char (&name)[kSize]) { std::copy_n(name, kSize, letters.begin()); }
  constexpr std::string_view view() const { return {letters.data(), kSize - 1}; }
  std::array<char, kSize> letters{};
};

struct Argument {
  std::string_view name;
  std::string text;
  std::int64_t number = 0;
};
template <ArgumentName kName>
struct Named : Argument {};

template <ArgumentName kName>
Named<kName> with(std::string_view text) {
  return {{kName.view(), std::string(text)}};
}
template <ArgumentName kName>
Named<kName> with(std::int64_t number, std::string (*write)(std::int64_t) = grouped) {
  return {{kName.view(), write(number), number}};
}

// The message must take exactly these arguments, or else the call does not compile.
template <ArgumentName... kNames>
struct MessageTaking {
  consteval MessageTaking(Msg message) : id(message) {
    const std::array<std::string_view, sizeof...(kNames)> names{kNames.view()...};
    std::array<bool, sizeof...(kNames)> used{};
    for (std::string_view text : {messageOf(id).text, messageOf(id).textForOne}) {
      while (text.find('{') != std::string_view::npos) {
        text.remove_prefix(text.find('{') + 1);
        used.at(std::ranges::find(names, text.substr(0, text.find('}'))) - names.begin()) = true;
      }
    }
    if (std::ranges::count(used, false) > 0) theMessageLacksAnArgument();
  }
  static void theMessageLacksAnArgument() {}

  Msg id;
};

// An argument's own text is never searched for more arguments, so a user's text stays text.
std::string filledIn(Msg id, std::initializer_list<const Argument*> arguments);

inline std::string say(Msg id) { return filledIn(id, {}); }
// A call looks like say(Msg::ThrowsLeft, with<"count">(3)).
template <ArgumentName... kNames>
std::string say(std::type_identity_t<MessageTaking<kNames...>> message, const Named<kNames>&... arguments) {
  return filledIn(message.id, {&arguments...});
}

}  // namespace curling
