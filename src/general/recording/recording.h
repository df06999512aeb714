// A Recording holds all that a program did in one run: its calls, lines, values and output. It never changes.
// Step N is the state after N events, and step 0 is the state before the program's first line.
#pragma once

#include <memory>

#include "general/recording/edit.h"
#include "general/recording/groups.h"
#include "general/recording/source_text.h"

namespace curling {

inline constexpr Id kMostRecordedSteps = 1'000'000;
inline constexpr Id kDeepestRecordedCall = 1'000;
inline constexpr Id kMostIdleSteps = 20'000;

// This is the program that was recorded, with its input.
struct RecordedProgram {
  std::string name;
  SourceLanguage language = SourceLanguage::Python;
  std::string source;
  std::string input;
  bool operator==(const RecordedProgram&) const = default;
};

struct RecordedStep {
  enum class Kind : std::uint8_t {
    Start,
    Line,        // A line has been run to its end.
    PartOfLine,  // A line has changed or printed something, and is about to make a call.
    Call,
    Resume,
    Return,
    Yield,
    Throw,
    BreakOff,  // The recording ends here, though the program has not finished.
  };

  Id call = 0;
  Id line = 0;
  Kind kind = Kind::Start;

  bool entersCall() const { return kind == Kind::Call || kind == Kind::Resume; }
  bool leavesCall() const { return kind == Kind::Return || kind == Kind::Yield || kind == Kind::Throw; }
};

// Call 0 is the top level, or main. Each time that a generator resumes counts as a call here, so calls always nest.
struct RecordedCall {
  Id function = 0;  // Recording::nameOf() turns this into a text.
  Id caller = kNoId;
  Id scope = 0;  // This is the call that owns the variables: the call itself, or the generator's first call.
  Id depth = 0;
  Id line = 0;  // This line of the caller made the call.
  Id begin = 0;
  Id end = kNoId;
  Id result = kNoId;  // The returned value is packed at this place.
};

enum class RecordingEnd : std::uint8_t {
  NotYet,
  Finished,
  Crashed,
  TooDeep,
  OutOfMemory,
  Silent,  // The program stayed on one line for a long time.
  Idle,    // The program ran many lines that changed nothing.
  TooManySteps,
  OutOfTime,
  TooLarge,
  Stopped,  // The user stopped it.
  RecorderFailed,
};

// A variable is a name for a slot, which holds the value. Several variables can share a slot.
struct RecordedVariable {
  Id id = 0;
  Id slot = 0;
  std::string_view name;
  bool isArgument = false;
  bool isGlobal = false;
};

// A change belongs to a variable. If the variable is new, the edit's kind is Create.
struct VariableChange {
  RecordedVariable variable;
  Edit edit;
  bool rebinds = false;  // The variable now stands for another slot, so its other names are not affected.

  std::string name() const { return std::string(variable.name) + edit.label; }
};

// A RecordingBuilder fills these lists. All of them are in the order of the steps.
struct RecordedFacts {
  struct Variable {
    Id scope = 0;  // This is kNoId for a global variable.
    Id name = 0;
    bool isArgument = false;
  };
  struct Binding {
    Id step = 0;
    Id variable = 0;
    Id slot = 0;  // This is kNoId when the variable goes out of scope.
  };
  struct PackedEdit {
    Id step = 0;
    Id slot = 0;
    Id place = 0;
  };
  // At this step, a stream has reached this length.
  struct Printing {
    Id step = 0;
    Id length = 0;
  };
  struct Stream {
    std::string text;
    std::vector<Printing> printings;
  };

  RecordedProgram program;
  std::string log;  // The recording can be built again from this.
  std::vector<std::string> names{""};
  std::vector<RecordedStep> steps{{}};
  std::vector<RecordedCall> calls{{}};
  std::vector<Variable> variables;
  std::vector<Binding> bindings;
  std::vector<PackedEdit> edits;
  std::string bytes;  // This holds the packed edits and values.
  std::array<Stream, 2> streams;
  RecordingEnd end = RecordingEnd::NotYet;
  std::string cause;
};

enum class OutputStream : std::uint8_t { Output, Errors };

class Recording {
 public:
  explicit Recording(RecordedFacts facts);

  const RecordedProgram& program() const { return facts_.program; }
  SourceLanguage language() const { return facts_.program.language; }
  const SourceText& source() const { return source_; }
  const std::string& log() const { return facts_.log; }
  RecordingEnd end() const { return facts_.end; }
  // This is the system's own text for a crash, or the recorder's for its failure.
  const std::string& cause() const { return facts_.cause; }

  Id lastStep() const { return static_cast<Id>(facts_.steps.size() - 1); }
  const RecordedStep& step(Id step) const { return facts_.steps[step]; }
  const std::vector<RecordedCall>& calls() const { return facts_.calls; }
  const RecordedCall& callAt(Id step) const { return facts_.calls[facts_.steps[step].call]; }
  const std::string& nameOf(Id name) const { return facts_.names[name]; }
  // There is no result if the call has not ended, or gave no value.
  std::optional<Value> resultOf(const RecordedCall& call) const;
  // This counts how often the line has been run to its end, up to and including the step.
  std::size_t runsOfLine(Id line, Id step) const;

  // This returns all that has been printed up to and including the step.
  std::string_view printedUpTo(Id step, OutputStream stream = OutputStream::Output) const;
  std::string_view printedAt(Id step, OutputStream stream = OutputStream::Output) const;

  // This lists the steps that write to standard output.
  const std::vector<RecordedFacts::Printing>& printings() const { return facts_.streams[0].printings; }

  // The variables come in the order in which they first appeared, so a call's arguments come first.
  std::vector<RecordedVariable> localsAt(Id call, Id step) const;
  std::vector<RecordedVariable> globalsAt(Id step) const;
  std::vector<RecordedVariable> argumentsOf(Id call) const;
  // This returns the variables of the step's own call, and then the global variables that they do not hide.
  std::vector<RecordedVariable> visibleAt(Id step) const;
  Value valueAt(Id slot, Id step) const;
  // Two steps have the same version of a slot if no edit of it lies between them.
  Id versionAt(Id slot, Id step) const;
  std::vector<VariableChange> changesAt(Id step) const;
  // This returns the last step, up to and including `step`, that set this part of the variable.
  Id lastSetting(const RecordedVariable& variable, ValuePath path, Id step) const;

  // These give the edits themselves, for a reader that goes through the whole recording.
  std::span<const RecordedFacts::PackedEdit> editsAt(Id step) const;
  std::span<const Id> editsOf(Id slot) const { return editsBySlot_[slot]; }
  const RecordedFacts::PackedEdit& packedEdit(Id edit) const { return facts_.edits[edit]; }
  std::string_view bytesOf(const RecordedFacts::PackedEdit& edit) const {
    return std::string_view(facts_.bytes).substr(edit.place);
  }

 private:
  std::span<const Id> editsUpTo(Id slot, Id step) const;
  const RecordedFacts::Binding* bindingAt(Id variable, Id step) const;
  RecordedVariable describe(Id variable, Id slot) const;
  std::vector<RecordedVariable> boundAt(std::span<const Id> variables, Id step) const;
  std::optional<RecordedVariable> variableFor(Id slot, Id step) const;

  RecordedFacts facts_;
  SourceText source_;
  Groups stepsByLine_;
  Groups variablesByScope_;  // Group 0 has the global variables, and group N + 1 has those of call N.
  Groups bindingsByVariable_;
  Groups editsBySlot_;
};

// Copies share one recording.
class SharedRecording {
 public:
  SharedRecording() = default;
  explicit SharedRecording(RecordedFacts facts) : recording_(std::make_shared<const Recording>(std::move(facts))) {}

  explicit operator bool() const { return recording_ != nullptr; }
  const Recording& operator*() const { return *recording_; }
  const Recording* operator->() const { return recording_.get(); }
  const Recording* get() const { return recording_.get(); }
  bool operator==(const SharedRecording& other) const {
    return get() == other.get() ||
           (*this && other && recording_->program() == other->program() && recording_->log() == other->log());
  }

 private:
  std::shared_ptr<const Recording> recording_;
};

}  // namespace curling
