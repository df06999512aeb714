#include "export/homework.h"

#include "platform/files.h"
#include "trace/record.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr std::size_t kAnswersOnAPage = 32;
constexpr float kAnswerRowHeight = 27;
constexpr float kTableMargin = 48;
constexpr float kPrintScale = 3;
constexpr Step kMostEventsByHand = 400;

// The search in one round, with the highest limit up to its own at which its tree fits a worksheet.
SearchOptions searchByHand(const Board& board, SearchOptions options) {
  options.switches.set(Switch::Deepening, false);
  for (; options.limit > 1; --options.limit) {
    const auto trace = recordSearch(board, options, {kMostEventsByHand});
    if (fitsTheBoxes({*trace, trace->steps()})) break;
  }
  return options;
}

class Homework final : public PageSource {
 public:
  Homework(std::vector<Exercise> exercises, ExportItem item)
      : exercises_(std::move(exercises)),
        item_(std::move(item)),
        tables_(item_.picture == Picture::Key ? (exercises_.size() + kAnswersOnAPage - 1) / kAnswersOnAPage : 0) {
    if (std::ranges::none_of(exercises_, fitsAWorksheet, &Exercise::board))
      throw std::runtime_error(say(Msg::NoBoardFitsWorksheet));
  }

  bool done() const override { return next_ == tables_ + exercises_.size(); }
  double progress() const override {
    return static_cast<double>(next_) / static_cast<double>(tables_ + exercises_.size());
  }

  std::optional<Page> advance(Canvas& canvas) override {
    for (const Exercise& exercise : next_ == 0 ? std::span(exercises_) : std::span<Exercise>())
      canvas.fonts().noteText(exercise.title);
    if (canvas.fonts().wantsFace()) return std::nullopt;
    Scene scene = canvas.makeScene(themeOf(ThemeName::Light), kPrintScale);
    const Vec size = sizeOf(item_.sheet.paper);
    const std::size_t page = next_++;
    if (page < tables_) {
      drawAnswers(scene, Rect{0, 0, size.x, size.y}.inset(kTableMargin),
                  std::span(exercises_).subspan(page * kAnswersOnAPage));
      return pageOf(scene, size);
    }
    const Exercise& exercise = exercises_[page - tables_];
    if (!fitsAWorksheet(exercise.board)) return std::nullopt;
    const auto trace = recordSearch(exercise.board, searchByHand(exercise.board, exercise.options));
    drawPicture(scene, {0, 0, size.x, size.y}, item_.picture,
                {.title = exercise.title, .view = {*trace, 0}, .sheet = item_.sheet});
    return pageOf(scene, size);
  }

 private:
  static void drawAnswers(Scene& scene, Rect area, std::span<const Exercise> exercises) {
    const TextStyle plain{sizes::kSmallText, scene.theme().text};
    scene.label(area.cutTop(2 * sizes::kRow), say(Msg::AnswersTitle), {sizes::kCaptionText, plain.color, Font::Bold});
    const auto addRow = [&](const std::vector<std::string>& cells, const TextStyle& style) {
      constexpr std::array kShares{0.32F, 0.24F, 0.07F, 0.09F, 0.08F};
      Rect row = area.cutTop(kAnswerRowHeight);
      scene.box({row.x, row.bottom(), row.w, 1}, {scene.theme().line});
      for (std::size_t index = 0; index < cells.size(); ++index)
        scene.paragraph(
            index + 1 == cells.size() ? row : row.cutLeft(area.w * kShares[index] - sizes::kGap, sizes::kGap),
            cells[index], style);
    };
    addRow({say(Msg::BoardDrawing), say(Msg::SearchButton), say(Msg::LimitLabel), say(Msg::AnswerLabel),
            say(Msg::NodesHeading), say(Msg::RouteButton)},
           plain.bold());
    for (const Exercise& exercise : exercises.first(std::min(exercises.size(), kAnswersOnAPage))) {
      if (!fitsAWorksheet(exercise.board)) {
        addRow({exercise.title, exerciseNote(exercise, ImageFormat::Pdf)}, plain);
        continue;
      }
      const auto trace = recordSearch(exercise.board, searchByHand(exercise.board, exercise.options));
      const TraceView end(*trace, trace->steps());
      addRow({exercise.title, titleOf(end.options()), grouped(end.options().limit), grouped(end.best().value_or(-1)),
              grouped(end.nodesSoFar() - 1), arrowsOf(end.bestRoute().value_or(Route{}))},
             plain);
    }
  }

  std::vector<Exercise> exercises_;
  ExportItem item_;
  std::size_t tables_;
  std::size_t next_ = 0;
};

}  // namespace

std::vector<ExportItem> worksheetItems(const ExportItem& like, const std::vector<Exercise>& exercises) {
  std::vector<ExportItem> items;
  const auto addBoth = [&](const std::string& title, const std::string& number, const auto& complete) {
    for (const Picture picture : {Picture::Worksheet, Picture::Key}) {
      ExportItem item{.path = like.path,
                      .picture = picture,
                      .title = title,
                      .size = like.size,
                      .chosenFormat = like.chosenFormat,
                      .sheet = like.sheet};
      item.path.replace_filename(pathFromUtf8(utf8Of(like.path.stem()) + number +
                                              (picture == Picture::Key ? "-key" : "") + utf8Of(like.path.extension())));
      complete(item);
      items.push_back(std::move(item));
    }
  };
  if (like.format() == ImageFormat::Pdf) {
    addBoth(like.title, "", [&](ExportItem& item) {
      item.pages = [exercises, item] { return std::make_unique<Homework>(exercises, item); };
    });
    return items;
  }
  for (const Exercise& each : exercises) {
    addBoth(each.title, each.number > 0 ? "-" + std::to_string(each.number) : "", [&](ExportItem& item) {
      item.trace = [each] { return recordSearch(each.board, searchByHand(each.board, each.options)); };
    });
  }
  return items;
}

std::string exerciseNote(const Exercise& exercise, ImageFormat format) {
  if (format == ImageFormat::Pdf && !fitsAWorksheet(exercise.board)) return say(Msg::ExerciseLeftOut);
  const SearchOptions byHand = searchByHand(exercise.board, exercise.options);
  if (byHand == exercise.options) return "";
  const auto limit = with<"limit">(byHand.limit);
  return exercise.options.has(Switch::Deepening) ? say(Msg::ExerciseIsOneSearch, limit)
                                                 : say(Msg::ExerciseLowered, limit);
}

}  // namespace curling
