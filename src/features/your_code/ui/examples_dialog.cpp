// This dialog offers each example program in each of its languages.
#include "app/ui/dialogs/dialogs.h"
#include "features/your_code/model/examples.h"

namespace curling {
namespace {

class ExamplesDialog final : public Dialog {
 public:
  explicit ExamplesDialog(Workspace& workspace)
      : Dialog(Msg::ExamplesButton, {kWidth, kFrameHeight + kListHeight + sizes::kGap}, Fit::Shrinks),
        workspace_(workspace) {}

 private:
  static constexpr float kWidth = 420;
  static constexpr float kRowHeight = sizes::kControl + sizes::kGap;
  static constexpr float kListHeight = kRowHeight * kExamples.size();

  void draw(Gui& gui, Rect inside) override {
    gui.scrolled(Msg::ExampleList, inside, {0, kListHeight}, [&](Rect content) {
      for (const Example& example : kExamples)
        gui.scoped(messageOf(example.title).key, [&] { drawExample(gui, content.cutTop(kRowHeight), example); });
    });
    if (buttons(gui, {Msg::Close}) || chosen_) close();
    if (chosen_) workspace_.learner().begin(*chosen_);
  }

  void drawExample(Gui& gui, Rect row, const Example& example) {
    const float width = gui.buttonWidth(say(Msg::PythonTab));
    const Rect title = row.cutLeft(row.w - toFloat(kExampleLanguages.size()) * (width + sizes::kSliver));
    gui.paragraph(example.title, title, gui.plain());
    row.cutLeft(sizes::kSliver);
    for (const SourceLanguage language : kExampleLanguages) {
      const Msg name = language == SourceLanguage::Python ? Msg::PythonTab : Msg::CppTab;
      if (gui.button(name, row.cutLeft(width, sizes::kSliver).middle(sizes::kControl)))
        chosen_ = example.program(language);
      const bool isFirst = example.title == kExamples[0].title && language == kExampleLanguages[0];
      if (isFirst && appearing() && !gui.byTouch()) gui.focusLast();
    }
  }

  Workspace& workspace_;
  std::optional<ProgramEntry> chosen_;
};

}  // namespace

std::shared_ptr<Dialog> examplesDialog(Workspace& workspace) { return std::make_shared<ExamplesDialog>(workspace); }

}  // namespace curling
