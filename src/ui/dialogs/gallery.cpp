#include <fmt/format.h>

#include "ui/dialogs/dialogs.h"
#include "ui/file_actions.h"
#include "workspace/levels.h"
#include "workspace/stops.h"

namespace curling {
namespace {

struct Card {
  Level level = Level::Course;
  std::size_t page = 0;
  std::string title;
  std::string summary;
  Board board;
};

std::vector<Card> cards() {
  std::vector<Card> all;
  const Document course = bundled(Level::Course).saved();
  all.reserve(course.pages.size() + 2);
  for (const auto& page : course.pages)
    all.push_back({Level::Course, all.size(), page->title, page->notes, page->board});
  const Document puzzles = bundled(Level::Puzzles).saved();
  all.push_back({Level::Puzzles, 0, "Puzzles",
                 fmt::format("{} boards to play yourself, from 2 to 10 throws.", puzzles.pages.size()),
                 puzzles.pages.back()->board});
  all.push_back({Level::Sample, kSampleSixBySix, "The contest's sample", "The six boards of the problem's statement.",
                 bundled(Level::Sample).saved().pages[kSampleSixBySix]->board});
  return all;
}

void openCard(Ui& ui, const Card& card) {
  afterAskingToSave(ui, [card](Ui& u) {
    showFile(u, bundled(card.level), card.page);
    u.workspace.setMode(card.level == Level::Puzzles ? Mode::Try : Mode::Search);
    u.welcome = false;
    if (card.level != Level::Course) return;
    goToStop(u.workspace, 0, Pace::Jump);
    u.notify("F5 presents the lesson; ] and [ go through its stops here.");
  });
}

void drawCard(Ui& ui, Rect rect, const Card& card) {
  Scene& scene = ui.scene();
  bool hovered = false;
  if (ui.gui.control(card.title, rect, hovered)) {
    ui.close();
    ui.later.emplace_back([card](Ui& u) { openCard(u, card); });
  }
  scene.box(rect, {hovered ? ui.theme().line : ui.theme().window}, sizes::kPanelRadius);
  rect = rect.inset(sizes::kGap, sizes::kSliver + 2);
  drawThumbnail(scene, rect.cutLeft(56, sizes::kGap + 2), card.board);
  scene.paragraph(rect.cutTop(20), card.title,
                  {sizes::kText - 0.5F, card.level == Level::Course ? ui.theme().text : ui.theme().push, Font::Bold});
  scene.paragraph(rect, card.summary, {sizes::kSmallText - 0.5F, ui.theme().dim});
}

}  // namespace

void openGallery(Ui& ui) {
  ui.open([all = cards()](Ui& u) {
    constexpr std::size_t kColumns = 3;
    Rect inside = dialogFrame(u, "A course in backtracking", {1000, 560});
    if (dialogButtons(u, inside, {"Close"})) u.close();
    const std::size_t rows = (all.size() + kColumns - 1) / kColumns;
    const Vec pitch{inside.w / kColumns, inside.h / toFloat(rows)};
    for (std::size_t index = 0; index < all.size(); ++index) {
      const Cell at = Size{kColumns, 1}.cellAt(static_cast<int>(index));
      drawCard(
          u,
          Rect{inside.x + pitch.x * toFloat(at.col), inside.y + pitch.y * toFloat(at.row), pitch.x, pitch.y}.inset(3),
          all[index]);
    }
  });
}

}  // namespace curling
