#include "ui/panels/stack_panel.h"

namespace curling {
namespace {

constexpr float kLowestLeg = 17;
constexpr float kHighestLeg = 26;
constexpr float kRoomForLargerType = 260;
constexpr float kDepthWidth = 18;
constexpr float kArrowWidth = 20;
constexpr float kDeedShare = 0.46F;

struct LegWords {
  std::string deed;
  std::string effect;  // On the board.
  std::string briefEffect;
};

LegWords describe(const Board& board, const Leg& leg, Action action) {
  const Cell block = neighbour(leg.to, leg.dir);
  const bool broke = board.size().contains(block);
  switch (action) {
    case Action::Blocked:
      return {say(Msg::BriefBlocked)};
    case Action::Push:
      return {say(Msg::OutcomeSliding)};
    case Action::Out:
      return {say(Msg::BriefOut)};
    case Action::Goal:
      return {say(Msg::EventGoal)};
    case Action::Restore:
      return {say(Msg::LegUndone), broke ? say(Msg::LegRestored, with<"block">(cellText(block))) : "", cellText(block)};
    default:
      return {say(Msg::LegStops, with<"cell">(cellText(leg.to))),
              broke ? say(Msg::LegRemoved, with<"block">(cellText(block))) : say(Msg::LegAtEdge),
              broke ? cellText(block) : say(Msg::LegEdge)};
  }
}

}  // namespace

void drawStackPanel(Gui& gui, WorkspaceRef workspace, Rect rect, const SearchView* view) {
  Scene& scene = gui.scene();
  rect = gui.panel(rect, say(Msg::CallStack));
  if (view == nullptr) return;
  const Moment& moment = view->calmDepth ? view->motion.moment : view->moment;
  if (view->quiz.prompt || !moment.event) {
    scene.label(rect.cutTop(sizes::kRow), moment.event ? say(Msg::HiddenUntilAnswered) : say(Msg::NoThrowYet),
                gui.dim());
    return;
  }
  const float rowHeight = std::floor(std::clamp(rect.h / toFloat(view->trace.deepest()), kLowestLeg, kHighestLeg));
  const float size = rect.w < kRoomForLargerType ? sizes::kTinyText : sizes::kSmallText;
  rect = rect.inset(-sizes::kSliver, 0).cutTop(std::max(std::floor(rect.h / rowHeight), 1.0F) * rowHeight);
  gui.list(Msg::CallStack, rect, {moment.legs.size(), rowHeight, moment.legs.size() - 1},
           [&](std::size_t index, Rect row) {
             const Leg& leg = moment.legs[index];
             const bool last = index + 1 == moment.legs.size();
             const LegWords words = describe(view->trace.board(), leg, last ? moment.event->action : Action::Hit);
             const NodePath path = moment.path.prefix(static_cast<int>(index) + 1);
             if (isChosen(gui.row(inTurn({arrowOf(leg.dir), words.deed, words.effect}), row)))
               workspace.later([path](Workspace& changing) { changing.explorer().select(Side::Main, path); });
             row.cutLeft(sizes::kSliver);
             scene.label(row.cutLeft(kDepthWidth), grouped(path.length), gui.dim(size));
             scene.label(row.cutLeft(kArrowWidth), arrowOf(leg.dir),
                         gui.plain().bold().in(last ? gui.theme().of(moment.event->action) : gui.theme().push));
             scene.label(row.cutLeft(row.w * kDeedShare), words.deed, gui.plain(size));
             scene.label(row, scene.widthOf(words.effect, gui.dim(size)) <= row.w ? words.effect : words.briefEffect,
                         gui.dim(size));
           });
}

}  // namespace curling
