#include "features/exporting/ui/exports.h"

#include <fmt/ranges.h>

#include "curling/formats/lesson_page.h"
#include "curling/formats/scorm_package.h"
#include "features/exporting/pictures/homework.h"
#include "features/exporting/ui/export_dialog.h"
#include "features/files/ui/chooser.h"
#include "features/files/ui/written_files.h"
#include "features/presenting/ui/slides.h"
#include "features/presenting/ui/stop_words.h"
#include "general/image_files/png.h"
#include "general/platform/encodings.h"
#include "general/platform/files.h"
#include "general/platform/host.h"

namespace curling {

void Exports::begin(Picture suggested) {
  if (const std::optional<RecordingView> view = workspace_.recordingView()) {
    workspace_.explorer().pause();
    return askWhat({.recording = view->shown->shared()}, view->recording().lastStep(), view->step, suggested);
  }
  if (const std::optional<RunView> run = workspace_.runView()) {
    workspace_.explorer().pause();
    return askWhat({.run = run->replay.shared()}, run->replay.steps(), run->step, suggested);
  }
  workspace_.explorer().whenReady([this, suggested](SearchPlayer& player) {
    player.pause();
    const Searches& searches = player.searches();
    askWhat({.trace = [trace = searches.main] { return trace; },
             .compared = searches.compared,
             .comparedStep = player.step(Side::Compared)},
            player.trace().steps(), player.step(), suggested);
  });
}

void Exports::askWhat(const ExportItem& subject, Step steps, Step step, Picture suggested) {
  dialogs_.open(exportDialog(steps, step, suggested, settings_.theme, [this, subject](ExportItem item) {
    item.title = workspace_.boardTitle();
    item.trace = subject.trace;
    item.run = subject.run;
    item.recording = subject.recording;
    item.recordingView = workspace_.viewSettings();
    item.compared = subject.compared;
    item.comparedStep = subject.comparedStep;
    item.heat = workspace_.viewSettings().heat;
    item.estimate = workspace_.viewSettings().estimate;
    if (item.step && item.format() != ImageFormat::Gif) item.caption = wordsOfStop(workspace_, Notes::Without);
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
  try {
    requirePage();
  } catch (const std::runtime_error& error) {
    return dialogs_.tell(Msg::PageNotExported, sentenceOf(error));
  }
  dialogs_.open(pageExportDialog(workspace_.document(), workspace_.boardIndex(), [this](const Sharing& sharing) {
    chooseFile(dialogs_,
               {.title = Msg::ExportAs,
                .folder = settings_.recentFolder(),
                .name = withoutExtension(workspace_.file().name()) + (sharing.scorm ? ".zip" : ".html"),
                .chosen = [this, sharing](const std::filesystem::path& path, Form) { writePage(path, sharing); }});
  }));
}

void Exports::writePage(const std::filesystem::path& path, const Sharing& sharing) try {
  saveAtomically(path, exportedLesson(workspace_.document(), sharing, workspace_.file().name()));
  announce({path});
} catch (const std::runtime_error& error) {
  dialogs_.tell(Msg::PageNotExported, sentenceOf(error));
}

void Exports::announce(const std::vector<std::filesystem::path>& files) {
  announceWritten(notices_, files,
                  files.size() == 1 ? say(Msg::Exported, with<"file">(shownName(files[0])))
                                    : say(Msg::ExportedMany, with<"files">(std::ssize(files)),
                                          with<"folder">(shownName(files[0].parent_path()))));
}

void Exports::exportTo(ExportItem item) {
  const std::optional<ImageFormat> format = formatOf(item.path);
  if (!format || !goesWith(item.picture, *format)) return dialogs_.tell(Msg::NotExported, say(Msg::BadPictureName));
  if (item.picture == Picture::Worksheet || item.picture == Picture::Slides)
    item.title = workspace_.document().shownTitle();
  if (item.picture == Picture::Worksheet) return exportWorksheets(item);
  const ThemeName theme = item.picture == Picture::Slides ? item.slideTheme : settings_.theme;
  const SlideOptions slides{theme, settings_.code, item.speakerNotes};
  if (item.picture == Picture::Slides) item.pages = slidesOf(workspace_.document(), slides);
  const bool lecturing = workspace_.presentation().active() || workspace_.lesson().currentStop() != nullptr;
  if (item.picture == Picture::Window && lecturing && (format == ImageFormat::Svg || format == ImageFormat::Pdf))
    item.pages = slideOnScreen(workspace_, slides);
  if (item.picture != Picture::Window || format != ImageFormat::Png) return run({item});
  screenshot_ = item.path;
  workspace_.presentation().hideSpeakerNotes(true);
  notices_.clear();
}

void Exports::exportWorksheets(const ExportItem& like) {
  std::vector<SheetExercise> exercises;
  for (const BoardEntry& entry : workspace_.document().boards) {
    exercises.push_back(
        {boardTitleOf(entry, exercises.size()), entry.board, workspace_.searchOf(entry), exercises.size() + 1});
  }
  std::vector<ExportItem> items;
  try {
    items = worksheetItems(like, exercises);
  } catch (const std::runtime_error& error) {
    return dialogs_.tell(Msg::NotExported, sentenceOf(error));
  }
  std::error_code error;
  const auto existing = std::ranges::count_if(items, [&](const ExportItem& item) {
    return item.path != like.path && std::filesystem::exists(item.path, error);
  });
  if (existing == 0) return run(items);
  dialogs_.ask(Msg::ReplaceFiles, say(Msg::WorksheetsExist, with<"count">(existing)),
               {{Msg::KeepThem}, {Msg::Replace, [this, items] { run(items); }}});
}

void Exports::run(const std::vector<ExportItem>& items) {
  std::vector<std::filesystem::path> files(items.size());
  std::ranges::transform(items, files.begin(), &ExportItem::path);
  dialogs_.open(
      exportProgress(window_, items, themeOf(settings_.theme),
                     [this, files](const std::optional<std::string>& failure, const std::vector<std::string>& notes) {
                       if (failure) return dialogs_.tell(Msg::NotExported, *failure);
                       announce(files);
                       if (!notes.empty())
                         dialogs_.tell(Msg::ExportLacksCharacters, fmt::to_string(fmt::join(notes, "\n")));
                     }));
}

void Exports::afterFrame() {
  if (!screenshot_ || !dialogs_.empty() || dialogs_.changing() || notices_.secondsLeft()) return;
  const std::filesystem::path path = *std::exchange(screenshot_, std::nullopt);
  workspace_.presentation().hideSpeakerNotes(false);  // The frame that is captured has been built already.
  try {
    saveAtomically(path, pngBytes(window_.capture(themeOf(settings_.theme).window)));
    announce({path});
  } catch (const std::runtime_error& error) {
    dialogs_.tell(Msg::NotExported, sentenceOf(error));
  }
}

}  // namespace curling
