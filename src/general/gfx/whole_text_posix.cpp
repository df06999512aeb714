// The packaged SDL2 is a layer over SDL3, and cuts what an input method commits on Wayland or a Mac at 31 bytes. SDL3's
// own event has all of it. The two have the same names for different things, so this file sees only SDL3, and is built
// on its own.
#include <SDL3/SDL_events.h>
#include <dlfcn.h>

#include <deque>
#include <string>

#include "general/gfx/whole_text.h"

namespace curling {
namespace {

std::deque<std::string>& typedTexts() {
  static std::deque<std::string> texts;
  return texts;
}

bool noteTypedText(void* /*unused*/, SDL_Event* event) {
  if (event->type == SDL_EVENT_TEXT_INPUT) typedTexts().emplace_back(event->text.text);
  return true;
}

}  // namespace

void watchTypedTexts() {
  for (const char* const name : {"libSDL3.so.0", "libSDL3.0.dylib"}) {
    void* const library = dlopen(name, RTLD_NOW | RTLD_NOLOAD);
    if (library == nullptr) continue;
    if (void* const addWatch = dlsym(library, "SDL_AddEventWatch"))
      reinterpret_cast<decltype(&SDL_AddEventWatch)>(addWatch)(noteTypedText, nullptr);
    dlclose(library);
  }
}

std::string wholeTypedText(std::string_view cut) {
  for (std::deque<std::string>& texts = typedTexts(); !texts.empty();) {
    std::string text = std::move(texts.front());
    texts.pop_front();
    if (text.starts_with(cut)) return text;
  }
  return std::string(cut);
}

}  // namespace curling
