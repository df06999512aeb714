#include "app/ui/dialogs/dialogs.h"
#include "curling/scene/marks.h"

namespace curling {
namespace {

class Gallery final : public Dialog {
 public:
  Gallery(const std::set<std::string>& ticks, std::function<void(Level, std::size_t)> chosen)
      : Dialog(Msg::GalleryTitle, kSize, Fit::Shrinks), chosen_(std::move(chosen)) {
    const Document course = bundled(Level::Course).saved();
    for (const auto& entry : course.boards)
      cards_.push_back({Level::Course, cards_.size(), entry.shownTitle(), entry.shownNotes(), entry.board,
                        ticks.contains(tickOf(entry, Level::Course).value())});
    const Document puzzles = bundled(Level::Puzzles).saved();
    std::vector<bool> solved;
    for (const auto& entry : puzzles.boards) solved.push_back(ticks.contains(tickOf(entry, Level::Puzzles).value()));
    const auto count = std::ranges::count(solved, true);
    const std::size_t next = std::ranges::find(solved, false) - solved.begin();
    cards_.push_back({Level::Puzzles, next % solved.size(), say(Msg::PuzzlesTitle),
                      inTurn({say(Msg::PuzzlesSummary, with<"boards">(std::ssize(solved))),
                              count > 0 ? say(Msg::PuzzlesSolved, with<"solved">(count)) : ""}),
                      puzzles.boards.back().board, next == solved.size()});
    cards_.push_back({Level::Sample, kSampleSixBySix, say(Msg::SampleTitle), say(Msg::SampleSummary),
                      bundled(Level::Sample).saved().boards[kSampleSixBySix].board});
  }

 private:
  static constexpr Vec kSize{1240, 680};
  static constexpr float kNarrowestCard = 280;
  static constexpr float kThumbnail = 56;
  static constexpr float kTitleHeight = 20;
  static constexpr float kLowestCard = 80;

  struct Card {
    Level level = Level::Course;
    std::size_t index = 0;
    std::string title;
    std::string summary;
    Board board;
    bool ticked = false;
  };

  void draw(Gui& gui, Rect inside) override {
    const int columns = std::max(static_cast<int>(inside.w / kNarrowestCard), 1);
    const float rows = std::ceil(toFloat(cards_.size()) / toFloat(columns));
    const float height = std::max(std::floor(inside.h / rows), kLowestCard);
    const Card* chosen = nullptr;
    gui.scrolled(Msg::LessonList, inside, {0, height * rows}, [&](Rect content) {
      const float width = content.w / toFloat(columns);
      for (int index = 0; index < std::ssize(cards_); ++index) {
        const Cell at = Size{columns, 1}.cellAt(index);
        const Rect rect{content.x + width * toFloat(at.col), content.y + height * toFloat(at.row), width, height};
        gui.scoped(index, [&] {
          if (drawCard(gui, rect.inset(sizes::kSliver - 1), cards_[index], index == 0 && appearing() && !gui.byTouch()))
            chosen = &cards_[index];
        });
      }
    });
    if (buttons(gui, {Msg::Close}) || chosen != nullptr) close();
    if (chosen != nullptr) chosen_(chosen->level, chosen->index);
  }

  static bool drawCard(Gui& gui, Rect rect, const Card& card, bool takeFocus) {
    gui.fill(rect, gui.theme().window, sizes::kPanelRadius);
    const bool chosen =
        isChosen(gui.row(card.ticked ? say(Msg::TickedRow, with<"title">(card.title)) : card.title, rect));
    if (takeFocus) gui.focusLast();
    rect = rect.inset(sizes::kGap, sizes::kSliver + sizes::kHair);
    drawThumbnail(gui.scene(), rect.cutLeft(kThumbnail, sizes::kGap + sizes::kHair), card.board);
    Rect title = rect.cutTop(kTitleHeight);
    if (card.ticked) drawTick(gui.scene(), title.cutRight(kTitleHeight).centre());
    gui.paragraph(
        {Msg::TitleField, card.title}, title,
        gui.plain(sizes::kText - 0.5F).bold().in(card.level == Level::Course ? gui.theme().text : gui.theme().push));
    gui.paragraph({Msg::NotesField, card.summary}, rect, gui.dim(sizes::kSmallText - 0.5F));
    return chosen;
  }

  std::function<void(Level, std::size_t)> chosen_;
  std::vector<Card> cards_;
};

}  // namespace

std::shared_ptr<Dialog> galleryDialog(const std::set<std::string>& ticks,
                                      std::function<void(Level, std::size_t)> chosen) {
  return std::make_shared<Gallery>(ticks, std::move(chosen));
}

}  // namespace curling
