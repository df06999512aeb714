// Starting and ending the presentation of a lesson, and the state that only a presentation has.
#pragma once

#include "curling/document/document.h"

namespace curling {

class Workspace;

class Presentation {
 public:
  explicit Presentation(Workspace& workspace) : workspace_(workspace) {}

  bool active() const { return active_; }
  // It starts at the stop where it was ended on this board, or else at the first.
  void setActive(bool active);
  // The workspace calls this when another board becomes current.
  void beginBoard();

  // A board with no stops is presented at its start and at its end. The list is empty at the desk.
  const SharedList<Stop>& standInStops() const { return standInStops_; }

  // This slide comes after the last stop.
  bool atEndSlide() const { return atEndSlide_; }
  // Says whether that has changed anything.
  bool showEndSlide() { return active_ && !std::exchange(atEndSlide_, true); }
  void leaveEndSlide() { atEndSlide_ = false; }

  // The notes are hidden while presenting, and while a picture of the window is taken.
  bool showsSpeakerNotes() const { return !active_ && !hidesSpeakerNotes_; }
  void hideSpeakerNotes(bool hidden) { hidesSpeakerNotes_ = hidden; }

 private:
  void makeStandInStops();

  Workspace& workspace_;
  bool active_ = false;
  bool atEndSlide_ = false;
  bool hidesSpeakerNotes_ = false;
  bool otherHidesAhead_ =
      true;  // The desk and the projector each keep this setting. This is the one that is not in use.
  ViewSettings viewAtDesk_;
  SharedList<Stop> standInStops_;
  std::optional<std::size_t> endedAt_;
};

}  // namespace curling
