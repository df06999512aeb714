// Recursions sorts the calls of a recording by the recursion that they belong to. Functions that call each other in a
// cycle form one recursion. A call of any other function from there is a helper, and works for the call above it.
#pragma once

#include <unordered_set>

#include "general/recording/recording.h"

namespace curling {

struct CallRole {
  Id worker = kNoId;    // This is the call itself, or the call that a helper works for. Outside recursions it is kNoId.
  Id lineInWorker = 0;  // For a helper, this line of its worker led to it.
  Id recursion = 0;
  Id parent = kNoId;  // This call of the same recursion made the call. An outermost call has none.
  Id outermost = 0;
  Id lastChild = kNoId;  // This is the last recursive call that the call made.
};

// These say who ran a line. What a helper runs counts for its worker.
struct LineRole {
  Id recursion = kNoId;  // The line belongs to a function of this recursion.
  bool inRecursion = false;
  bool inLeaf = false;       // A call ran it that made no recursive call.
  bool afterChild = false;   // A call ran it after a recursive call.
  bool afterwards = false;   // It ran outside the recursions, after one of them.
  bool callsItself = false;  // It made a recursive call.
};

class Recursions {
 public:
  explicit Recursions(const Recording& recording);

  // The recursions are numbered below this.
  std::size_t count() const { return branches_.size(); }
  // The resumptions of a generator are one worker, under the number of its first call.
  const CallRole& roleOf(Id call) const { return roles_[call]; }
  const LineRole& line(Id line) const { return lines_[line]; }
  // For a step of a helper, this returns the line of its worker.
  Id workerLineAt(Id step) const;
  // A recursion branches if a call makes two recursive calls, or makes one in a loop.
  bool branches(Id recursion) const { return branches_[recursion]; }
  // A slot is shared if it is global, or if two calls of a recursion have it from their start.
  bool isShared(Id slot) const { return slot < slots_.size() && slots_[slot].holders >= 2; }
  // This returns the slot's names, without their objects.
  std::span<const std::string_view> namesOf(Id slot) const { return slots_[slot].names; }
  // This says whether a function of the program with this name was called.
  bool isFunction(std::string_view name) const { return functions_.contains(name); }

 private:
  struct SlotRole {
    std::vector<std::string_view> names;
    Id holders = 0;
    Id lastHolder = kNoId;
  };

  void findRoles();
  void findLines();
  void findSlots();
  SlotRole& named(const RecordedVariable& variable);

  const Recording& recording_;
  std::vector<CallRole> roles_;
  std::vector<LineRole> lines_;
  std::vector<bool> branches_;
  std::vector<SlotRole> slots_;
  std::unordered_set<std::string_view> functions_;
};

}  // namespace curling
