#include "programs/cli/record_formats.h"

#include <fmt/format.h>

#include "curling/formats/encoding.h"
#include "curling/formats/lesson_json.h"
#include "features/your_code/step_words/step_words.h"
#include "general/recording/call_tree.h"
#include "programs/cli/streams.h"

namespace curling {
namespace {

using EventKindOfStep = RecordedStep::Kind;

constexpr std::size_t kLongestJsonKey = 1000;
constexpr Id kDeepestIndentation = 40;

std::string jsonText(std::string_view text) { return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace); }

// The members of an object stay in the order in which they are added.
class JsonObject {
 public:
  JsonObject& add(std::string_view key, std::string_view json) {
    text_ += fmt::format("{}{}:{}", text_.empty() ? "" : ",", jsonText(key), json);
    return *this;
  }
  JsonObject& addText(std::string_view key, std::string_view text) { return add(key, jsonText(text)); }
  JsonObject& addNumber(std::string_view key, std::size_t number) { return add(key, std::to_string(number)); }
  std::string json() const { return "{" + text_ + "}"; }

 private:
  std::string text_;
};

std::string jsonOfValue(const Value& value, SourceLanguage language) {
  using enum Value::Kind;
  if (value.kind <= Null) return value.kind == Omitted ? jsonText("…") : "null";
  // JSON has no number for "inf" and "nan".
  if (value.kind == Boolean || (value.kind == Number && Json::accept(value.text))) return value.text;
  if (!value.hasItems()) return jsonText(value.text);
  if (!value.hasEntries()) {
    std::string items;
    for (const Value& item : value.items) items += (items.empty() ? "" : ",") + jsonOfValue(item, language);
    return "[" + items + "]";
  }
  JsonObject object;
  for (const Value& entry : value.items) {
    if (entry.kind != Entry) return object.add("…", "null").json();
    const Value& key = entry.items[0];
    object.add(key.kind >= Number && !key.hasItems() ? key.text : shownValue(key, language, kLongestJsonKey),
               jsonOfValue(entry.items[1], language));
  }
  return object.json();
}

std::string jsonOfVariables(const Recording& recording, const std::vector<RecordedVariable>& variables, Id step) {
  JsonObject object;
  for (const RecordedVariable& variable : variables)
    object.add(variable.name, jsonOfValue(recording.valueAt(variable.slot, step), recording.language()));
  return object.json();
}

// A change is listed under every name that the call has for its slot. A container that has grown or shrunk is given
// whole, as it is after the step.
std::string jsonOfChanges(const Recording& recording, Id step) {
  const std::vector<VariableChange> changes = recording.changesAt(step);
  const std::vector<RecordedVariable> visible =
      changes.empty() ? std::vector<RecordedVariable>{} : recording.visibleAt(step);
  JsonObject object;
  std::set<std::string> given;
  for (const VariableChange& change : changes) {
    if (!given.insert(change.name()).second) continue;
    const bool spliced = change.edit.kind == Edit::Kind::Splice;
    const Value whole = spliced ? recording.valueAt(change.variable.slot, step) : Value{};
    const Value* const now = spliced ? whole.at(change.edit.path) : &change.edit.after;
    if (now == nullptr) continue;
    const std::string json = jsonOfValue(*now, recording.language());
    object.add(change.name(), json);
    for (const RecordedVariable& alias : visible) {
      const std::string name = std::string(alias.name) + change.edit.label;
      if (!change.rebinds && alias.slot == change.variable.slot && given.insert(name).second) object.add(name, json);
    }
  }
  return object.json();
}

JsonObject eventOfStep(const Recording& recording, Id step, bool withState) {
  const RecordedStep& at = recording.step(step);
  const RecordedCall& call = recording.callAt(step);
  constexpr std::array kEventNames{"", "line", "line", "call", "resume", "return", "yield", "return"};
  JsonObject event;
  event.addText("event", entryFor(at.kind, kEventNames)).addNumber("depth", call.depth);
  if (!at.entersCall() && !at.leavesCall()) {
    event.addNumber("line", at.line).add("changed", jsonOfChanges(recording, step));
    return at.kind == EventKindOfStep::Line ? event : event.add("unfinished", "true");
  }
  event.addText("function", recording.nameOf(call.function)).addNumber("line", at.entersCall() ? call.line : at.line);
  if (at.leavesCall()) {
    event.add("value", jsonOfValue(recording.resultOf(call).value_or(Value{}), recording.language()));
    return at.kind == EventKindOfStep::Throw ? event.add("exception", "true") : event;
  }
  if (at.kind == EventKindOfStep::Call)
    event.add("arguments", jsonOfVariables(recording, recording.argumentsOf(at.call), step));
  return withState ? event.add("sees", jsonOfVariables(recording, recording.visibleAt(step), step)) : event;
}

// Calls count from 1, in the order of their `call` events.
std::size_t numberOfCall(const Recording& recording, Id call) {
  std::size_t number = 0;
  for (Id earlier = 1; earlier <= recording.calls()[call].scope; ++earlier)
    number += recording.calls()[earlier].scope == earlier ? 1 : 0;
  return number;
}

JsonObject endEventOf(const Recording& recording, const OutputCheck& output) {
  constexpr std::array kHows{"",      "finished", "crashed",  "too-deep", "crashed",  "stuck",
                             "stuck", "too-long", "too-long", "too-long", "too-long", "failed"};
  std::string findings;
  for (const MissingUndo& undo : missingUndosOf(recording)) {
    JsonObject finding;
    finding.addText("kind", "not-undone").addText("variable", undo.variable).addNumber("line", undo.line);
    finding.addNumber("call", numberOfCall(recording, undo.call));
    finding.add("likely_bug", output.result == OutputCheck::Result::Wrong ? "true" : "false");
    findings += (findings.empty() ? "" : ",") + finding.addText("text", undoSentence(recording, undo, output)).json();
  }
  const RecordedStep& last = recording.step(recording.lastStep());
  JsonObject event;
  event.addText("event", "end").addText("how", entryFor(recording.end(), kHows));
  event.add("line", last.kind == EventKindOfStep::BreakOff ? std::to_string(last.line) : "null");
  event.add("findings", "[" + findings + "]");
  return recording.end() == RecordingEnd::Finished ? event : event.addText("text", endSentence(recording));
}

std::string dotText(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

}  // namespace

void printRecordingAsJson(const Recording& recording, const OutputCheck& output, bool withState) {
  JsonObject header;
  header.addText("format", "curling-record").addNumber("version", 1).addText("name", recording.program().name);
  header.addText("language", entryFor(recording.language(), kSourceLanguageNames));
  if (const std::vector<RecordedVariable> first = recording.visibleAt(0); !first.empty())
    header.add("variables", jsonOfVariables(recording, first, 0));
  print(header.json() + "\n");
  for (Id step = 0; step <= recording.lastStep(); ++step) {
    if (step > 0 && recording.step(step).kind != EventKindOfStep::BreakOff)
      print(eventOfStep(recording, step, withState).json() + "\n");
    for (const auto& [stream, name] : {std::pair{OutputStream::Output, "output"}, {OutputStream::Errors, "stderr"}}) {
      const std::string_view text = recording.printedAt(step, stream);
      if (!text.empty()) print(JsonObject().addText("event", name).addText("text", text).json() + "\n");
    }
  }
  print(endEventOf(recording, output).json() + "\n");
}

void printRecordingAsText(const Recording& recording, const OutputCheck& output) {
  for (Id step = 1; step <= recording.lastStep(); ++step) {
    const RecordedStep& at = recording.step(step);
    if (at.kind == EventKindOfStep::BreakOff) break;
    const Id depth = std::min(recording.callAt(step).depth, kDeepestIndentation);
    print(forTerminal(fmt::format("{:>7} {:>4}: {:{}}{}\n", step, lineOfStep(recording, step), "", 2 * depth,
                                  stepSentence(recording, step))));
  }
  print(forTerminal(inTurn({endSentence(recording), output.sentence, callsSentence(recording)})) + "\n");
  for (const MissingUndo& undo : missingUndosOf(recording))
    print(forTerminal(undoSentence(recording, undo, output)) + "\n");
}

void printRecordingAsDot(const Recording& recording) {
  const CallTree tree(recording, CallTree::Helpers::Hidden);
  print("digraph calls {\n  node [shape=box, style=rounded];\n");
  for (Id node = tree.root(); node < tree.nodes().size(); ++node) {
    const CallTree::Node& shown = tree.nodes()[node];
    std::string label = dotText(callText(recording, shown.call, ArgumentStyle::ValuesOnly));
    if (const std::optional<Value> result = recording.resultOf(recording.calls()[shown.lastCall]))
      label += "\\n= " + dotText(shownValue(*result, recording.language()));
    print(fmt::format("  n{} [label=\"{}\"{}];\n", node, label, shown.firstPrinting == kNoId ? "" : ", color=green"));
    if (node != tree.root())
      print(fmt::format("  n{} -> n{} [label=\"{}\"];\n", shown.parent, node,
                        dotText(choiceText(recording, shown.call))));
  }
  print("}\n");
}

}  // namespace curling
