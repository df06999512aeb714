// This dialog asks for one text.
#include "app/ui/dialogs/dialogs.h"

namespace curling {
namespace {

class TextDialog final : public Dialog {
 public:
  TextDialog(const TextRequest& request, std::string text, std::function<void(const std::string&)> given)
      : Dialog(request.title, {kWidth, request.kind == FieldKind::OneLine ? kLow : kHigh}),
        request_(request),
        text_(std::move(text)),
        given_(std::move(given)) {}

 private:
  static constexpr float kWidth = 520;
  static constexpr float kLow = 220;
  static constexpr float kHigh = 320;
  static constexpr float kAdviceHeight = 72;

  void draw(Gui& gui, Rect inside) override {
    const Rect advice = inside.cutBottom(kAdviceHeight, sizes::kSliver);
    gui.field(request_.field, request_.kind == FieldKind::OneLine ? inside.cutTop(sizes::kControl) : inside, text_,
              request_.kind, appearing());
    gui.paragraph(request_.advice, advice, gui.dim());
    const std::optional<Msg> pressed = buttons(gui, {Msg::Ok, Msg::Cancel});
    if (pressed) close();
    if (pressed == Msg::Ok) given_(text_);
  }

  TextRequest request_;
  std::string text_;
  std::function<void(const std::string&)> given_;
};

}  // namespace

std::shared_ptr<Dialog> textDialog(const TextRequest& request, std::string text,
                                   std::function<void(const std::string&)> given) {
  return std::make_shared<TextDialog>(request, std::move(text), std::move(given));
}

}  // namespace curling
