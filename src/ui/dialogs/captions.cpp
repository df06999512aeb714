// Editing a board's title and notes, and a stop.
#include "ui/dialogs/dialogs.h"

namespace curling {
namespace {

class TitleDialog final : public Dialog {
 public:
  explicit TitleDialog(Workspace& workspace)
      : Dialog(Msg::TitleAndNotes, kSize),
        workspace_(workspace),
        title_(workspace.entry().title.str()),
        notes_(workspace.entry().notes.str()) {}

  std::optional<BoardEntry> draft() const override {
    BoardEntry entry = workspace_.entry();
    if (title_ != entry.title.str()) entry.title = title_;
    if (notes_ != entry.notes.str()) entry.notes = notes_;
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

class StopDialog final : public Dialog {
 public:
  StopDialog(Workspace& workspace, std::size_t index)
      : Dialog({Msg::StopTitle, say(Msg::StopTitle, with<"number">(static_cast<std::int64_t>(index) + 1))}, kSize),
        workspace_(workspace),
        index_(index),
        stop_(workspace.entry().stops[index]),
        moving_(!stop_.fault.empty()) {}

  std::optional<BoardEntry> draft() const override {
    BoardEntry entry = workspace_.entry();
    if (stop_ == entry.stops[index_]) return std::nullopt;
    entry.stops.set(index_, edited());
    return entry;
  }

 private:
  static constexpr Vec kSize{560, 310};
  static constexpr float kCaptionHeight = 100;

  void draw(Gui& gui, Rect inside) override {
    gui.field(Msg::CaptionField, inside.cutTop(kCaptionHeight, sizes::kGap), stop_.caption, FieldKind::Paragraphs,
              appearing());
    const bool single = !(moving_ ? workspace_.viewSettings() : stop_.view).compare;
    stop_.question ^=
        gui.checkbox(Msg::StopAsks, inside.cutTop(sizes::kControl), stop_.question, single && !stop_.runStep);
    stop_.view.code ^= gui.checkbox(Msg::StopShowsCode, inside.cutTop(sizes::kControl), stop_.view.code, single);
    moving_ ^= gui.checkbox(Msg::StopMovesHere, inside.cutTop(sizes::kControl), moving_,
                            workspace_.explorer().ready() && stop_.fault.empty());
    const std::optional<Msg> pressed = buttons(gui, {Msg::Ok, Msg::Cancel});
    if (pressed) close();
    if (pressed == Msg::Ok) workspace_.editEntry([&](BoardEntry& entry) { entry.stops.set(index_, edited()); });
  }

  Stop edited() const {
    std::optional<Stop> here = moving_ ? workspace_.stopHere(stop_.caption) : std::nullopt;
    if (!here && stop_.fault.empty()) return stop_;
    if (!here) here = Stop{stop_.caption, stop_.place, stop_.side, stop_.view};
    here->view.code = stop_.view.code;
    here->question = stop_.question;
    if (stop_.fault.empty()) here->unknown = stop_.unknown;
    return *here;
  }

  Workspace& workspace_;
  std::size_t index_;
  Stop stop_;
  bool moving_;  // A stop that could not be read has no place of its own.
};

}  // namespace

std::shared_ptr<Dialog> titleDialog(Workspace& workspace) { return std::make_shared<TitleDialog>(workspace); }

std::shared_ptr<Dialog> stopDialog(Workspace& workspace, std::size_t index) {
  return std::make_shared<StopDialog>(workspace, index);
}

}  // namespace curling
