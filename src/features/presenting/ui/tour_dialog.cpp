// The tour takes a minute and shows the sample's second board in the real window. The user's own work is not changed.
#include "app/ui/dialogs/dialogs.h"
#include "curling/trace/places.h"

namespace curling {
namespace {

struct TourStop {
  Msg text;
  Msg pane;
  Place place;
  bool folds = false;
  bool needsAllPanels = false;
};

std::vector<TourStop> tourStops() {
  using enum Dir;
  const Place goal{pathOf({Down, Left, Up, Right}), EventKind::Goal};
  const Place restore{pathOf({Down, Left, Up}), EventKind::Restore};
  return {{Msg::TourBoard, Msg::BoardPane, Place::start()},
          {Msg::TourNode, Msg::TreePane, {pathOf({Left}), EventKind::Hit}},
          {Msg::TourCross, Msg::TreePane, {pathOf({Left, Left}), EventKind::Prune}},
          {Msg::TourTriangle, Msg::TreePane, {pathOf({Right}), EventKind::Prune}, true},
          {Msg::TourStack, Msg::StackPane, goal, true, true},
          {Msg::TourRestore, Msg::BoardPane, restore, true, true},
          {Msg::TourTimeline, Msg::TimelineDrawing, restore, true, true},
          {Msg::TourStrategies, Msg::SearchPane, restore, true, true},
          {Msg::TourEnd, Msg::TreePane, Place::end()}};
}

// This is what the user was looking at when the tour began.
struct UsersView {
  std::size_t document = 0;
  Mode mode = Mode::Search;
  ViewSettings view;
  PlaySettings play;
  Position position;
  bool hidesAhead = false;

  static UsersView of(Workspace& workspace) {
    const SearchPlayer* const player = workspace.explorer().searchPlayer();
    return {workspace.documentsOpened(),
            workspace.mode(),
            workspace.viewSettings(),
            workspace.explorer().settings(),
            player != nullptr ? player->position() : Position{},
            workspace.hidesAhead()};
  }

  void restore(Workspace& workspace) const {
    workspace.setHidesAhead(hidesAhead);
    workspace.explorer().setSpeed(play.chosenSpeed);
    if (workspace.documentsOpened() != document) return;
    workspace.explorer().setSettings(play);
    // The search gets its step back even if a run will be on screen.
    workspace.showView(Mode::Search, view);
    workspace.explorer().lookAhead([there = position](Player& player) {
      player.seek(there);
      return true;
    });
    workspace.showView(mode, view);
  }
};

class Tour final : public Dialog {
 public:
  Tour(Workspace& workspace, bool& allPanels, ShowPane showPane, std::function<void()> openCourse)
      : Dialog(Msg::TakeTour, {}, Fit::Shrinks),
        workspace_(workspace),
        allPanels_(allPanels),
        hadAllPanels_(allPanels),
        showPane_(std::move(showPane)),
        openCourse_(std::move(openCourse)),
        before_(UsersView::of(workspace)) {
    Explorer& explorer = workspace.explorer();
    workspace.finishGesture();
    workspace.setHidesAhead(false);
    explorer.pause();
    explorer.setPredicting(false);
    explorer.setSettings({});
    workspace.showView(Mode::Search, {});
    workspace.showWhatIf(bundled(Level::Sample).saved().boards[kSampleSixBySix]);
    goTo(0);
  }
  Tour(const Tour&) = delete;
  Tour& operator=(const Tour&) = delete;
  ~Tour() override { comeBack(); }

 private:
  static constexpr float kWidth = 336;
  // Only so many steps are played before a stop, so that the picture never lags behind the text.
  static constexpr Step kStepsPlayed = 2;

  void comeBack() {
    if (!before_) return;
    before_->restore(workspace_);
    allPanels_ = hadAllPanels_;
    before_.reset();
  }

  void goTo(std::size_t index) {
    index_ = index;
    const TourStop stop = stops_[index];
    allPanels_ = hadAllPanels_ || stop.needsAllPanels;
    retitle({Msg::TakeTour, say(Msg::TourTitle, with<"number">(static_cast<std::int64_t>(index) + 1),
                                with<"total">(std::ssize(stops_)))});
    workspace_.changeView([&](ViewSettings& view) { view.openWhileItFits = !stop.folds; });
    workspace_.explorer().whenReady([place = stop.place](SearchPlayer& player) {
      const Step step = nearestStep(player.trace(), place);
      if (place == Place::end()) return player.seekEnd();
      if (player.step() != step) player.seek({Side::Main, std::max<Step>(step - kStepsPlayed, 0)});
      player.travelTo({Side::Main, step});
    });
  }

  std::optional<Rect> spotlight() const override { return showPane_(stops_[index_].pane); }

  Vec size(Gui& gui) const override {
    const float width = std::min(kWidth, gui.screen().w - 2 * sizes::kGap);
    return {width, gui.scene().heightOf(say(stops_[index_].text), width - kFrameWidth, gui.plain(sizes::kText + 1)) +
                       kFrameHeight + sizes::kHair};
  }

  void draw(Gui& gui, Rect inside) override {
    gui.paragraph({Msg::MessageText, say(stops_[index_].text)}, inside, gui.plain(sizes::kText + 1));
    const bool last = index_ + 1 == stops_.size();
    std::vector names{last ? Msg::TourToCourse : Msg::TourNext, last ? Msg::Close : Msg::TourSkip};
    if (index_ > 0) names.insert(names.begin() + 1, Msg::TourBack);
    const std::optional<Msg> pressed = buttons(gui, names);
    if (pressed == Msg::TourNext || pressed == Msg::TourBack)
      return goTo(pressed == Msg::TourNext ? index_ + 1 : index_ - 1);
    if (!pressed) return;
    close();
    comeBack();
    if (pressed == Msg::TourToCourse) openCourse_();
  }

  Workspace& workspace_;
  bool& allPanels_;
  bool hadAllPanels_;
  ShowPane showPane_;
  std::function<void()> openCourse_;
  std::optional<UsersView> before_;
  std::vector<TourStop> stops_ = tourStops();
  std::size_t index_ = 0;
};

}  // namespace

std::shared_ptr<Dialog> tourDialog(Workspace& workspace, bool& allPanels, ShowPane showPane,
                                   std::function<void()> openCourse) {
  return std::make_shared<Tour>(workspace, allPanels, std::move(showPane), std::move(openCourse));
}

}  // namespace curling
