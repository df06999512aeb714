#include "export/export_job.h"

#include "export/png.h"
#include "export/svg.h"
#include "platform/files.h"
#include "text/catalog.h"
#include "trace/record.h"

namespace curling {
namespace {

using std::chrono::milliseconds;

constexpr Step kSmoothFramesPerStep = 8;
constexpr milliseconds kFrameTime{50};
constexpr milliseconds kPause{1500};
constexpr Step kWorksheetEvents = 5'000'000;
constexpr float kPngDensity = 2;

}  // namespace

std::optional<ImageFormat> formatOf(const std::filesystem::path& path) {
  const auto index = std::ranges::find(kImageExtensions, extensionOf(path)) - kImageExtensions.begin();
  return index < std::ssize(kImageExtensions) ? std::optional(static_cast<ImageFormat>(index)) : std::nullopt;
}

void requireStep(Step steps, Step step) {
  if (step <= steps) return;
  throw std::runtime_error(say(Msg::NoSuchStep, with<"step">(step), with<"count">(steps)));
}

std::vector<ExportItem> worksheetItems(ExportItem like, const Board& board, const SearchOptions& options,
                                       std::optional<std::size_t> number) {
  const std::string stem = utf8Of(like.path.stem()) + (number ? "-" + std::to_string(*number) : "");
  const std::string extension = utf8Of(like.path.extension());
  like.trace = [board, options] { return recordSearch(board, options, kWorksheetEvents); };
  like.step.reset();
  like.run = {};
  std::vector<ExportItem> items{like, like};
  items[0].picture = Picture::Worksheet;
  items[0].path.replace_filename(pathFromUtf8(stem + extension));
  items[1].picture = Picture::Key;
  items[1].path.replace_filename(pathFromUtf8(stem + "-key" + extension));
  return items;
}

double ExportJob::progress() const {
  return (static_cast<double>(next_) + static_cast<double>(frame_) / static_cast<double>(frames_)) /
         static_cast<double>(items_.size());
}

void ExportJob::begin(const ExportItem& item) {
  if (item.run) replay_ = std::make_unique<const Replay>(item.run);
  if (!item.run) trace_ = item.trace();
  const bool animated = item.format() == ImageFormat::Gif;
  const Step steps = replay_ ? replay_->steps() : trace_->steps();
  const Step still = replay_ ? replay_->tellingStep() : (item.picture == Picture::Tree ? steps : 0);
  first_ = item.step.value_or(animated ? 0 : still);
  const Step last = animated ? item.lastStep.value_or(steps) : first_;
  requireStep(steps, std::max(first_, last));
  tree_ = {};
  if (last < first_) throw std::runtime_error(say(Msg::StepsReversed));
  if (last - first_ >= kMaxGifFrames) {
    throw std::runtime_error(say(Msg::TooManyFrames, with<"first">(first_), with<"last">(last)));
  }

  const Vec natural = replay_ ? naturalRunSize(item.picture)
                      : animated && item.picture == Picture::Tree
                          ? Vec{760, 620}
                          : naturalSize(item.picture, {item.title, {*trace_, animated ? 1 : first_}});
  const float density = item.format() == ImageFormat::Png ? kPngDensity : 1;
  size_ = item.size.value_or(
      Size{static_cast<int>(std::ceil(natural.x * density)), static_cast<int>(std::ceil(natural.y * density))});
  // A tree folds to the width that it is given; everything else is scaled to fit.
  const float neededWidth = item.picture == Picture::Tree && item.size ? 760 : natural.x;
  scale_ = std::min(toFloat(size_.width) / neededWidth, toFloat(size_.height) / natural.y);
  if (!animated) return;
  framesPerStep_ = std::min((kMaxGifFrames - 1) / std::max<Step>(last - first_, 1), kSmoothFramesPerStep);
  frames_ = 1 + (last - first_) * framesPerStep_;
  gif_ = std::make_unique<GifWriter>(size_, *theme_);
}

void ExportJob::writeStill(Window& window, const ExportItem& item) {
  Scene scene = window.makeScene(*theme_, scale_);
  if (replay_) drawRunPicture(scene, area(), item.picture, {*replay_, first_}, tree_, 1);
  if (trace_) drawPicture(scene, area(), item.picture, {item.title, {*trace_, first_}});
  saveAtomically(item.path, item.format() == ImageFormat::Svg
                                ? svgText(scene, size_, scale_, theme_->panel, item.title)
                                : pngBytes(window.render(scene, size_, scale_, theme_->panel)));
}

bool ExportJob::addFrame(Window& window, const ExportItem& item) {
  const Step stepsIn = (frame_ + framesPerStep_ - 1) / framesPerStep_;
  const float progress = 1 - toFloat(stepsIn * framesPerStep_ - frame_) / toFloat(framesPerStep_);
  const bool last = frame_ + 1 == frames_;
  Scene scene = window.makeScene(*theme_, scale_);
  const Step step = first_ + stepsIn;
  const float share = last ? 1 : std::min(3 / toFloat(framesPerStep_), 1.0F);
  if (replay_) drawRunPicture(scene, area(), item.picture, {*replay_, step, step - 1, progress}, tree_, share);
  if (trace_) drawFrame(scene, area(), item.picture, {item.title, {*trace_, step}, progress}, tree_, share);
  const milliseconds rest = progress < 1 ? milliseconds{} : 2 * kFrameTime;
  gif_->add(window.render(scene, size_, scale_, theme_->panel), frame_ == 0 || last ? kPause : kFrameTime + rest);
  ++frame_;
  if (last) saveAtomically(item.path, gif_->finish());
  return last;
}

void ExportJob::advance(Window& window) {
  const ExportItem& item = items_[next_];
  window.fonts().noteText(item.title);
  if (item.run && frame_ == 0) window.fonts().noteText(item.run->name + item.run->source);
  if (window.fonts().wantsSystemFont()) return;  // It comes with the next frame.
  if (!trace_ && !replay_) begin(item);
  if (gif_ && !addFrame(window, item)) return;
  if (!gif_) writeStill(window, item);
  ++next_;
  frame_ = 0;
  trace_.reset();
  replay_.reset();
  gif_.reset();
}

}  // namespace curling
