#include "features/presenting/ui/slides.h"

#include <thread>

#include "app/ui/screens.h"
#include "general/gfx/paper.h"

namespace curling {
namespace {

constexpr Vec kSlideSize{1024, 576};
constexpr float kSpeakerNotesHeight = 130;
constexpr int kFramesToSettle = 4;  // A list scrolls to its current row one frame after that row is set.

// A Stage has the parts of a window, except those that take input.
struct Stage {
  explicit Stage(Paper& paper) : gui(paper) {}

  Gui gui;
  Workspace workspace{{}, [] {}};
  std::vector<WorkspaceRef::Change> ignored;
  WorkspaceRef forPanels{workspace, ignored};
  Notices notices;
  Dialogs dialogs;
  Commands commands{gui, forPanels};
  Panels panels{gui, forPanels, commands, dialogs, notices};
  Settings settings;
};

class Slides final : public PageSource {
 public:
  // If `only` is given, it is called first, and then just one page is drawn.
  Slides(Document document, SlideOptions options, const std::function<void(Workspace&)>& only = {})
      : options_(options), single_(only != nullptr) {
    paper_.use([&] { stage_ = std::make_unique<Stage>(paper_); });
    stage_->settings.code = options.code;
    stage_->workspace.open(DocumentFile(std::move(document)));
    stage_->workspace.presentation().setActive(true);
    if (only) only(stage_->workspace);
  }

  std::string lastPlace() const override { return place_; }
  bool done() const override { return done_; }
  double progress() const override {
    return static_cast<double>(stage_->workspace.boardIndex()) /
           static_cast<double>(stage_->workspace.document().boards.size());
  }

  std::optional<Page> advance(Canvas& /*canvas*/) override {
    Workspace& workspace = stage_->workspace;
    workspace.update(0);
    if (workspace.explorer().working()) {
      std::this_thread::yield();
      return std::nullopt;
    }
    workspace.explorer().arrive();
    workspace.explorer().finishAnimation();
    for (int frame = 0; frame < kFramesToSettle; ++frame) paper_.use([&] { drawFrame(); });
    Page page = paper_.page();
    if (options_.speakerNotes) paper_.use([&] { addSpeakerNotes(page); });
    const std::string board = std::to_string(options_.firstBoard + workspace.boardIndex() + 1);
    place_ = single_ || workspace.entry().stops.empty()
                 ? say(Msg::UntitledBoard, with<"number">(board))
                 : say(Msg::PlaceOfStop, with<"board">(board),
                       with<"stop">(std::to_string(workspace.lesson().stopIndex().value_or(0) + 1)));
    done_ = single_ || !workspace.lesson().nextStop() || workspace.presentation().atEndSlide();
    return page;
  }

 private:
  void drawFrame() {
    Stage& stage = *stage_;
    const Theme& theme = themeOf(options_.theme);
    paper_.beginFrame(kSlideSize, theme.window);
    stage.gui.beginFrame(theme, Paper::kScale, 1, true, false);
    stage.gui.mainWindow(
        [&] { drawScreen({stage.gui, stage.forPanels, stage.commands, stage.notices, stage.panels, stage.settings}); });
    if (const Stop* const stop = stage.workspace.lesson().currentStop()) paper_.fonts().noteText(stop->speakerNotes);
    stage.gui.endFrame();
    stage.ignored.clear();
  }

  void addSpeakerNotes(Page& page) {
    page.size.y += kSpeakerNotesHeight;
    const Stop* const stop = stage_->workspace.lesson().currentStop();
    if (stop == nullptr) return;
    Scene scene = paper_.makeScene(themeOf(options_.theme), Paper::kScale);
    scene.paragraph(page.area().cutBottom(kSpeakerNotesHeight).inset(sizes::kRow, sizes::kGap), stop->speakerNotes,
                    {sizes::kTitleText, scene.theme().text});
    page.add(scene, page.area());
  }

  SlideOptions options_;
  bool single_;
  bool done_ = false;
  std::string place_;
  Paper paper_;
  std::unique_ptr<Stage> stage_;
};

}  // namespace

ExportItem::MakePages slidesOf(Document document, SlideOptions options) {
  return [document = std::move(document), options] { return std::make_unique<Slides>(document, options); };
}

ExportItem::MakePages slideOnScreen(const Workspace& workspace, SlideOptions options) {
  options.firstBoard = workspace.boardIndex();
  Stop stop = workspace.lesson().stopHere("").value();
  if (const Stop* const current = workspace.lesson().currentStop()) stop = movedTo(*current, stop);
  stop.question = workspace.explorer().prompt().has_value();
  BoardEntry entry = workspace.entry();
  entry.board = workspace.board();
  entry.title = workspace.boardTitle();
  entry.stops = {stop};
  const auto asOnScreen = [reply = workspace.lesson().ownReply(), ahead = workspace.ahead(),
                           program = workspace.learner().program(),
                           step = workspace.explorer().player()->step()](Workspace& staged) {
    if (staged.learner().exercise() != nullptr) {
      staged.learner().edit([&](ProgramEntry& edited) { edited = program; });
      staged.update(0);
      staged.explorer().withPlayer([step](Player& player) { player.seek({Side::Main, step}); });
    }
    if (reply) staged.lesson().answerOwnQuestion(*reply);
    staged.setHidesAhead(ahead == TraceView::Ahead::Hidden);
  };
  return [document = Document{.boards = {entry}}, options, asOnScreen] {
    return std::make_unique<Slides>(document, options, asOnScreen);
  };
}

}  // namespace curling
