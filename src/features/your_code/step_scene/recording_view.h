// A RecordingView is a recording at one step, as the scenes and panels see it.
#pragma once

#include "curling/document/document.h"
#include "general/recording/call_tree.h"

namespace curling {

// A ShownRecording holds a recording with what is worked out from it once, for the given view settings.
class ShownRecording {
 public:
  ShownRecording(SharedRecording recording, const ViewSettings& settings)
      : recording_(std::move(recording)),
        helpers_(settings.helpers),
        tree_(*recording_, helpers_ ? CallTree::Helpers::Shown : CallTree::Helpers::Hidden),
        repeats_(settings.repeats ? std::optional(repeatedCallsOf(tree_)) : std::nullopt) {}

  bool suits(const SharedRecording& recording, const ViewSettings& settings) const {
    return recording.get() == recording_.get() && settings.helpers == helpers_ &&
           settings.repeats == repeats_.has_value();
  }
  const SharedRecording& shared() const { return recording_; }
  const CallTree& tree() const { return tree_; }
  const std::optional<RepeatedCalls>& repeats() const { return repeats_; }

 private:
  SharedRecording recording_;
  bool helpers_;
  CallTree tree_;
  std::optional<RepeatedCalls> repeats_;
};

struct RecordingView {
  std::shared_ptr<const ShownRecording> shown;
  Id step = 0;
  bool hidesAhead = false;
  bool playing = false;

  const Recording& recording() const { return *shown->shared(); }
  const CallTree& tree() const { return shown->tree(); }
  const RecordedStep& event() const { return recording().step(step); }
  // This is the last step that may be seen from here.
  Id horizon() const { return hidesAhead ? step : recording().lastStep(); }
  bool atEnd() const { return step == recording().lastStep() && recording().end() != RecordingEnd::NotYet; }
  // This returns the calls that are open, from the top level to the current one.
  std::vector<Id> stack() const {
    std::vector<Id> calls;
    for (Id call = event().call; call != kNoId; call = recording().calls()[call].caller) calls.push_back(call);
    std::ranges::reverse(calls);
    return calls;
  }
};

}  // namespace curling
