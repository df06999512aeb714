// This dialog lets the user choose the encoding of text that is not UTF-8. It previews the text in each encoding.
#include "app/ui/dialogs/dialogs.h"
#include "general/language/characters.h"
#include "general/platform/encodings.h"
#include "general/platform/system.h"

namespace curling {
namespace {

std::string previewOf(const std::vector<std::string>& samples, const KnownEncoding& encoding) {
  constexpr std::size_t kLongestPreview = 300;
  std::vector<std::string> texts;
  for (const std::string& sample : samples) {
    if (const std::optional<std::string> text = decodeText(sample, std::string(encoding.name))) texts.push_back(*text);
  }
  if (texts.empty() && !samples.empty()) return say(Msg::EncodingDoesNotFit);
  return validUtf8(listed(texts).substr(0, kLongestPreview));
}

// Without a font, the correct encoding would look worse than a wrong one, so its row says why.
std::string rowTitleOf(const KnownEncoding& encoding, bool hasFont) {
  const auto use = with<"use">(say(encoding.usedFor));
  const auto name = with<"name">(encoding.name);
  return hasFont ? say(Msg::EncodingRow, use, name) : say(Msg::EncodingRowLacksFont, use, name);
}

class EncodingDialog final : public Dialog {
 public:
  EncodingDialog(const std::vector<std::string>& samples, std::function<void(std::optional<std::string>)> done)
      : Dialog(Msg::EncodingTitle, kSize, Fit::Shrinks), hasSamples_(!samples.empty()), done_(std::move(done)) {
    for (const KnownEncoding& encoding : kKnownEncodings) previews_.push_back(previewOf(samples, encoding));
    if (const KnownEncoding* const stated = findEncoding(statedEncoding())) current_ = stated - kKnownEncodings.data();
  }

 private:
  static constexpr float kRowHeight = 44;
  static constexpr float kAdviceHeight = 56;
  static constexpr Vec kSize{520, kFrameHeight + kAdviceHeight + sizes::kPadding + kKnownEncodings.size() * kRowHeight};

  void draw(Gui& gui, Rect inside) override {
    gui.paragraph(hasSamples_ ? Msg::EncodingAdvice : Msg::EncodingAdviceWithoutText,
                  inside.cutTop(kAdviceHeight, sizes::kSliver), gui.plain(sizes::kControlText));
    std::optional<std::string> chosen;
    gui.list(
        Msg::EncodingTitle, inside, {kKnownEncodings.size(), kRowHeight, current_}, [&](std::size_t index, Rect row) {
          const KnownEncoding& encoding = kKnownEncodings[index];
          const std::string name = rowTitleOf(encoding, gui.hasFontFor(previews_[index]));
          if (isChosen(
                  gui.row(name + "\n" + previews_[index], row, {.selected = current_ == index, .role = Role::Radio})))
            chosen = encoding.name;
          row = row.inset(sizes::kGap, sizes::kHair);
          gui.scene().label(hasSamples_ ? row.cutTop(row.h / 2) : row, name, hasSamples_ ? gui.dim() : gui.plain());
          if (hasSamples_) gui.scene().label(row, previews_[index], gui.plain());
        });
    if (!buttons(gui, {Msg::NotNow}) && !chosen) return;
    close();
    done_(chosen);
  }

  bool hasSamples_;
  std::function<void(std::optional<std::string>)> done_;
  std::vector<std::string> previews_;
  std::optional<std::size_t> current_;
};

}  // namespace

std::shared_ptr<Dialog> encodingDialog(const std::vector<std::string>& samples,
                                       std::function<void(std::optional<std::string>)> done) {
  return std::make_shared<EncodingDialog>(samples, std::move(done));
}

}  // namespace curling
