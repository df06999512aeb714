// These dialogs offer lessons or puzzles as cards, each with a picture of its board, under the titles of their units.
#include "app/ui/dialogs/dialogs.h"
#include "curling/scene/marks.h"
#include "features/presenting/model/student_progress.h"
#include "features/your_code/step_scene/entry_thumbnail.h"

namespace curling {
namespace {

struct GalleryCard {
  std::string title;
  std::string summary;
  BoardEntry entry;
  std::function<void()> open;
  bool ticked = false;
  bool accented = false;
  std::string unit;  // If this is not empty, the card begins a new row under this heading.
};

class Gallery final : public Dialog {
 public:
  // The card `first` has the focus at the start.
  Gallery(Msg title, std::vector<GalleryCard> cards, std::size_t first, std::function<void()> showAnswers = {})
      : Dialog(title, {}, Fit::Shrinks),
        cards_(std::move(cards)),
        first_(first),
        showAnswers_(std::move(showAnswers)) {}

 private:
  static constexpr float kWidestGallery = 1240;
  static constexpr float kNarrowestCard = 280;
  static constexpr float kThumbnail = 56;
  static constexpr float kTitleHeight = 20;
  static constexpr float kUnitHeight = 32;
  static constexpr float kLowestCard = 80;
  static constexpr float kHighestCard = 114;

  int columnsIn(float width) const {
    return std::clamp(static_cast<int>(width / kNarrowestCard), 1, static_cast<int>(cards_.size()));
  }

  // This says where a card lies. Each heading above it takes room of its own.
  struct Slot {
    int column = 0;
    float row = 0;
    float headings = 0;
  };
  std::vector<Slot> slotsIn(float width) const {
    std::vector<Slot> slots;
    Slot slot{.column = -1};
    for (const GalleryCard& card : cards_) {
      const bool beginsUnit = !card.unit.empty();
      ++slot.column;
      if (slot.column == columnsIn(width) || (beginsUnit && slot.column > 0)) slot = {0, slot.row + 1, slot.headings};
      if (beginsUnit) ++slot.headings;
      slots.push_back(slot);
    }
    return slots;
  }
  static float bottomOf(const Slot& slot, float cardHeight) {
    return (slot.row + 1) * cardHeight + slot.headings * kUnitHeight;
  }

  Vec size(Gui& gui) const override {
    const float width = std::min({kWidestGallery, gui.screen().w - 2 * sizes::kGap,
                                  toFloat(cards_.size()) * (kNarrowestCard + kThumbnail) + kFrameWidth});
    return {width, kFrameHeight + bottomOf(slotsIn(width - kFrameWidth).back(), kHighestCard)};
  }

  void draw(Gui& gui, Rect inside) override {
    const std::vector<Slot> slots = slotsIn(inside.w);
    const float height =
        std::max(std::floor((inside.h - bottomOf(slots.back(), 0)) / (slots.back().row + 1)), kLowestCard);
    const GalleryCard* chosen = nullptr;
    gui.scrolled(Msg::LessonList, inside, {0, bottomOf(slots.back(), height)}, [&](Rect content) {
      const float width = content.w / toFloat(columnsIn(inside.w));
      for (std::size_t index = 0; index < cards_.size(); ++index) {
        const GalleryCard& card = cards_[index];
        const float top = content.y + bottomOf(slots[index], height) - height;
        const Rect rect{content.x + width * toFloat(slots[index].column), top, width, height};
        gui.scoped(index, [&] {
          if (!card.unit.empty()) {
            const Rect heading{content.x, top - kUnitHeight, content.w, kUnitHeight};
            gui.paragraph({Msg::UnitHeading, card.unit}, heading.inset(sizes::kSliver, 0),
                          gui.dim(sizes::kText).bold());
          }
          if (drawCard(gui, rect.inset(sizes::kSliver - 1), card, index == first_ && appearing())) chosen = &card;
        });
      }
    });
    std::vector<Msg> names{Msg::Close};
    if (showAnswers_) names.push_back(Msg::MyAnswers);
    const std::optional<Msg> pressed = buttons(gui, names);
    if (pressed || chosen != nullptr) close();
    if (chosen != nullptr) chosen->open();
    if (pressed == Msg::MyAnswers) showAnswers_();
  }

  static bool drawCard(Gui& gui, Rect rect, const GalleryCard& card, bool comesFirst) {
    gui.fill(rect, gui.theme().window, sizes::kPanelRadius);
    const bool chosen =
        isChosen(gui.row(card.ticked ? say(Msg::TickedRow, with<"title">(card.title)) : card.title, rect));
    if (comesFirst) gui.revealLast();
    if (comesFirst && !gui.byTouch()) gui.focusLast();
    rect = rect.inset(sizes::kGap, sizes::kSliver + sizes::kHair);
    drawEntryThumbnail(gui.scene(), rect.cutLeft(kThumbnail, sizes::kGap + sizes::kHair), card.entry);
    Rect title = rect.cutTop(kTitleHeight);
    if (card.ticked) drawTick(gui.scene(), title.cutRight(kTitleHeight).centre());
    gui.paragraph({Msg::TitleField, card.title}, title,
                  gui.plain(sizes::kText - 0.5F).bold().in(card.accented ? gui.theme().push : gui.theme().text));
    gui.paragraph({Msg::NotesField, card.summary}, rect, gui.dim(sizes::kSmallText - 0.5F));
    return chosen;
  }

  std::vector<GalleryCard> cards_;
  std::size_t first_;
  std::function<void()> showAnswers_;
};

// A lesson that is begun says where the student is, in place of its summary.
std::vector<GalleryCard> cardsOf(const Document& document, Level level, const Settings& settings,
                                 const ChooseBoard& chosen) {
  std::vector<GalleryCard> cards;
  for (std::size_t index = 0; index < document.boards.size(); ++index) {
    const BoardEntry& entry = document.boards[index];
    GalleryCard card{boardTitleOf(entry, index), entry.shownNotes(), entry, [chosen, index] { chosen(index); },
                     settings.ticks.contains(tickOf(entry, level).value_or(""))};
    card.unit = entry.translations.shown(entry.unit.str());
    if (const std::optional<std::size_t> place = placeIn(entry, settings)) {
      card.summary = say(Msg::ContinueLesson, with<"stop">(static_cast<std::int64_t>(*place) + 1),
                         with<"stops">(std::ssize(entry.stops)));
      card.accented = true;
    }
    cards.push_back(std::move(card));
  }
  return cards;
}

// This returns the first card that is begun, or else the first that is not done.
std::size_t nextCardOf(const std::vector<GalleryCard>& cards) {
  auto next = std::ranges::find(cards, true, &GalleryCard::accented);
  if (next == cards.end()) next = std::ranges::find(cards, false, &GalleryCard::ticked);
  return next == cards.end() ? 0 : next - cards.begin();
}

}  // namespace

std::shared_ptr<Dialog> galleryDialog(const Settings& settings, const std::function<void(Level, std::size_t)>& chosen) {
  const auto cardsIn = [&](Level level) {
    return cardsOf(bundled(level).saved(), level, settings, [chosen, level](std::size_t at) { chosen(level, at); });
  };
  std::vector<GalleryCard> cards = cardsIn(Level::Course);
  const std::size_t first = nextCardOf(cards);
  const std::vector<GalleryCard> puzzles = cardsIn(Level::Puzzles);
  const auto solved = std::ranges::count(puzzles, true, &GalleryCard::ticked);
  cards.push_back({say(Msg::PuzzlesTitle),
                   inTurn({say(Msg::PuzzlesSummary, with<"boards">(std::ssize(puzzles))),
                           solved > 0 ? say(Msg::PuzzlesSolved, with<"solved">(solved)) : ""}),
                   puzzles.back().entry, puzzles[nextCardOf(puzzles)].open, solved == std::ssize(puzzles), true,
                   say(Msg::MoreBoards)});
  const GalleryCard sample = cardsIn(Level::Sample)[kSampleSixBySix];
  cards.push_back({say(Msg::SampleTitle), say(Msg::SampleSummary), sample.entry, sample.open, false, true});
  return std::make_shared<Gallery>(Msg::GalleryTitle, std::move(cards), first);
}

std::shared_ptr<Dialog> puzzlesDialog(const Settings& settings, const ChooseBoard& chosen) {
  std::vector<GalleryCard> cards = cardsOf(bundled(Level::Puzzles).saved(), Level::Puzzles, settings, chosen);
  const std::size_t first = nextCardOf(cards);
  return std::make_shared<Gallery>(Msg::PuzzlesTitle, std::move(cards), first);
}

std::shared_ptr<Dialog> lessonListDialog(const Workspace& workspace, const Settings& settings,
                                         const ChooseBoard& chosen, const std::function<void()>& showAnswers) {
  return std::make_shared<Gallery>(Msg::LessonList, cardsOf(workspace.document(), Level::Course, settings, chosen),
                                   workspace.boardIndex(), workspace.answers().collecting() ? showAnswers : nullptr);
}

}  // namespace curling
