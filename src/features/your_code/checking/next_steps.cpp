#include "features/your_code/checking/next_steps.h"

#include <fmt/format.h>

#include "curling/formats/link.h"
#include "curling/formats/text_writer.h"
#include "general/platform/files.h"
#include "general/platform/shell.h"

namespace curling {
namespace {

std::string searchFlags(const SearchOptions& search) {
  std::string flags = fmt::format(" --mistake {}", infoOf(search.mistake).name);
  if (search.order != kDirs) flags += " --order " + lettersOf(search.order);
  for (const SwitchInfo& info : allSwitches()) {
    if (search.has(info.value)) flags += fmt::format(" --{}", info.name);
  }
  return flags;
}

std::optional<std::string> fileWord(const std::string& name) {
  return name.empty() ? std::nullopt : shellWord(name.starts_with('-') ? "./" + name : name);
}

std::optional<std::string> pipeOf(std::span<const Board> boards) {
  std::string oneLine;
  for (const Board& board : boards) oneLine += contestText(board);
  oneLine.pop_back();
  std::ranges::replace(oneLine, '\n', ' ');
  return pipeFrom(oneLine);
}

// If the shell cannot pipe the input, the command gets none, and finds the smallest failing input again.
std::string withInput(const std::string& command, const Boards& input, const std::string& rest) {
  const std::optional<std::string> pipe = pipeOf(input);
  const std::string board = input.size() > 1 ? fmt::format(" --board {}", input.size()) : "";
  return (pipe ? *pipe + command + " --input -" + board : command) + " " + rest;
}

}  // namespace

std::string NextSteps::openSaved() const {
  return siblingCommand(self, "curling-lab") + " " + fileWord(savedAs).value_or("FILE");
}

std::string NextSteps::openCase(const Examination& found) const {
  const Trial& trial = found.result.smallest.value().trial;
  const Board& board = trial.boards[trial.firstWrong()];
  std::string command = siblingCommand(self, "curling-lab") + " ";
  const std::string which = trial.firstWrong() > 0 ? fmt::format(" --board {}", trial.firstWrong() + 1) : "";
  if (fileWord(savedAs)) {
    command = openSaved() + which;
  } else if (const std::optional<std::string> pipe = pipeOf(trial.boards)) {
    command = *pipe + command + "-" + which;
  } else {
    command += shellWord(linkText({board})).value();
  }
  const auto shown =
      std::ranges::find_if(found.suspects, [](const Suspect& suspect) { return suspect.search.has_value(); });
  return shown != found.suspects.end() ? command + searchFlags(*shown->search) : command;
}

std::string NextSteps::openSource(const std::filesystem::path& source, const Boards& input) const {
  return withInput(siblingCommand(self, "curling-lab"), input, fileWord(utf8Of(source)).value_or("SOURCE"));
}

std::string NextSteps::openCommandsRun(const std::vector<std::string>& command, const Boards& input) const {
  std::string words = "--out run.curling --";
  for (const std::string& word : command) words += " " + shellWord(word).value_or("ARG");
  return withInput(siblingCommand(self, "curling") + " watch", input, words) + "\n" +
         NextSteps{self, "run.curling"}.openSaved();
}

}  // namespace curling
