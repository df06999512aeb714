// A LogReader builds a recording from a recorder's log, which may arrive in pieces. docs/recorders.md has the format.
#pragma once

#include "general/recording/recording_builder.h"

namespace curling {

class LogReader {
 public:
  explicit LogReader(RecordedProgram program, Id mostSteps = kMostRecordedSteps)
      : builder_(std::move(program), mostSteps) {}

  // This ignores whatever comes after the end. A record that cannot be read ends the recording as the recorder's
  // failure.
  void read(std::string_view bytes);
  // This ends the recording, unless the log has ended it already.
  void finish(RecordingEnd end, const std::string& cause = "");
  bool ended() const { return builder_.ended(); }
  bool metBadRecord() const { return metBadRecord_; }
  SharedRecording recording() const { return builder_.recording(); }

 private:
  void readRecord(std::string_view record);

  RecordingBuilder builder_;
  std::string partialRecord_;
  bool metBadRecord_ = false;
};

}  // namespace curling
