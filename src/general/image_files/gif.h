// A GifWriter builds an animated GIF in memory, one frame at a time.
#pragma once

#include <chrono>
#include <memory>

#include "general/gfx/image.h"

struct GifFileType;

namespace curling {

class GifWriter {
 public:
  // One palette, made from the theme, serves all frames, so that colours never flicker.
  GifWriter(PixelSize size, const Theme& theme);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  void add(const Image& frame, std::chrono::milliseconds duration);
  std::string finish();

 private:
  std::uint8_t indexOf(Color color);

  PixelSize size_;
  std::vector<Color> palette_;
  // This cache is indexed by the top six bits of each channel. An entry is -1 until it is needed.
  std::vector<std::int16_t> nearest_;
  std::vector<std::uint8_t> shown_;
  std::string bytes_;
  GifFileType* gif_ = nullptr;
};

}  // namespace curling
