#include "features/editing/ui/details_panel.h"

#include "app/ui/panels/parts.h"
#include "app/ui/screen_context.h"
#include "curling/formats/titles.h"
#include "curling/scene/overview_scene.h"
#include "curling/scene/search_tree.h"

namespace curling {
namespace {

constexpr float kTextsShare = 0.3F;
constexpr float kLowestTexts = 150;
constexpr float kHighestTexts = 220;

}  // namespace

void DetailsPanel::drawField(Msg name, Rect rect, SharedText BoardEntry::* member, FieldKind kind) {
  std::string text = workspace_->entry().translations.shown((workspace_->entry().*member).str());
  if (gui_.field(name, rect, text, kind)) {
    workspace_.later([member, text](Workspace& workspace) {
      workspace.editEntry(
          [&](BoardEntry& entry) {
            if (member == &BoardEntry::title) return editTitle(entry, text);
            entry.notes = entry.translations.edit(entry.notes.str(), text);
          },
          Workspace::Gesture::Continued);
    });
  }
  if (!Gui::fieldLeft()) return;
  workspace_.later([](Workspace& workspace) {
    if (!workspace.painting()) workspace.finishGesture();
  });
}

void DetailsPanel::drawWholeTree(Rect rect, const TraceView& trace, const WholeSearch& whole) {
  const std::string events = say(Msg::CountEvents, with<"count">(whole.steps));
  const std::string nodes = say(Msg::CountNodes, with<"count">(whole.nodes));
  std::string sizeText;
  if (whole.ending == Ending::Finished) {
    sizeText = say(Msg::SearchSize, with<"events">(events), with<"nodes">(nodes));
  } else if (trace.counting()) {
    sizeText = say(Msg::CountingSearchSize, with<"events">(events));
  } else {
    sizeText = say(Msg::HaltedSearchSize, with<"events">(events));
  }
  gui_.paragraph({Msg::SearchSize, sizeText}, rect.cutBottom(sizes::kRow), gui_.dim());
  const Rect canvas = withoutGutter(rect);
  if (whole.nodes > kMostNodesLaidOut / 2) {
    Overview(trace, StepWindow{}.axis(whole.steps, canvas)).draw(gui_.scene(), rect, true);
    return;
  }
  TreeRequest request{.own = trace, .openDepth = TreeRequest::kAnyDepth};
  showBestRoute(request);
  layout_.update(request, canvas, {}, gui_.easing());
  if (layout_.moving()) gui_.requestFrame();
  gui_.clipped(rect, [&] { drawTree(gui_.scene(), rect, layout_, {.answerOf = trace.options()}); });
}

void DetailsPanel::draw(Rect rect, const SearchView* view) {
  const float height =
      rect.h < 2 * kLowestTexts ? rect.h : std::round(std::clamp(rect.h * kTextsShare, kLowestTexts, kHighestTexts));
  Rect texts = gui_.panel(rect.cutTop(height, sizes::kGap), say(Msg::ThisBoard));
  texts.cutBottom(sizes::kSliver);
  // A field that is being typed in must not carry its text over to another board.
  if (boards_.changed(workspace_->boardsShown())) Gui::abandonField();
  drawField(Msg::TitleField, texts.cutTop(sizes::kControl, sizes::kGap), &BoardEntry::title, FieldKind::OneLine);
  drawField(Msg::NotesField, texts, &BoardEntry::notes, FieldKind::Paragraphs);

  if (rect.h == 0) return;
  rect =
      gui_.panel(rect, workspace_->search().mistake == Mistake::None ? say(Msg::ItsSearch) : say(Msg::ItsFaultySearch));
  if (view == nullptr) return drawRecordingProgress(gui_, workspace_, rect);
  const WholeSearch* const whole = view->trace.whole();
  if (whole == nullptr) return gui_.paragraph(Msg::SearchHidden, rect, gui_.dim());
  drawWholeTree(rect, view->trace.at(whole->steps), *whole);
}

Panel detailsPanel(ScreenContext& screen) {
  return {Msg::DetailsPane, {268, 0}, [&screen](Rect rect) { screen.panels.details.draw(rect, screen.view()); }};
}

}  // namespace curling
