// In this dialog the user chooses what goes into a page for students.
#include "app/model/workspace.h"
#include "curling/formats/lesson_page.h"
#include "curling/formats/lesson_questions.h"
#include "curling/scene/marks.h"
#include "features/exporting/ui/export_dialog.h"
#include "general/platform/packs.h"

namespace curling {
namespace {

class PageExportDialog final : public Dialog {
 public:
  PageExportDialog(Document document, std::size_t current, std::function<void(const Sharing&)> chosen)
      : Dialog(Msg::PageExportTitle, {}),
        document_(std::move(document)),
        current_(current),
        sharing_{{current}},
        chosen_(std::move(chosen)) {
    describe();
  }

 private:
  static constexpr float kWidth = 560;
  static constexpr float kSummaryHeight = 76;
  static constexpr float kWarningHeight = 40;
  static constexpr std::array kPageFormats{Msg::FormatPage, Msg::FormatScorm};
  static constexpr float kLowestList = 3 * sizes::kControl;
  static constexpr float kHighestList = 8 * sizes::kControl + sizes::kSliver;

  static bool hasProgram(const Document& document) {
    return std::ranges::any_of(document.boards, [](const BoardEntry& entry) { return entry.program || entry.run; });
  }

  // The result is empty if nothing stands in the way of the export.
  std::string troubleWithPacks() const {
    for (const Pack pack : packs_) {
      const PackState state = stateOf(pack);
      if (state == PackState::Loading) return say(Msg::LoadingPack, with<"file">(fileNameOf(pack)));
      if (state == PackState::Missing) return missingPackText(pack);
    }
    return "";
  }

  // On a low screen the list gives way first, and then the whole dialog scrolls.
  Vec size(Gui& gui) const override {
    const float otherRows = hasProgram(document_) ? 4 : 3;
    const float others = kFrameHeight + kSummaryHeight + kWarningHeight + otherRows * sizes::kControl + 4 * sizes::kGap;
    const float room = std::clamp(gui.screen().inset(sizes::kPadding).h - others, kLowestList, kHighestList);
    return {kWidth, others + std::min(toFloat(document_.boards.size()) * sizes::kControl + sizes::kSliver, room)};
  }

  // The summary is made from the copy itself, so that it cannot differ from what the page gets.
  void describe() {
    std::int64_t stops = 0;
    std::int64_t notes = 0;
    std::vector<std::string> sources;
    const Document copy = studentsCopyOf(document_, sharing_);
    for (const BoardEntry& entry : copy.boards) {
      stops += std::ssize(entry.stops);
      for (const Stop& stop : entry.stops) notes += stop.speakerNotes.empty() ? 0 : 1;
      if (const std::string name = nameOfSourceIn(entry); !name.empty()) sources.push_back(name);
    }
    packs_ = packsOf(copy, sharing_);
    summary_ = inTurn({say(Msg::PageHoldsBoards, with<"count">(std::ssize(copy.boards))),
                       stops > 0 ? say(Msg::PageHoldsStops, with<"count">(stops)) : "",
                       notes > 0 ? say(Msg::PageHoldsNotes, with<"count">(notes)) : say(Msg::PageHoldsNoNotes),
                       sources.empty() ? "" : say(Msg::PageHoldsSources, with<"files">(listed(sources))),
                       packs_.empty() || sharing_.packs ? "" : say(Msg::PageHoldsPack)});
    hasQuestions_ = !markedQuestionsOf(copy).empty();
    if (copy.boards.empty()) summary_ = say(Msg::PageNeedsABoard);
  }

  void drawBoardRow(Gui& gui, Rect row, std::size_t index) {
    const bool chosen = sharing_.boards.contains(index);
    const std::string title = boardTitleOf(document_.boards[index], index);
    if (isChosen(gui.row(title, row, {.selected = chosen, .role = Role::Checkbox})) &&
        sharing_.boards.erase(index) == 0)
      sharing_.boards.insert(index);
    const Vec mark = row.cutLeft(sizes::kControl).centre();
    if (chosen) {
      drawTick(gui.scene(), mark);
    } else {
      gui.scene().disc(mark, sizes::kGap - 1, {gui.theme().dim, 1.2F});
    }
    gui.scene().label(row, title, gui.plain(sizes::kControlText));
  }

  void draw(Gui& gui, Rect inside) override {
    const Sharing before = sharing_;
    const Rect warning = inside.cutBottom(kWarningHeight);
    const Rect summary = inside.cutBottom(kSummaryHeight, sizes::kGap);
    const Rect packs = hasProgram(document_) ? inside.cutBottom(sizes::kControl) : Rect{};
    const Rect notes = inside.cutBottom(sizes::kControl, sizes::kGap);
    std::size_t format = sharing_.scorm ? 1 : 0;
    gui.grouped(Msg::FormatLabel, [&] {
      gui.choice(inside.cutTop(sizes::kControl, sizes::kGap), kPageFormats, format, Gui::Width::Whole);
    });
    sharing_.scorm = format == 1;
    const bool all = sharing_.boards.size() == document_.boards.size();
    if (gui.checkbox(Msg::AllBoards, inside.cutTop(sizes::kControl, sizes::kGap), all)) {
      sharing_.boards = {current_};
      if (!all) {
        for (std::size_t index = 0; index < document_.boards.size(); ++index) sharing_.boards.insert(index);
      }
    }
    gui.list(Msg::BoardsMenu, inside, {document_.boards.size(), sizes::kControl, current_},
             [&](std::size_t index, Rect row) { drawBoardRow(gui, row, index); });
    sharing_.speakerNotes ^= gui.checkbox(Msg::WithSpeakerNotes, notes, sharing_.speakerNotes);
    if (hasProgram(document_)) sharing_.packs ^= gui.checkbox(Msg::WithPacks, packs, sharing_.packs);
    if (sharing_ != before) describe();
    const std::string trouble = troubleWithPacks();
    gui.paragraph({Msg::MessageText, trouble.empty() ? summary_ : trouble}, summary, gui.plain(sizes::kControlText));
    if (hasQuestions_) gui.paragraph(Msg::NotForExams, warning, gui.plain(sizes::kControlText).in(gui.theme().hit));

    const std::optional<Msg> pressed = buttons(gui, {Msg::ChooseExportFile, Msg::Cancel});
    if (pressed == Msg::Cancel) close();
    if (pressed != Msg::ChooseExportFile || sharing_.boards.empty() || !trouble.empty()) return;
    close();
    chosen_(sharing_);
  }

  Document document_;
  std::size_t current_;
  Sharing sharing_;
  std::function<void(const Sharing&)> chosen_;
  std::set<Pack> packs_;
  std::string summary_;
  bool hasQuestions_ = false;
};

}  // namespace

std::shared_ptr<Dialog> pageExportDialog(Document document, std::size_t current,
                                         std::function<void(const Sharing&)> chosen) {
  return std::make_shared<PageExportDialog>(std::move(document), current, std::move(chosen));
}

}  // namespace curling
