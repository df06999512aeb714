#include "app/ui/notices.h"

#include "curling/formats/encoding.h"

namespace curling {
namespace {

constexpr double kShortestNotice = 2.5;
constexpr double kSecondsPerLetter = 0.03;

constexpr float kNarrowestNotice = 270;
constexpr float kNoticeShare = 0.6F;  // A notice takes at most this fraction of the window's width.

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

void Notices::drawWarning(Gui& gui, Rect& rect) const {
  if (warning_.empty()) return;
  const TextStyle style = gui.plain(sizes::kControlText);
  const float height = gui.scene().heightOf(warning_, rect.w - 2 * sizes::kPadding, style);
  const Rect strip = rect.cutTop(height + sizes::kGap, sizes::kGap);
  gui.fill(strip, mix(gui.theme().panel, gui.theme().hit, 0.25F), sizes::kControlRadius);
  gui.paragraph({Msg::Warning, warning_}, strip.inset(sizes::kPadding, sizes::kSliver - 1), style);
}

}  // namespace curling
