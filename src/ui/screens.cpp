#include "ui/screens.h"

#include "ui/panels/board_list_panel.h"
#include "ui/panels/mistake_banner.h"
#include "ui/panels/transport_panel.h"

namespace curling {
namespace {

constexpr float kTopBarHeight = 32;
constexpr float kModeWidth = 78;
constexpr float kRoomForEvenModes = 1040;
constexpr float kRoomForWholeModeNames = 420;

constexpr float kLowestTransport = 108;
constexpr float kTransportShare = 0.4F;  // At most.

struct SideColumn {
  float share;
  float narrowest;
  float widest;
  float widthIn(Rect rect) const { return std::round(std::clamp(rect.w * share, narrowest, widest)); }
};
constexpr SideColumn kBoardListColumn{0.19F, 210, 300};
constexpr SideColumn kDetailsColumn{0.3F, 240, 460};

}  // namespace

Panels::Panels(Gui& gui, WorkspaceRef workspace, const Commands& commands, Dialogs& dialogs, Notices& notices)
    : stack(gui, pinned),
      queue(gui, pinned),
      boards{{{gui, workspace, Side::Main}, {gui, workspace, Side::Compared}}},
      trees{{{gui, workspace, notices, Side::Main}, {gui, workspace, notices, Side::Compared}}},
      timelines{{{gui, workspace}, {gui, workspace}}},
      strategy(gui, workspace, commands, dialogs),
      editor(gui, workspace, commands, notices),
      details(gui, workspace),
      game(gui, workspace, commands),
      runBoards(gui, workspace),
      runTree(gui, workspace),
      source(gui, workspace),
      runTimeline(gui, workspace) {}

BoardWindow& Panels::boardWindowIn(Mode mode) {
  if (mode == Mode::Edit) return editor.window();
  return mode == Mode::Try ? game.window() : boards[0].window();
}

Screens::Screens(Gui& gui, WorkspaceRef workspace, const Commands& commands, Notices& notices, Panels& panels,
                 Settings& settings)
    : gui_(gui),
      workspace_(workspace),
      commands_(commands),
      notices_(notices),
      panels_(panels),
      settings_(settings),
      views_(workspace->views()),
      run_(workspace->runView()),
      code_(listingOf(workspace->search(), settings.code)) {}

void Screens::draw() {
  Rect rect = gui_.screen().inset(sizes::kGap);
  const Screen screen = commands_.screen();
  if (!workspace_->presenting()) {
    drawTopBar(rect.cutTop(kTopBarHeight, sizes::kGap));
    notices_.drawWarning(gui_, rect);
  }
  if (screen == Screen::Search || screen == Screen::Compare)
    drawMistakeBanner(gui_, workspace_, commands_, notices_, rect, view());
  body_ = rect;
  notices_.keepAbove(rect.bottom());
  panels_.placed.clear();
  if (screen == Screen::Edit || screen == Screen::Try) drawEditScreen(rect, screen == Screen::Try);
  if (screen == Screen::Search) drawSearchScreen(rect);
  if (screen == Screen::Compare) drawCompareScreen(rect);
  if (screen == Screen::Code) drawCodeScreen(rect);
  if (workspace_->presenting()) drawPresentScreen(rect);
  if (!panels_.maximised) std::ranges::for_each(splitters_, [](const auto& drawSplitter) { drawSplitter(); });
  if (!panels_.maximised || std::ranges::count(panels_.placed, panels_.maximised, &Panels::Placed::name) > 0) return;
  panels_.maximised.reset();
  gui_.requestFrame();
}

void Screens::place(Msg name, Rect rect, const std::function<void(Rect)>& draw) {
  if (workspace_->presenting()) return draw(rect);
  panels_.placed.push_back({name, rect});
  const bool whole = panels_.maximised == name;
  const bool isTransport = rect == transport_;
  if (panels_.maximised && !whole && !isTransport) return;
  gui_.offerCorner([&](Rect corner) {
    const Msg action = whole ? Msg::RestorePanels : Msg::MaximisePanel;
    gui_.scoped(messageOf(name).key, [&] {
      if (gui_.button({Msg::MaximisePanel, say(action)}, corner,
                      {.flat = true, .icon = whole ? Icon::Shrink : Icon::Grow}))
        workspace_.later([&maximised = panels_.maximised, whole, name](Workspace&) {
          maximised = whole ? std::nullopt : std::optional(name);
        });
    });
    gui_.tip(action);
  });
  if (whole) rect = {body_.x, body_.y, body_.w, (isTransport ? rect : body_).bottom() - body_.y};
  draw(rect);
  gui_.offerCorner({});
}

// Cuts a panel from one side of `rect`, at a share of `whole` that the user can pull in the gap beside it.
Rect Screens::cutSplit(Msg name, Rect& rect, Dir side, float Splits::* member, float whole, Extremes length) {
  float& share = settings_.splits.*member;
  const auto clamped = [length](float wanted) {
    return std::round(std::min(std::max(wanted, length.least), length.most));
  };
  const auto cut = entryFor(side, std::array{&Rect::cutLeft, &Rect::cutTop, &Rect::cutRight, &Rect::cutBottom});
  const float now = clamped(std::max(share * whole, share == Splits{}.*member ? length.wanted : 0));
  const Rect panel = (rect.*cut)(now, 0);
  splitters_.emplace_back([=, this, &share, gap = (rect.*cut)(sizes::kGap, 0)] {
    const float outwards = unitOf(side).x + unitOf(side).y;
    if (const float pulled = gui_.splitter(name, gap); pulled != 0) share = clamped(now - pulled * outwards) / whole;
  });
  return panel;
}

Rect Screens::cutTransport(Rect& rect) {
  const float height = gui_.screen().h;
  transport_ = compact() ? rect.cutBottom(compactTransportHeight(gui_.screen()), sizes::kGap)
                         : cutSplit(Msg::BottomSplitter, rect, Dir::Down, &Splits::bottom, height,
                                    {kLowestTransport + transportExtraHeight(rect.w), height * kTransportShare});
  body_ = rect;
  return transport_;
}

void Screens::drawBoardOf(Side side, Rect rect) {
  const auto index = static_cast<std::size_t>(side);
  const std::optional<Step> pointedAt = panels_.trees[index].takePreview();
  const std::optional<Preview> pinned = side == Side::Main ? panels_.pinned.of(view()) : std::nullopt;
  panels_.boards[index].draw(rect, view(side), pointedAt ? Preview{*pointedAt} : pinned);
}

void Screens::drawTreeOf(Side side, Rect rect) { panels_.trees[static_cast<std::size_t>(side)].draw(rect, views()); }

void Screens::drawTopBar(Rect rect) {
  const float width = rect.w >= kRoomForEvenModes ? kModeWidth : 0;
  const bool brief = rect.w < kRoomForWholeModeNames;
  const std::vector<Tool> modes{{Msg::EditMode, say(Msg::EditButton), {}, width},
                                {Msg::TryMode, say(brief ? Msg::TryBriefly : Msg::TryIt), {}, width},
                                {Msg::SearchMode, say(Msg::SearchButton), {}, width},
                                {Msg::CompareMode, say(Msg::CompareButton), {}, width},
                                {Msg::CodeMode, say(brief ? Msg::CodeBriefly : Msg::CodeMode)}};
  if (compact()) return drawCompactTopBar(rect, modes);
  rect = rect.middle(sizes::kControl);
  const float modesLeft = rect.centre().x - commands_.widthOf(modes) / 2;
  commands_.menuBar(rect);
  rect.cutLeft(std::round(std::max(modesLeft - rect.x, 0.0F)));
  commands_.buttonsLeft(rect, modes);
  commands_.buttonsRight(rect, {{Msg::ChooseLanguage, "", {.flat = true, .icon = Icon::Globe}},
                                {Msg::OpenGallery, say(Msg::CourseButton), {.flat = true}},
                                {Msg::StartPresenting, say(gui_.advice(Msg::PresentButton, Msg::PresentByTouch))}});
}

void Screens::drawEditScreen(Rect rect, bool trying) {
  if (compact()) return drawCompactEditScreen(rect, trying);
  place(Msg::BoardsPane, rect.cutLeft(kBoardListColumn.widthIn(rect), sizes::kGap),
        [&](Rect inside) { drawBoardListPanel(gui_, workspace_, commands_, settings_.ticks, inside); });
  const Rect side = rect.cutRight(kDetailsColumn.widthIn(rect), sizes::kGap);
  place(Msg::BoardPane, rect,
        [&](Rect inside) { trying ? panels_.game.drawBoardSide(inside) : panels_.editor.draw(inside); });
  place(Msg::DetailsPane, side,
        [&](Rect inside) { trying ? panels_.game.drawThrowsSide(inside) : panels_.details.draw(inside, view()); });
}

}  // namespace curling
