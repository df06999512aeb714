#include "features/files/ui/copies_dialog.h"

#include <array>
#include <ctime>

#include "app/model/workspace.h"
#include "curling/scene/board_scene.h"
#include "curling/scene/marks.h"
#include "features/your_code/step_scene/entry_thumbnail.h"
#include "general/platform/encodings.h"

namespace curling {
namespace {

std::string localTimeText(std::chrono::system_clock::time_point time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  const std::tm* const local = std::localtime(&seconds);
  std::array<char, 32> text{};
  if (local != nullptr) std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local);
  return text.data();
}

// This returns the board that the user was working on, or null if no part of a damaged copy can be read.
const BoardEntry* lastBoardOf(const LostWork& work) {
  const SharedList<BoardEntry>& boards = work.document.boards;
  return boards.empty() ? nullptr : &boards[std::min(work.board, boards.size() - 1)];
}

std::string headingOf(const LostWork& work) {
  const BoardEntry* const entry = lastBoardOf(work);
  if (entry == nullptr) return say(Msg::DamagedCopy);
  std::string title = boardTitleOf(*entry, std::min(work.board, work.document.boards.size() - 1));
  if (entry->program) title = entry->program->shownName();
  if (work.origin.empty()) return title;
  return say(Msg::CopyOfFile, with<"file">(shownName(work.origin.filename())), with<"title">(title));
}

std::string detailsOf(const LostWork& work) {
  const auto time = with<"time">(localTimeText(work.written));
  if (!work.damage.empty()) return say(Msg::DamagedCopyDetails, time);
  return say(Msg::CopyDetails, time, with<"count">(std::ssize(work.document.boards)));
}

class CopiesDialog final : public Dialog {
 public:
  CopiesDialog(Dialogs& dialogs, Recovery::Kind kind, std::vector<LostWork> copies, OpenCopy open)
      : Dialog(kind == Recovery::Kind::Unsaved ? Msg::RestoreWork : Msg::ReopenDownload, sizeFor(copies), Fit::Shrinks),
        dialogs_(dialogs),
        kind_(kind),
        copies_(std::move(copies)),
        open_(std::move(open)) {}

 private:
  static constexpr float kWidth = 560;
  static constexpr float kRowHeight = 60;
  static constexpr float kAdviceHeight = 64;
  static constexpr std::size_t kMostRowsInView = 5;

  static Vec sizeFor(const std::vector<LostWork>& copies) {
    const float rows = toFloat(std::min(copies.size(), kMostRowsInView));
    return {kWidth, kFrameHeight + kAdviceHeight + sizes::kGap + sizes::kSliver + kRowHeight * rows};
  }

  std::string advice() const {
    const LostWork& work = copies_[current_];
    const auto boards = std::ssize(work.document.boards);
    if (work.damage.empty()) return say(kind_ == Recovery::Kind::Unsaved ? Msg::CopiesAdvice : Msg::DownloadsAdvice);
    return (boards == 0 ? say(Msg::NothingSalvaged) : say(Msg::Salvaged, with<"count">(boards))) + "\n" + work.damage;
  }

  RowUse drawRow(Gui& gui, Rect row, std::size_t index) {
    const LostWork& work = copies_[index];
    const std::string heading = headingOf(work);
    const std::string details = detailsOf(work);
    const RowUse use = gui.row(heading + "\n" + details, row, {.selected = index == current_});
    if (isChosen(use) || gui.controls().back().is(ControlState::Focused)) current_ = index;
    row = row.inset(sizes::kSliver + sizes::kHair);
    const Rect picture = row.cutLeft(row.h, sizes::kPadding);
    if (const BoardEntry* const entry = lastBoardOf(work)) drawEntryThumbnail(gui.scene(), picture, *entry);
    gui.scene().label(row.cutTop(row.h / 2), heading, gui.plain().bold());
    gui.scene().label(row, details, gui.dim());
    return use;
  }

  void draw(Gui& gui, Rect inside) override {
    const Rect below = inside.cutBottom(kAdviceHeight, sizes::kGap);
    bool entered = false;
    gui.list(Msg::FileList, inside, {copies_.size(), kRowHeight, current_},
             [&](std::size_t index, Rect row) { entered |= drawRow(gui, row, index) == RowUse::Entered; });
    gui.paragraph({Msg::MessageText, advice()}, below, gui.dim(sizes::kControlText));

    const bool readable = lastBoardOf(copies_[current_]) != nullptr;
    const std::optional<Msg> pressed = buttons(
        gui, readable ? std::vector{Msg::Restore, Msg::Discard, Msg::NotNow} : std::vector{Msg::NotNow, Msg::Discard});
    const bool restores = readable && (entered || pressed == Msg::Restore);
    if (pressed || restores) close();
    if (restores) open_(std::make_shared<LostWork>(std::move(copies_[current_])));
    if (pressed == Msg::Discard) discardCurrent();
  }

  // The remaining copies appear in a new dialog, so that a double click cannot discard two.
  void discardCurrent() {
    copies_[current_].copy.discard();
    copies_.erase(copies_.begin() + static_cast<std::ptrdiff_t>(current_));
    if (!copies_.empty()) offerCopies(dialogs_, kind_, std::move(copies_), open_);
  }

  Dialogs& dialogs_;
  Recovery::Kind kind_;
  std::vector<LostWork> copies_;
  OpenCopy open_;
  std::size_t current_ = 0;
};

}  // namespace

void offerCopies(Dialogs& dialogs, Recovery::Kind kind, std::vector<LostWork> copies, OpenCopy open) {
  dialogs.open(std::make_shared<CopiesDialog>(dialogs, kind, std::move(copies), std::move(open)));
}

}  // namespace curling
