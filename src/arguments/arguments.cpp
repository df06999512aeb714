#include "arguments/arguments.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "arguments/frame.h"
#include "calls/watching.h"
#include "platform/files.h"
#include "platform/system.h"
#include "text/numbers.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr int kMaxImageSide = 16'384;

// CLI11's own conversion reads 010 as octal and lets a negative number wrap around.
template <typename Number, typename Target>
CLI::Option* addNumber(CLI::App& app, const std::string& flag, Target& target, Number lowest, Number highest,
                       const std::string& help) {
  const auto read = [&target, flag, lowest, highest](const std::string& text) {
    const std::optional<Number> value = wholeNumber<Number>(text);
    if (!value || *value < lowest || *value > highest) {
      const bool open = highest == std::numeric_limits<Number>::max();
      throw CLI::ValidationError(
          flag, open ? say(Msg::NotANumberFrom, with<"text">(text), with<"lowest">(std::to_string(lowest)))
                     : say(Msg::NotANumberWithin, with<"text">(text), with<"lowest">(std::to_string(lowest)),
                           with<"highest">(std::to_string(highest))));
    }
    target = value.value_or(lowest);
  };
  return app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

template <typename Target>
CLI::Option* addCount(CLI::App& app, const std::string& flag, Target& target, std::int64_t lowest,
                      const std::string& help) {
  return addNumber(app, flag, target, lowest, std::numeric_limits<std::int64_t>::max(), help);
}

template <typename Value>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, Value& target,
                       const std::vector<std::pair<std::string, Value>>& choices, const std::string& help) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : ", ") + choice.first;
  const auto read = [&target, flag, choices, names](const std::string& text) {
    const auto found = std::ranges::find(choices, text, &std::pair<std::string, Value>::first);
    if (found == choices.end())
      throw CLI::ValidationError(flag, say(Msg::NotAChoice, with<"text">(text), with<"names">(names)));
    target = found->second;
  };
  return app
      .add_option_function<std::string>(flag, read, say(Msg::HelpWithChoices, with<"help">(help), with<"names">(names)))
      ->type_name("NAME");
}

template <typename Info>
auto choicesOf(std::span<const Info> table) {
  std::vector<std::pair<std::string, decltype(Info::value)>> choices;
  choices.reserve(table.size());
  for (const Info& info : table) choices.emplace_back(info.name, info.value);
  return choices;
}

template <typename Target>
CLI::Option* addSize(CLI::App& app, Target& target, int longest, int leastArea, const std::string& help) {
  const auto read = [&target, longest, leastArea](const std::string& text) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const Size size{wholeNumber<int>(text.substr(0, cross)).value_or(0),
                    wholeNumber<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0)};
    if (std::max(size.width, size.height) > longest) {
      throw CLI::ValidationError("--size",
                                 say(Msg::SizeTooLarge, with<"text">(text), with<"side">(std::to_string(longest))));
    }
    if (size.width < 1 || size.height < 1 || size.area() < leastArea) {
      throw CLI::ValidationError("--size", say(Msg::NotASize, with<"text">(text), with<"area">(leastArea)));
    }
    target = size;
  };
  return app.add_option_function<std::string>("--size", read, help)->type_name("WxH");
}

void addLimit(CLI::App& app, int& limit) { addNumber(app, "--limit", limit, 1, kMaxLimit, say(Msg::HelpLimit)); }
void addSeed(CLI::App& app, std::uint64_t& seed) {
  addNumber<std::uint64_t>(app, "--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(), say(Msg::HelpSeed));
}

class SearchFlags {
 public:
  void addTo(CLI::App& app) {
    CLI::App& group = *app.add_option_group(say(Msg::HelpSearchGroup));
    groups_.push_back(&group);
    addChoice(group, "--strategy", strategy_, choicesOf(allStrategies()), say(Msg::HelpStrategy));
    group.add_option("--order", order_, say(Msg::HelpOrder))->type_name("DIRS");
    addLimit(group, limit_);
    addChoice(group, "--mistake", mistake_, choicesOf(allMistakes()), say(Msg::HelpMistake));
    for (const SwitchInfo& info : allSwitches()) {
      group.add_flag_callback(
          fmt::format("--{}", info.name), [this, info] { added_.push_back(info.value); },
          say(wordingOf(info.value).meaning));
    }
  }

  bool given() const {
    return std::ranges::any_of(groups_, [](const CLI::App* group) { return group->count_all() > 0; });
  }
  Strategy strategy() const { return strategy_; }
  int& limit() { return limit_; }

  SearchOptions options() const {
    SearchOptions options = optionsOf(strategy_, limit_);
    options.mistake = mistake_;
    for (const Switch value : added_) options.switches.set(value, true);
    const std::optional<Order> order = order_ ? orderFromLetters(*order_) : options.order;
    if (!order) throw CLI::ValidationError("--order", say(Msg::BadOrderFlag));
    options.order = *order;
    if (clashIn(options) == Clash::WithBreadthFirst)
      throw CLI::ValidationError("--strategy", say(Msg::NotWithBreadthFirst));
    if (clashIn(options)) throw CLI::ValidationError("--mistake", say(Msg::BadMistakeFlag));
    return options;
  }

 private:
  Strategy strategy_ = Strategy::Exhaustive;
  std::optional<std::string> order_;
  int limit_ = kContestLimit;
  Mistake mistake_ = Mistake::None;
  std::vector<Switch> added_;
  std::vector<const CLI::App*> groups_;
};

std::vector<std::string> filesAmong(std::vector<std::string> words) {
  const auto dashes = std::ranges::find(words, "--");
  const auto flag = std::find_if(words.begin(), dashes, [](const std::string& word) { return word.starts_with('-'); });
  if (flag != dashes) throw CLI::ExtrasError({*flag});
  if (dashes != words.end()) words.erase(dashes);
  return words;
}

std::optional<ExitStatus> parse(CLI::App& app, const std::vector<std::string>& arguments,
                                const std::function<void()>& finish) {
  addCommonFlags(app, app.get_name() + " " CURLING_VERSION);
  app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
    return say(Msg::WrongCall, with<"program">(failed->get_name()), with<"cause">(forTerminal(causeOf(error)))) + "\n";
  });
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    finish();
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    std::ostringstream complaint;
    if (app.exit(error, std::cout, complaint) == 0) return ExitStatus::Done;
    tellUser(complaint.str());
    return ExitStatus::WrongCall;
  }
}

}  // namespace

std::variant<CurlingCall, ExitStatus> parseCurlingCall(const std::vector<std::string>& arguments) {
  using Command = CurlingCall::Command;
  adoptLanguageOf(arguments);
  CurlingCall call;
  SearchFlags search;
  int answer = 0;
  CLI::App app(say(Msg::HelpCurling), "curling");
  app.allow_windows_style_options(false);
  app.require_subcommand(0, 1);
  const auto addCommand = [&](Command command, const char* name, const std::string& help) -> CLI::App& {
    CLI::App& added = *app.add_subcommand(name, help)->callback([&call, command] { call.command = command; });
    if (command < Command::Generate) added.add_option("FILE", call.file, say(Msg::HelpFile));
    return added;
  };

  CLI::App& solve = addCommand(Command::Solve, "solve", say(Msg::HelpSolve));
  addLimit(solve, search.limit());
  solve.add_flag("--route", call.route, say(Msg::HelpRoute));
  solve.add_flag("--json", call.json, say(Msg::HelpJson));

  CLI::App& trace = addCommand(Command::Trace, "trace", say(Msg::HelpTrace));
  addCount(trace, "--board", call.board, 1, say(Msg::HelpTraceBoard));
  addChoice<TraceFormat>(trace, "--format", call.search.format,
                         {{"jsonl", TraceFormat::JsonLines}, {"text", TraceFormat::Text}, {"dot", TraceFormat::Dot}},
                         say(Msg::HelpFormat));
  search.addTo(trace);

  CLI::App& stats = addCommand(Command::Stats, "stats", say(Msg::HelpStats));
  addCount(stats, "--board", call.board, 1, say(Msg::HelpStatsBoard));
  stats.add_flag("--json", call.json, say(Msg::HelpJson));
  stats.add_flag("--levels", call.levels, say(Msg::HelpLevels));
  search.addTo(stats);

  CLI::App& convert = addCommand(Command::Convert, "convert", say(Msg::HelpConvert));
  addChoice<Form>(convert, "--to", call.form,
                  {{"contest", Form::Contest}, {"art", Form::Art}, {"lesson", Form::Lesson}}, say(Msg::HelpForm))
      ->required();

  CLI::App& generate = addCommand(Command::Generate, "generate", say(Msg::HelpGenerate));
  addSize(generate, call.wanted.size, kMaxSide, 2, say(Msg::HelpBoardSize))->required();
  addNumber(generate, "--answer", answer, -1, kMaxLimit, say(Msg::HelpAnswer))->required();
  addCount(generate, "--count", call.count, 1, say(Msg::HelpCount));
  addSeed(generate, call.seed);
  addCount(generate, "--min-events", call.wanted.minEvents, 1, say(Msg::HelpMinEvents));
  addCount(generate, "--max-events", call.wanted.maxEvents, 1, say(Msg::HelpMaxEvents));

  CLI::App& check = addCommand(Command::Check, "check", say(Msg::HelpCheck));
  addSeed(check, call.seed);
  check.add_option("--timeout", call.timeoutSeconds, say(Msg::HelpTimeout))->type_name("SECONDS");
  check.add_option("--out", call.out, say(Msg::HelpCheckOut))->type_name("FILE");
  check.add_flag("--force", call.force, say(Msg::HelpForce));
  check.add_option("--seconds", call.freshSeconds, say(Msg::HelpSeconds))->type_name("N");
  check
      .add_option_function<std::string>(
          "--input", [&](const std::string& file) { call.inputs.push_back(file); }, say(Msg::HelpCheckInput))
      ->type_name("FILE")
      ->trigger_on_parse();
  check.add_flag("--json", call.json, say(Msg::HelpJsonLine));
  check.footer(say(Msg::HelpCheckFooter));
  check.add_option("SOLUTION", call.program, say(Msg::HelpProgram));

  CLI::App& watch = addCommand(Command::Watch, "watch", say(Msg::HelpWatch));
  CLI::Option* const input =
      watch
          .add_option_function<std::string>(
              "--input", [&](const std::string& file) { call.inputs = {file}; }, say(Msg::HelpWatchInput))
          ->type_name("FILE");
  addCount(watch, "--board", call.board, 1, say(Msg::HelpWatchBoard))->needs(input);
  watch.add_option("--out", call.out, say(Msg::HelpWatchOut))->type_name("FILE");
  watch.add_flag("--force", call.force, say(Msg::HelpForce));
  watch.add_flag("--json", call.json, say(Msg::HelpJsonLine));
  watch.add_option("SOLUTION", call.program, say(Msg::HelpProgram));
  watch.footer(say(Msg::OneLineWayByCommand));

  CLI::App& grade = addCommand(Command::Grade, "grade", say(Msg::HelpGrade));
  addSeed(grade, call.seed);
  grade.add_option("--timeout", call.timeoutSeconds, say(Msg::HelpTimeout))->type_name("SECONDS");
  grade.add_flag("--csv", call.csv, say(Msg::HelpCsv))
      ->excludes(grade.add_flag("--json", call.json, say(Msg::HelpJsonFiles)));
  grade.allow_extras()->usage(say(Msg::GradeUsage));  // As an option's values, a name such as [a,b] would be split.
  grade.footer(inTurn({say(Msg::HelpGradeFiles), say(Msg::NoSandbox)}));

  // What follows `--` there is kept from CLI11, which would split an argument such as [a,b].
  const auto named = std::ranges::find_if(
      arguments, [](const std::string& word) { return !word.starts_with("--lang") && !languageWithCode(word); });
  const std::string commandName = named == arguments.end() ? "" : *named;
  const bool takesProgram = commandName == "check" || commandName == "watch";
  const auto dashes = takesProgram ? std::ranges::find(arguments, "--") : arguments.end();
  const std::optional<ExitStatus> status = parse(app, {arguments.begin(), dashes}, [&] {
    if (app.get_subcommands().empty()) throw CLI::ValidationError(say(Msg::NoCommand));
    call.search.strategy = search.strategy();
    call.search.options = search.options();
    if (generate.parsed() && answer == 0) throw CLI::ValidationError("--answer", say(Msg::BadAnswerFlag));
    if (answer > 0) call.wanted.answer = answer;
    if (call.wanted.maxEvents && call.wanted.minEvents > call.wanted.maxEvents)
      throw CLI::ValidationError("--min-events", say(Msg::MinOverMax));
    if (dashes != arguments.end()) call.program.insert(call.program.end(), dashes + 1, arguments.end());
    if (grade.parsed()) call.program = filesAmong(grade.remaining());
    if (!(call.freshSeconds >= 0)) throw CLI::ValidationError("--seconds", say(Msg::BadSecondsFlag));
    if ((takesProgram || grade.parsed()) && call.program.empty())
      throw CLI::ValidationError(say(Msg::NoProgram, with<"command">(commandName)));
    if (!(call.timeoutSeconds.value_or(1) > 0)) throw CLI::ValidationError("--timeout", say(Msg::BadTimeoutFlag));
  });
  if (status) return *status;
  return call;
}

std::variant<LabCall, ExitStatus> parseLabCall(const std::vector<std::string>& arguments) {
  using Picture = LabCall::Picture;
  LabCall call;
  call.language = adoptLanguageOf(arguments);
  SearchFlags search;
  CLI::App app(say(Msg::HelpLab), "curling-lab");
  app.allow_windows_style_options(false);
  CLI::App& exporting = *app.add_subcommand("export", say(Msg::HelpExport));
  app.add_option("FILE", call.file, say(Msg::HelpLabFile));
  exporting.add_option("FILE", call.file, say(Msg::HelpExportFile))->required();
  for (CLI::App* const command : {&app, &exporting}) {
    addCount(*command, "--board", call.board, 1, say(Msg::HelpLabBoard));
    addCount(*command, "--step", call.step, 0, say(Msg::HelpStep));
    search.addTo(*command);
  }
  app.add_flag("--present", call.present, say(Msg::HelpPresent));
  app.add_option("--input", call.input, say(Msg::HelpLabInput))->type_name("FILE");
  exporting.add_option("--out", call.out, say(Msg::HelpExportOut))->type_name("FILE")->required();
  exporting.add_flag("--force", call.force, say(Msg::HelpForce));
  addChoice<std::string>(exporting, "--format", call.format,
                         {{"png", "png"}, {"svg", "svg"}, {"gif", "gif"}, {"pdf", "pdf"}, {"html", "html"}},
                         say(Msg::HelpPictureFormat));
  addChoice<Picture>(exporting, "--view", call.picture,
                     {{"window", Picture::Window},
                      {"board", Picture::Board},
                      {"tree", Picture::Tree},
                      {"worksheet", Picture::Worksheet},
                      {"slides", Picture::Slides}},
                     say(Msg::HelpView));
  addCount(exporting, "--last-step", call.lastStep, 0, say(Msg::HelpLastStep));
  addSize(exporting, call.size, kMaxImageSide, 1, say(Msg::HelpImageSize));
  addChoice<std::string>(exporting, "--theme", call.theme, {{"light", "light"}, {"dark", "dark"}}, say(Msg::HelpTheme));
  addChoice<std::string>(exporting, "--paper", call.paper, {{"a4", "a4"}, {"letter", "letter"}}, say(Msg::HelpPaper));
  exporting.add_option("--instruction", call.instruction, say(Msg::HelpInstruction))->type_name("TEXT");
  exporting.add_flag("--speaker-notes", call.speakerNotes, say(Msg::HelpSpeakerNotes));

  const std::optional<ExitStatus> status = parse(app, arguments, [&] {
    call.exporting = exporting.parsed();
    if (!call.input.empty() && !languageOf(extensionOf(pathFromUtf8(call.file))))
      throw CLI::ValidationError("--input", say(Msg::InputNeedsSource));
    for (const auto& [flag, picture] : {std::pair{"--paper", Picture::Worksheet},
                                        {"--instruction", Picture::Worksheet},
                                        {"--speaker-notes", Picture::Slides}}) {
      if (exporting.count(flag) > 0 && call.picture != picture)
        throw CLI::ValidationError(
            flag, say(Msg::FlagForOtherView, with<"view">(picture == Picture::Slides ? "slides" : "worksheet")));
    }
    if (call.picture == Picture::Slides && (search.given() || call.step || call.lastStep || call.size))
      throw CLI::ValidationError("--view", say(Msg::FlagsForSlides));
    call.shapesPicture =
        search.given() || std::ranges::any_of(std::array{"--view", "--step", "--last-step", "--size", "--theme"},
                                              [&](const char* flag) { return exporting.count(flag) > 0; });
    if (search.given()) call.search = search.options();
  });
  if (status) return *status;
  return call;
}

}  // namespace curling
