#include <fmt/format.h>

#include "search/words.h"
#include "solver/generator.h"
#include "ui/dialogs/dialogs.h"
#include "workspace/pages.h"

namespace curling {
namespace {

constexpr Step kEventsByHand = 120;

class GenerateDialog {
 public:
  explicit GenerateDialog(const Ui& ui)
      : size_(ui.workspace.board().size()), seed_(std::to_string(ui.workspace.document().pages.size())) {}

  void operator()(Ui& ui) {
    Gui& gui = ui.gui;
    Rect inside = dialogFrame(ui, "Generate a board", {470, 316});
    Rect row = labelledRow(ui, inside, "Size");
    gui.stepper(row.cutLeft(80), "Width", size_.width, 1, kMaxSide);
    ui.scene().label(row.cutLeft(22), "×", {sizes::kText, ui.theme().dim, Font::Regular, Align::Centre});
    gui.stepper(row.cutLeft(80), "Height", size_.height, 1, kMaxSide);
    gui.stepper(labelledRow(ui, inside, "Answer").cutLeft(182), "Answer", throws_, 0, kMaxLimit,
                throws_ == 0 ? "-1, no route" : counted(throws_, "throw"));
    gui.field(labelledRow(ui, inside, "Seed").cutLeft(182), "Seed", seed_);
    byHand_ ^= gui.checkbox(inside.cutTop(sizes::kControl),
                            fmt::format("Small enough to trace by hand: at most {} events", kEventsByHand), byHand_);

    const std::optional<std::size_t> pressed = dialogButtons(ui, inside, {"Generate", "Cancel"});
    if (pressed == 0U) start(ui);
    if (pressed == 1U) ui.close();
    if (task_->running()) {
      gui.progressBar(inside, static_cast<double>(task_->done()) / 100);
      gui.requestFrame();
    }
    ui.scene().paragraph(inside, problem_, {sizes::kText - 1, ui.theme().prune});
    const std::optional<Generated> generated = task_->take();
    if (generated) problem_ = generated->whyNot;
    if (!generated || !generated->board || pressed == 1U || gui.pressed(Key::Cancel)) return;
    ui.close();
    ui.later.emplace_back([page = Page{*generated->board, title_}](Ui& u) { insertPage(u.workspace, page); });
  }

 private:
  void start(const Ui& ui) {
    const std::optional<std::int64_t> seed = typedNumber(seed_);
    problem_ =
        !seed ? "The seed must be a whole number." : (isBoardSize(size_) ? "" : "A board needs at least two cells.");
    if (!seed || !problem_.empty()) return;
    title_ = fmt::format("Seed {}", *seed);
    const BoardRequest request{size_, throws_ == 0 ? Answer{} : throws_,
                               byHand_ ? std::optional(kEventsByHand) : std::nullopt};
    task_->start(ui.wake, [request, random = Random(*seed)](Progress& progress) mutable {
      return generateBoard(request, random, &progress);
    });
  }

  Size size_;
  int throws_ = 4;
  std::string seed_;
  bool byHand_ = false;
  std::string title_;
  std::string problem_;
  std::shared_ptr<Task<Generated>> task_ = std::make_shared<Task<Generated>>();
};

}  // namespace

void openGenerate(Ui& ui) { ui.open(GenerateDialog(ui)); }

}  // namespace curling
