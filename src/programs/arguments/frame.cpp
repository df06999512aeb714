#include "programs/arguments/frame.h"

#include "general/base/enums.h"
#include "general/language/catalog.h"
#include "general/platform/encodings.h"

namespace curling {

namespace {

void adoptEncoding(const std::string& name) {
  if (canDecode(name)) return stateEncoding(name);
  const std::string names = namesOf<KnownEncoding>(kKnownEncodings);
  throw CLI::ValidationError("--encoding", say(Msg::UnknownEncoding, with<"text">(name), with<"names">(names)));
}

template <typename Kind>
bool isA(const CLI::Error& error) {
  return dynamic_cast<const Kind*>(&error) != nullptr;
}

// This returns the options of the program, of the command that was called, and of their groups.
std::vector<const CLI::Option*> optionsInUse(const CLI::App& app) {
  std::vector<const CLI::Option*> options = app.get_options();
  for (const CLI::App* const part : app.get_subcommands([](const CLI::App* each) { return each->count_all() > 0; }))
    std::ranges::copy(optionsInUse(*part), std::back_inserter(options));
  return options;
}

}  // namespace

std::optional<Language> adoptLanguageOf(const std::vector<std::string>& arguments) {
  constexpr std::string_view kFlag = "--lang";
  const char* const preset = std::getenv("CURLING_LANG");
  std::optional<Language> named =
      preset == nullptr || *preset == 0 ? std::nullopt : std::optional(bestLanguageOf(preset));
  for (auto word = arguments.begin(); word != arguments.end() && *word != "--"; ++word) {
    if (*word == kFlag && word + 1 != arguments.end()) named = languageWithCode(word[1]);
    if (word->starts_with(std::string(kFlag) + "=")) named = languageWithCode(word->substr(kFlag.size() + 1));
  }
  setLanguage(named.value_or(Language::English));
  return named;
}

void addCommonFlags(CLI::App& app, const std::string& version) {
  const auto check = [](const std::string& code) {
    std::vector<std::string> codes(kLanguages.size());
    std::ranges::transform(kLanguages, codes.begin(), [](Language each) { return std::string(codeOf(each)); });
    if (!languageWithCode(code))
      throw CLI::ValidationError("--lang", say(Msg::NotAChoice, with<"text">(code), with<"names">(listed(codes))));
  };
  app.set_help_flag("-h,--help", say(Msg::HelpHelp));
  app.set_version_flag("--version", version, say(Msg::HelpVersion));
  app.add_option_function<std::string>("--lang", check, say(Msg::HelpLanguage))->type_name("en|zh|ja");
  app.add_option_function<std::string>("--encoding", adoptEncoding, say(Msg::HelpEncoding))->type_name("NAME");
  for (CLI::App* const command : app.get_subcommands([](CLI::App*) { return true; })) {
    command->group(command->get_name().empty() ? command->get_group() : say(Msg::HelpCommandsHeading));
    if (command->get_name().empty()) {
      command->set_help_flag();
    } else {
      addCommonFlags(*command, version);
    }
  }
  for (CLI::Option* const option : app.get_options()) option->group(say(Msg::HelpOptionsHeading));
  app.get_formatter()->label("POSITIONALS", say(Msg::HelpArgumentsHeading));
  app.get_formatter()->label("REQUIRED", say(Msg::HelpRequired));
}

// CLI11 words its errors only in English. For the other languages, the options themselves show what is wrong.
std::string causeOf(const CLI::Error& error, const CLI::App& app, const std::string& lastWord) {
  if (language() == Language::English || isA<CLI::ValidationError>(error)) return error.what();
  if (isA<CLI::ExtrasError>(error)) return say(Msg::UnexpectedWords, with<"words">(listed(app.remaining(true))));
  for (const CLI::Option* const option : optionsInUse(app)) {
    const auto flag = with<"flag">(option->get_name());
    if (option->empty()) {
      if (isA<CLI::RequiredError>(error) && option->get_required()) return say(Msg::FlagRequired, flag);
      continue;
    }
    const bool takesValue = option->get_items_expected_max() > 0;
    if (isA<CLI::ArgumentMismatch>(error) && takesValue && !option->get_positional() && option->count() > 1)
      return say(Msg::FlagNeedsOneValue, flag);
    if (isA<CLI::ConversionError>(error) && !takesValue && option->results().back() != "true")
      return say(Msg::FlagUnreadable, flag);
    for (const CLI::Option* const other : option->get_needs()) {
      if (isA<CLI::RequiresError>(error) && other->empty())
        return say(Msg::FlagNeedsOther, flag, with<"other">(other->get_name()));
    }
    for (const CLI::Option* const other : option->get_excludes()) {
      if (isA<CLI::ExcludesError>(error) && !other->empty())
        return say(Msg::FlagExcludesOther, flag, with<"other">(other->get_name()));
    }
  }
  return isA<CLI::ArgumentMismatch>(error) ? say(Msg::FlagNeedsOneValue, with<"flag">(lastWord)) : error.what();
}

}  // namespace curling
