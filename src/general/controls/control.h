// A Control is something on screen, as a test or a screen reader finds it.
#pragma once

#include <optional>

#include "general/base/enums.h"
#include "general/drawing/geometry.h"
#include "general/language/catalog.h"
#include "general/language/formatted_text.h"

namespace curling {

enum class Role : std::uint8_t {
  Button,
  Checkbox,
  Radio,
  Tab,
  Menu,
  DropDown,
  MenuItem,
  TextField,
  ListRow,
  Paragraph,
  ScrollingText,
  Hotspot,  // It has only a tip.
  Drawing,  // It is a board, a tree or a timeline.
  Splitter,
  ProgressBar,
  DialogBox,
};

enum class ControlState : std::uint8_t {
  Disabled,
  Checked,
  Focused,
  Multiline,
  Scrolls,  // It scrolls, or lies in something that does.
};

// Radio buttons and tabs come in groups, of which one member is chosen.
struct ControlGroup {
  int number = 0;  // This tells the groups of one frame apart.
  std::string name;
  bool operator==(const ControlGroup&) const = default;
};

struct Control {
  // The id is made of the scopes and the message's key, such as "Compared/Timeline". It is the same in every language.
  std::string id;
  Role role = Role::Button;
  std::string text;
  EnumSet<ControlState> state;
  Rect rect;  // This is the part of the control that can be seen.
  std::optional<ControlGroup> group;

  bool operator==(const Control&) const = default;
  bool is(ControlState wanted) const { return state.has(wanted); }
  // This says whether Enter and Space press the control.
  bool takesPress() const {
    return EnumSet{Role::Button, Role::Checkbox, Role::Radio, Role::Tab, Role::DropDown, Role::MenuItem, Role::ListRow}
        .has(role);
  }
};

// A Label holds a control's identity and its text. The text is that of the message, unless another is given.
struct Label {
  Label(Msg message) : id(message), text(say(message)) {}
  Label(Msg message, std::string shown) : id(message), text(std::move(shown)) {}
  Label(Msg message, FormattedText shown)
      : id(message), text(std::move(shown.text)), formats(std::move(shown.formats)) {}

  Msg id;
  std::string text;
  std::vector<TextFormat> formats;  // Only a paragraph draws these.
};

// A DrawnText is a line of text as it was drawn.
struct DrawnText {
  std::string text;
  Rect rect;
  bool scrolls = false;  // It lies in something that scrolls or pans, and so may stick out of it.
};

}  // namespace curling
