// This dialog edits a board's title and notes.
#include "app/ui/dialogs/dialogs.h"
#include "curling/formats/titles.h"

namespace curling {
namespace {

class TitleDialog final : public Dialog {
 public:
  explicit TitleDialog(Workspace& workspace)
      : Dialog(Msg::TitleAndNotes, kSize),
        workspace_(workspace),
        title_(workspace.entry().shownTitle()),
        notes_(workspace.entry().shownNotes()) {}

  std::optional<BoardEntry> draft() const override {
    BoardEntry entry = workspace_.entry();
    editTitle(entry, title_);
    entry.notes = entry.translations.edit(entry.notes.str(), notes_);
    return entry == workspace_.entry() ? std::nullopt : std::optional(entry);
  }

 private:
  static constexpr Vec kSize{520, 280};

  void draw(Gui& gui, Rect inside) override {
    // Taking the focus selects the title, and the next key would replace what the user has chosen to keep.
    gui.field(Msg::TitleField, inside.cutTop(sizes::kControl, sizes::kGap), title_, FieldKind::OneLine,
              appearing() && !draft());
    gui.field(Msg::NotesField, inside, notes_, FieldKind::Paragraphs);
    const std::optional<Msg> pressed = buttons(gui, {Msg::Ok, Msg::Cancel});
    if (pressed) close();
    if (pressed == Msg::Ok) workspace_.editEntry([&](BoardEntry& entry) { entry = draft().value_or(entry); });
  }

  Workspace& workspace_;
  std::string title_;
  std::string notes_;
};

}  // namespace

std::shared_ptr<Dialog> titleDialog(Workspace& workspace) { return std::make_shared<TitleDialog>(workspace); }

}  // namespace curling
