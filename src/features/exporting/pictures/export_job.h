// An ExportJob writes pictures a piece at a time, so that the window can show progress and cancel in between.
#pragma once

#include <filesystem>
#include <set>

#include "features/exporting/pictures/page_source.h"
#include "features/your_code/run_scene/run_pictures.h"
#include "features/your_code/step_scene/recording_picture.h"
#include "general/gfx/window.h"
#include "general/image_files/gif.h"
#include "general/pdf/pdf.h"

namespace curling {

enum class ImageFormat : std::uint8_t { Png, Svg, Gif, Pdf };
inline constexpr std::array<std::string_view, 4> kImageExtensions{".png", ".svg", ".gif", ".pdf"};
inline constexpr Step kMaxGifFrames = 2'000;

std::optional<ImageFormat> formatOf(const std::filesystem::path& path);

// This throws std::runtime_error if `step` is greater than `steps`.
void requireStep(Step steps, Step step);

// This says whether the picture can be written in the format.
bool goesWith(Picture picture, ImageFormat format);

struct ExportItem {
  using MakePages = std::function<std::unique_ptr<PageSource>()>;

  std::filesystem::path path;
  Picture picture = Picture::Window;
  std::string title;
  std::function<std::shared_ptr<const Trace>()> trace;  // This is called when the item's turn comes.
  std::optional<Step> step;                             // The default is the start, or the end for a still tree.
  std::optional<Step> lastStep;                         // A GIF stops at this step. The default is the end.
  std::optional<PixelSize> size;
  std::optional<ImageFormat> chosenFormat;  // This overrides the format that the path's extension names.
  SharedRun run;              // A run replaces the trace. Its still picture shows Replay::tellingStep() by default.
  SharedRecording recording;  // So does a recording. Its still picture shows the last step by default.
  ViewSettings recordingView;

  SheetStyle sheet;
  bool speakerNotes = false;
  ThemeName slideTheme = ThemeName::Light;
  MakePages pages;  // For a PDF or an SVG, pages can replace the trace and the run.
  // These members describe what else is on screen.
  std::shared_ptr<const Trace> compared;
  std::optional<Step> comparedStep;  // The default is the step that matches `step`.
  FormattedText caption;
  bool heat = false;
  bool estimate = false;

  ImageFormat format() const { return chosenFormat.value_or(formatOf(path).value_or(ImageFormat::Png)); }
};

class ExportJob {
 public:
  ExportJob(std::vector<ExportItem> items, const Theme& theme) : items_(std::move(items)), theme_(&theme) {}

  // This draws one picture, page or GIF frame, and must be called within a frame of the window. A file is written only
  // when it is complete. This throws a std::runtime_error that names the limit or the failure.
  void advance(Window& window);
  bool done() const { return next_ == items_.size(); }
  std::size_t written() const { return next_; }
  double progress() const;
  // Each note names characters that a PDF lacks, and the place where they first occur.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void begin(const ExportItem& item);

  Scene drawn(Window& window, const ExportItem& item, Step step, float progress, std::optional<float> share);
  void noteMissing(std::u32string characters, const std::string& place);
  void writeStill(Window& window, const ExportItem& item);
  bool addPage(Window& window, const ExportItem& item);
  bool addFrame(Window& window, const ExportItem& item);
  Rect area() const { return {0, 0, toFloat(size_.width) / scale_, toFloat(size_.height) / scale_}; }

  std::vector<ExportItem> items_;
  const Theme* theme_;
  std::size_t next_ = 0;
  std::set<char32_t> missing_;
  std::vector<std::string> notes_;

  // These members belong to the item that is being exported.
  std::shared_ptr<const Trace> trace_;
  std::unique_ptr<const Replay> replay_;
  std::unique_ptr<RecordingPicture> recording_;
  Step first_ = 0;
  PixelSize size_;
  float scale_ = 1;
  std::unique_ptr<GifWriter> gif_;
  std::unique_ptr<PageSource> pages_;
  std::unique_ptr<PdfWriter> pdf_;
  std::array<SearchTreeLayout, 2> trees_;
  Step frame_ = 0;
  Step frames_ = 1;
  Step framesPerStep_ = 1;
};

}  // namespace curling
