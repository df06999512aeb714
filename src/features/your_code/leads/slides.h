// A Slide compares one try of a program with the throw that the rules give.
#pragma once

#include "features/your_code/leads/tries.h"

namespace curling {

class Slide {
 public:
  Slide(const Evidence& evidence, const Tries& tries, const NodePath& path, const Try& tried);

  Landing landing() const { return landing_; }
  // This finds the first look that leaves the throw's line, or goes past its end.
  std::optional<Lead> wrongLook() const;
  // This finds the test that ends the slide before the throw's last cell.
  std::optional<Lead> earlyStop() const;
  // The program has seen the throw's last cell. This finds the test after which it does nothing about it.
  std::optional<Lead> givingUp() const;
  // This finds the test that should have kept the program from going on from the throw's last cell.
  std::optional<Lead> missedEnd() const;

 private:
  Cell cellAt(int distance) const;
  Steps testsAt(int distance) const;
  bool lacksLoop() const;
  bool testsBounds(Id step) const;
  bool testsTile(Id step, Tile tile) const;
  std::optional<Id> nextLineAfter(const Steps& steps, Id step) const;
  std::optional<Id> unusualTestAmong(const Steps& tests) const;
  std::optional<Lead> missingExit(Id test) const;
  Id intoHelper(Id test, Cell cell) const;
  Lead lead(Lead::Kind kind, Id step, int distance) const;

  const Evidence& evidence_;
  const Tries& tries_;
  const Try& tried_;
  Landing landing_ = Landing::Blocked;
  int length_ = 1;  // The block, the goal or the first cell outside the board is this far from the stone.
};

}  // namespace curling
