#include "app/ui/double_click.h"

namespace curling {
namespace {

// A row's id is only its position, so its text tells whether it is still the same row. The text of a button or of a
// drawing may change while it stays the same control.
std::vector<std::string> targetsAt(Vec point, const std::vector<Control>& controls) {
  std::vector<std::string> targets;
  for (const Control& control : controls) {
    if (control.role == Role::Paragraph || !control.rect.contains(point)) continue;
    targets.push_back(control.role == Role::ListRow ? control.id + control.text : control.id);
  }
  return targets;
}

}  // namespace

bool hasSameTargetAt(Vec point, const ClickTargets& first, const ClickTargets& second) {
  return first.dialog == second.dialog && targetsAt(point, first.controls) == targetsAt(point, second.controls);
}

}  // namespace curling
