#include "features/exporting/pictures/export_job.h"

#include "curling/trace/comparison.h"
#include "general/image_files/png.h"
#include "general/image_files/svg.h"
#include "general/language/catalog.h"
#include "general/language/characters.h"
#include "general/platform/files.h"

namespace curling {
namespace {

using std::chrono::milliseconds;

constexpr Step kSmoothFramesPerStep = 8;
constexpr milliseconds kFrameTime{50};
constexpr milliseconds kPause{1500};
constexpr float kExportedCaptionHeight = 76;
constexpr float kExportedCodeHeight = 200;  // A sentence and eight lines of code fit in this.
constexpr float kPngDensity = 2;

Subject subjectOf(const ExportItem& item, const Trace& trace, Step step, float progress = 1) {
  return {item.title, {trace, step}, progress, item.heat, item.estimate, item.sheet};
}

// Two boards go side by side. Two pictures that have a tree go one above the other.
bool sideBySide(const ExportItem& item) { return item.picture == Picture::Board; }
float captionHeight(const ExportItem& item) {
  if (item.caption.text.empty()) return 0;
  return item.caption.hasCodeBlock() ? kExportedCodeHeight : kExportedCaptionHeight;
}

}  // namespace

std::optional<ImageFormat> formatOf(const std::filesystem::path& path) {
  const auto index = std::ranges::find(kImageExtensions, extensionOf(path)) - kImageExtensions.begin();
  return index < std::ssize(kImageExtensions) ? std::optional(static_cast<ImageFormat>(index)) : std::nullopt;
}

void requireStep(Step steps, Step step) {
  if (step <= steps) return;
  throw std::runtime_error(say(Msg::NoSuchStep, with<"step">(step), with<"count">(steps)));
}

bool goesWith(Picture picture, ImageFormat format) {
  return picture == Picture::Slides ? format == ImageFormat::Pdf
                                    : picture != Picture::Worksheet || format != ImageFormat::Gif;
}

double ExportJob::progress() const {
  const double part = pages_ ? pages_->progress() : static_cast<double>(frame_) / static_cast<double>(frames_);
  return (static_cast<double>(next_) + part) / static_cast<double>(items_.size());
}

void ExportJob::begin(const ExportItem& item) {
  Step steps = 0;
  Step still = 0;
  if (item.recording) {
    recording_ = std::make_unique<RecordingPicture>(item.recording, item.recordingView);
    steps = still = recording_->steps();
  } else if (item.run) {
    replay_ = std::make_unique<const Replay>(item.run);
    steps = replay_->steps();
    still = replay_->tellingStep();
  } else {
    trace_ = item.trace();
    steps = trace_->steps();
    still = item.picture == Picture::Tree ? steps : 0;
  }
  const bool animated = item.format() == ImageFormat::Gif;
  first_ = item.step.value_or(animated ? 0 : still);
  const Step last = animated ? item.lastStep.value_or(steps) : first_;
  requireStep(steps, std::max(first_, last));
  trees_ = {};
  if (last < first_) throw std::runtime_error(say(Msg::StepsReversed));
  if (last - first_ >= kMaxGifFrames) {
    throw std::runtime_error(say(Msg::TooManyFrames, with<"first">(first_), with<"last">(last)));
  }

  Vec natural{};
  if (recording_) {
    natural = RecordingPicture::naturalSize(item.picture);
  } else if (replay_) {
    natural = naturalRunSize(item.picture);
  } else if (animated && item.picture == Picture::Tree) {
    natural = Vec{760, 620};
  } else {
    natural = naturalSize(item.picture, subjectOf(item, *trace_, animated ? 1 : first_));
  }
  if (item.compared && sideBySide(item)) natural.x *= 2;
  if (item.compared && !sideBySide(item)) natural.y *= 2;
  natural.y += captionHeight(item);
  const float density = item.format() == ImageFormat::Png ? kPngDensity : 1;
  size_ = item.size.value_or(
      PixelSize{static_cast<int>(std::ceil(natural.x * density)), static_cast<int>(std::ceil(natural.y * density))});
  // A tree folds to the width that it is given; everything else is scaled to fit.
  const float neededWidth = item.picture == Picture::Tree && item.size ? 760 : natural.x;
  scale_ = std::min(toFloat(size_.width) / neededWidth, toFloat(size_.height) / natural.y);
  if (!animated) return;
  framesPerStep_ = std::min((kMaxGifFrames - 1) / std::max<Step>(last - first_, 1), kSmoothFramesPerStep);
  frames_ = 1 + (last - first_) * framesPerStep_;
  gif_ = std::make_unique<GifWriter>(size_, *theme_);
}

// If `share` has no value, this draws a still picture.
Scene ExportJob::drawn(Window& window, const ExportItem& item, Step step, float progress, std::optional<float> share) {
  const bool printed = item.picture == Picture::Worksheet || item.picture == Picture::Key;
  Scene scene = window.makeScene(printed ? themeOf(ThemeName::Light) : *theme_, scale_);
  Rect rest = area();
  scene.paragraph(rest.cutBottom(captionHeight(item)).inset(sizes::kRow, sizes::kSliver), item.caption,
                  {sizes::kSentenceText, scene.theme().text});
  if (recording_) {
    recording_->draw(scene, rest, item.picture, step, share.value_or(1));
    return scene;
  }
  if (replay_) {
    drawRunPicture(scene, rest, item.picture,
                   share ? RunView{*replay_, step, step - 1, progress} : RunView{*replay_, step}, trees_[0],
                   share.value_or(1));
    return scene;
  }
  const auto draw = [&](Rect part, const Subject& subject, SearchTreeLayout& tree) {
    if (share) {
      drawFrame(scene, part, item.picture, subject, tree, *share);
    } else {
      drawPicture(scene, part, item.picture, subject);
    }
  };
  if (item.compared) {
    const Step matching =
        step == trace_->steps() ? item.compared->steps() : matchingStep(*trace_, step, *item.compared);
    const Step own = share || !item.step ? matching : item.comparedStep.value_or(matching);
    const bool moves = share && step > 0 && matchingStep(*trace_, step - 1, *item.compared) != own;
    draw(sideBySide(item) ? rest.cutRight(rest.w / 2) : rest.cutBottom(rest.h / 2),
         subjectOf(item, *item.compared, own, moves ? progress : 1), trees_[1]);
  }
  draw(rest, subjectOf(item, *trace_, step, progress), trees_[0]);
  return scene;
}

void ExportJob::noteMissing(std::u32string characters, const std::string& place) {
  std::erase_if(characters, [&](char32_t code) { return !missing_.insert(code).second; });
  if (!characters.empty())
    notes_.push_back(
        say(Msg::PdfLacksCharacters, with<"place">(place), with<"characters">(codePointsText(characters))));
}

void ExportJob::writeStill(Window& window, const ExportItem& item) {
  const Scene scene = drawn(window, item, first_, 1, std::nullopt);
  if (item.format() == ImageFormat::Png)
    return saveAtomically(item.path, pngBytes(window.render(scene, size_, scale_, scene.theme().panel)));
  const Page page = pageOf(scene, {area().w, area().h});
  if (item.format() == ImageFormat::Svg) return saveAtomically(item.path, svgText(page, size_, item.title));
  PdfWriter pdf(item.title);
  noteMissing(pdf.add(page), item.title);
  saveAtomically(item.path, pdf.finish());
}

bool ExportJob::addPage(Window& window, const ExportItem& item) {
  if (!pages_) pages_ = item.pages();
  const std::optional<Page> page = pages_->advance(window);
  if (item.format() == ImageFormat::Svg) {
    if (page)
      saveAtomically(item.path,
                     svgText(*page, {static_cast<int>(page->size.x), static_cast<int>(page->size.y)}, item.title));
    return page.has_value();
  }
  if (!pdf_) pdf_ = std::make_unique<PdfWriter>(item.title);
  if (page) noteMissing(pdf_->add(*page), pages_->lastPlace());
  if (pages_->done()) saveAtomically(item.path, pdf_->finish());
  return pages_->done();
}

bool ExportJob::addFrame(Window& window, const ExportItem& item) {
  const Step stepsIn = (frame_ + framesPerStep_ - 1) / framesPerStep_;
  const float progress = 1 - toFloat(stepsIn * framesPerStep_ - frame_) / toFloat(framesPerStep_);
  const bool last = frame_ + 1 == frames_;

  const float share = last ? 1 : std::min(3 / toFloat(framesPerStep_), 1.0F);
  const Scene scene = drawn(window, item, first_ + stepsIn, progress, share);
  const milliseconds rest = progress < 1 ? milliseconds{} : 2 * kFrameTime;
  gif_->add(window.render(scene, size_, scale_, theme_->panel), frame_ == 0 || last ? kPause : kFrameTime + rest);
  ++frame_;
  if (last) saveAtomically(item.path, gif_->finish());
  return last;
}

void ExportJob::advance(Window& window) {
  const ExportItem& item = items_[next_];
  window.fonts().noteText(item.title + item.caption.text + item.sheet.instruction);
  if (item.run && frame_ == 0) window.fonts().noteText(item.run->name + item.run->source);
  if (item.recording && frame_ == 0)
    window.fonts().noteText(item.recording->program().source + item.recording->program().input);
  if (window.fonts().wantsFace()) return;  // The font is loaded before the next frame.
  if (!item.pages && !trace_ && !replay_ && !recording_) begin(item);
  if (item.pages) {
    if (!addPage(window, item)) return;
  } else if (gif_) {
    if (!addFrame(window, item)) return;
  } else {
    writeStill(window, item);
  }
  pages_.reset();
  pdf_.reset();
  ++next_;
  frame_ = 0;
  trace_.reset();
  replay_.reset();
  recording_.reset();
  gif_.reset();
}

}  // namespace curling
