#include <algorithm>
#include <utility>

#include "platform/files.h"
#include "ui/dialogs/dialogs.h"
#include "ui/file_actions.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

struct Entry {
  bool isFile = false;
  fs::path name;
  auto operator<=>(const Entry&) const = default;
};

bool drawEntry(Ui& ui, Rect row, const std::string& name, bool isFile, bool chosen) {
  bool hovered = false;
  const bool clicked = ui.gui.control(name, row, hovered);
  if (hovered || chosen)
    ui.scene().box(row, {chosen ? faded(ui.theme().push, 0.22F) : ui.theme().line}, sizes::kSliver);
  const Vec icon = row.cutLeft(sizes::kControl).centre();
  ui.scene().box(isFile ? Rect::around(icon, 9, 12) : Rect::around(icon, 14, 10),
                 isFile ? Pen{ui.theme().dim, 1} : Pen{ui.theme().push}, 2);
  ui.scene().label(row, name, {sizes::kText - 1, ui.theme().text});
  return clicked;
}

class Browser {
 public:
  Browser(const Ui& ui, BrowseRequest request)
      : request_(std::move(request)), typed_(request_.name), form_(request_.form.value_or(Form::Lesson)) {
    const std::vector<fs::path>& recent = ui.workspace.settings.recentFiles;
    std::error_code error;
    enter(fs::current_path(error));
    if (!recent.empty()) enter(recent.front().parent_path());
    problem_.clear();
  }

  void operator()(Ui& ui) {
    Rect inside = dialogFrame(ui, request_.title, {640, 480});
    const std::optional<std::size_t> pressed = dialogButtons(ui, inside, {writing() ? "Save" : "Open", "Cancel"});
    ui.scene().paragraph({inside.x, inside.bottom() + sizes::kGap, inside.w - 180, 40}, problem_,
                         {sizes::kSmallText, ui.theme().prune});
    if (request_.form) drawForms(ui, inside.cutBottom(sizes::kControl, sizes::kGap));
    ui.gui.field(inside.cutBottom(sizes::kControl, sizes::kGap), "A name, or a whole path", typed_, Field::Line,
                 std::exchange(refocus_, false));
    ui.scene().label(inside.cutTop(sizes::kRow), validUtf8(utf8Of(folder_)), {sizes::kSmallText, ui.theme().dim});
    ui.scene().box(inside, {ui.theme().window}, sizes::kControlRadius);
    std::optional<Entry> clicked;
    ui.gui.list(inside.inset(sizes::kSliver), "Files " + utf8Of(folder_), entries_.size(), sizes::kRow, std::nullopt,
                [&](std::size_t index, Rect row) {
                  const Entry& entry = entries_[index];
                  if (drawEntry(ui, row, validUtf8(utf8Of(entry.name)), entry.isFile, utf8Of(entry.name) == typed_))
                    clicked = entry;
                });
    const bool again = clicked && clicked->isFile && utf8Of(clicked->name) == typed_;
    if (clicked && clicked->isFile) typed_ = utf8Of(clicked->name);
    if (clicked && !clicked->isFile) enter(folder_ / clicked->name);
    if (pressed == 1U) ui.close();
    if (pressed == 0U || again) accept(ui);
  }

 private:
  bool writing() const { return !request_.name.empty(); }

  void enter(const fs::path& folder) {
    std::vector<Entry> entries{{false, ".."}};
    std::error_code error;
    std::error_code ignored;
    for (fs::directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
      if (!utf8Of(at->path().filename()).starts_with('.'))
        entries.push_back({!at->is_directory(ignored), at->path().filename()});
    }
    problem_ = error ? "That folder cannot be read: " + error.message() : "";
    if (error) return;
    std::sort(entries.begin() + 1, entries.end());
    entries_ = std::move(entries);
    folder_ = fs::weakly_canonical(folder, ignored);
  }

  void drawForms(Ui& ui, Rect row) {
    int chosen = form_ == Form::Lesson ? 0 : 1 + static_cast<int>(form_);
    if (!ui.gui.choice(row, {"Lesson (keeps everything)", "Contest text", "Art"}, chosen)) return;
    form_ = chosen == 0 ? Form::Lesson : static_cast<Form>(chosen - 1);
    typed_ = utf8Of(pathFromUtf8(typed_).replace_extension(form_ == Form::Lesson ? ".curling" : ".txt"));
  }

  void accept(Ui& ui) {
    const char* const home = std::getenv("HOME");
    const bool atHome = home != nullptr && (typed_ == "~" || typed_.starts_with("~/"));
    fs::path path = folder_ / pathFromUtf8(atHome ? home + typed_.substr(1) : typed_);
    std::error_code error;
    refocus_ = true;
    if (fs::is_directory(path, error)) {
      enter(path);
      typed_ = request_.name;
      return;
    }
    if (!writing() && !fs::exists(path, error)) {
      problem_ = "There is no such file.";
      return;
    }
    // A typed extension says which form is meant.
    if (path.extension() == ".curling") form_ = Form::Lesson;
    if (path.extension() == ".txt" && form_ == Form::Lesson) form_ = Form::Contest;
    if (writing() && !path.has_extension())
      path += form_ == Form::Lesson ? pathFromUtf8(request_.name).extension() : ".txt";
    const auto choose = [chosen = request_.chosen, path, form = form_](Ui& u) {
      u.close();
      chosen(u, path, form);
    };
    if (writing() && fs::exists(path, error)) {
      ask(ui, "Replace the file?", utf8Of(path) + " already exists.", {{"Keep it"}, {"Replace", choose}});
    } else {
      ui.later.emplace_back(choose);
    }
  }

  BrowseRequest request_;
  fs::path folder_;
  std::vector<Entry> entries_;
  std::string typed_;
  std::string problem_;
  Form form_;
  bool refocus_ = true;
};

}  // namespace

void browse(Ui& ui, const BrowseRequest& request) { ui.open(Browser(ui, request)); }

void openRecentFiles(Ui& ui) {
  ui.open([files = ui.workspace.settings.recentFiles](Ui& u) {
    Rect inside = dialogFrame(u, "Open recent", {640, 112 + sizes::kControl * toFloat(files.size())});
    if (dialogButtons(u, inside, {"Cancel"})) u.close();
    for (const fs::path& path : files) {
      const std::string name = validUtf8(utf8Of(path.filename()) + "   in " + utf8Of(path.parent_path()));
      if (!drawEntry(u, inside.cutTop(sizes::kControl), name, true, false)) continue;
      u.close();
      u.later.emplace_back([path](Ui& later) { openPath(later, path); });
    }
  });
}

}  // namespace curling
