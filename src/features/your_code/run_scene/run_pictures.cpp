// This draws one step of a learner's run as a whole picture.
#include "features/your_code/run_scene/run_pictures.h"
#include "features/your_code/replay/run_words.h"
#include "features/your_code/run_scene/run_boards.h"
#include "features/your_code/run_scene/run_timeline.h"
#include "features/your_code/run_scene/run_tree.h"

namespace curling {

Vec naturalRunSize(Picture picture) { return {picture == Picture::Window ? 1100.0F : 760.0F, 680}; }

void drawRunPicture(Scene& scene, Rect area, Picture picture, const RunView& view, SearchTreeLayout& tree,
                    float share) {
  constexpr float kRunMargin = 20;
  constexpr float kWordsHeight = 64;
  const Replay& replay = view.replay;
  const Theme& theme = scene.theme();
  area = area.inset(kRunMargin);
  scene.label(area.cutTop(sizes::kRow),
              say(Msg::RunPictureTitle, with<"file">(replay.run().name), with<"step">(view.step),
                  with<"total">(replay.steps())),
              {sizes::kTitleText, theme.text, Font::Bold});
  drawRunAnswers(scene, area.cutTop(sizes::kRow, sizes::kGap), replay);
  if (picture == Picture::Window)
    drawRunTimeline(scene, StepWindow{}.axis(replay.steps(), area.cutBottom(area.h * 0.1F, sizes::kGap)), view);

  Rect words = area.cutBottom(kWordsHeight, sizes::kSliver);
  words.cutLeft(drawRunBadge(scene, words, view), sizes::kPadding);
  words.cutRight(words.w * 0.12F);  // This leaves room for viewers that draw the text in a wider font.
  const std::vector<std::string> lines = sourceLines(replay.run());
  if (const int line = view.step > 0 ? replay.eventAt(view.step).line : 0; line > 0 && line <= std::ssize(lines)) {
    const std::string& text = lines[line - 1];
    scene.label(words.cutBottom(sizes::kRow),
                std::to_string(line) + "  " + text.substr(std::min(text.find_first_not_of(' '), text.size())),
                {sizes::kSmallText, theme.dim, Font::Mono});
  }
  scene.paragraph(words, view.atFault() ? faultHeadline(replay) : sentenceAt(replay, view.step),
                  {sizes::kTitleText, theme.text});

  if (picture != Picture::Tree)
    drawRunBoards(scene, picture == Picture::Board ? area : area.cutLeft(area.w * 0.4F, sizes::kPadding), view);
  if (picture == Picture::Board) return;
  scene.label(area.cutBottom(sizes::kRow), say(legendOf(replay.run())), {sizes::kSmallText, theme.dim});
  layOutRunTree(tree, area, view, {}, share);
  drawRunTree(scene, area, tree, view);
}

}  // namespace curling
