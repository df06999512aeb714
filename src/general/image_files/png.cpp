#include "general/image_files/png.h"

#include <png.h>

#include <stdexcept>

#include "general/language/catalog.h"

namespace curling {

std::string pngBytes(const Image& image) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = image.size.width;
  header.height = image.size.height;
  header.format = PNG_FORMAT_RGBA;
  // Flat colours compress well, so a small first guess nearly always spares the second pass.
  std::string bytes(image.pixels.size() / 2 + 4096, '\0');
  for (int attempt = 0; attempt < 2; ++attempt) {
    png_alloc_size_t size = bytes.size();
    const bool written =
        png_image_write_to_memory(&header, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) != 0;
    bytes.resize(size);
    if (written) return bytes;
  }
  throw std::runtime_error(say(Msg::CannotEncodePng, with<"cause">(static_cast<const char*>(header.message))));
}

}  // namespace curling
