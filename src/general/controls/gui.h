// Gui draws ImGui's widgets in our style, at places given in points, and notes each as a Control. A user's text is
// never an ImGui label or format string: it is drawn by the scene, which lies above the widgets of its window.
#pragma once

#include <utility>

#include "general/controls/control.h"
#include "general/controls/flow.h"
#include "general/gfx/window.h"

struct ImGuiWindow;

namespace curling {

// A Touch is what the pointer does to a drawing.
struct Touch {
  bool hovered = false;
  bool pressed = false;  // Either button has just gone down.
  bool held = false;
  bool clicked = false;    // The left button has come up again, without a drag.
  bool secondary = false;  // The right button is down.
  bool secondaryClicked = false;
  Vec drag;
  Vec wheel;
  Vec pan;          // Two fingers or the middle button have moved this far.
  float pinch = 1;  // The fingers have spread by this factor.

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
  Globe,
  Panels
};

struct ButtonStyle {
  bool lit = false;  // It stands out.
  bool on = false;   // It stands out because of a state that pressing it sets.
  bool enabled = true;
  bool flat = false;       // It has no background until it is hovered.
  Icon icon = Icon::None;  // An icon replaces the text, which then only names the button.
};

struct Bounds {
  int lowest = 0;
  int highest = 0;
};

// A monospaced field has several lines, which are not wrapped. A field for code is the same, but draws only its caret
// and its selection. It must be as large as its text and lie in something that scrolls, whose owner draws the text.
enum class FieldKind : std::uint8_t { OneLine, Paragraphs, Monospaced, Code };

struct ListLayout {
  std::size_t count = 0;
  float rowHeight = sizes::kRow;
  std::optional<std::size_t> current;  // Tab enters the list here. This row is scrolled into view when it changes.
  float rowWidth = 0;                  // This is set if the rows may be wider than the list.
  float margin = 0;                    // This much is kept in view above and below the current row.
  std::function<void(Rect)> drawOver;  // This is given the rectangle of all the rows, after they are drawn.
};

struct RowStyle {
  bool selected = false;
  bool enabled = true;
  bool marked = true;  // The row is tinted while it is selected.
  Role role = Role::ListRow;
};
enum class RowUse : std::uint8_t { None, Hovered, Clicked, Entered };
constexpr bool isChosen(RowUse use) { return use == RowUse::Clicked || use == RowUse::Entered; }

class Gui {
 public:
  using Draw = std::function<void()>;

  explicit Gui(Canvas& canvas);

  // These functions, in gui.cpp, handle the frame and its windows.
  void beginFrame(const Theme& theme, float scale, double seconds, bool reducedMotion, bool byTouch);
  void endFrame();
  void mainWindow(const Draw& draw);
  // A new serial number makes a new dialog, whatever its title. `draw` gets the room under the title. If there is a
  // spotlight, the dialog stands beside it, and the spotlight is not dimmed.
  void modal(const Label& title, int serial, Vec size, std::optional<Rect> spotlight,
             const std::function<void(Rect)>& draw);
  static void closeModal();
  static void closePopups();
  void overlay(const Draw& draw);  // This draws above all windows. `draw` may use only the scene.
  void scoped(std::string_view name, const Draw& draw);
  void scoped(std::size_t number, const Draw& draw) { scoped(std::to_string(number), draw); }
  // The radio buttons and tabs that are drawn here form one group. If there is no name, an outer group gives it.
  void grouped(std::optional<Msg> name, const Draw& draw);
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
  // An eased value goes this share of its way in this frame. The share is 1 with reduced motion.
  float easing() const { return easing_; }
  void requestFrame() { wantsFrame_ = true; }
  bool wantsFrame() const;

  const std::vector<Control>& controls() const { return controls_; }
  const std::vector<DrawnText>& texts() const { return texts_; }

  // These functions, in focus.cpp, handle the pointer and the keyboard.
  Vec mouse() const;
  static bool hasMouse();
  // A pointer previews nothing if it has rested for a while, or has not moved since the last key or click.
  bool pointerMoved() const { return pointerMoved_ && hoverStrength() > 0; }
  void notePointer(bool moved);
  void rest(double seconds) { rested_ += seconds; }
  std::optional<double> secondsUntilHoverFades() const;
  static bool buttonHeld();
  bool byTouch() const { return byTouch_; }
  // This chooses the advice that suits the user's input device.
  Msg advice(Msg forKeysAndMouse, Msg forFingers) const { return byTouch_ ? forFingers : forKeysAndMouse; }
  // Fingers have moved this far, in ImGui's units, over whatever is under the pointer.
  void slide(Vec distance, float spread);
  static bool shiftHeld();
  static bool popupOpen();
  static bool hasInput();
  // This says whether ImGui has acted on all that it was given, so that it is known where the next key goes.
  bool settled() const;
  // This returns the control that had the visible focus in the last frame, or null.
  const Control* focus() const;
  void focusLast();
  // This scrolls the last control into view.
  void revealLast();
  // This moves the focus in the next frame. It is for requests from outside, such as a screen reader's.
  void requestFocus(std::string id) { wantedFocus_ = std::move(id); }
  // This holds keys back for a frame, in which some control will take the focus.
  void expectFocus() { refocusing_ = true; }
  static void dropFocus();
  // This says whether Enter was pressed, unless the control with the focus has its own use for that key. In a field of
  // several lines the user must press Ctrl+Enter.
  bool accepted() const;

  // These functions, in widgets.cpp, draw the widgets.
  void fill(Rect rect, Color color, float radius);  // The fill lies under the widgets that come after it.
  // This draws the background and the heading, and returns the room inside. `heading` gets the rest of its row.
  Rect panel(Rect rect, std::string_view title = {}, Rect* heading = nullptr);
  // This offers something to draw in the next panel's corner. A panel with a heading takes it automatically.
  void offerCorner(std::function<void(Rect)> draw) { corner_ = std::move(draw); }
  void takeCorner(Rect& row);
  Touch drawing(const Label& label, Rect rect);
  void hotspot(const Label& label, Rect rect);
  // This returns how far the user has pulled the splitter, across or down.
  float splitter(Msg id, Rect gap);
  bool button(const Label& label, Rect rect, const ButtonStyle& style = {});
  float buttonWidth(std::string_view text) const;
  bool checkbox(const Label& label, Rect rect, bool checked, bool enabled = true);
  bool stepper(Msg name, Rect rect, int& value, Bounds bounds, const std::string& shown = "");
  // A choice is a row of buttons, of which one is lit. If they do not fit, they take more rows of the rectangle.
  enum class Width : std::uint8_t { AsNeeded, Whole };
  bool choice(Rect rect, std::span<const Msg> labels, std::size_t& chosen, Width width = Width::AsNeeded,
              Role role = Role::Radio);
  Flow flowOf(std::span<const Msg> labels, float room) const;
  bool tabs(Rect& row, std::span<const Label> labels, std::size_t& chosen);
  void progressBar(Msg id, Rect rect, double share);
  // The last control shows this tip once the pointer or the focus has rested on it. `text` is called only then.
  void tip(const std::function<std::string()>& text, bool atOnce = false);
  void tip(Msg text) {
    tip([text] { return say(text); });
  }

  // These functions are in field_native.cpp and field_web.cpp.
  static bool typing();
  bool field(Msg name, Rect rect, std::string& text, FieldKind kind = FieldKind::OneLine, bool takeFocus = false,
             float textSize = sizes::kText);
  // This is the distance between the lines in a field for code.
  float codeLineHeight(float textSize) const;
  // This returns the text of the field that was last changed, but only once.
  std::string takeTyped() { return std::exchange(typed_, {}); }
  // Typed text that ImGui would spoil is inserted into the active field instead.
  static bool needsInserting(std::string_view typed);
  void insert(std::string_view text) { inserted_ += text; }
  bool inserting() const { return !inserted_.empty(); }
  // The composition is the text that an input method has not yet committed.
  void showComposition(std::string text) { composition_ = std::move(text); }
  // The browser's field over this one now holds this text.
  void rewriteField(std::string id, std::string text) { rewritten_ = {std::move(id), std::move(text)}; }
  static void leaveField();
  static void abandonField();  // The field's text is not written back.
  static bool fieldLeft();     // This says whether the user has just left the last field.

  // These are in menus.cpp. The bar is cut from the left of the row. `drawItems` is called for the open menu. In a low
  // window the items move closer together, so that a menu of `mostItems` still fits.
  void menuBar(Rect& row, std::span<const Msg> titles, std::size_t mostItems,
               const std::function<void(std::size_t)>& drawItems);
  // A drop-down is a button that shows the present choice, and opens a menu. The label's message names the choice.
  void dropDown(const Label& label, Rect rect, const Draw& drawItems);
  float dropDownWidth(std::string_view text) const;
  void openMenus() { menuToOpen_ = 0; }
  bool menuItem(Msg name, const std::string& keys, bool checked, bool enabled);
  static void menuSeparator();

  // These are in scrolling.cpp. `draw` gets the whole content's rectangle, at its current scroll position.
  void scrolled(Msg id, Rect rect, Vec content, const std::function<void(Rect)>& draw);
  static void scrollToTop();  // This is called from within `draw`.
  // This is like scrolled(), for content that is only read. It takes the focus as a whole, and the keys scroll it.
  void reader(const Label& label, Rect rect, float height, const std::function<void(Rect)>& draw,
              bool takeFocus = false);
  // Only the rows in view are drawn. Each begins with a call of row().
  void list(Msg id, Rect rect, const ListLayout& layout, const std::function<void(std::size_t, Rect)>& drawRow);
  // This says whether the list was the last thing to be clicked or tabbed to.
  bool listHasFocus(Msg id) const { return focusedList_ == id; }
  RowUse row(std::string text, Rect rect, const RowStyle& style = {});
  // This lets the user drag the row that was just drawn. It returns the row that has been dropped on this one.
  std::optional<std::size_t> reorder(std::size_t index, Rect rect);
  // The text is wrapped, in smaller type if that makes it fit. Otherwise it scrolls.
  void paragraph(const Label& label, Rect rect, const TextStyle& style);
  static constexpr float kScrollbar = 10;

 private:
  struct WrappedText {
    std::string id;
    std::size_t hash = 0;
    std::vector<TextFormat> formats;
    Color color;
    WrappedParagraph paragraph;
    bool used = true;
  };

  struct FieldText {
    std::string id;
    std::string text;
  };

  void drawMenu(Msg name, float air, const Draw& drawItems);
  void flushInto(ImDrawList& list);
  void placeAt(Rect rect) const;
  std::string idOf(Msg id) const { return scope_ + messageOf(id).key; }
  // This notes the widget that ImGui has just been given.
  void note(std::string id, Role role, std::string text, EnumSet<ControlState> state = {});
  void noteText(std::string_view text, Vec at, const TextStyle& style);

  float hoverStrength() const;
  void takeOverPasting();
  void drawComposition();
  void followCaret(Rect field);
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
  int groups_ = 0;
  std::optional<ControlGroup> group_;
  std::vector<Control> controls_;
  std::vector<DrawnText> texts_;
  std::vector<WrappedText> wrapped_;

  std::string typed_;
  bool enterMakesLine_ = false;
  std::optional<Msg> focusedList_;
  std::string inserted_;
  std::string composition_;
  Vec caret_;  // The caret was last seen here, measured from the corner of its field.
  std::optional<FieldText> rewritten_;
  std::string wantedFocus_;
  bool byTouch_ = false;
  Vec slid_;
  float spread_ = 1;
  bool pointerMoved_ = false;
  double rested_ = 0;          // This many seconds have passed since the last input.
  double readingSeconds_ = 0;  // The user gets this long to read the tip that is shown.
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
