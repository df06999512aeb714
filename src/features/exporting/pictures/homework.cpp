#include "features/exporting/pictures/homework.h"

#include "curling/narration/words.h"
#include "curling/scene/pruning_sheet.h"
#include "curling/trace/record.h"
#include "general/platform/files.h"

namespace curling {
namespace {

constexpr std::size_t kAnswersOnAPage = 32;
constexpr float kAnswerRowHeight = 27;
constexpr float kTableMargin = 48;
constexpr float kPrintScale = 3;
constexpr Step kMostEventsByHand = 4 * kRoomOnOwnPages.nodes;  // A node has four events at most.
constexpr std::size_t kMostBoardsNamed = 10;

std::shared_ptr<const Trace> searchOf(const SheetExercise& exercise) {
  return recordSearch(exercise.board, exercise.options, {kMostEventsByHand + 1});
}

bool fitsIn(const SheetRoom& room, const SheetExercise& exercise) {
  const auto trace = searchOf(exercise);
  return fitsIn(room, TraceView(*trace, trace->steps()));
}

PrunedTree printedTreeOf(const SheetExercise& exercise) {
  return printableTreeOf(exercise.board, exercise.options).value();
}

std::string obstacleToPruningIn(const SheetExercise& exercise) {
  const SearchOptions& options = exercise.options;
  if (options.switches.empty() || options.breadthFirst() || options.mistake != Mistake::None)
    return say(Msg::ExerciseDoesNotPrune);
  if (printableTreeOf(exercise.board, options)) return "";
  return say(Msg::WholeTreeTooLarge, with<"leaves">(kPrintedOnOwnPage.leaves), with<"depth">(kPrintedOnOwnPage.depth));
}

// This returns why the exercise cannot be a worksheet, or an empty text if it can.
std::string obstacleIn(const SheetExercise& exercise, SheetTask task) {
  const Size size = exercise.board.size();
  if (std::max(size.width, size.height) > kLongestPrintedSide)
    return say(Msg::ExerciseBoardTooLarge, with<"side">(kLongestPrintedSide));
  if (exercise.options.has(Switch::Deepening)) return say(Msg::ExerciseHasRounds);
  if (task == SheetTask::Pruning) return obstacleToPruningIn(exercise);
  if (fitsIn(kRoomOnOwnPages, exercise)) return "";
  return say(Msg::ExerciseTreeTooLarge, with<"nodes">(kRoomOnOwnPages.nodes), with<"row">(kRoomOnOwnPages.nodesInARow),
             with<"depth">(kRoomOnOwnPages.depth));
}

void requireRoomFor(const std::vector<SheetExercise>& exercises, SheetTask task) {
  std::string causes;
  std::size_t refused = 0;
  for (const SheetExercise& exercise : exercises) {
    const std::string obstacle = obstacleIn(exercise, task);
    if (obstacle.empty() || ++refused > kMostBoardsNamed) continue;
    causes += "\n" + say(Msg::InBoard, with<"number">(std::to_string(exercise.number)), with<"cause">(obstacle));
  }
  if (refused > 0)
    throw std::runtime_error(say(Msg::NoRoomForExercises, with<"count">(static_cast<std::int64_t>(refused))) + causes);
}

std::vector<SheetPage> pagesOf(const SheetExercise& exercise, Picture picture, SheetTask task) {
  const bool pruning = task == SheetTask::Pruning;
  if (pruning ? kPrintedUnderBoard.holds(printedTreeOf(exercise)) : fitsIn(kRoomOnOnePage, exercise))
    return {SheetPage::Whole};
  if (pruning || picture == Picture::Key) return {SheetPage::Board, SheetPage::WideTree};
  return {SheetPage::Board, SheetPage::FirstBoxes, SheetPage::LastBoxes};
}

class Homework final : public PageSource {
 public:
  Homework(std::vector<SheetExercise> exercises, ExportItem item)
      : exercises_(std::move(exercises)),
        item_(std::move(item)),
        tables_(item_.picture == Picture::Key ? (exercises_.size() + kAnswersOnAPage - 1) / kAnswersOnAPage : 0) {
    for (std::size_t index = 0; index < exercises_.size(); ++index) {
      for (const SheetPage page : pagesOf(exercises_[index], item_.picture, item_.sheet.task))
        sheets_.push_back({index, page});
    }
  }

  std::string lastPlace() const override {
    if (next_ <= tables_) return say(Msg::AnswersTitle);
    return say(Msg::UntitledBoard,
               with<"number">(std::to_string(exercises_[sheets_[next_ - 1 - tables_].exercise].number)));
  }
  bool done() const override { return next_ == tables_ + sheets_.size(); }
  double progress() const override {
    return static_cast<double>(next_) / static_cast<double>(tables_ + sheets_.size());
  }

  std::optional<Page> advance(Canvas& canvas) override {
    if (next_ == 0) {
      for (const SheetExercise& exercise : exercises_) canvas.fonts().noteText(exercise.title);
    }
    if (canvas.fonts().wantsFace()) return std::nullopt;

    Scene scene = canvas.makeScene(themeOf(ThemeName::Light), kPrintScale);
    SheetStyle style = item_.sheet;
    const std::size_t page = next_++;
    if (page < tables_) {
      drawAnswers(scene, Rect{0, 0, style.size().x, style.size().y}.inset(kTableMargin),
                  std::span(exercises_).subspan(page * kAnswersOnAPage));
      return pageOf(scene, style.size());
    }
    const SheetExercise& exercise = exercises_[sheets_[page - tables_].exercise];
    style.page = sheets_[page - tables_].page;
    const auto trace = searchOf(exercise);
    drawPicture(scene, {0, 0, style.size().x, style.size().y}, item_.picture,
                {.title = exercise.title, .view = {*trace, 0}, .sheet = style});
    return pageOf(scene, style.size());
  }

 private:
  struct Sheet {
    std::size_t exercise = 0;
    SheetPage page = SheetPage::Whole;
  };

  void drawAnswers(Scene& scene, Rect area, std::span<const SheetExercise> exercises) const {
    const bool pruning = item_.sheet.task == SheetTask::Pruning;
    const TextStyle plain{sizes::kSmallText, scene.theme().text};
    scene.label(area.cutTop(2 * sizes::kRow), say(Msg::AnswersTitle), {sizes::kCaptionText, plain.color, Font::Bold});
    const auto addRow = [&](const std::vector<std::string>& cells, const TextStyle& style) {
      const std::array shares{pruning ? 0.24F : 0.32F, 0.24F, 0.07F, 0.09F, pruning ? 0.13F : 0.08F};
      Rect row = area.cutTop(kAnswerRowHeight);
      scene.box({row.x, row.bottom(), row.w, 1}, {scene.theme().line});
      for (std::size_t index = 0; index < cells.size(); ++index)
        scene.paragraph(
            index + 1 == cells.size() ? row : row.cutLeft(area.w * shares[index] - sizes::kGap, sizes::kGap),
            cells[index], style);
    };
    addRow({say(Msg::BoardDrawing), say(Msg::SearchButton), say(Msg::LimitLabel), say(Msg::AnswerLabel),
            say(pruning ? Msg::NeverTriedHeading : Msg::NodesHeading),
            say(pruning ? Msg::CircledHeading : Msg::RouteButton)},
           plain.bold());
    for (const SheetExercise& exercise : exercises.first(std::min(exercises.size(), kAnswersOnAPage))) {
      const auto trace = searchOf(exercise);
      const TraceView end(*trace, trace->steps());
      std::vector<std::string> cells{exercise.title, titleOf(end.options()), grouped(end.options().limit),
                                     grouped(end.best().value_or(-1))};
      if (pruning) {
        const PrunedTree tree = printedTreeOf(exercise);
        cells.insert(cells.end(), {grouped(untriedCount(tree)), cutNodesText(tree)});
      } else {
        cells.insert(cells.end(), {grouped(end.nodesSoFar() - 1), arrowsOf(end.bestRoute().value_or(Route{}))});
      }
      addRow(cells, plain);
    }
  }

  std::vector<SheetExercise> exercises_;
  ExportItem item_;
  std::size_t tables_;
  std::vector<Sheet> sheets_;
  std::size_t next_ = 0;
};

}  // namespace

std::vector<ExportItem> worksheetItems(const ExportItem& like, const std::vector<SheetExercise>& exercises,
                                       bool numbered) {
  requireRoomFor(exercises, like.sheet.task);
  std::vector<ExportItem> items;
  const auto add = [&](Picture picture, const std::string& title, const std::string& suffix) -> ExportItem& {
    std::filesystem::path path = like.path;
    path.replace_filename(pathFromUtf8(utf8Of(like.path.stem()) + suffix + utf8Of(like.path.extension())));
    return items.emplace_back(ExportItem{.path = path,
                                         .picture = picture,
                                         .title = title,
                                         .size = like.size,
                                         .chosenFormat = like.chosenFormat,
                                         .sheet = like.sheet});
  };
  const auto keySuffix = [](Picture picture) { return picture == Picture::Key ? "-key" : ""; };
  if (like.format() == ImageFormat::Pdf) {
    for (const Picture picture : {Picture::Worksheet, Picture::Key}) {
      ExportItem& item = add(picture, like.title, keySuffix(picture));
      item.pages = [exercises, item] { return std::make_unique<Homework>(exercises, item); };
    }
    return items;
  }
  for (const SheetExercise& each : exercises) {
    for (const Picture picture : {Picture::Worksheet, Picture::Key}) {
      const std::string suffix = (numbered ? "-" + std::to_string(each.number) : "") + keySuffix(picture);
      for (int number = 1; const SheetPage page : pagesOf(each, picture, like.sheet.task)) {
        ExportItem& item = add(picture, each.title, number == 1 ? suffix : suffix + "-page" + std::to_string(number));
        item.sheet.page = page;
        item.trace = [each] { return searchOf(each); };
        ++number;
      }
    }
  }
  return items;
}

}  // namespace curling
