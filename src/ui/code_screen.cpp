// "Your code": a learner's own program, at the desk and on a projector.
#include "calls/run_words.h"
#include "scene/run_boards.h"
#include "ui/panels/run_panels.h"
#include "ui/panels/transport_panel.h"
#include "ui/screens.h"

namespace curling {
namespace {

constexpr float kRunLeftShare = 0.28F;
constexpr float kRunRightShare = 0.39F;
constexpr float kNarrowestRunLeft = 280;
constexpr float kNarrowestRunAnswers = 265;
constexpr float kRunStackShare = 0.31F;
constexpr float kLowestRunStack = 118;
constexpr float kVerdictShare = 0.52F;  // At most.
constexpr float kRunFooterHeight = 40;
constexpr float kRoomForRunLegend = 200;
constexpr float kRoomForLongRunTitle = 330;
constexpr float kCompactBoardShare = 0.44F;
constexpr float kRoomForRunColumns = 620;
constexpr float kPresentedRunBoardShare = 0.26F;
constexpr float kPresentedSourceShare = 0.46F;
constexpr float kRoomForPresentedSource = 860;

}  // namespace

void Screens::drawRunBoardPanel(Rect rect, bool withVerdict) {
  Rect heading;
  rect = gui_.panel(rect, "", &heading);
  const BoardEntry& entry = workspace_->entry();
  if (workspace_->presenting()) {
    if (run_) drawRunAnswers(gui_.scene(), heading, run_->replay);
  } else {
    drawBoardHeading(
        gui_, workspace_, commands_, heading,
        !entry.title.empty() ? entry.shownTitle() : (run_ ? headingOf(*entry.run) : say(Msg::HeadingChosen)));
    const Rect answers = rect.cutTop(sizes::kRow - sizes::kSliver, sizes::kSliver);
    if (run_) drawRunAnswers(gui_.scene(), answers, run_->replay);
  }
  // It keeps its height while the board is painted on, so that the board stays under the pointer.
  if (run_) panels_.verdictHeight = verdictHeight(gui_, workspace_, *run_, rect.w + 2 * sizes::kSliver);
  const Rect verdict =
      withVerdict ? rect.cutBottom(std::min(panels_.verdictHeight, std::round(rect.h * kVerdictShare)), sizes::kGap)
                  : Rect{};
  panels_.runBoards.draw(rect, run());
  if (withVerdict && run_) drawRunVerdict(gui_, workspace_, commands_, verdict.inset(-sizes::kSliver, 0), *run_);
}

void Screens::drawRunTreePanel(Rect rect) {
  if (!run_) return drawRunStatus(gui_, workspace_, commands_, rect);
  Rect heading;
  rect = gui_.panel(rect, say(rect.w >= kRoomForLongRunTitle ? Msg::RunTreeTitle : Msg::RunTreeBriefTitle), &heading);
  if (!panels_.runTree.steering().fitting())
    commands_.buttonsRight(heading, {{Msg::FollowPath, say(Msg::FollowButton)}});
  const float words = workspace_->presenting() ? 0 : std::min(stopCardHeight(gui_, workspace_, rect.w), rect.h * 0.7F);
  const bool captioned = words > 0;
  const float legend = captioned ? 0 : gui_.scene().heightOf(say(Msg::RunLegend), rect.w, gui_.dim());
  const Rect footer =
      captioned || rect.h >= kRoomForRunLegend ? rect.cutBottom(std::max({kRunFooterHeight, words, legend})) : Rect{};
  panels_.runTree.draw(rect, *run_);
  if (captioned) {
    drawStopCard(gui_, workspace_, commands_, footer);
  } else if (footer.h > 0) {
    gui_.paragraph(Msg::RunLegend, footer, gui_.dim());
  }
}

void Screens::drawRunStackPanel(Rect rect) {
  Rect heading;
  rect = gui_.panel(rect, "", &heading).inset(-sizes::kSliver, 0);
  heading = heading.inset(-sizes::kGap, 0);
  gui_.tabs(heading, std::to_array<Label>({Msg::CallStack, stopsTabLabel(workspace_)}), panels_.runTab);
  if (panels_.runTab == Panels::kRunStopsTab) return drawStopList(gui_, workspace_, commands_, rect);
  if (run_) drawRunFrames(gui_, workspace_, rect, *run_);
}

void Screens::drawRunPanes(Rect rect, const std::vector<Msg>& panes) {
  const Msg pane = choosePane(rect, panes, panels_.runPane);
  if (pane == Msg::TreePane || !run_) return drawRunTreePanel(rect);
  if (pane == Msg::CodePane) return panels_.source.draw(rect, run());
  if (pane == Msg::StackPane) return drawRunStackPanel(rect);
  drawRunVerdict(gui_, workspace_, commands_, rect, *run_);
}

void Screens::drawCodeScreen(Rect rect) {
  drawChangedSourceBanner(gui_, workspace_, commands_, rect);
  if (needsWholeStatus(workspace_)) return drawRunStatus(gui_, workspace_, commands_, rect);
  const Rect transport = cutTransport(rect);
  if (!compact()) {
    const float width = rect.w;
    place(Msg::BoardPane, rect.cutLeft(std::round(std::max(width * kRunLeftShare, kNarrowestRunLeft)), sizes::kGap),
          [&](Rect inside) { drawRunBoardPanel(inside, true); });
    Rect right = rect.cutRight(std::round(width * kRunRightShare), sizes::kGap);
    place(Msg::TreePane, rect, [&](Rect inside) { drawRunTreePanel(inside); });
    const Rect stack = right.cutBottom(std::round(std::max(right.h * kRunStackShare, kLowestRunStack)), sizes::kGap);
    place(Msg::CodePane, right, [&](Rect inside) { panels_.source.draw(inside, run()); });
    place(Msg::StackPane, stack, [&](Rect inside) { drawRunStackPanel(inside); });
  } else if (upright() && rect.w >= kRoomForRunColumns) {
    Rect upper = rect.cutTop(std::round(rect.h * (1 - kCompactBoardShare)), sizes::kGap);
    drawRunBoardPanel(upper.cutLeft(std::round(upper.w / 2), sizes::kGap), true);
    drawRunTreePanel(upper);
    drawRunPanes(rect, {Msg::CodePane, Msg::StackPane});
  } else {
    drawRunBoardPanel(upright() ? rect.cutTop(std::round(rect.h * kCompactBoardShare), sizes::kGap)
                                : rect.cutLeft(std::round(rect.w * kCompactBoardShare), sizes::kGap),
                      false);
    drawRunPanes(rect, {Msg::RunVerdict, Msg::TreePane, Msg::CodePane, Msg::StackPane});
  }
  place(Msg::TimelineDrawing, transport,
        [&](Rect inside) { drawRunTransport(gui_, workspace_, commands_, panels_.runTimeline, inside, run()); });
}

void Screens::drawPresentedRun(Rect rect) {
  if (!workspace_->entry().run) return drawRunStatus(gui_, workspace_, commands_, rect);
  const bool code = workspace_->viewSettings().code;
  const bool columns = code && !upright() && rect.w >= kRoomForPresentedSource;
  const float width = rect.w;
  drawRunBoardPanel(
      upright() ? rect.cutTop(std::round(rect.h * kCompactBoardShare), sizes::kGap)
                : rect.cutLeft(std::round(columns ? std::max(width * kPresentedRunBoardShare, kNarrowestRunAnswers)
                                                  : width * kCompactBoardShare),
                               sizes::kGap),
      false);
  if (code && !columns) return drawRunPanes(rect, {Msg::TreePane, Msg::CodePane});
  const Rect source = columns ? rect.cutRight(std::round(width * kPresentedSourceShare), sizes::kGap) : Rect{};
  drawRunTreePanel(rect);
  if (columns) panels_.source.draw(source, run());
}

void Screens::drawRunCaption(Rect rect, const Label& caption, const TextStyle& style) {
  if (!caption.text.empty() || !run_) return gui_.paragraph(caption, rect, style);
  const Replay& replay = run_->replay;
  if (run_->atFault())
    return gui_.paragraph({Msg::Verdict, inTurn({faultText(replay), faultRemark(replay)})}, rect, style);
  if (run_->step == replay.steps() && !replay.fault())
    return gui_.paragraph({Msg::Verdict, outcomeOf(replay)}, rect, style);
  drawRunSentence(gui_, rect, *run_, style.size);
}

}  // namespace curling
