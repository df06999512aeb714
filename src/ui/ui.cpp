#include "ui/ui.h"

#include "formats/encoding.h"

namespace curling {

void Ui::changeView(const std::function<void(View&)>& change) {
  View view = workspace.view();
  change(view);
  workspace.setView(view);
}

void Ui::open(Dialog dialog) {
  workspace.finishGesture();
  dialogs.push_back(std::make_shared<Dialog>(std::move(dialog)));
  ++dialogChanges;
  gui.requestFrame();
}

void Ui::close() {
  if (!dialogs.empty()) dialogs.pop_back();
  ++dialogChanges;
  gui.requestFrame();
}

void Ui::notify(std::string_view text) {
  notice = validUtf8(text);
  noticeSeconds = 2.5 + 0.03 * static_cast<double>(notice.size());
}

}  // namespace curling
