// This takes the calls of a search from a recording.
#include <set>

#include "features/your_code/conventions/raw_log.h"
#include "general/recording/call_tree.h"

namespace curling {
namespace {

class CallExcerpter {
 public:
  CallExcerpter(const SharedRecording& recording, const Excerpt& excerpt)
      : recording_(*recording), excerpt_(excerpt), parts_(*recording, excerpt.side), log_(emptyLogOf(recording)) {}

  RawLog read() {
    for (Id step = 1; step <= recording_.lastStep() && calls_ <= kMostCalls; ++step) {
      const RecordedStep::Kind kind = recording_.step(step).kind;
      const RecordedCall& call = recording_.callAt(step);
      if (kind == RecordedStep::Kind::Call && isWanted(call)) enter(step);
      if (kind == RecordedStep::Kind::Return || kind == RecordedStep::Kind::Throw) leave(step);
    }
    return std::move(log_);
  }

 private:
  bool isWanted(const RecordedCall& call) const {
    return std::ranges::count(excerpt_.names, recording_.nameOf(call.function)) > 0;
  }
  bool isSkipping() const { return log_.outermost <= excerpt_.skip; }

  void enter(Id step) {
    const RecordedCall& call = recording_.callAt(step);
    if (open_.empty()) ++log_.outermost;
    open_.push_back(call.scope);
    if (isSkipping()) return;
    if (++calls_ > kMostCalls) {
      log_.end = RunEnd::TooLong;
      return;
    }
    const std::string& name = recording_.nameOf(call.function);
    if (!log_.functions.contains(name)) describe(log_.functions[name], step);
    log_.add({true, name, static_cast<int>(call.line), {}, step, step}, parts_.visibleAt(step));
  }

  // A generator that its caller has given up never returns, so it ends together with that caller.
  void leave(Id step) {
    const RecordedCall& call = recording_.callAt(step);
    const auto own = std::ranges::find(open_, call.scope);
    for (auto left = open_.end() - own; left > 0; --left) {
      const std::optional<Value> result = left == 1 ? recording_.resultOf(call) : std::nullopt;
      const std::string& name = recording_.nameOf(recording_.calls()[open_.back()].function);
      if (!isSkipping()) {
        const auto line = static_cast<int>(recording_.step(step).line);
        log_.add({false, name, line, result ? rawNumberOf(*result) : std::nullopt, step}, parts_.visibleAt(step));
      }
      open_.pop_back();
    }
  }

  void describe(RawFunction& function, Id step) {
    const RecordedCall& call = recording_.callAt(step);
    function.name = recording_.nameOf(call.function);
    function.caller = recording_.nameOf(recording_.calls()[call.caller].function);
    if (call.caller == 0) function.caller = recording_.language() == SourceLanguage::Python ? "<module>" : "main";
    for (const RecordedVariable& argument : recording_.argumentsOf(recording_.step(step).call)) {
      for (const auto& [name, value] : parts_.partsOf(argument, step).numbers) function.arguments.push_back(name);
    }
  }

  const Recording& recording_;
  const Excerpt& excerpt_;
  PartReader parts_;
  RawLog log_;
  std::vector<Id> open_;
  int calls_ = 0;
};

// A definition has its name after a type or `def`, and is not a whole statement. A lambda has it before `= [`.
std::string functionDefinedOn(const SourceText& source, Id line) {
  constexpr std::array<std::string_view, 8> kStatementWords{"if", "elif", "else", "for", "while", "return", "=", "."};
  const std::vector<std::string_view> words = source.words(line);
  if (words.empty() || words.back() == ";") return "";
  const auto lambda = std::ranges::search(words, std::array<std::string_view, 2>{"=", "["});
  if (!lambda.empty() && lambda.begin() != words.begin() && words.back() == "{") return std::string(lambda.begin()[-1]);
  const auto bracket = std::ranges::find(words, "(");
  if (bracket == words.end() || bracket - words.begin() < 2) return "";
  const bool isStatement =
      std::find_first_of(words.begin(), bracket, kStatementWords.begin(), kStatementWords.end()) != bracket;
  return isStatement ? "" : std::string(bracket[-1]);
}

// A function is taken to go on until a line that begins with no more indentation than its first.
std::set<std::string> namesCalledBy(const SourceText& source, Id firstLine) {
  const auto indentationOf = [&](Id line) {
    return source.tokens(line).empty() ? UINT32_MAX : source.tokens(line)[0].start;
  };
  std::set<std::string> names;
  for (Id line = firstLine + 1; line <= source.lineCount(); ++line) {
    const std::vector<std::string_view> words = source.words(line);
    if (!words.empty() && words[0] != "{" && indentationOf(line) <= indentationOf(firstLine)) break;
    for (std::size_t at = 1; at < words.size(); ++at) {
      if (words[at] == "(") names.emplace(words[at - 1]);
    }
  }
  return names;
}

}  // namespace

RawLog callsIn(const SharedRecording& recording, const Excerpt& excerpt) {
  return CallExcerpter(recording, excerpt).read();
}

std::vector<std::string> recursiveNamesIn(const Recording& recording) {
  std::set<std::string> names;
  const std::vector<bool> recursive = recursiveFunctionsOf(recording);
  for (Id name = 0; name < recursive.size(); ++name) {
    if (recursive[name]) names.insert(recording.nameOf(name));
  }
  const SourceText& source = recording.source();
  std::map<std::string, std::set<std::string>> callees;
  for (Id line = 1; line <= source.lineCount(); ++line) {
    if (const std::string name = functionDefinedOn(source, line); !name.empty())
      callees[name].merge(namesCalledBy(source, line));
  }
  for (const auto& [name, called] : callees) {
    const auto callsBack = [&](const std::string& other) {
      return callees.contains(other) && callees.at(other).contains(name);
    };
    if (std::ranges::any_of(called, callsBack)) names.insert(name);
  }
  return {names.begin(), names.end()};
}

}  // namespace curling
