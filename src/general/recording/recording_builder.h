// A RecordingBuilder turns what a recorder reports into steps. docs/recorders.md describes the reports.
#pragma once

#include <map>
#include <stdexcept>
#include <unordered_map>

#include "general/recording/recording.h"

namespace curling {

// A report does not fit the reports before it, or is not one of the known reports.
class BadReport : public std::exception {};

// Each report throws BadReport if it cannot be true. After the end, no more reports may come.
class RecordingBuilder {
 public:
  using SlotNumber = std::int64_t;
  enum class Scope : std::uint8_t { Local, Global };

  explicit RecordingBuilder(RecordedProgram program, Id mostSteps = kMostRecordedSteps);

  void beginLine(Id line);
  void call(const std::string& function, Id firstLine, std::size_t arguments);
  void resume(std::size_t callNumber);
  // The kind is Return, Yield or Throw. Without a line, the call is left from the line that it is on.
  void leave(RecordedStep::Kind kind, std::optional<Id> line, const std::optional<Value>& result);
  void createSlot(SlotNumber slot, Value value);
  // Without a slot, the variable goes out of scope.
  void bind(Scope scope, const std::string& name, std::optional<SlotNumber> slot);
  // In these paths, an entry of a map or a struct stands for its value.
  void set(SlotNumber slot, const ValuePath& path, const Value& value);
  void splice(SlotNumber slot, const ValuePath& path, std::size_t start, std::size_t count, std::vector<Value> items);
  void print(OutputStream stream, std::string_view text);
  // If the line is 0, the recording ends at the line that the current call is on.
  void finish(RecordingEnd end, Id line, std::string cause);

  // This says whether that container is a map or a struct.
  bool hasEntries(SlotNumber slot, const ValuePath& path);
  // If the recording has reached a limit, this says which. The caller then finishes it.
  std::optional<RecordingEnd> limitReached() const;
  bool ended() const { return facts_.end != RecordingEnd::NotYet; }
  void keepInLog(std::string_view record) { facts_.log.append(record).push_back('\n'); }
  SharedRecording recording() const { return SharedRecording(facts_); }

 private:
  struct Frame {
    Id call = 0;
    Id line = 0;           // This is 0 until the call begins its first line.
    std::size_t owed = 0;  // This many arguments are still to come.
  };
  struct Slot {
    Id id = 0;
    Value value;
    std::size_t effort = 0;     // This measures the work of replaying the edits since the whole value was kept.
    std::size_t allowance = 0;  // A snapshot is due when the effort passes this.
  };

  Id nameId(const std::string& name);
  Id checkedLine(Id line) const;
  // This returns the step to which a change belongs now.
  Id openStep();
  Id addStep(RecordedStep::Kind kind, Id line);
  void enter(RecordedCall call, RecordedStep::Kind kind, Id firstLine);
  void endLine(RecordedStep::Kind kind);
  Slot& slotNumbered(SlotNumber slot);
  static ValuePath pathWithin(const Value& value, const ValuePath& path);
  void keepWhole(Slot& slot, Edit::Kind kind);
  void keep(Slot& slot, Edit edit);

  RecordedFacts facts_;
  Id lines_ = 0;
  Id mostSteps_;
  std::vector<Frame> stack_{{}};
  std::vector<Id> firstCalls_;    // These are the calls that are not resumptions.
  std::map<Id, Id> pausedLines_;  // A generator that has yielded is paused at this line.
  std::unordered_map<std::string, Id> nameIds_;
  std::map<std::pair<Id, Id>, Id>
      variableIds_;  // The key is the scope and the name. Calls that have ended are removed.
  std::unordered_map<SlotNumber, Slot> slots_;
  Id slotsCreated_ = 0;
  bool lineHasChanges_ = false;
  Id lastBusyStep_ = 0;
};

}  // namespace curling
