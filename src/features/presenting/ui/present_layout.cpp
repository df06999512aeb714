// This file arranges the panels of a presented lesson.
#include "app/ui/screens.h"
#include "curling/document/stop_texts.h"
#include "features/presenting/ui/answer_summary.h"
#include "features/presenting/ui/own_question.h"
#include "features/presenting/ui/presented_panels.h"
#include "features/searching/ui/code_panel.h"
#include "features/searching/ui/compare_panels.h"
#include "features/searching/ui/search_panels.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {
namespace {

constexpr float kLowestBoard = 104;
constexpr float kCompactCodeWidth = 270;

Layout presentedCode(ScreenContext& screen) {
  return needing({0, lowestPresentedCode(screen.code)}, codePanel(screen));
}

// On a tablet or a phone, the code, the stack and the tree share tabs. The first tab is what the stop asks for.
Layout compactPresentedSearch(ScreenContext& screen) {
  const ViewSettings& view = screen.workspace->viewSettings();
  const Size size = screen.workspace->board().size();
  const float wideness = size.width > 2 * size.height ? 1.35F : 1;
  const Length boardLength{.share = screen.upright() ? 0.47F / wideness : (view.code ? 0.28F : 0.38F) * wideness};
  const Panel board = presentedBoardPanel(screen);
  const Layout code = presentedCode(screen);
  const auto tabsWith = [&](const Layout& first) {
    return tabs(screen.panels.presentPane,
                {first, onlyIf(view.stack, needing({}, heldPanel(screen))), presentedTreePanel(screen)});
  };
  const auto besideCode = [&](Layout other) {
    return split(Edge::Right, fixed(kCompactCodeWidth), code, std::move(other));
  };
  const Layout codeInView = screen.upright()
                                ? needing({540, 0}, split(Edge::Top, boardLength, besideCode(board), tabsWith({})))
                                : needing({760, 0}, split(Edge::Left, boardLength, board, besideCode(tabsWith({}))));
  const Layout inTurns = tabsWith(onlyIf(view.code, code));
  // On a low phone the board gives way first. After that it shares a tab with the tree, and the code gets a tab of its
  // own.
  const float tallest = view.code ? code.minimum.y : presentedTreePanel(screen).minimum.y;
  const float tabRow = view.code || view.stack ? sizes::kControl + sizes::kSliver : 0;
  const Layout overTabs = split(Edge::Bottom, fixed(tallest + tabRow), inTurns, needing({0, kLowestBoard}, board));
  const Layout withTree =
      named(Msg::BoardPane, split(screen.firstEdge(), {.share = 0.4F}, board, presentedTreePanel(screen)));
  return firstThatFits({onlyIf(view.code, codeInView), split(screen.firstEdge(), boardLength, board, inTurns),
                        onlyIf(screen.upright(), overTabs),
                        tabs(screen.panels.presentPane,
                             {withTree, onlyIf(view.code, code), onlyIf(view.stack, needing({}, heldPanel(screen)))})});
}

// The code or the stack goes under the board if that leaves room for it. A queue holds whole boards, so it needs more
// room, and goes beside the tree.
Layout widePresentedSearch(ScreenContext& screen, const PresentedBoard& presented) {
  const ViewSettings& view = screen.workspace->viewSettings();
  const Layout code = onlyIf(view.code, presentedCode(screen));
  const Layout held = onlyIf(view.stack, needing({}, heldPanel(screen)));
  const Panel tree = presentedTreePanel(screen);
  const bool queue = view.search.breadthFirst();
  const Length heldWidth = queue ? Length{.share = 0.56F} : Length{.share = 0.5F, .most = kPresentedHeldWidth};
  // Beside the code there is no fourth column, so the stack then shares the column of the tree.
  const Layout heldAndTree =
      view.code ? split(Edge::Bottom, {.share = 0.42F}, held, tree) : split(Edge::Right, heldWidth, held, tree);
  const auto besideCode = [&](Layout other) {
    return split(Edge::Right, {.share = 1, .most = kPresentedCodeWidth, .leaves = kNarrowestPresentedTree}, code,
                 std::move(other));
  };
  const Vec size = presented.panelSize();
  const Panel board = presentedBoardPanel(screen);
  const auto boardOver = [&](Layout below, float height) {
    return split(Edge::Top, fixed(size.y), board, needing({0, height}, std::move(below)));
  };
  const auto columns = [&](Layout left, Layout rest) {
    return split(Edge::Left, fixed(std::ceil(size.x)), std::move(left), std::move(rest));
  };
  return firstThatFits({
      onlyIf(view.code && presented.wide(), columns(boardOver(code, std::max(code.minimum.y, 190.0F)), heldAndTree)),
      onlyIf(view.stack && !queue, columns(boardOver(held, 150), besideCode(tree))),
      columns(board, besideCode(heldAndTree)),
  });
}

// A stop with a question also has its taller caption while playing to it, so that nothing moves on arrival.
Length captionLength(const ScreenContext& screen) {
  const LessonStops& lesson = screen.workspace->lesson();
  const Stop* const stop = lesson.stopIndex() ? &lesson.stops()[lesson.stopIndex().value()] : nullptr;
  const bool asks = stop != nullptr && (stop->ask || stop->question);
  if (!screen.compact()) return fixed(asks ? kQuestionHeight : kPlainCaptionHeight);
  const float height = screen.gui.screen().h;
  if (asks && stop->ask) {
    const float width = screen.gui.screen().w - 2 * (sizes::kGap + sizes::kPadding + sizes::kSliver);
    const float needed = ownQuestionHeight(screen.gui, width, *stop, captionSize(screen.gui)) + 2 * sizes::kGap;
    return fixed(std::ceil(std::min(needed, height * (screen.upright() ? 0.33F : 0.4F))));
  }
  return {.share = 0.2F, .of = height, .least = 72, .most = 130};
}

Layout presentedSteps(ScreenContext& screen) {
  if (screen.workspace->mode() == Mode::Code) return presentedRun(screen);
  if (screen.workspace->viewSettings().compare) return comparedColumns(screen);
  return screen.presented ? widePresentedSearch(screen, *screen.presented) : compactPresentedSearch(screen);
}

Layout presentedStop(ScreenContext& screen, Rect room) {
  const Workspace& workspace = *screen.workspace;
  if (workspace.mode() == Mode::Try) return tryLayout(screen);
  if (workspace.presentation().atEndSlide()) {
    if (workspace.answers().collecting()) return answerSummaryPanel(screen);
    const std::string& title = workspace.document().shownTitle();
    const bool reading = workspace.presentation().reading();
    const std::string advice = say(reading ? Msg::LastStop : screen.gui.advice(Msg::LastStopPresented, Msg::LastStop));
    return textSlidePanel(screen, say(Msg::EndSlide), {title.empty() ? advice : title + "\n" + advice});
  }
  const Stop* const stop = workspace.lesson().currentStop();
  if (stop != nullptr && stop->slide) {
    return split(Edge::Bottom, captionLength(screen), onlyIf(stop->ask.has_value(), captionPanel(screen)),
                 textSlidePanel(screen, *stop->slide, formattedIn(*stop, stop->ask ? "" : stop->caption)));
  }
  if (!screen.compact())
    screen.presented.emplace(screen.workspace, room.cutTop(room.h - kPlainCaptionHeight - sizes::kGap));
  const auto overCaption = [&](Layout steps) {
    return split(Edge::Bottom, captionLength(screen), captionPanel(screen), std::move(steps));
  };
  const ViewSettings& view = workspace.viewSettings();
  const bool codeOnly = view.code && !view.stack && !view.compare && workspace.mode() != Mode::Code;
  // On a phone that lies on its side, the code needs the whole height.
  const Layout besideCode =
      split(Edge::Right, fixed(kCompactCodeWidth), presentedCode(screen),
            overCaption(split(Edge::Left, {.share = 0.4F}, presentedBoardPanel(screen), presentedTreePanel(screen))));
  return firstThatFits(
      {overCaption(presentedSteps(screen)), onlyIf(codeOnly && screen.compact() && !screen.upright(), besideCode)});
}

}  // namespace

Layout presentLayout(ScreenContext& screen) {
  screen.panels.welcome.dismiss();
  if (screen.panels.blank) return withoutMaximising(blankPanel(screen));
  const Layout stop = forRoom([&screen](Rect room) { return presentedStop(screen, room); });
  return withoutMaximising(
      split(Edge::Top, fixed(sizes::kControl), presentedHeaderPanel(screen),
            split(Edge::Bottom, fixed(42), onlyIf(screen.upright(), presentedFooterPanel(screen)), stop)));
}

}  // namespace curling
