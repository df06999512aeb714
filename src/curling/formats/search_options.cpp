#include "curling/formats/search_options.h"

#include "curling/formats/encoding.h"
#include "general/language/numbers.h"

namespace curling {
namespace {

template <typename Info>
auto valueNamed(std::span<const Info> table, const std::string& option, std::string_view name) {
  if (const Info* const info = findByName(table, name)) return info->value;
  throw BadSearchOption(option, say(Msg::NotAChoice, with<"text">(shortened(name)), with<"names">(namesOf(table))));
}

}  // namespace

void readSearchOption(SearchOverrides& search, const std::string& option, std::string_view value) {
  if (option == "strategy") {
    search.strategy = valueNamed(allStrategies(), option, value);
  } else if (option == "mistake") {
    search.mistake = value == kNoMistake ? Mistake::None : valueNamed(allMistakes(), option, value);
  } else if (option == "switches") {
    search.addedSwitches.set(valueNamed(allSwitches(), option, value), true);
  } else if (option == "order") {
    search.order = orderFromLetters(value);
    if (!search.order) throw BadSearchOption(option, say(Msg::BadOrderFlag));
  } else {
    assert(option == "limit");
    search.limit = wholeNumber<int>(value);
    if (search.limit < 1 || search.limit > kMaxLimit)
      throw BadSearchOption(option, say(Msg::NotANumberWithin, with<"text">(shortened(value)), with<"lowest">(1),
                                        with<"highest">(kMaxLimit)));
  }
}

SearchOptions withoutClash(const SearchOptions& options) {
  const std::optional<Clash> clash = clashIn(options);
  if (clash == Clash::WithBreadthFirst) throw BadSearchOption("strategy", say(Msg::NotWithBreadthFirst));
  if (clash) throw BadSearchOption("mistake", say(Msg::BadMistakeKey));
  return options;
}

}  // namespace curling
