#include "general/recording/call_tree.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace curling {
namespace {

constexpr std::size_t kMostComparedBytes = std::size_t{32} << 20U;

// This returns, for each call, whether it or a call beneath it is of a recursive function.
std::vector<bool> callsThatLeadToRecursion(const Recording& recording) {
  const std::vector<RecordedCall>& calls = recording.calls();
  const std::vector<bool> recursive = recursiveFunctionsOf(recording);
  std::vector<bool> leads(calls.size());
  for (std::size_t call = 1; call < calls.size(); ++call) {
    if (!recursive[calls[call].function]) continue;
    for (Id at = calls[call].scope; !leads[at]; at = at == 0 ? 0 : calls[calls[at].caller].scope) leads[at] = true;
  }
  return leads;
}

bool actsAlike(const CallTree& tree, const CallTree::Node& first, const CallTree::Node& repeat) {
  const Recording& recording = tree.recording();
  const std::optional<Value> result = recording.resultOf(recording.calls()[repeat.lastCall]);
  return result && result->kind != Value::Kind::Null &&
         result == recording.resultOf(recording.calls()[first.lastCall]) && first.descendants == repeat.descendants &&
         std::min(repeat.firstPrinting, repeat.firstPrintingBeneath) == kNoId;
}

}  // namespace

std::vector<bool> recursiveFunctionsOf(const Recording& recording) {
  const std::vector<RecordedCall>& calls = recording.calls();
  std::vector<bool> recursive(std::ranges::max(calls, {}, &RecordedCall::function).function + 1);
  std::vector<Id> openUntil(recursive.size());
  for (const RecordedCall& call : std::span(calls).subspan(1)) {
    if (call.begin < openUntil[call.function]) recursive[call.function] = true;
    openUntil[call.function] = std::max(openUntil[call.function], call.end);
  }
  return recursive;
}

CallTree::CallTree(const Recording& recording, Helpers helpers)
    : recording_(recording), nodes_(1), nodeOfCall_(recording.calls().size()) {
  const std::vector<RecordedCall>& calls = recording.calls();
  const std::vector<bool> leads = callsThatLeadToRecursion(recording);
  for (Id call = 1; call < calls.size(); ++call) {
    if (calls[call].scope != call) {
      if (shows(call)) nodes_[nodeOf(call)].lastCall = call;
      continue;
    }
    const Id parent = nodeOfCall_[call] = nodeOf(calls[call].caller);
    const bool isHelper = leads[0] && !leads[call];
    hasHelpers_ |= isHelper;
    if (isHelper && helpers == Helpers::Hidden) continue;
    nodeOfCall_[call] = static_cast<Id>(nodes_.size());
    nodes_.push_back({call, call, parent, nodes_[parent].depth + 1});
  }
  for (const RecordedFacts::Printing& printing : recording.printings()) {
    if (printing.step > recording.lastStep()) break;
    Node& node = nodes_[nodeOf(recording.step(printing.step).call)];
    node.firstPrinting = std::min(node.firstPrinting, printing.step);
  }
  for (std::size_t at = nodes_.size() - 1; at > 0; --at) {
    const Node& node = nodes_[at];
    Node& parent = nodes_[node.parent];
    parent.descendants += node.descendants + 1;
    parent.firstPrintingBeneath =
        std::min({parent.firstPrintingBeneath, node.firstPrinting, node.firstPrintingBeneath});
  }
  children_ = Groups(nodes_.size(), [&](Id node) { return nodes_[node].parent; });
  byDepth_ = Groups(nodes_.size(), [&](Id node) { return nodes_[node].depth; });
}

std::int64_t callsOf(const Recording& recording, std::string_view function) {
  const std::vector<RecordedCall>& calls = recording.calls();
  std::int64_t count = 0;
  for (Id call = 1; call < calls.size(); ++call) {
    if (calls[call].scope == call && recording.nameOf(calls[call].function) == function) ++count;
  }
  return count;
}

std::optional<CallCount> busiestFunctionOf(const Recording& recording) {
  const std::vector<RecordedCall>& calls = recording.calls();
  const std::vector<bool> recursive = recursiveFunctionsOf(recording);
  std::map<Id, std::int64_t> counts;
  for (Id call = 1; call < calls.size(); ++call) {
    if (calls[call].scope == call) ++counts[calls[call].function];
  }
  if (counts.empty()) return std::nullopt;
  const auto rank = [&](const auto& count) {
    return std::pair<bool, std::int64_t>(recursive[count.first], count.second);
  };
  const auto& [function, count] = *std::ranges::max_element(counts, {}, rank);
  return CallCount{recording.nameOf(function), count};
}

RepeatedCalls repeatedCallsOf(const CallTree& tree) {
  const Recording& recording = tree.recording();
  const std::vector<CallTree::Node>& nodes = tree.nodes();
  RepeatedCalls found{std::vector<bool>(nodes.size())};
  std::vector<bool> beneathRepeat(nodes.size());
  // Each distinct value gets a number, which is remembered for each version of a slot.
  std::unordered_map<std::string, Id> numberOfValue;
  std::unordered_map<Id, Id> numberOfVersion;
  std::unordered_map<std::u32string, Id> firstWith;
  std::size_t compared = 0;
  for (Id node = 1; node < nodes.size() && found.complete; ++node) {
    const RecordedCall& call = recording.calls()[nodes[node].call];
    std::u32string key{call.function, recording.step(call.begin).line};
    for (const RecordedVariable& argument : recording.argumentsOf(nodes[node].call)) {
      const auto [known, isNew] = numberOfVersion.try_emplace(recording.versionAt(argument.slot, call.begin));
      if (isNew) {
        std::string bytes;
        pack(recording.valueAt(argument.slot, call.begin), bytes);
        compared += bytes.size();
        known->second =
            numberOfValue.try_emplace(std::move(bytes), static_cast<Id>(numberOfValue.size())).first->second;
      }
      key += static_cast<char32_t>(known->second);
    }
    const Id first = firstWith.try_emplace(std::move(key), node).first->second;
    found.repeated[node] = first != node;
    if (first != node && found.actAlike) found.actAlike = actsAlike(tree, nodes[first], nodes[node]);
    beneathRepeat[node] = beneathRepeat[nodes[node].parent] || found.repeated[nodes[node].parent];
    found.count += found.repeated[node] ? 1 : 0;
    found.beneath += beneathRepeat[node] ? 1 : 0;
    found.complete = compared <= kMostComparedBytes;
  }
  return found;
}

}  // namespace curling
