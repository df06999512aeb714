#include "features/your_code/run_scene/run_boards.h"

#include "features/your_code/replay/own_board.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr float kLargestRunCell = 72;
constexpr float kBoardLabelHeight = 20;
constexpr float kRulerHeight = 18;
constexpr float kRoomForValue = 16;

BoardLayout labelledLayout(Rect area, Size size) {
  area.cutTop(kBoardLabelHeight);
  return {size, area, kLargestRunCell};
}

std::array<Rect, 2> halvesOf(Rect area, Size size) {
  Rect lower = area;
  const Rect upper = lower.cutTop((area.h - sizes::kGap) / 2, sizes::kGap);
  Rect right = area;
  const Rect left = right.cutLeft((area.w - sizes::kGap) / 2, sizes::kGap);
  return labelledLayout(left, size).cell > labelledLayout(upper, size).cell ? std::array{left, right}
                                                                            : std::array{upper, lower};
}

void labelBoard(Scene& scene, Rect area, const BoardLayout& layout, const std::string& text) {
  const TextStyle style{sizes::kSmallText, scene.theme().dim, Font::Bold};
  const float left =
      std::max(std::min(layout.ice.x - kRulerHeight, area.right() - scene.widthOf(text, style) - 1), area.x);
  scene.label({left, layout.ice.y - kRulerHeight - kBoardLabelHeight, area.right() - left, kBoardLabelHeight}, text,
              style);
}

Motion motionByRules(const RunView& view) {
  const Call* const call = view.call();
  Moment moment = view.replay.byRules(call != nullptr ? call->path : NodePath{});
  const std::optional<OwnArray>& array = view.replay.run().array;
  if (call != nullptr && call->broke && array && array->removesInside) moment.removed.pop_back();
  const bool thrown =
      call != nullptr && call->legal && moment.event && view.step == call->begin && view.before == view.step - 1;
  if (!thrown) {
    moment.event.reset();
    return {moment};
  }
  moment.event->action = Action::Push;
  return {moment, view.progress};
}

void drawOwnBoard(Scene& scene, const BoardLayout& layout, const RunView& view, Motion motion) {
  const Replay& replay = view.replay;
  const OwnArray& array = replay.run().array.value();
  Board board = replay.board();
  motion.moment.removed.clear();
  motion.moment.legs.clear();
  if (!view.call()->legal) motion.moment.stone = board.size().nearest(view.call()->cell);
  const std::vector<ChangedCell>& changes = replay.eventAt(view.step).changed;
  for (const ChangedCell& changed : changes) {
    if (ownsBlock(replay, view.step, changed.cell)) {
      board.put(changed.cell, Tile::Block);
    } else if (replay.board().hasBlock(changed.cell)) {
      motion.moment.removed.push_back({changed.cell});
    }
  }
  drawBoard(scene, layout, board, motion, {.numberRemoved = false});
  // A value that no shape stands for is shown as a number.
  for (const ChangedCell& changed : changes) {
    const bool drawn = ownsBlock(replay, view.step, changed.cell)
                           ? board.hasBlock(changed.cell)
                           : changed.value == array.valueOf(Tile::Ice) && changed.cell != board.goal();
    if (drawn || layout.cell < kRoomForValue) continue;
    scene.text(layout.centreOf(changed.cell) + Vec{0.44F, 0.3F} * layout.cell,
               changed.value ? std::to_string(*changed.value) : "?",
               {std::clamp(layout.cell * 0.26F, 9.0F, 16.0F), scene.theme().hit, Font::Bold, Align::Right});
  }
}

void markFault(Scene& scene, const BoardLayout& layout, const RunView& view) {
  const RunFault* const fault = view.fault();
  if (fault == nullptr || view.step < fault->step || view.step == 0) return;
  std::vector<Cell> cells;
  if (fault->kind() == FaultKind::Board && view.call()->legal) cells = differencesAt(view.replay, view.step);
  if (view.atFault() && fault->cell) cells = {*fault->cell};
  if (!view.atFault() && !view.call()->legal) cells = {view.call()->cell};
  for (const Cell cell : cells) {
    const Cell shown = layout.size.nearest(cell);
    const Vec outwards{toFloat(std::clamp(cell.col - shown.col, -1, 1)),
                       toFloat(std::clamp(cell.row - shown.row, -1, 1))};
    const Pen pen{scene.theme().prune, std::clamp(layout.cell * 0.05F, 1.5F, 3.0F)};
    if (cell == shown) scene.box(layout.rectOf(cell), pen, layout.cell * 0.12F);
    if (cell != shown) scene.cross(layout.centreOf(shown) + outwards * layout.cell * 0.5F, sizes::kSliver + 1, pen);
  }
}

}  // namespace

BoardLayout rulesBoardIn(Rect area, Size size, bool withOwn) {
  return labelledLayout(withOwn ? halvesOf(area, size)[1] : area, size);
}

BoardLayout drawRunBoards(Scene& scene, Rect area, const RunView& view) {
  const Board& board = view.replay.board();
  const std::optional<OwnArray>& array = view.replay.run().array;
  const std::array<Rect, 2> halves = halvesOf(area, board.size());
  const Motion motion = motionByRules(view);
  // The place of the program's own board stays free while that matches, so that the other board does not move.
  const bool hasTwo = view.replay.ownBoardEverDiffers();
  const auto name = with<"array">(array ? array->name : "");
  if (view.replay.ownBoardDiffersAt(view.step)) {
    const BoardLayout own = labelledLayout(halves[0], board.size());
    labelBoard(scene, halves[0], own, say(Msg::ProgramsArray, name));
    drawOwnBoard(scene, own, view, motion);
    markFault(scene, own, view);
  } else if (hasTwo && view.step > 0) {
    const TextStyle style{sizes::kSmallText, scene.theme().dim, Font::Regular, Align::Centre};
    scene.paragraph(halves[0].middle(std::min(halves[0].h, 3 * style.pitch())), say(Msg::ArrayIsAsExpected, name),
                    style);
  }
  const BoardLayout rules = rulesBoardIn(area, board.size(), hasTwo);
  const std::string expected = say(array || view.replay.steps() == 0 ? Msg::ByTheRules : Msg::ByTheRulesAlone);
  labelBoard(scene, hasTwo ? halves[1] : area, rules,
             array && !hasTwo && view.step > 0 ? say(Msg::BothBoards, name) : expected);
  BoardOverlays overlays{.numberRemoved = false};
  if (view.atFault() && view.fault()->kind() == FaultKind::Missed)
    overlays.aim = view.fault()->route.at(view.fault()->thrown);
  drawBoard(scene, rules, board, motion, overlays);
  markFault(scene, rules, view);
  return rules;
}

void drawRunAnswers(Scene& scene, Rect row, const Replay& replay) {
  const Theme& theme = scene.theme();
  const auto pair = [&](Msg name, const std::string& number, Color color) {
    row.cutLeft(scene.label(row, say(name), {sizes::kSmallText, theme.dim}), sizes::kGap - 2);
    row.cutLeft(scene.label(row, number, {sizes::kTitleText, color, Font::Bold}), sizes::kPadding + 2);
  };
  const std::optional<std::int64_t> printed = replay.run().printed;
  pair(Msg::RightAnswerLabel, std::to_string(replay.answer()), theme.goal);
  pair(Msg::PrintedLabel, printed ? std::to_string(*printed) : "–", replay.right() ? theme.goal : theme.prune);
}

}  // namespace curling
