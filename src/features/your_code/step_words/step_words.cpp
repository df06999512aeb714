#include "features/your_code/step_words/step_words.h"

#include <algorithm>

#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr std::size_t kMostChangesTold = 3;
constexpr std::size_t kLongestToldValue = 36;

Named<"line"> onLine(Id line) { return with<"line">(std::to_string(line)); }

std::string toldValue(const Recording& recording, const Value& value) {
  return shownValue(value, recording.language(), kLongestToldValue);
}

// This tells of a change that only adds items to a container or only removes them. Otherwise the text is empty.
std::string itemsSentence(const Recording& recording, const VariableChange& change) {
  const Edit& edit = change.edit;
  const auto name = with<"name">(change.name());
  const std::vector<Value>& items = edit.before.items.empty() ? edit.after.items : edit.before.items;
  if (edit.before.items.size() + edit.after.items.size() != 1 || items[0].kind == Value::Kind::Omitted) return "";
  if (items[0].kind == Value::Kind::Entry && edit.before.items.empty()) {
    const ValuePath toValue{0, 1};
    return say(Msg::VariableIsSet, with<"name">(change.name() + labelOfPath(edit.after, toValue, recording.language())),
               with<"value">(toldValue(recording, items[0].items[1])));
  }
  const auto item = with<"item">(toldValue(recording, items[0]));
  return edit.before.items.empty() ? say(Msg::ItemIsAdded, item, name) : say(Msg::ItemIsRemoved, item, name);
}

std::string changeSentence(const Recording& recording, const VariableChange& change, Id step) {
  const Edit& edit = change.edit;
  const auto name = with<"name">(change.name());
  if (edit.kind == Edit::Kind::Splice) {
    if (std::string sentence = itemsSentence(recording, change); !sentence.empty()) return sentence;
    const Value whole = recording.valueAt(change.variable.slot, step);
    const Value* const container = whole.at(edit.path);
    if (container == nullptr) return say(Msg::VariableChangesSomehow, name);
    return say(Msg::VariableIsNow, name, with<"value">(toldValue(recording, *container)));
  }
  if (edit.after.kind == Value::Kind::Unset) return say(Msg::VariableIsUninitialized, name);
  const std::string before = toldValue(recording, edit.before);
  const std::string after = toldValue(recording, edit.after);
  if (edit.before.kind == Value::Kind::Unset) return say(Msg::VariableIsSet, name, with<"value">(after));
  if (before == after) return say(Msg::VariableChangesSomehow, name);
  return say(Msg::VariableChanges, name, with<"before">(before), with<"after">(after));
}

std::string changesSentence(const Recording& recording, Id step) {
  std::vector<VariableChange> changes = recording.changesAt(step);
  // A block's variables can appear before their declarations run. That matters only on the line that declares them.
  std::erase_if(changes, [&](const VariableChange& change) {
    return change.edit.kind == Edit::Kind::Create &&
           !recording.source().mentions(recording.step(step).line, change.variable.name);
  });
  const std::size_t told = changes.size() <= kMostChangesTold ? changes.size() : kMostChangesTold - 1;
  std::string text;
  for (std::size_t at = 0; at < told; ++at) text = inTurn({text, changeSentence(recording, changes[at], step)});
  if (told == changes.size()) return text;
  return inTurn({text, say(Msg::MoreChanges, with<"count">(static_cast<std::int64_t>(changes.size() - told)))});
}

std::string printingSentence(const Recording& recording, Id step) {
  const auto quoted = [&](std::string_view text) {
    if (text.size() > 1 && text.ends_with('\n')) text.remove_suffix(1);
    return with<"text">(shownValue({Value::Kind::String, std::string(text.substr(0, 2 * kLongestToldValue))},
                                   SourceLanguage::C, kLongestToldValue));
  };
  const std::string_view output = recording.printedAt(step);
  const std::string_view errors = recording.printedAt(step, OutputStream::Errors);
  return inTurn({output.empty() ? "" : say(Msg::ProgramPrints, quoted(output)),
                 errors.empty() ? "" : say(Msg::ProgramPrintsError, quoted(errors))});
}

// This returns the line that the step's call goes on with, if it does so in the next step.
std::optional<Id> lineAfter(const Recording& recording, Id step) {
  if (step == recording.lastStep()) return std::nullopt;
  const RecordedStep& next = recording.step(step + 1);
  if (next.entersCall()) return recording.callAt(step + 1).line;
  return next.leavesCall() ? std::nullopt : std::optional(next.line);
}

// A block that never runs might have no code of its own. In that case, skipping it does not prove the condition false.
std::string conditionSentence(const Recording& recording, Id step) {
  const Id line = recording.step(step).line;
  const std::optional<std::size_t> last = recording.source().endOfConditionalBlock(line);
  if (!last || step == recording.lastStep()) return "";
  const std::optional<Id> next = lineAfter(recording, step);
  if (next > line && next <= last) return say(Msg::ConditionIsTrue, onLine(line));
  if (next == line) return "";
  bool hasCode = recording.language() == SourceLanguage::Python;
  for (Id inside = line + 1; inside <= *last && !hasCode; ++inside)
    hasCode = recording.runsOfLine(inside, recording.lastStep()) > 0;
  return hasCode && recording.step(step + 1).kind != RecordedStep::Kind::Throw
             ? say(Msg::ConditionIsFalse, onLine(line))
             : "";
}

std::string lineSentence(const Recording& recording, Id step, bool looksAhead) {
  const RecordedStep& at = recording.step(step);
  const bool whole = at.kind == RecordedStep::Kind::Line;
  std::string text = inTurn({whole && looksAhead ? conditionSentence(recording, step) : "",
                             changesSentence(recording, step), printingSentence(recording, step)});
  if (!text.empty()) return text;
  if (!whole) return say(Msg::LineBegins, onLine(at.line));
  const std::optional<Id> next = looksAhead ? lineAfter(recording, step) : std::nullopt;
  if (!next) return say(Msg::LineHasRun, onLine(at.line));
  return say(Msg::LineHasRunThen, onLine(at.line), with<"next">(std::to_string(*next)));
}

std::string explainedCause(const std::string& cause) {
  if (cause == "SIGSEGV") return say(Msg::SegmentationFaultMeans);
  return cause == "SIGFPE" ? say(Msg::ArithmeticFaultMeans) : cause;
}

}  // namespace

std::string callText(const Recording& recording, Id call, ArgumentStyle style, std::size_t longest) {
  if (call == 0) return recording.language() == SourceLanguage::Python ? say(Msg::TopLevel) : "main()";
  const Id first = recording.calls()[call].scope;
  const RecordedCall& recorded = recording.calls()[first];
  std::string arguments;
  for (const RecordedVariable& argument : recording.argumentsOf(first)) {
    std::string value = shownValue(recording.valueAt(argument.slot, recorded.begin), recording.language(), longest);
    if (style == ArgumentStyle::WithNames) {
      value.insert(0, std::string(argument.name) + " = ");
    } else if (value.size() > longest) {
      value = "…";
    }
    arguments += (arguments.empty() ? "" : ", ") + value;
  }
  return recording.nameOf(recorded.function) + "(" + arguments + ")";
}

std::string choiceText(const Recording& recording, Id call) {
  constexpr std::size_t kLongestChoice = 10;
  const RecordedCall& made = recording.calls()[call];
  if (made.caller == kNoId) return "";
  const RecordedCall& caller = recording.calls()[recording.calls()[made.caller].scope];
  std::vector<RecordedVariable> variables = recording.localsAt(made.caller, made.begin);
  if (made.caller == 0 && variables.empty()) variables = recording.globalsAt(made.begin);
  std::string names;
  std::string values;
  for (const std::string_view name :
       recording.source().loopVariablesAround(made.line, recording.step(caller.begin).line)) {
    const auto variable = std::ranges::find(variables, name, &RecordedVariable::name);
    if (variable == variables.end()) return "";
    const std::string separator = names.empty() ? "" : ", ";
    names += separator + std::string(name);
    values +=
        separator + shownValue(recording.valueAt(variable->slot, made.begin), recording.language(), kLongestChoice);
  }
  return names.empty() ? "" : names + " = " + values;
}

Id lineOfStep(const Recording& recording, Id step) {
  const Id calling = recording.callAt(step).line;
  return recording.step(step).kind == RecordedStep::Kind::Call && calling != 0 ? calling : recording.step(step).line;
}

std::string stepSentence(const Recording& recording, Id step, bool looksAhead) {
  using enum RecordedStep::Kind;
  const RecordedStep& at = recording.step(step);
  if (at.kind == Start) return say(Msg::ProgramStarts);
  if (at.kind == Line || at.kind == PartOfLine) return lineSentence(recording, step, looksAhead);
  if (at.kind == BreakOff) return endSentence(recording);
  const RecordedCall& call = recording.callAt(step);
  const auto named = with<"call">(callText(recording, at.call, ArgumentStyle::WithNames));
  if (at.kind == Call)
    return call.line == 0 ? say(Msg::CallBegins, named) : say(Msg::LineCalls, onLine(call.line), named);
  if (at.kind == Resume) return say(Msg::GeneratorResumes, named);
  if (at.kind == Throw) return say(Msg::CallThrows, named);
  const std::optional<Value> result = recording.resultOf(call);
  if (!result) return say(Msg::FunctionReturns, named);
  const auto value = with<"value">(toldValue(recording, *result));
  return at.kind == Yield ? say(Msg::GeneratorYields, named, value) : say(Msg::FunctionReturnsValue, named, value);
}

std::string endSentence(const Recording& recording) {
  const auto line = onLine(recording.step(recording.lastStep()).line);
  const auto cause = with<"cause">(explainedCause(recording.cause()));
  switch (recording.end()) {
    case RecordingEnd::NotYet:
      return "";
    case RecordingEnd::Finished:
      return say(Msg::ProgramFinishes);
    case RecordingEnd::Crashed:
      return recording.lastStep() == 0 ? say(Msg::ProgramCrashesAtOnce, cause) : say(Msg::ProgramCrashes, line, cause);
    case RecordingEnd::TooDeep: {
      const auto depth = with<"depth">(recording.callAt(recording.lastStep()).depth);
      if (recording.cause() == "browser") return say(Msg::RecordingFillsBrowserStack, line, depth);
      return inTurn({recording.cause().empty() ? say(Msg::RecordingTooDeep, line, with<"depth">(kDeepestRecordedCall))
                                               : say(Msg::StackOverflows, line, depth),
                     say(Msg::CheckTheBaseCase)});
    }
    case RecordingEnd::OutOfMemory:
      return say(Msg::RecordingOutOfMemory, line);
    case RecordingEnd::Silent:
      return say(Msg::ProgramStaysOnLine, line);
    case RecordingEnd::Idle:
      return say(Msg::ProgramChangesNothing, line, with<"steps">(kMostIdleSteps));
    case RecordingEnd::TooManySteps:
      return inTurn({say(Msg::RecordingTooLong, line, with<"steps">(kMostRecordedSteps)), say(Msg::TrySmallerInput)});
    case RecordingEnd::OutOfTime:
      return inTurn({say(Msg::RecordingOutOfTime, line), say(Msg::TrySmallerInput)});
    case RecordingEnd::TooLarge:
      return inTurn({say(Msg::RecordingTooLarge, line), say(Msg::TrySmallerInput)});
    case RecordingEnd::Stopped:
      return say(Msg::RecordingStopped, line);
    case RecordingEnd::RecorderFailed:
      return say(Msg::RecorderFails, cause);
  }
  return "";
}

}  // namespace curling
