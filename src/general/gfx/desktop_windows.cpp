

#include "general/gfx/desktop.h"
#include "general/gfx/input_method.h"
#include "general/gfx/whole_text.h"
#include "general/language/catalog.h"

namespace curling {

// The manifest has already made the program aware of each display's scale.
void prepareDesktop(Display /*display*/) {}

// Here SDL sends a long text in several events.
void hidingInputMethod(const std::function<void()>& startSdl) { startSdl(); }
std::unique_ptr<InputMethod> connectInputMethod(SDL_Window* /*window*/, const InputMethod::Report& /*report*/) {
  return {};
}
void watchTypedTexts() {}
std::string wholeTypedText(std::string_view cut) { return std::string(cut); }

std::string withoutOpenGl(std::string_view cause) { return say(Msg::NoOpenGlOnWindows, with<"cause">(cause)); }

}  // namespace curling
