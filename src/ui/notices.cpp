#include "ui/notices.h"

#include "formats/encoding.h"

namespace curling {
namespace {

constexpr double kShortestNotice = 2.5;
constexpr double kSecondsPerLetter = 0.03;

constexpr float kNarrowestNotice = 270;
constexpr float kNoticeShare = 0.6F;  // Of the window's width, at most.

}  // namespace

void Notices::show(std::string_view text) {
  text_ = validUtf8(text);
  seconds_ = kShortestNotice + kSecondsPerLetter * static_cast<double>(text_.size());
}

void Notices::draw(Gui& gui) const {
  if (!secondsLeft()) return;
  gui.overlay([&] {
    Scene& scene = gui.scene();
    const TextStyle style = gui.plain().in(gui.theme().window).aligned(Align::Centre);
    const float width =
        std::min(scene.widthOf(text_, style) + sizes::kHair, std::max(gui.screen().w * kNoticeShare, kNarrowestNotice));
    const float height = scene.heightOf(text_, width, style);
    const Rect text{gui.screen().centre().x - width / 2, floor_ - sizes::kPadding - height, width, height};
    scene.box(text.inset(-sizes::kPadding, -sizes::kGap), {gui.theme().text}, sizes::kPanelRadius);
    gui.paragraph({Msg::Notice, text_}, text, style);
  });
}

}  // namespace curling
