#include "arguments/frame.h"

#include "platform/encodings.h"
#include "search/options.h"
#include "text/catalog.h"

namespace curling {

namespace {

void adoptEncoding(const std::string& name) {
  if (canDecode(name)) return stateEncoding(name);
  const std::string names = namesOf<KnownEncoding>(kKnownEncodings);
  throw CLI::ValidationError("--encoding", say(Msg::UnknownEncoding, with<"text">(name), with<"names">(names)));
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

// CLI11's sentences are English, and name the flags or words at fault among their own.
std::string causeOf(const CLI::Error& error) {
  std::string text = error.what();
  if (language() == Language::English) return text;
  const auto before = [&](const char* word) { return text.substr(0, text.find(word)); };
  const auto after = [&](std::string_view word) {
    return text.substr(std::min(text.find(word), text.size() - word.size()) + word.size());
  };
  const std::string kind = error.get_name();
  if (kind == "ExtrasError") return say(Msg::UnexpectedWords, with<"words">(after("expected: ")));
  if (kind == "RequiredError") return say(Msg::FlagRequired, with<"flag">(before(" is ")));
  if (kind == "ArgumentMismatch") return say(Msg::FlagNeedsOneValue, with<"flag">(before(":")));
  if (kind == "ConversionError") return say(Msg::FlagUnreadable, with<"flag">(after("convert: ")));
  if (kind == "RequiresError")
    return say(Msg::FlagNeedsOther, with<"flag">(before(" ")), with<"other">(after(" requires ")));
  if (kind == "ExcludesError")
    return say(Msg::FlagExcludesOther, with<"flag">(before(" ")), with<"other">(after(" excludes ")));
  return text;
}

}  // namespace curling
