#include "general/image_files/gif.h"

#include <gif_lib.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr std::uint8_t kUnchanged = 255;  // This is the transparent index.

// The palette has the theme's colours, and the blends towards its two backgrounds that edges and fades produce.
std::vector<Color> paletteOf(const Theme& theme) {
  std::vector<Color> palette{theme.panel, theme.ice, theme.line, theme.onAccent,
                             mix(theme.block, {255, 255, 255}, 0.22F)};
  const auto ramp = [&](Color from, Color to, int shades) {
    for (int shade = 1; shade <= shades; ++shade)
      palette.push_back(mix(from, to, static_cast<float>(shade) / static_cast<float>(shades)));
  };
  for (const Color ink : {theme.text, theme.dim, theme.block, theme.muted, theme.push, theme.hit, theme.restore,
                          theme.goal, theme.prune}) {
    ramp(theme.panel, ink, 12);
    ramp(theme.ice, ink, 10);
  }
  ramp(theme.ice, theme.granite, 8);
  ramp(theme.granite, theme.handle, 6);
  ramp(theme.handle, theme.handleGrip, 6);
  ramp(theme.ice, mix(theme.ice, theme.shadow, 0.3F), 4);
  ramp(theme.block, theme.hit, 6);
  ramp(theme.block, theme.restore, 6);
  ramp(theme.push, theme.goal, 4);
  return palette;
}

void require(int status) {
  if (status == GIF_ERROR) throw std::runtime_error(say(Msg::CannotEncodeGif));
}

}  // namespace

GifWriter::GifWriter(PixelSize size, const Theme& theme)
    : size_(size), palette_(paletteOf(theme)), nearest_(1U << 18U, -1), shown_(size.area(), kUnchanged) {
  const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
    return count;
  };
  gif_ = EGifOpen(&bytes_, append, nullptr);
  require(gif_ == nullptr ? GIF_ERROR : GIF_OK);
  std::array<GifColorType, 256> colors{};
  std::ranges::transform(palette_, colors.begin(), [](Color color) { return GifColorType{color.r, color.g, color.b}; });
  const ColorMapObject map{colors.size(), 8, false, colors.data()};
  EGifSetGifVersion(gif_, true);
  require(EGifPutScreenDesc(gif_, size.width, size.height, 8, 0, &map));
  constexpr std::string_view kLooping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForever{1, 0, 0};
  require(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
  require(EGifPutExtensionBlock(gif_, kLooping.size(), kLooping.data()));
  require(EGifPutExtensionBlock(gif_, kForever.size(), kForever.data()));
  require(EGifPutExtensionTrailer(gif_));
}

GifWriter::~GifWriter() {
  if (gif_ != nullptr) EGifCloseFile(gif_, nullptr);
}

std::uint8_t GifWriter::indexOf(Color color) {
  std::int16_t& index = nearest_[(color.r >> 2U) << 12U | (color.g >> 2U) << 6U | color.b >> 2U];
  const auto distance = [&](Color other) {
    const auto square = [](int difference) { return difference * difference; };
    return square(color.r - other.r) + square(color.g - other.g) + square(color.b - other.b);
  };
  if (index < 0) index = static_cast<std::int16_t>(std::ranges::min_element(palette_, {}, distance) - palette_.begin());
  return static_cast<std::uint8_t>(index);
}

// Only the rows that changed are stored, and within them only the pixels that did.
void GifWriter::add(const Image& frame, std::chrono::milliseconds duration) {
  std::vector<std::uint8_t> changes(shown_.size(), kUnchanged);
  int first = size_.area() - 1;
  int last = 0;
  for (int at = 0; at < size_.area(); ++at) {
    const std::uint8_t index = indexOf(frame.pixels[at]);
    if (index == shown_[at]) continue;
    changes[at] = shown_[at] = index;
    first = std::min(first, at);
    last = at;
  }
  const int top = first / size_.width;
  const int rows = std::max(last / size_.width - top, 0) + 1;
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(duration.count() / 10), kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  require(EGifPutImageDesc(gif_, 0, top, size_.width, rows, false, nullptr));
  require(EGifPutLine(gif_, &changes[size_.indexOf(0, top)], rows * size_.width));
}

std::string GifWriter::finish() {
  require(EGifCloseFile(std::exchange(gif_, nullptr), nullptr));
  return std::move(bytes_);
}

}  // namespace curling
