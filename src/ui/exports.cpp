#include "ui/exports.h"

#include "export/png.h"
#include "formats/lesson_page.h"
#include "platform/files.h"
#include "platform/host.h"
#include "ui/dialogs/chooser.h"
#include "ui/dialogs/export.h"

namespace curling {

void Exports::begin() {
  if (const std::optional<RunView> run = workspace_.runView()) {
    workspace_.runPlayer().pause();
    return askWhat({.run = run->replay.shared()}, run->replay.steps(), run->step);
  }
  workspace_.explorer().whenReady([this](Playback& playback) {
    playback.pause();
    askWhat({.trace = [trace = playback.searches().main] { return trace; }}, playback.trace().steps(), playback.step());
  });
}

void Exports::askWhat(const ExportItem& subject, Step steps, Step step) {
  dialogs_.open(exportDialog(steps, step, [this, subject](ExportItem item) {
    item.title = workspace_.boardTitle();
    item.trace = subject.trace;
    item.run = subject.run;
    const auto chosen = [this, item](const std::filesystem::path& path, Form) mutable {
      item.path = path;
      exportTo(item);
    };
    chooseFile(
        dialogs_,
        {.title = Msg::ExportAs, .folder = settings_.recentFolder(), .name = utf8Of(item.path), .chosen = chosen});
  }));
}

void Exports::beginPage() {
  const auto attempt = [this](const std::function<void()>& step) {
    try {
      step();
    } catch (const std::runtime_error& error) {
      dialogs_.tell(Msg::PageNotExported, error.what());
    }
  };
  const auto chosen = [this, attempt](const std::filesystem::path& path, Form) {
    attempt([&] {
      saveAtomically(path, lessonPage(workspace_.document(), workspace_.file().name()));
      announce({path});
    });
  };
  attempt([&] {
    requirePage();
    chooseFile(dialogs_, {.title = Msg::ExportAs,
                          .folder = settings_.recentFolder(),
                          .name = utf8Of(pathFromUtf8(workspace_.file().name()).stem()) + ".html",
                          .chosen = chosen});
  });
}

void Exports::announce(const std::vector<std::filesystem::path>& files) {
  if (const std::string download = handOver(files); !download.empty())
    return notices_.show(say(Msg::Downloaded, with<"file">(download)));
  notices_.show(files.size() == 1 ? say(Msg::Exported, with<"file">(utf8Of(files[0])))
                                  : say(Msg::ExportedMany, with<"files">(std::ssize(files)),
                                        with<"folder">(utf8Of(files[0].parent_path()))));
}

void Exports::exportTo(const ExportItem& item) {
  const std::optional<ImageFormat> format = formatOf(item.path);
  if (!format || (format == ImageFormat::Gif && item.picture == Picture::Worksheet))
    return dialogs_.tell(Msg::NotExported, say(Msg::BadPictureName));
  if (item.picture == Picture::Worksheet) return exportWorksheets(item);
  if (item.picture != Picture::Window || format != ImageFormat::Png) return run({item});
  screenshot_ = item.path;
  notices_.clear();
}

void Exports::exportWorksheets(const ExportItem& like) {
  std::vector<ExportItem> items;
  const Document& document = workspace_.document();
  for (std::size_t index = 0; index < document.boards.size(); ++index) {
    const BoardEntry& entry = document.boards[index];
    const ExportItem titled{.path = like.path, .title = Workspace::titleOf(entry, index)};
    std::ranges::copy(worksheetItems(titled, entry.board, workspace_.searchOf(entry), index + 1),
                      std::back_inserter(items));
  }
  std::error_code error;
  const auto existing =
      std::ranges::count_if(items, [&](const ExportItem& item) { return std::filesystem::exists(item.path, error); });
  if (existing == 0) return run(items);
  dialogs_.ask(Msg::ReplaceFiles, say(Msg::WorksheetsExist, with<"count">(existing)),
               {{Msg::KeepThem}, {Msg::Replace, [this, items] { run(items); }}});
}

void Exports::run(const std::vector<ExportItem>& items) {
  std::vector<std::filesystem::path> files(items.size());
  std::ranges::transform(items, files.begin(), &ExportItem::path);
  dialogs_.open(exportProgress(window_, items, themeOf(settings_.theme),
                               [this, files](const std::optional<std::string>& failure) {
                                 if (failure) return dialogs_.tell(Msg::NotExported, *failure);
                                 announce(files);
                               }));
}

void Exports::afterFrame() {
  if (!screenshot_ || !dialogs_.empty() || dialogs_.changing() || notices_.secondsLeft()) return;
  const std::filesystem::path path = *std::exchange(screenshot_, std::nullopt);
  try {
    saveAtomically(path, pngBytes(window_.capture(themeOf(settings_.theme).window)));
    announce({path});
  } catch (const std::runtime_error& error) {
    dialogs_.tell(Msg::NotExported, error.what());
  }
}

}  // namespace curling
