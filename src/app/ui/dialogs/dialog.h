// Dialog is the base class of all dialogs, and Dialogs is the stack of those that are open.
#pragma once

#include <memory>

#include "curling/document/document.h"
#include "general/controls/gui.h"

namespace curling {

class Dialog {
 public:
  // This says what a dialog does if it is taller than the screen.
  enum class Fit : std::uint8_t { Scrolls, Shrinks };

  Dialog(Label title, Vec size, Fit fit = Fit::Scrolls) : title_(std::move(title)), size_(size), fit_(fit) {}
  virtual ~Dialog() = default;

  // If the dialog holds changes that are not in the document yet, this returns the current board with them.
  virtual std::optional<BoardEntry> draft() const { return std::nullopt; }

 protected:
  // Dialogs are drawn after the panels, so they may change the workspace at once.
  virtual void draw(Gui& gui, Rect inside) = 0;
  virtual Vec size(Gui& /*gui*/) const { return size_; }
  // This returns the part of the window that the dialog describes.
  virtual std::optional<Rect> spotlight() const { return std::nullopt; }
  void retitle(Label title) { title_ = std::move(title); }
  void close() { closed_ = true; }
  // This is true for one frame each time that the dialog comes to the top.
  bool appearing() const { return appearing_; }

  // This draws the bottom row of buttons and returns the pressed one. Call it last. Enter presses the first button.
  std::optional<Msg> buttons(Gui& gui, const std::vector<Msg>& names);
  Rect besideButtons(const Gui& gui, const std::vector<Msg>& names) const;
  // This cuts a row, draws its label at the left, and returns the room beside the label.
  static Rect labelledRow(Gui& gui, Rect& inside, Msg label);
  // This does the same for a choice, which goes under its label if it does not fit beside it.
  static void labelledChoice(Gui& gui, Rect& inside, Msg label, std::span<const Msg> names, std::size_t& chosen);
  static bool narrow(const Gui& gui, float width) { return gui.screen().w - 2 * sizes::kGap < width; }
  static constexpr float kFrameHeight = 2 * sizes::kControl + 3 * sizes::kPadding + sizes::kGap;
  static constexpr float kFrameWidth = 40;

 private:
  friend class Dialogs;

  std::optional<Msg> drawButtons(Gui& gui, const std::vector<Msg>& names) const;

  Label title_;
  Vec size_;
  Fit fit_;
  Rect buttonRow_;
  bool scrolls_ = false;
  std::vector<Msg> buttonNames_;
  std::optional<Msg> pressed_;
  bool appearing_ = true;
  bool closed_ = false;
};

struct Choice {
  Msg name;
  std::function<void()> action;
};

// Only the top dialog is shown.
class Dialogs {
 public:
  void open(std::shared_ptr<Dialog> dialog);
  void ask(Msg title, const std::string& text, const std::vector<Choice>& choices);
  void tell(Msg title, const std::string& text) { ask(title, text, {{Msg::Ok}}); }

  bool empty() const { return stack_.empty(); }
  // This says whether the screen has yet to catch up with the top of the stack.
  bool changing() const { return shown_ != (empty() ? nullptr : stack_.back()); }
  // This goes up whenever a dialog appears or goes.
  int serial() const { return serial_; }
  std::optional<BoardEntry> draft() const;
  // If the top dialog holds changes, this asks before it discards them.
  void cancelTop();
  // This is for a request from outside the window, which can come at any time. It asks first if a dialog holds changes.
  void afterClosingAll(const std::function<void()>& then);
  void draw(Gui& gui);

 private:
  std::vector<std::shared_ptr<Dialog>> stack_;
  std::shared_ptr<Dialog> shown_;
  int serial_ = 0;
};

// This parses a non-negative integer as people type it, with or without separators.
std::optional<std::int64_t> typedNumber(std::string text);

}  // namespace curling
