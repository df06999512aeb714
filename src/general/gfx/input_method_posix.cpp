// This file is built on its own, because Xlib's names clash with ours.
#include "general/gfx/input_method.h"

#ifndef __linux__

namespace curling {
void hidingInputMethod(const std::function<void()>& startSdl) { startSdl(); }
std::unique_ptr<InputMethod> connectInputMethod(SDL_Window* /*window*/, const InputMethod::Report& /*report*/) {
  return {};
}
}  // namespace curling

#else

#include <SDL_syswm.h>
#include <X11/Xlib.h>
#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "general/language/characters.h"

// This takes a function from a library that SDL has loaded, so that the program can start without X11.
#define CURLING_XLIB(name) loaded<decltype(name)>("libX11.so.6", #name)

namespace curling {
namespace {

template <typename Function>
Function* loaded(const char* library, const char* name) {
  const std::unique_ptr<void, int (*)(void*)> handle(dlopen(library, RTLD_NOW | RTLD_NOLOAD), dlclose);
  return handle ? reinterpret_cast<Function*>(dlsym(handle.get(), name)) : nullptr;
}

// This is SDL3's type of hook. An event for which the hook returns false is kept from SDL.
using EventHook = bool (*)(void*, XEvent*);
auto* hookSetter() { return loaded<void(EventHook, void*)>("libSDL3.so.0", "SDL_SetX11EventHook"); }

class XInputMethod final : public InputMethod {
 public:
  XInputMethod(::Display* display, ::Window window, XIM method, Report report)
      : display_(display),
        // Candidates appear under the window that is typed in, so we use an invisible one that follows the caret.
        caret_(CURLING_XLIB(XCreateSimpleWindow)(display, window, 0, 0, 1, 1, 0, 0, 0)),
        method_(method),
        report_(std::move(report)) {
    auto* const self = reinterpret_cast<XPointer>(this);
    XIMCallback gone{self, [](XIM, XPointer data, XPointer) { from(data).method_ = nullptr; }};
    CURLING_XLIB(XSetIMValues)(method_, XNDestroyCallback, &gone, nullptr);
    XICCallback start{self, [](XIC, XPointer, XPointer) { return kAnyLength; }};
    XIMCallback done{self, [](XIM, XPointer data, XPointer) { from(data).clear(); }};
    XIMCallback draw{self, [](XIM, XPointer data, XPointer change) {
                       from(data).compose(*reinterpret_cast<XIMPreeditDrawCallbackStruct*>(change));
                     }};
    void* const callbacks = CURLING_XLIB(XVaCreateNestedList)(0, XNPreeditStartCallback, &start, XNPreeditDoneCallback,
                                                              &done, XNPreeditDrawCallback, &draw, nullptr);
    // If the input method will not let us draw the composition, it does so itself.
    for (const XIMStyle style : {XIMPreeditCallbacks | XIMStatusNothing, XIMPreeditCallbacks | XIMStatusCallbacks,
                                 XIMPreeditNothing | XIMStatusNothing}) {
      if (context_ != nullptr) break;
      const char* const attributes = (style & XIMPreeditCallbacks) != 0 ? XNPreeditAttributes : nullptr;
      context_ = CURLING_XLIB(XCreateIC)(method_, XNInputStyle, style, XNClientWindow, caret_, XNFocusWindow, caret_,
                                         attributes, callbacks, nullptr);
    }
    CURLING_XLIB(XFree)(callbacks);
    hookSetter()([](void* data, XEvent* event) { return !from(data).takes(*event); }, this);
  }
  XInputMethod(const XInputMethod&) = delete;
  XInputMethod& operator=(const XInputMethod&) = delete;
  ~XInputMethod() override {
    hookSetter()(nullptr, nullptr);
    if (method_ != nullptr) CURLING_XLIB(XCloseIM)(method_);
  }

  void aim(std::optional<SDL_Rect> caret) override {
    if (!connected()) return;
    if (caret) CURLING_XLIB(XMoveResizeWindow)(display_, caret_, caret->x, caret->y, 1, std::max(caret->h, 1));
    if (std::exchange(active_, caret.has_value()) == caret.has_value()) return;
    if (!active_ && !composition_.empty()) CURLING_XLIB(XFree)(CURLING_XLIB(Xutf8ResetIC)(context_));
    clear();
    focus(active_);
  }

 private:
  static constexpr int kAnyLength = -1;

  static XInputMethod& from(void* data) { return *static_cast<XInputMethod*>(data); }
  bool connected() const { return method_ != nullptr && context_ != nullptr; }
  void focus(bool on) {
    if (on) {
      CURLING_XLIB(XSetICFocus)(context_);
    } else {
      CURLING_XLIB(XUnsetICFocus)(context_);
    }
  }

  bool takes(XEvent& event) {
    if (!connected()) return false;
    if (active_ && (event.type == FocusIn || event.type == FocusOut)) focus(event.type == FocusIn);
    const bool commits = event.type == KeyPress && event.xkey.keycode == 0;
    if ((event.type != KeyPress && event.type != KeyRelease) || (!active_ && !commits)) return false;
    if (CURLING_XLIB(XFilterEvent)(&event, caret_) != 0) return true;
    if (!commits) return false;
    std::string text;
    for (Status status = XBufferOverflow; status == XBufferOverflow;) {
      text.resize(CURLING_XLIB(Xutf8LookupString)(context_, &event.xkey, text.data(), static_cast<int>(text.size()),
                                                  nullptr, &status));
    }
    if (active_) report_(Stage::Committed, text);
    return true;
  }

  void clear() {
    composition_.clear();
    report_(Stage::Composing, "");
  }

  void compose(const XIMPreeditDrawCallbackStruct& change) {
    const XIMText* const added = change.text;
    if (added != nullptr && (added->encoding_is_wchar != 0 || added->string.multi_byte == nullptr)) return;
    std::u32string codes;
    for (std::string_view rest = added != nullptr ? added->string.multi_byte : ""; !rest.empty();)
      codes += takeCharacter(rest);
    composition_.replace(std::min<std::size_t>(change.chg_first, composition_.size()), change.chg_length, codes);
    std::string text;
    for (const char32_t code : composition_) appendUtf8(text, code);
    report_(Stage::Composing, text);
  }

  ::Display* display_;
  ::Window caret_;
  XIM method_;
  XIC context_ = nullptr;
  Report report_;
  std::u32string composition_;
  bool active_ = false;
};

bool isWanted() {
  const char* const modifiers = std::getenv("XMODIFIERS");
  return modifiers != nullptr && *modifiers != 0 && std::string_view(modifiers) != "@im=none" &&
         hookSetter() != nullptr;
}

}  // namespace

void hidingInputMethod(const std::function<void()>& startSdl) {
  if (!isWanted()) return startSdl();
  const std::string modifiers = std::getenv("XMODIFIERS");
  setenv("XMODIFIERS", "@im=none", 1);
  startSdl();
  setenv("XMODIFIERS", modifiers.c_str(), 1);
}

std::unique_ptr<InputMethod> connectInputMethod(SDL_Window* window, const InputMethod::Report& report) {
  SDL_SysWMinfo system{};
  SDL_VERSION(&system.version);
  if (!isWanted() || SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11) return {};
  CURLING_XLIB(XSetLocaleModifiers)("");
  auto* const method = CURLING_XLIB(XOpenIM)(system.info.x11.display, nullptr, nullptr, nullptr);
  if (method == nullptr) return {};
  return std::make_unique<XInputMethod>(system.info.x11.display, system.info.x11.window, method, report);
}

}  // namespace curling

#endif
