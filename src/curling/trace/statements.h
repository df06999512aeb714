// This file names the statements of the listed search, and finds the steps in which each one runs.
#pragma once

#include <cstdint>
#include <optional>

#include "curling/search/event.h"

namespace curling {

class Trace;
enum class Heading : std::uint8_t;

// A statement is the same in every language of the listing. It runs in the step of the event that it leads to; the
// tests after a hit, and the recursive call, run in the step of that hit.
enum class Statement : std::uint8_t {
  Begin,
  BeginRound,
  Enter,  // A call begins, or an entry is taken from the queue.
  Loop,
  TestFound,
  Aim,
  TestBlocked,
  Slide,
  TestOut,
  TestGoal,
  NoteGoal,
  FindStop,
  Remove,
  TestLimit,
  TestBound,
  TestEstimate,
  TestSeen,
  Remember,
  Recurse,  // Breadth first, it adds an entry to the queue.
  TestCut,
  NoteCut,
  Restore,
  EndRound,
  GiveUp,
};

// This returns the first step from `lowest` to `highest` in which the statement runs, or the last if heading back.
std::optional<Step> findStatement(const Trace& trace, Statement statement, Step lowest, Step highest, Heading heading);

}  // namespace curling
