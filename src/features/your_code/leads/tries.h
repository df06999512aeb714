// A Try is the part of a call that deals with one direction. The cells that its lines look at tell which one.
#pragma once

#include "features/your_code/leads/evidence.h"

namespace curling {

// A Cursor is a pair of expressions that some line uses as a cell of the board. A flat array needs only one.
struct Cursor {
  WordSpan first;
  WordSpan second;
  Id function = kNoId;
  Id line = 0;
};

struct Look {
  Id step = 0;
  Cell cell;
  const Cursor* cursor = nullptr;
};

struct Try {
  Cell from;
  Steps steps;
  std::vector<Look> looks;
  std::optional<Dir> dir;  // This is empty unless the first look away from the stone is at one of its neighbours.
  Id header = 0;           // At this step the loop over the directions begins the try. It may be 0.

  // This counts the cells from the stone, for a cell that lies in the try's direction.
  std::optional<int> distanceTo(Cell cell) const;
  // This returns the steps from the first look at a distance up to the first look further on.
  Steps stepsAt(int distance) const;
  int furthest() const;
};

class Tries {
 public:
  explicit Tries(const Evidence& evidence);

  // The program's first throws may be made outside its recursive function. They belong to the null call.
  std::vector<Try> of(const Call* call) const;
  std::optional<Try> containing(const Call* call, Id step) const;
  // This returns the same try, cut off after the step.
  std::optional<Try> around(const Call* call, Id step) const;
  bool namesBoard(WordSpan words) const;

 private:
  void findBoardNames();
  void addCursorsOn(Id line, Id function);
  std::optional<Look> lookAt(Id step) const;
  Id directionLoopIn(const Steps& steps, const std::vector<Look>& looks, Cell from) const;

  const Evidence& evidence_;
  std::vector<std::string_view> boardNames_;
  std::vector<Cursor> cursors_;
};

}  // namespace curling
