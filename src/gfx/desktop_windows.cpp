

#include "gfx/desktop.h"
#include "text/catalog.h"

namespace curling {

// The manifest has already made the program aware of each display's scale.
void prepareDesktop(Display /*display*/) {}

std::string withoutOpenGl(std::string_view cause) { return say(Msg::NoOpenGlOnWindows, with<"cause">(cause)); }

}  // namespace curling
