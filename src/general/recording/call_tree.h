// A CallTree arranges the calls of a recording for display. A generator is one node, however often it resumes.
#pragma once

#include "general/recording/recording.h"

namespace curling {

class CallTree {
 public:
  // A helper is a call of a function that is not recursive, with no call of a recursive function beneath it. A program
  // with no recursion has no helpers.
  enum class Helpers : std::uint8_t { Hidden, Shown };

  // Node 0 is the top level. The nodes are in the order in which their calls began.
  struct Node {
    Id call = 0;
    Id lastCall = 0;  // For a generator, this is its last resumption.
    Id parent = kNoId;
    Id depth = 0;
    Id descendants = 0;
    Id firstPrinting = kNoId;  // At this step the call, or a hidden helper of it, first prints.
    Id firstPrintingBeneath = kNoId;
  };

  CallTree(const Recording& recording, Helpers helpers);

  const Recording& recording() const { return recording_; }
  const std::vector<Node>& nodes() const { return nodes_; }
  std::span<const Id> childrenOf(Id node) const { return children_[node]; }
  const Groups& nodesByDepth() const { return byDepth_; }
  // The top level is left out if it makes only one call.
  Id root() const { return childrenOf(0).size() == 1 ? 1 : 0; }
  // For a hidden helper, this returns the node that called it.
  Id nodeOf(Id call) const { return nodeOfCall_[recording_.calls()[call].scope]; }
  bool shows(Id call) const { return nodes_[nodeOf(call)].call == recording_.calls()[call].scope; }
  Id beginOf(Id node) const { return recording_.calls()[nodes_[node].call].begin; }
  // A call that never ends has kNoId.
  Id endOf(Id node) const { return recording_.calls()[nodes_[node].lastCall].end; }
  bool hasHelpers() const { return hasHelpers_; }

 private:
  const Recording& recording_;
  std::vector<Node> nodes_;
  std::vector<Id> nodeOfCall_;
  Groups children_;
  Groups byDepth_;
  bool hasHelpers_ = false;
};

// This returns, for each name, whether a function of that name was ever called while another call of it was open.
std::vector<bool> recursiveFunctionsOf(const Recording& recording);

struct CallCount {
  std::string function;
  std::int64_t calls = 0;
};
// This returns the recursive function with the most calls, or if there is none, any function with the most calls.
std::optional<CallCount> busiestFunctionOf(const Recording& recording);
std::int64_t callsOf(const Recording& recording, std::string_view function);

// A node is repeated if an earlier call of its function had the same arguments.
struct RepeatedCalls {
  std::vector<bool> repeated;
  std::int64_t count = 0;
  std::int64_t beneath = 0;  // This many calls lie beneath a repeated call.
  // Each repeated call returned the same value as the first, made as many calls, and printed nothing.
  bool actAlike = true;
  bool complete = true;  // This is false if the arguments were too large to compare them all.
};
RepeatedCalls repeatedCallsOf(const CallTree& tree);

}  // namespace curling
