#include "features/searching/ui/stack_panel.h"

#include "app/ui/screen_context.h"
#include "curling/scene/marks.h"
#include "curling/search/mistakes.h"

namespace curling {
namespace {

constexpr float kLowestFrame = 17;
constexpr float kHighestFrame = 30;
constexpr float kColumnNamesHeight = 15;
constexpr float kRoomForWholeLoop = 290;
constexpr float kRoomForLargerType = 330;
constexpr float kArrowWidth = 14;
constexpr float kCellWidth = 50;
constexpr float kLineWidth = 19;
constexpr float kFrameSlide = 28;

float typeSize(Rect row) { return std::clamp(std::min(row.w / 24, row.h * 0.62F), sizes::kTinyText, sizes::kText); }

int lineWhere(const std::vector<CodeLine>& code, const auto& holds) {
  return static_cast<int>(std::ranges::find_if(code, holds) - code.begin()) + 1;
}

}  // namespace

std::vector<StackPanel::Frame> StackPanel::framesOf(const SearchView& view, const std::vector<CodeLine>& code) const {
  const Moment& moment = view.calmDepth ? view.motion.moment : view.moment;
  std::vector<Frame> frames;
  if (view.ended && view.trace.whole()->ending == Ending::Finished) return frames;
  for (const Leg& leg : moment.legs) {
    const Action action = moment.event.value().action;
    const bool waits = &leg != &moment.legs.back() || view.calmDepth;
    const Cell block = neighbour(leg.to, leg.dir);
    const bool owes = (waits || action == Action::Hit || isCut(action)) && view.trace.board().size().contains(block);
    frames.push_back(
        {say(Msg::FrameCall, with<"stone">(cellText(leg.from)), with<"depth">(std::ssize(frames) + 1)), leg.dir,
         owes ? std::optional(block) : std::nullopt,
         lineWhere(code, [&](const CodeLine& line) { return waits ? line.recurses : line.action == action; }),
         frames.empty() ? 0 : view.trace.node((&leg - 1)->id).decided,
         waits ? gui_.theme().push : colorOf(gui_.theme(), action)});
  }
  return frames;
}

StackPanel::Columns StackPanel::columnsOf(Rect row) const {
  const auto widthOf = [&](Msg name, float ofValues) {
    return std::max(gui_.scene().widthOf(say(name), gui_.dim(sizes::kTinyText)) + 1, ofValues);
  };
  const float loop = row.w >= kRoomForWholeLoop ? kArrowWidth * kDirs.size() : widthOf(Msg::FrameDir, kArrowWidth);
  const float gap = row.w >= kRoomForLargerType ? sizes::kPadding : sizes::kGap - 1;
  row = row.inset(sizes::kGap - 1, 0);
  Columns columns;
  columns.line = row.cutRight(widthOf(Msg::FrameLine, kLineWidth), gap);
  columns.owed =
      row.cutRight(widthOf(Msg::FrameOwes, kCellWidth) + (row.w >= kRoomForWholeLoop ? sizes::kSliver : 0), gap);
  columns.dir = row.cutRight(loop, sizes::kHair);
  columns.call = row;
  return columns;
}

void StackPanel::drawFrame(Rect row, const Frame& frame, const Order& order, float presence) const {
  Scene& scene = gui_.scene();
  row.x += kFrameSlide * (1 - presence);
  const auto ink = [&](Color color) { return TextStyle{typeSize(row), faded(color, presence)}; };
  Rect box = row.inset(0, 1);
  scene.box(box, {faded(frame.color, 0.15F * presence)}, sizes::kSliver);
  scene.box(box.cutLeft(2.5F), {faded(frame.color, presence)}, 1);
  Columns columns = columnsOf(row);
  TextStyle call = ink(gui_.theme().text);
  call.size *= std::min(columns.call.w / scene.widthOf(frame.call, call), 1.0F);
  scene.text({columns.call.x, row.centre().y}, frame.call, call);
  const bool wholeLoop = columns.dir.w >= kArrowWidth * kDirs.size();
  for (const Dir dir : order) {
    if (dir != frame.dir && !wholeLoop) continue;
    const TextStyle arrow = dir == frame.dir ? ink(frame.color).bold() : ink(gui_.theme().muted);
    scene.text(columns.dir.cutLeft(kArrowWidth).centre(), arrowOf(dir), arrow.aligned(Align::Centre));
  }
  scene.label(columns.owed, frame.owed ? cellText(*frame.owed) : "–",
              ink(frame.owed ? gui_.theme().restore : gui_.theme().muted));
  scene.label(columns.line, std::to_string(frame.line), ink(gui_.theme().dim).aligned(Align::Right));
}

void StackPanel::draw(Rect rect, const SearchView* view, const std::vector<CodeLine>& code) {
  Scene& scene = gui_.scene();
  rect = gui_.panel(rect, say(Msg::CallStack));
  if (view == nullptr) return;
  if (view->quiz.prompt) return gui_.paragraph(Msg::HiddenUntilAnswered, rect.cutTop(sizes::kRow), gui_.dim());
  const std::vector<Frame> frames = framesOf(*view, code);
  if (approach(shown_, toFloat(frames.size()), gui_.easing(), 0.02F)) gui_.requestFrame();
  frames_.resize(std::max(frames.size(), static_cast<std::size_t>(std::ceil(shown_))));
  std::ranges::copy(frames, frames_.begin());
  if (frames_.empty()) {
    scene.fitParagraph(rect.cutTop(2 * sizes::kRow - sizes::kGap),
                       say(view->ended ? Msg::AllReturned : Msg::StackEmpty), gui_.dim(), sizes::kTinyText);
    return;
  }

  rect = rect.inset(-sizes::kGap + 1, 0);
  Rect names = rect.cutTop(kColumnNamesHeight);
  const float height =
      std::floor(std::clamp(rect.h / toFloat(std::max(view->trace.deepest(), 1)), kLowestFrame, kHighestFrame));
  rect = rect.cutTop(std::max(std::floor(rect.h / height), 1.0F) * height);
  if (toFloat(frames_.size()) * height > rect.h) names.cutRight(Gui::kScrollbar);
  const Columns columns = columnsOf(names);
  const TextStyle dim = gui_.dim(sizes::kTinyText);
  const std::string signature = say(Msg::FrameSignature);
  if (scene.widthOf(signature, dim) <= columns.call.w) scene.label(columns.call, signature, dim);
  for (const auto& [column, name] :
       {std::pair{columns.dir, Msg::FrameDir}, {columns.owed, Msg::FrameOwes}, {columns.line, Msg::FrameLine}})
    scene.label(column, say(name), dim);

  gui_.list(
      Msg::CallStack, rect, {frames_.size(), height, std::max<std::size_t>(frames.size(), 1) - 1},
      [&](std::size_t index, Rect row) {
        const Frame& frame = frames_[index];
        const bool live = index < frames.size();
        const auto describe = [&] {
          return inTurn({say(Msg::FrameTries, with<"call">(frame.call), with<"dir">(arrowOf(frame.dir)),
                             with<"line">(frame.line)),
                         !frame.owed ? ""
                                     : say(restoresBlocks(view->trace.options().mistake) ? Msg::FrameMustRestore
                                                                                         : Msg::FrameFailsToRestore)});
        };
        if (isChosen(
                gui_.row(describe(), row, {.selected = live && pinned_.shows(*view, frame.given), .enabled = live})))
          pinned_.toggle(*view, {frame.given, say(Msg::FramesBoard, with<"call">(frame.call))});
        gui_.tip([&] { return inTurn({describe(), say(Msg::ClickForBoard)}); });
        drawFrame(row, frame, view->trace.options().order, std::clamp(shown_ - toFloat(index), 0.0F, 1.0F));
      });
}

Panel stackPanel(ScreenContext& screen) {
  return {
      Msg::StackPane, {258, 184}, [&screen](Rect rect) { screen.panels.stack.draw(rect, screen.view(), screen.code); }};
}

}  // namespace curling
