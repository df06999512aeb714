// This dialog chooses the language. Each one is named in its own language, so that it can be found from any other.
#include "app/ui/dialogs/dialogs.h"

namespace curling {
namespace {

class LanguageDialog final : public Dialog {
 public:
  explicit LanguageDialog(std::function<void(std::optional<Language>)> chosen, std::optional<Language> current)
      : Dialog(Msg::LanguageTitle, kSize), chosen_(std::move(chosen)), current_(current) {}

 private:
  static constexpr float kRowHeight = 36;
  static constexpr std::size_t kRows = kLanguages.size() + 1;  // The last row is for the system's language.
  static constexpr Vec kSize{340, kFrameHeight + kRows* kRowHeight + sizes::kGap};

  static std::string nameOf(std::size_t row) {
    if (row == kLanguages.size()) return say(Msg::SystemLanguage);
    const Msg name = std::array{Msg::InEnglish, Msg::InChinese, Msg::InJapanese}[row];
    const std::string own(textOf(name, kLanguages[row]));
    return own == say(name) || !canShow(kLanguages[row])
               ? say(name)
               : say(Msg::LanguageRow, with<"own">(own), with<"name">(say(name)));
  }

  void draw(Gui& gui, Rect inside) override {
    const std::size_t current = current_ ? static_cast<std::size_t>(*current_) : kLanguages.size();
    std::optional<std::size_t> picked;
    gui.list(Msg::LanguageTitle, inside, {kRows, kRowHeight, current}, [&](std::size_t index, Rect row) {
      if (isChosen(gui.row(nameOf(index), row, {.selected = index == current, .role = Role::Radio}))) picked = index;
      if (appearing() && index == current && !gui.byTouch()) gui.focusLast();
      gui.scene().label(row.inset(sizes::kGap, 0), nameOf(index), gui.plain());
    });
    if (buttons(gui, {Msg::Close}) || picked) close();
    if (picked) chosen_(*picked < kLanguages.size() ? std::optional(kLanguages[*picked]) : std::nullopt);
  }

  std::function<void(std::optional<Language>)> chosen_;
  std::optional<Language> current_;
};

}  // namespace

std::shared_ptr<Dialog> languageDialog(std::optional<Language> current,
                                       std::function<void(std::optional<Language>)> chosen) {
  return std::make_shared<LanguageDialog>(std::move(chosen), current);
}

bool speak(Language wanted, Dialogs& dialogs) {
  const bool possible = canShow(wanted);
  if (possible) {
    setLanguage(wanted);
  } else {
    dialogs.tell(Msg::LanguageTitle, say(Msg::NoCjkFont));
  }
  return possible;
}

}  // namespace curling
