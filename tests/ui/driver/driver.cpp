#include "ui/driver/driver.h"

#include <SDL.h>
#include <imgui_internal.h>

namespace curling::test {
namespace {

SDL_Event eventOf(Uint32 type) {
  SDL_Event event;
  SDL_zero(event);  // Braces would clear only the union's first member.
  event.type = type;
  return event;
}

}  // namespace

Driver::Driver(Size size, const std::filesystem::path& home, Step maxEvents, Window::Display display)
    : app_({display, home, size, maxEvents}) {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.ErrorCallbackUserData = &imguiError_;
  context.ErrorCallback = [](ImGuiContext*, void* error, const char* message) {
    *static_cast<std::string*>(error) = message;
  };
  frames(2);
  app_.present();
}

void Driver::frames(int count, double seconds) {
  for (int frame = 0; frame < count || !ImGui::GetCurrentContext()->InputEventsQueue.empty(); ++frame) {
    app_.buildFrame(seconds);
    if (ImGui::GetCurrentContext()->DebugDrawIdConflictsId != 0) imguiError_ = "two items share an ID";
    if (!imguiError_.empty()) throw std::runtime_error("ImGui: " + imguiError_);
  }
}

void Driver::settle() {
  do {
    frames(2, 0.05);
    std::this_thread::yield();
  } while (app_.busy() || workspace().explorer.recording() || workspace().insights.working());
  frames(1);
}

void Driver::pushKey(SDL_Keycode key, int modifiers) {
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event = eventOf(type);
    event.key.windowID = SDL_GetWindowID(ui().window.handle());
    event.key.state = type == SDL_KEYDOWN ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym = {SDL_GetScancodeFromKey(key), key, static_cast<Uint16>(type == SDL_KEYDOWN ? modifiers : 0)};
    SDL_PushEvent(&event);
  }
}

void Driver::key(SDL_Keycode key, int modifiers) {
  pushKey(key, modifiers);
  frames(3);
}

void Driver::keys(std::initializer_list<SDL_Keycode> pressed, int modifiers) {
  for (const SDL_Keycode each : pressed) key(each, modifiers);
}

// Into ImGui's queue, where the backend puts it: SDL cannot carry the text of an event that a program pushes.
void Driver::type(const std::string& text) {
  frames(2);
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  frames(2);
}

void Driver::moveTo(Vec point) {
  SDL_Event event = eventOf(SDL_MOUSEMOTION);
  event.motion.windowID = SDL_GetWindowID(ui().window.handle());
  event.motion.x = static_cast<int>(std::lround(point.x * ui().gui.scale()));
  event.motion.y = static_cast<int>(std::lround(point.y * ui().gui.scale()));
  SDL_PushEvent(&event);
  frames(1);
}

void Driver::pushButton(bool down, bool right) {
  SDL_Event event = eventOf(down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP);
  event.button.windowID = SDL_GetWindowID(ui().window.handle());
  event.button.button = right ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
  event.button.state = down ? SDL_PRESSED : SDL_RELEASED;
  SDL_PushEvent(&event);
}

void Driver::click(Vec point, bool right) {
  moveTo(point);
  pushButton(true, right);
  pushButton(false, right);
  frames(4);
}

void Driver::drag(Vec from, Vec to, bool right) {
  moveTo(from);
  pushButton(true, right);
  frames(1);
  moveTo(to);
  pushButton(false, right);
  frames(2);
}

void Driver::wheel(Vec point, int notches) {
  moveTo(point);
  SDL_Event event = eventOf(SDL_MOUSEWHEEL);
  event.wheel.windowID = SDL_GetWindowID(ui().window.handle());
  event.wheel.y = notches;
  event.wheel.preciseY = toFloat(notches);
  SDL_PushEvent(&event);
  frames(2);
}

void Driver::resize(Size size) {
  SDL_SetWindowSize(ui().window.handle(), size.width, size.height);
  frames(2);
}

void Driver::drop(const std::filesystem::path& path) {
  SDL_Event event = eventOf(SDL_DROPFILE);
  event.drop.file = SDL_strdup(path.c_str());
  app_.handle(event);  // As with text, SDL's queue would not keep the name.
  frames(2);
}

void Driver::closeWindow() {
  SDL_Event event = eventOf(SDL_QUIT);
  SDL_PushEvent(&event);
  frames(2);
}

void Driver::choosePath(const std::filesystem::path& path) {
  type(path.string());
  key(SDLK_RETURN);
}

bool Driver::hasControl(const std::string& control) {
  return std::ranges::count(ui().gui.controls(), control, &Gui::Item::text) > 0;
}

Rect Driver::rectOf(const std::string& control, int which) {
  for (const Gui::Item& item : ui().gui.controls()) {
    if (item.text == control && which-- == 0) return item.rect;
  }
  throw std::runtime_error("no control \"" + control + "\" in: " + screenText());
}

Vec Driver::cell(Cell at) {
  const Rect ice = rectOf("Board");
  const float side = ice.w / toFloat(workspace().board().size().width);
  return ice.corner() + Vec{toFloat(at.col) + 0.5F, toFloat(at.row) + 0.5F} * side;
}

std::string Driver::screenText() {
  std::string text;
  for (const Gui::Item& item : ui().gui.texts()) text += item.text + " ";
  return text;
}

}  // namespace curling::test
