// A Presentation shows a lesson stop by stop, to a class or to one reader, and holds the state that only this needs.
#pragma once

#include "curling/document/document.h"

namespace curling {

class Workspace;

class Presentation {
 public:
  explicit Presentation(Workspace& workspace) : workspace_(workspace) {}

  bool active() const { return active_; }
  // The presentation starts at the stop where it last ended on this board, or else at the first stop.
  void setActive(bool active);
  // The reader's view is a presentation that stays in the window, and has a list of the lessons.
  bool reading() const { return begunAsReader_ && !enlarged_; }
  bool begunAsReader() const { return begunAsReader_; }
  void startReading();
  // This turns the reader's view into a presentation to a class, at the same stop.
  void presentToClass() { enlarged_ = true; }
  // The workspace calls this when another board becomes current.
  void beginBoard();

  // A board with no stops is presented at the start and the end of its search. The list is empty unless presenting.
  const SharedList<Stop>& standInStops() const { return standInStops_; }

  // This slide comes after the last stop.
  bool atEndSlide() const { return atEndSlide_; }
  // This returns whether the call changed anything.
  bool showEndSlide() { return active_ && !std::exchange(atEndSlide_, true); }
  void leaveEndSlide() { atEndSlide_ = false; }

  // The notes are hidden while presenting, and while a picture of the window is taken.
  bool showsSpeakerNotes() const { return !active_ && !hidesSpeakerNotes_; }
  void hideSpeakerNotes(bool hidden) { hidesSpeakerNotes_ = hidden; }

 private:
  void makeStandInStops();

  Workspace& workspace_;
  bool active_ = false;
  bool begunAsReader_ = false;
  bool enlarged_ = false;
  bool atEndSlide_ = false;
  bool hidesSpeakerNotes_ = false;
  // The desk and the projector each have their own "hides ahead" setting. This holds the one that is not in use.
  bool otherHidesAhead_ = true;
  ViewSettings viewAtDesk_;
  SharedList<Stop> standInStops_;
  std::optional<std::size_t> endedAt_;
};

}  // namespace curling
