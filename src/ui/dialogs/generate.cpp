#include "solver/generator.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/parts.h"
#include "words/words.h"
#include "workspace/board_list.h"

namespace curling {
namespace {

class GenerateDialog final : public Dialog {
 public:
  explicit GenerateDialog(Workspace& workspace)
      : Dialog(Msg::GenerateTitle, kSize),
        workspace_(workspace),
        size_(workspace.board().size()),
        seed_(std::to_string(workspace.document().boards.size())) {}

 private:
  static constexpr Vec kSize{470, 316};
  static constexpr float kValueWidth = 182;
  static constexpr Step kEventsByHand = 120;

  void draw(Gui& gui, Rect inside) override {
    drawSizeSteppers(gui, labelledRow(gui, inside, Msg::SizeLabel).cutLeft(kValueWidth), size_);
    gui.stepper(Msg::AnswerLabel, labelledRow(gui, inside, Msg::AnswerLabel).cutLeft(kValueWidth), throws_,
                {0, kMaxLimit}, throws_ == 0 ? say(Msg::WantsNoRoute) : throwsText(throws_));
    gui.field(Msg::SeedLabel, labelledRow(gui, inside, Msg::SeedLabel).cutLeft(kValueWidth), seed_);
    byHand_ ^= gui.checkbox(
        {Msg::SmallEnough, narrow(gui, kSize.x) ? say(Msg::SmallEnoughBriefly, with<"events">(kEventsByHand))
                                                : say(Msg::SmallEnough, with<"events">(kEventsByHand))},
        inside.cutTop(sizes::kControl), byHand_);
    if (task_.running()) {
      gui.progressBar(Msg::Generate, inside, static_cast<double>(task_.done()) / 100);
      gui.requestFrame();
    }
    gui.paragraph({Msg::Problem, problem_}, inside, gui.plain(sizes::kControlText).in(gui.theme().prune));

    const std::optional<Msg> pressed = buttons(gui, {Msg::Generate, Msg::Cancel});
    if (pressed == Msg::Cancel) return close();
    if (pressed == Msg::Generate) start();
    const std::optional<Generated> generated = task_.take();
    if (generated) problem_ = generated->whyNot;
    if (!generated || !generated->board) return;
    close();
    insertBoard(workspace_, {*generated->board, title_});
  }

  void start() {
    const std::optional<std::int64_t> seed = typedNumber(seed_);
    problem_ = isBoardSize(size_) ? "" : say(Msg::NeedsTwoCells);
    if (!seed) problem_ = say(Msg::BadSeed);
    if (!seed || !problem_.empty()) return;
    title_ = say(Msg::SeedTitle, with<"seed">(std::to_string(*seed)));
    const BoardRequest request{size_, throws_ == 0 ? Answer{} : throws_,
                               byHand_ ? std::optional(kEventsByHand) : std::nullopt};
    // It needs no waking: the progress bar keeps the frames coming.
    task_.start([] {}, [request, random = Random(*seed)](
                           Progress& progress) mutable { return generateBoard(request, random, &progress); });
  }

  Workspace& workspace_;
  Size size_;
  int throws_ = 4;
  std::string seed_;
  bool byHand_ = false;
  std::string title_;
  std::string problem_;
  Task<Generated> task_;
};

}  // namespace

std::shared_ptr<Dialog> generateDialog(Workspace& workspace) { return std::make_shared<GenerateDialog>(workspace); }

}  // namespace curling
