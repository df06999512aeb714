#include "features/files/ui/chooser.h"

#include "general/platform/files.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

class RecentFiles final : public Dialog {
 public:
  RecentFiles(std::vector<fs::path> files, std::function<void(const fs::path&)> chosen)
      : Dialog(Msg::RecentTitle, {kWidth, kFrameHeight + sizes::kSliver + sizes::kControl * toFloat(files.size())}),
        files_(std::move(files)),
        chosen_(std::move(chosen)) {}

 private:
  static constexpr float kWidth = 640;

  void draw(Gui& gui, Rect inside) override {
    std::optional<std::size_t> chosen;
    gui.list(Msg::FileList, inside, {files_.size(), sizes::kControl, current_}, [&](std::size_t index, Rect row) {
      const fs::path& path = files_[index];
      const std::string name = say(Msg::FileInFolder, with<"file">(shownName(path.filename())),
                                   with<"folder">(shownName(path.parent_path())));
      if (isChosen(drawFileRow(gui, row, name, true, index == current_))) chosen = index;
      if (index == 0 && appearing()) gui.focusLast();
      if (gui.controls().back().is(ControlState::Focused)) current_ = index;
    });
    const std::optional<Msg> pressed = buttons(gui, {Msg::Open, Msg::Cancel});
    if (pressed == Msg::Open) chosen = current_;
    if (pressed || chosen) close();
    if (chosen) chosen_(files_[*chosen]);
  }

  std::vector<fs::path> files_;
  std::function<void(const fs::path&)> chosen_;
  std::size_t current_ = 0;
};

}  // namespace

std::shared_ptr<Dialog> recentFilesDialog(std::vector<fs::path> files, std::function<void(const fs::path&)> chosen) {
  return std::make_shared<RecentFiles>(std::move(files), std::move(chosen));
}

RowUse drawFileRow(Gui& gui, Rect row, const std::string& name, bool isFile, bool selected) {
  constexpr Vec kSheet{9, 12};
  constexpr Vec kFolder{14, 10};
  const RowUse use = gui.row(name, row, {.selected = selected});
  const Vec size = isFile ? kSheet : kFolder;
  gui.scene().box(Rect::around(row.cutLeft(sizes::kControl).centre(), size.x, size.y),
                  isFile ? Pen{gui.theme().dim, 1} : Pen{gui.theme().push}, sizes::kHair);
  const TextStyle style = gui.plain(sizes::kControlText);
  gui.scene().label(row, name, style);
  if (gui.scene().widthOf(name, style) > row.w) gui.tip([&] { return name; });
  return use;
}

void drawFormChoice(Gui& gui, Rect row, Form& form, std::string& name) {
  std::size_t chosen = std::ranges::find(kForms, form) - kForms.begin();
  if (!gui.choice(row, kFormNames, chosen)) return;
  form = kForms[chosen];
  name = withoutExtension(name) + (form == Form::Lesson ? ".curling" : ".txt");
}

void matchForm(const BrowseRequest& request, fs::path& path, Form& form) {
  const std::string extension = extensionOf(path);
  if (extension == ".curling") form = Form::Lesson;
  if ((extension == ".txt" || extension == ".csv" || extension == ".tsv") && form == Form::Lesson) form = Form::Contest;
  if (!request.name.empty() && !isKnownExtension(extension) && !languageOf(extension))
    path += form == Form::Lesson ? pathFromUtf8(request.name).extension() : ".txt";
}

}  // namespace curling
