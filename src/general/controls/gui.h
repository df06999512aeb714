// ImGui's own widgets, in our look and at places given in points. Each is noted as a Control. A user's text is never an
// ImGui label or format string: it is drawn by the scene, which lies above the widgets of its window.
#pragma once

#include <utility>

#include "general/controls/control.h"
#include "general/controls/flow.h"
#include "general/gfx/window.h"

struct ImGuiWindow;

namespace curling {

// What the pointer does to a drawing.
struct Touch {
  bool hovered = false;
  bool pressed = false;  // Either button has just gone down.
  bool held = false;
  bool clicked = false;    // The left button has come up again, without a drag.
  bool secondary = false;  // The right button is the one.
  bool secondaryClicked = false;
  Vec drag;
  Vec wheel;
  Vec pan;          // By two fingers or the middle button,
  float pinch = 1;  // and how much the fingers have spread.

  bool zooms() const { return wheel.y != 0 || pinch != 1; }
  double zoom(double perNotch) const { return std::pow(perNotch, wheel.y) * pinch; }
};

enum class Icon : std::uint8_t {
  None,
  First,
  Back,
  Forward,
  Last,
  Up,
  Down,
  Close,
  Menu,
  Present,
  Target,
  Grow,
  Shrink,
  Globe
};

struct ButtonStyle {
  bool lit = false;  // It stands out.
  bool on = false;   // The same, because of a state that pressing it sets.
  bool enabled = true;
  bool flat = false;       // No background until it is hovered.
  Icon icon = Icon::None;  // In place of the text, which then only names the button.
};

struct Bounds {
  int lowest = 0;
  int highest = 0;
};

enum class FieldKind : std::uint8_t { OneLine, Paragraphs };

struct ListLayout {
  std::size_t count = 0;
  float rowHeight = sizes::kRow;
  std::optional<std::size_t> current;  // Where Tab enters the list. It is scrolled into view whenever it changes.
  float rowWidth = 0;                  // If the rows may be wider than the list.
  float margin = 0;                    // How much is kept in view above and below the current row.
};

struct RowStyle {
  bool selected = false;
  bool enabled = true;
  bool marked = true;  // Tinted while it is selected.
  Role role = Role::ListRow;
};
enum class RowUse : std::uint8_t { None, Hovered, Clicked, Entered };
constexpr bool isChosen(RowUse use) { return use == RowUse::Clicked || use == RowUse::Entered; }

class Gui {
 public:
  using Draw = std::function<void()>;

  explicit Gui(Canvas& canvas);

  // The frame and its windows, in gui.cpp.
  void beginFrame(const Theme& theme, float scale, double seconds, bool reducedMotion, bool byTouch);
  void endFrame();
  void mainWindow(const Draw& draw);
  // A dialog with another serial number is another, whatever its title. `draw` gets the room under the title.
  // With a spotlight it stands beside that, which is left undimmed.
  void modal(const Label& title, int serial, Vec size, std::optional<Rect> spotlight,
             const std::function<void(Rect)>& draw);
  static void closeModal();
  static void closePopups();
  void overlay(const Draw& draw);  // Above all windows; only for the scene.
  void scoped(std::string_view name, const Draw& draw);
  void scoped(std::size_t number, const Draw& draw) { scoped(std::to_string(number), draw); }
  void clipped(Rect rect, const Draw& draw);
  // What is drawn after this lies above all that came before, text included.
  void flush();

  Scene& scene() { return scene_; }
  const Theme& theme() const { return scene_.theme(); }
  TextStyle plain(float size = sizes::kText) const { return {size, theme().text}; }
  TextStyle dim(float size = sizes::kSmallText) const { return {size, theme().dim}; }
  Rect screen() const;
  bool onPaper() const { return canvas_.isPaper(); }
  bool hasFontFor(std::string_view text) const { return canvas_.fonts().missingIn(text).empty(); }
  float scale() const { return scale_; }
  double seconds() const { return seconds_; }
  // How much of the way an eased value goes in this frame; 1 with reduced motion.
  float easing() const { return easing_; }
  void requestFrame() { wantsFrame_ = true; }
  bool wantsFrame() const;

  const std::vector<Control>& controls() const { return controls_; }
  const std::vector<DrawnText>& texts() const { return texts_; }

  // The pointer and the keyboard, in focus.cpp.
  Vec mouse() const;
  // A pointer that has rested for a while, or since the last key or click, previews nothing.
  bool pointerMoved() const { return pointerMoved_ && hoverStrength() > 0; }
  void notePointer(bool moved);
  void rest(double seconds) { rested_ += seconds; }
  std::optional<double> secondsUntilHoverFades() const;
  static bool buttonHeld();
  bool byTouch() const { return byTouch_; }
  // Advice in the words for the way in which the user gives input.
  Msg advice(Msg forKeysAndMouse, Msg forFingers) const { return byTouch_ ? forFingers : forKeysAndMouse; }
  // Fingers have moved so far, in ImGui's units, over whatever is under the pointer.
  void slide(Vec distance, float spread);
  static bool shiftHeld();
  static bool popupOpen();
  static bool hasInput();
  // Whether ImGui has acted on all that it was given, so that it is known where the next key goes.
  bool settled() const;
  // The control with the visible focus, in the last frame.
  const Control* focus() const;
  void focusLast();
  // From outside, as a screen reader does, in the next frame.
  void requestFocus(std::string id) { wantedFocus_ = std::move(id); }
  // Holds keys back for a frame, in which some control will take the focus.
  void expectFocus() { refocusing_ = true; }
  static void dropFocus();
  // Enter, unless the control with the focus has its own use for it. In a field of several lines it takes Ctrl+Enter.
  bool accepted() const;

  // Widgets, in widgets.cpp.
  void fill(Rect rect, Color color, float radius);  // Under the widgets that come after it.
  // The background and the heading. Returns what is left inside; `heading` gets the rest of the heading's row.
  Rect panel(Rect rect, std::string_view title = {}, Rect* heading = nullptr);
  // Something for the corner of the next panel. One with a heading takes it by itself.
  void offerCorner(std::function<void(Rect)> draw) { corner_ = std::move(draw); }
  void takeCorner(Rect& row);
  Touch drawing(const Label& label, Rect rect);
  void hotspot(const Label& label, Rect rect);
  // How far the user has pulled it, across or down.
  float splitter(Msg id, Rect gap);
  bool button(const Label& label, Rect rect, const ButtonStyle& style = {});
  float buttonWidth(std::string_view text) const;
  bool checkbox(const Label& label, Rect rect, bool checked, bool enabled = true);
  bool stepper(Msg name, Rect rect, int& value, Bounds bounds, const std::string& shown = "");
  // Buttons side by side, of which one is lit. Where they do not fit, they take more rows of the rectangle.
  enum class Width : std::uint8_t { AsNeeded, Whole };
  bool choice(Rect rect, std::span<const Msg> labels, std::size_t& chosen, Width width = Width::AsNeeded);
  Flow flowOf(std::span<const Msg> labels, float room) const;
  bool tabs(Rect& row, std::span<const Label> labels, std::size_t& chosen);
  void progressBar(Msg id, Rect rect, double share);
  // For the last control, once the pointer or the focus has rested on it. `text` is called only then.
  void tip(const std::function<std::string()>& text, bool atOnce = false);
  void tip(Msg text) {
    tip([text] { return say(text); });
  }

  // In field_native.cpp and field_web.cpp.
  static bool typing();
  bool field(Msg name, Rect rect, std::string& text, FieldKind kind = FieldKind::OneLine, bool takeFocus = false);
  // Returns the text of the field that has last been changed, once.
  std::string takeTyped() { return std::exchange(typed_, {}); }
  // Typed text that ImGui would spoil is inserted into the active field instead.
  static bool needsInserting(std::string_view typed);
  void insert(std::string_view text) { inserted_ += text; }
  bool inserting() const { return !inserted_.empty(); }
  // What an input method has not yet committed.
  void showComposition(std::string text) { composition_ = std::move(text); }
  // The browser's field over this one now holds this text.
  void rewriteField(std::string id, std::string text) { rewritten_ = {std::move(id), std::move(text)}; }
  static void leaveField();
  static void abandonField();  // What it holds is not written back.
  static bool fieldLeft();     // Whether the last field has just been left.

  // In menus.cpp. The bar is cut from the left of the row; `drawItems` is called for the menu that is open.
  void menuBar(Rect& row, std::span<const Msg> titles, const std::function<void(std::size_t)>& drawItems);
  void openMenus() { menuToOpen_ = 0; }
  bool menuItem(Msg name, const std::string& keys, bool checked, bool enabled);
  static void menuSeparator();

  // In scrolling.cpp. `draw` gets the whole content's rectangle, as it is scrolled now.
  void scrolled(Msg id, Rect rect, Vec content, const std::function<void(Rect)>& draw);
  // The same for something only to be read: it takes the focus as a whole, and the keys then scroll it.
  void reader(const Label& label, Rect rect, float height, const std::function<void(Rect)>& draw,
              bool takeFocus = false);
  // Only the rows in view are drawn. Each begins with a call of row().
  void list(Msg id, Rect rect, const ListLayout& layout, const std::function<void(std::size_t, Rect)>& drawRow);
  // Says whether this list was the last thing to be clicked or tabbed to.
  bool listHasFocus(Msg id) const { return focusedList_ == id; }
  RowUse row(std::string text, Rect rect, const RowStyle& style = {});
  // Lets the last row be dragged to another. Returns the row that has been dropped on this one.
  std::optional<std::size_t> reorder(std::size_t index, Rect rect);
  // Wrapped, in smaller type if that makes it fit; otherwise it scrolls.
  void paragraph(const Label& label, Rect rect, const TextStyle& style);
  static constexpr float kScrollbar = 10;

 private:
  struct WrappedText {
    std::string id;
    std::size_t hash = 0;
    std::vector<std::string> lines;
    bool used = true;
  };

  struct FieldText {
    std::string id;
    std::string text;
  };

  void flushInto(ImDrawList& list);
  void placeAt(Rect rect) const;
  std::string idOf(Msg id) const { return scope_ + messageOf(id).key; }
  // Notes the widget that ImGui has just been given.
  void note(std::string id, Role role, std::string text, EnumSet<ControlState> state = {});
  void noteText(std::string_view text, Vec at, const TextStyle& style);

  float hoverStrength() const;
  void takeOverPasting();
  void drawComposition();
  void keepFocus();
  void scrollByKeys() const;

  Canvas& canvas_;
  Scene scene_;
  float scale_ = 0;
  double seconds_ = 0;
  float easing_ = 1;
  bool wantsFrame_ = false;
  std::string scope_;
  int clips_ = 0;
  std::vector<Control> controls_;
  std::vector<DrawnText> texts_;
  std::vector<WrappedText> wrapped_;

  std::string typed_;
  bool enterMakesLine_ = false;
  std::optional<Msg> focusedList_;
  std::string inserted_;
  std::string composition_;
  std::optional<FieldText> rewritten_;
  std::string wantedFocus_;
  bool byTouch_ = false;
  Vec slid_;
  float spread_ = 1;
  bool pointerMoved_ = false;
  double rested_ = 0;          // Since the last input.
  double readingSeconds_ = 0;  // For the tip that is shown.
  std::function<void(Rect)> corner_;
  int tipFrames_ = 0;
  bool tipShown_ = false;
  std::optional<Control> focus_;
  ImGuiWindow* mainWindow_ = nullptr;
  ImGuiWindow* focusedBeforePopup_ = nullptr;
  bool focusShownBeforePopup_ = false;
  bool popupWasOpen_ = false;
  bool refocusing_ = false;
  int modalSerial_ = 0;
  std::optional<std::size_t> menuToOpen_;
};

}  // namespace curling
