#include <SDL_hints.h>

#include <cstdlib>

#include "general/gfx/desktop.h"
#include "general/language/catalog.h"

namespace curling {

void prepareDesktop([[maybe_unused]] Display display) {
#ifdef __linux__
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (display == Display::None) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  } else if (std::getenv("DISPLAY") != nullptr && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
    // The packaged SDL draws no title bar of its own, and GNOME's Wayland draws none for it.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
  }
#endif
}

std::string withoutOpenGl(std::string_view cause) { return say(Msg::NoOpenGl, with<"cause">(cause)); }

}  // namespace curling
