// The few widgets that the panels are made of. ImGui routes input and edits text; what is seen is drawn as scenes,
// so no text of a user's is ever an ImGui label or format string. All sizes are in points.
#pragma once

#include <map>

#include "gfx/window.h"

namespace curling {

struct Touch {
  bool hovered = false;
  bool pressed = false;  // Either button has just gone down.
  bool held = false;
  bool clicked = false;    // The left button has come up again, without a drag.
  bool secondary = false;  // The right button is the one.
  Vec drag;
  Vec wheel;
};

enum class Icon : std::uint8_t { None, First, Back, Forward, Last, Up, Down, Close };

struct ButtonStyle {
  bool lit = false;
  bool enabled = true;
  bool flat = false;       // No background until it is hovered.
  Icon icon = Icon::None;  // In place of the label, which then only names the button.
  std::string tip;
};

enum class Field : std::uint8_t { Line, Lines };
enum class Key : std::uint8_t { Accept, Cancel };

class Gui {
 public:
  // Something on screen, as a test or a screen reader would find it.
  struct Item {
    std::string text;
    Rect rect;
  };

  explicit Gui(Window& window);

  void beginFrame(const Theme& theme, float scale, double seconds);
  void endFrame();
  // A full-window layer over the ones before. Only the one that is `live` takes input.
  void layer(int number, bool live, const std::function<void()>& draw);
  // Controls drawn under another number are other controls, even with the same names.
  static void scoped(std::size_t scope, const std::function<void()>& draw);
  void clipped(Rect rect, const std::function<void()>& draw);
  // What is drawn after this lies above all that came before, text included.
  void flush();

  Scene& scene() { return scene_; }
  const Theme& theme() const { return scene_.theme(); }
  Rect screen() const;
  float scale() const { return scale_; }
  Vec mouse() const;
  static bool shiftHeld();
  static bool mouseHeld();
  static bool typing();
  bool pressed(Key key) const;

  Touch touch(std::string_view name, Rect rect);
  // A touch that the keyboard can reach as well, in a dialog.
  bool control(std::string_view name, Rect rect, bool& hovered, bool enabled = true);
  bool button(Rect rect, std::string_view label, const ButtonStyle& style = {});
  float buttonWidth(std::string_view label) const;
  bool checkbox(Rect rect, std::string_view label, bool checked, const ButtonStyle& style = {});
  bool stepper(Rect rect, std::string_view name, int& value, int lowest, int highest, const std::string& shown = "");
  // Buttons side by side, of which one is lit.
  bool choice(Rect rect, std::initializer_list<std::string_view> labels, int& chosen);
  bool field(Rect rect, std::string_view name, std::string& text, Field kind = Field::Line, bool takeFocus = false);
  // Whether the last field has just been left.
  static bool fieldLeft();
  void progressBar(Rect rect, double share);
  // Draws only the rows in view. When `reveal` changes, that row is scrolled into view.
  void list(Rect rect, const std::string& name, std::size_t count, float rowHeight, std::optional<std::size_t> reveal,
            const std::function<void(std::size_t, Rect)>& drawRow);
  // For the item just touched, if it is hovered.
  void tip(std::string text, bool atOnce = false);
  // The background and the heading. Returns what is left inside; `heading` gets the rest of the heading's row.
  Rect panel(Rect rect, std::string_view title, Rect* heading = nullptr);

  // How much of the way an eased value goes in this frame; 1 with reduced motion.
  float easing = 1;
  void requestFrame() { wantsFrame_ = true; }
  bool wantsFrame() const { return wantsFrame_; }
  const std::vector<Item>& controls() const { return controls_; }
  const std::vector<Item>& texts() const { return texts_; }

 private:
  struct Scroll {
    float offset = 0;
    float target = 0;
    std::optional<std::size_t> revealed;
  };

  void place(std::string_view name, Rect rect);
  void drawTip();

  Window& window_;
  Scene scene_;
  float scale_ = 0;
  double seconds_ = 0;
  std::map<std::string, Scroll> scrolls_;
  std::vector<Item> controls_;
  std::vector<Item> texts_;
  std::string tip_;
  std::string lastTip_;
  double tipAge_ = 0;
  int tipFrames_ = 0;
  int liveLayer_ = 0;
  bool live_ = false;
  bool controlFocused_ = false;
  bool controlWasFocused_ = false;
  bool wantsFrame_ = false;
};

}  // namespace curling
