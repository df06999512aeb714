#include <fmt/format.h>

#include "platform/files.h"
#include "ui/dialogs/dialogs.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

void runExport(Ui& ui, const std::vector<ExportItem>& items) {
  const std::string done = items.size() == 1
                               ? utf8Of(items[0].path)
                               : fmt::format("{} files to {}", items.size(), utf8Of(items[0].path.parent_path()));
  ui.open([job = std::make_shared<ExportJob>(items, ui.theme()), done](Ui& u) {
    Rect inside = dialogFrame(u, "Exporting", {420, 140});
    if (dialogButtons(u, inside, {"Cancel"})) return u.close();
    u.gui.progressBar(inside, job->progress());
    u.gui.requestFrame();
    if (u.gui.pressed(Key::Cancel)) return;
    try {
      job->advance(u.window);
    } catch (const std::runtime_error& error) {
      u.close();
      return showMessage(u, "The picture was not exported", error.what());
    }
    if (!job->done()) return;
    u.close();
    u.notify("Exported " + done);
  });
}

void exportWorksheets(Ui& ui, const ExportItem& like) {
  std::vector<ExportItem> items;
  const Document& document = ui.workspace.document();
  for (std::size_t index = 0; index < document.pages.size(); ++index) {
    const Page& page = *document.pages[index];
    const ExportItem titled{.path = like.path, .title = Workspace::titleOf(page, index)};
    std::ranges::copy(worksheetItems(titled, page.board, ui.workspace.searchOf(page), index + 1),
                      std::back_inserter(items));
  }
  std::error_code error;
  const auto existing =
      std::ranges::count_if(items, [&](const ExportItem& item) { return fs::exists(item.path, error); });
  if (existing == 0) return runExport(ui, items);
  ask(ui, "Replace the files?", fmt::format("{} of these worksheets and keys already exist.", existing),
      {{"Keep them"}, {"Replace", [items](Ui& u) { runExport(u, items); }}});
}

void exportTo(Ui& ui, const ExportItem& item) {
  const std::optional<ImageFormat> format = formatOf(item.path);
  if (!format || (format == ImageFormat::Gif && item.picture == Picture::Worksheet)) {
    return showMessage(ui, "The picture was not exported",
                       "The name must end in .png, .svg or, except for worksheets, .gif.");
  }
  if (item.picture == Picture::Worksheet) return exportWorksheets(ui, item);
  if (item.picture != Picture::Window || format != ImageFormat::Png) return runExport(ui, {item});
  ui.screenshot = item.path;
  ui.noticeSeconds = 0;
}

class ExportDialog {
 public:
  explicit ExportDialog(const Playback& playback)
      : first_(std::to_string(playback.atEnd() ? 0 : playback.step())),
        last_(std::to_string(std::min((playback.atEnd() ? 0 : playback.step()) + 60, playback.recording().steps()))) {}

  void operator()(Ui& ui) {
    Rect inside = dialogFrame(ui, "Export a picture", {520, 270});
    ui.gui.choice(labelledRow(ui, inside, "Picture"), {"Window", "Board", "Tree", "Worksheets"}, picture_);
    const auto picture = static_cast<Picture>(picture_);
    const Rect formats = labelledRow(ui, inside, "Format");
    if (picture == Picture::Worksheet) {
      ui.gui.choice(formats, {"PNG", "SVG"}, format_ = std::min(format_, 1));
    } else {
      ui.gui.choice(formats, {"PNG", "SVG", "Animated GIF"}, format_);
    }
    const bool animated = static_cast<ImageFormat>(format_) == ImageFormat::Gif;
    if (animated) {
      Rect row = labelledRow(ui, inside, "Steps");
      ui.gui.field(row.cutLeft(110), "From", first_);
      ui.scene().label(row.cutLeft(30), "to", {sizes::kText - 1, ui.theme().dim, Font::Regular, Align::Centre});
      ui.gui.field(row.cutLeft(110), "To", last_);
    } else if (picture == Picture::Tree) {
      soFar_ ^= ui.gui.checkbox(inside.cutTop(sizes::kControl, sizes::kGap), "Only as far as the current step", soFar_);
    }
    const std::optional<std::size_t> pressed = dialogButtons(ui, inside, {"Export…", "Cancel"});
    const std::string problem = animated ? rangeProblem(ui.playback().recording().steps()) : "";
    constexpr std::array kHints{
        "PNG shows the window as it is; SVG and GIF lay out the board, the tree and the timeline.",
        "The board with its route at the current step.", "The whole tree, folded to fit if it is too large.",
        "Two files for each board: one with the first level of the tree to finish, and its key."};
    ui.scene().paragraph(inside, problem.empty() ? kHints[picture_] : problem,
                         {sizes::kText - 1, problem.empty() ? ui.theme().dim : ui.theme().prune});
    if (pressed == 1U) ui.close();
    if (pressed == 0U && problem.empty()) chooseFile(ui, picture, animated);
  }

 private:
  std::string rangeProblem(Step steps) const {
    const std::optional<Step> first = typedNumber(first_);
    const std::optional<Step> last = typedNumber(last_);
    if (!first || !last || *first > *last || *last > steps) return "Give two steps of this search, the earlier first.";
    return *last - *first >= kMaxGifFrames ? "That needs more than 2,000 frames, the limit for a GIF." : "";
  }

  void chooseFile(Ui& ui, Picture picture, bool animated) {
    ExportItem item{.picture = picture,
                    .title = ui.workspace.pageTitle(),
                    .recording = [main = ui.playback().searches().main] { return main; }};
    if (picture != Picture::Tree || soFar_) item.step = ui.playback().step();
    if (animated) {
      item.step = typedNumber(first_);
      item.lastStep = typedNumber(last_);
    }
    constexpr std::array kNames{"window", "board", "tree", "worksheet"};
    ui.close();
    browse(ui, {.title = "Export as",
                .name = std::string(kNames[picture_]).append(kImageExtensions[format_]),
                .chosen = [item](Ui& u, const fs::path& path, Form) mutable {
                  item.path = path;
                  exportTo(u, item);
                }});
  }

  int picture_ = 0;
  int format_ = 0;
  bool soFar_ = false;
  std::string first_;
  std::string last_;
};

}  // namespace

void openExport(Ui& ui) {
  ui.playback().pause();
  ui.open(ExportDialog(ui.playback()));
}

}  // namespace curling
