#include "features/exporting/ui/export_dialog.h"

namespace curling {
namespace {

class ExportDialog final : public Dialog {
 public:
  ExportDialog(Step steps, Step step, Picture suggested, ThemeName theme, std::function<void(ExportItem)> chosen)
      : Dialog(Msg::ExportTitle, kSize),
        steps_(steps),
        step_(step),
        chosen_(std::move(chosen)),
        lightSlides_(theme == ThemeName::Light) {
    kind_ = std::ranges::find(kKinds, suggested, &Kind::picture) - kKinds.begin();
    suggestFormat();
    const Step first = step == steps_ ? 0 : step;
    first_ = std::to_string(first);
    last_ = std::to_string(std::min(first + kUsualSteps, steps_));
  }

 private:
  static constexpr Vec kSize{560, 408};
  static constexpr Vec kNarrowSize{560, 532};
  static constexpr float kStepWidth = 110;
  static constexpr float kBetweenSteps = 30;
  static constexpr Step kUsualSteps = 60;

  struct Kind {
    Picture picture;
    Msg name;
    Msg advice;
    const char* stem;
  };
  static constexpr std::array<Kind, 5> kKinds{
      {{Picture::Window, Msg::PictureWindow, Msg::AdviceWindow, "window"},
       {Picture::Board, Msg::PictureBoard, Msg::AdviceBoard, "board"},
       {Picture::Tree, Msg::PictureTree, Msg::AdviceTree, "tree"},
       {Picture::Slides, Msg::PictureSlides, Msg::AdviceSlides, "slides"},
       {Picture::Worksheet, Msg::PictureWorksheets, Msg::AdviceWorksheets, "worksheet"}}};

  Picture picture() const { return kKinds[kind_].picture; }
  SheetTask task() const { return static_cast<SheetTask>(task_); }
  Msg advice() const {
    return picture() == Picture::Worksheet && task() == SheetTask::Pruning ? Msg::AdvicePruningSheets
                                                                           : kKinds[kind_].advice;
  }
  bool animated() const { return format_ == ImageFormat::Gif; }
  void suggestFormat() {
    if (picture() == Picture::Slides || picture() == Picture::Worksheet) format_ = ImageFormat::Pdf;
  }

  Vec size(Gui& gui) const override { return narrow(gui, kSize.x) ? kNarrowSize : kSize; }

  void draw(Gui& gui, Rect inside) override {
    std::array<Msg, kKinds.size()> names{};
    std::ranges::transform(kKinds, names.begin(), &Kind::name);
    const std::size_t before = kind_;
    labelledChoice(gui, inside, Msg::PictureLabel, names, kind_);
    if (kind_ != before) suggestFormat();
    drawFormats(gui, inside);
    if (animated()) {
      Rect row = labelledRow(gui, inside, Msg::StepsLabel);
      const float width = std::min(kStepWidth, (row.w - kBetweenSteps) / 2);
      gui.field(Msg::FirstStepField, row.cutLeft(width), first_);
      gui.scene().label(row.cutLeft(kBetweenSteps), "–", gui.dim(sizes::kControlText).aligned(Align::Centre));
      gui.field(Msg::LastStepField, row.cutLeft(width), last_);
    } else if (picture() == Picture::Slides) {
      lightSlides_ ^= gui.checkbox(Msg::LightTheme, inside.cutTop(sizes::kControl), lightSlides_);
      speakerNotes_ ^= gui.checkbox(Msg::WithSpeakerNotes, inside.cutTop(sizes::kControl, sizes::kGap), speakerNotes_);
    } else if (picture() == Picture::Worksheet) {
      labelledChoice(gui, inside, Msg::TaskLabel, std::array{Msg::TaskDrawTree, Msg::TaskFindPruned}, task_);
      labelledChoice(gui, inside, Msg::PaperLabel, std::array{Msg::PaperA4, Msg::PaperLetter}, paper_);
      gui.field(Msg::InstructionField, inside.cutTop(2 * sizes::kControl, sizes::kGap), instruction_,
                FieldKind::Paragraphs);
    } else if (picture() == Picture::Tree) {
      soFar_ ^= gui.checkbox(Msg::OnlySoFar, inside.cutTop(sizes::kControl, sizes::kGap), soFar_);
    }
    const std::optional<Msg> problem = animated() ? rangeProblem() : std::nullopt;
    gui.paragraph(problem.value_or(advice()), inside,
                  gui.dim(sizes::kControlText).in(problem ? gui.theme().prune : gui.theme().dim));
    const std::optional<Msg> pressed = buttons(gui, {Msg::ChooseExportFile, Msg::Cancel});
    if (pressed == Msg::Cancel) close();
    if (pressed == Msg::ChooseExportFile && !problem) choose();
  }

  void drawFormats(Gui& gui, Rect& inside) {
    std::vector<ImageFormat> formats{ImageFormat::Png, ImageFormat::Svg, ImageFormat::Gif, ImageFormat::Pdf};
    std::erase_if(formats, [&](ImageFormat format) { return !goesWith(picture(), format); });
    std::vector<Msg> names(formats.size());
    std::ranges::transform(formats, names.begin(), [](ImageFormat format) {
      return entryFor(format, std::array{Msg::FormatPng, Msg::FormatSvg, Msg::FormatGif, Msg::FormatPdf});
    });
    std::size_t chosen = std::ranges::find(formats, format_) - formats.begin();
    labelledChoice(gui, inside, Msg::FormatLabel, names, chosen);
    format_ = formats.at(chosen);
  }

  std::optional<Msg> rangeProblem() const {
    const std::optional<Step> first = typedNumber(first_);
    const std::optional<Step> last = typedNumber(last_);
    if (!first || !last || *first > *last || *last > steps_) return Msg::BadStepRange;
    if (*last - *first >= kMaxGifFrames) return Msg::RangeTooLong;
    return std::nullopt;
  }

  void choose() {
    ExportItem item{.path = std::string(kKinds[kind_].stem).append(entryFor(format_, kImageExtensions)),
                    .picture = picture(),
                    .sheet = {static_cast<PaperSize>(paper_), instruction_, task()},
                    .speakerNotes = speakerNotes_ && picture() == Picture::Slides,
                    .slideTheme = lightSlides_ ? ThemeName::Light : ThemeName::Dark};
    if (picture() != Picture::Tree || soFar_) item.step = step_;
    if (animated()) {
      item.step = typedNumber(first_);
      item.lastStep = typedNumber(last_);
    }
    close();
    chosen_(item);
  }

  Step steps_;
  Step step_;
  std::function<void(ExportItem)> chosen_;
  bool lightSlides_;
  std::size_t kind_ = 0;
  ImageFormat format_ = ImageFormat::Png;
  std::size_t task_ = 0;
  std::size_t paper_ = 0;
  std::string instruction_;
  bool speakerNotes_ = false;
  bool soFar_ = false;
  std::string first_;
  std::string last_;
};

class ExportProgress final : public Dialog {
 public:
  ExportProgress(Window& window, const std::vector<ExportItem>& items, const Theme& theme, ExportEnded ended)
      : Dialog(Msg::Exporting, kSize), window_(window), job_(items, theme), ended_(std::move(ended)) {}

 private:
  static constexpr Vec kSize{420, 140};

  void draw(Gui& gui, Rect inside) override {
    gui.progressBar(Msg::Exporting, inside, job_.progress());
    gui.requestFrame();
    if (buttons(gui, {Msg::Cancel})) return close();
    std::optional<std::string> failure;
    try {
      job_.advance(window_);
    } catch (const std::runtime_error& error) {
      failure = sentenceOf(error);
    }
    if (!failure && !job_.done()) return;
    close();
    ended_(failure, job_.notes());
  }

  Window& window_;
  ExportJob job_;
  ExportEnded ended_;
};

}  // namespace

std::shared_ptr<Dialog> exportDialog(Step steps, Step step, Picture suggested, ThemeName theme,
                                     std::function<void(ExportItem)> chosen) {
  return std::make_shared<ExportDialog>(steps, step, suggested, theme, std::move(chosen));
}

std::shared_ptr<Dialog> exportProgress(Window& window, const std::vector<ExportItem>& items, const Theme& theme,
                                       ExportEnded ended) {
  return std::make_shared<ExportProgress>(window, items, theme, std::move(ended));
}

}  // namespace curling
