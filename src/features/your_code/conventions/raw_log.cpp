#include "features/your_code/conventions/raw_log.h"

#include "general/language/numbers.h"

namespace curling {
namespace {

template <typename Item>
void extend(std::map<std::string, std::vector<Item>>& columns, std::size_t events,
            const std::map<std::string, Item>& values) {
  for (const auto& [name, value] : values) columns.try_emplace(name);
  for (auto& [name, column] : columns) {
    column.resize(events);
    if (const auto value = values.find(name); value != values.end()) column.back() = value->second;
  }
}

RunEnd runEndOf(RecordingEnd end) {
  switch (end) {
    case RecordingEnd::Finished:
      return RunEnd::Finished;
    case RecordingEnd::Crashed:
      return RunEnd::Crashed;
    case RecordingEnd::TooDeep:
      return RunEnd::TooDeep;
    case RecordingEnd::OutOfMemory:
      return RunEnd::OutOfMemory;
    case RecordingEnd::Silent:
    case RecordingEnd::Idle:
      return RunEnd::Stuck;
    default:
      return RunEnd::TooLong;
  }
}

}  // namespace

void RawLog::add(RawEvent event, const VariableParts& parts) {
  events.push_back(std::move(event));
  extend(numbers, events.size(), parts.numbers);
  extend(grids, events.size(), parts.grids);
}

RawNumber RawLog::lastPrinted() const {
  const std::string text = output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
  return wholeNumber<std::int64_t>(text.substr(text.rfind('\n') + 1));
}

RawLog emptyLogOf(const SharedRecording& recording) {
  RawLog log{.end = runEndOf(recording->end()),
             .detail = recording->cause(),
             .output = std::string(recording->printedUpTo(recording->lastStep())),
             .recording = recording};
  if (log.end != RunEnd::Finished) log.endLine = static_cast<int>(recording->step(recording->lastStep()).line);
  if (recording->end() == RecordingEnd::RecorderFailed) log.obstacle = Obstacle::RecorderFailed;
  return log;
}

}  // namespace curling
