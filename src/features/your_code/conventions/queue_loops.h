// Some searches never remove an entry. A loop walks over an array that grows at its end, or over one level's list while
// it fills the next.
#pragma once

#include "features/your_code/conventions/queue_turns.h"

namespace curling {

struct QueueLoop {
  Id line = 0;
  std::string_view queue;
  std::string_view head;     // This index points at the current entry. It is empty in a loop over the items themselves.
  std::string_view growing;  // This list, or this index of the queue's end, grows with each new entry.
};

std::optional<QueueLoop> queueLoopIn(const RecordedLines& lines);
// Each pass through the loop takes the entry that has waited longest.
std::vector<QueueTurn> turnsOfLoop(const RecordedLines& lines, const QueueLoop& loop);

}  // namespace curling
