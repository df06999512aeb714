// Something on screen, as a test or a screen reader finds it.
#pragma once

#include "general/base/enums.h"
#include "general/drawing/geometry.h"
#include "general/language/catalog.h"

namespace curling {

enum class Role : std::uint8_t {
  Button,
  Checkbox,
  Radio,
  Tab,
  Menu,
  MenuItem,
  TextField,
  ListRow,
  Paragraph,
  ScrollingText,
  Hotspot,  // It has only a tip.
  Drawing,  // A board, a tree or a timeline.
  Splitter,
  ProgressBar,
  DialogBox,
};

enum class ControlState : std::uint8_t {
  Disabled,
  Checked,
  Focused,
  Multiline,
  Scrolls /* It is, or lies in, something that does. */
};

struct Control {
  std::string id;  // Its scopes and its message's key, such as "Compared/Timeline": the same in every language.
  Role role = Role::Button;
  std::string text;
  EnumSet<ControlState> state;
  Rect rect;  // As much of it as can be seen.

  bool operator==(const Control&) const = default;
  bool is(ControlState wanted) const { return state.has(wanted); }
  // Whether Enter and Space press it.
  bool takesPress() const {
    return EnumSet{Role::Button, Role::Checkbox, Role::Radio, Role::Tab, Role::MenuItem, Role::ListRow}.has(role);
  }
};

// A control's identity and its text, which is that message's unless told.
struct Label {
  Label(Msg message) : id(message), text(say(message)) {}
  Label(Msg message, std::string shown) : id(message), text(std::move(shown)) {}

  Msg id;
  std::string text;
};

// A line of text as it was drawn.
struct DrawnText {
  std::string text;
  Rect rect;
  bool scrolls = false;  // It lies in something that scrolls or pans, and so may stick out of it.
};

}  // namespace curling
