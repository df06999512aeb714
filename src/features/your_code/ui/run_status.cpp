#include "features/your_code/replay/run_words.h"
#include "features/your_code/ui/run_panels.h"
#include "features/your_code/ui/source_panel.h"

namespace curling {
namespace {

constexpr float kStatusWidth = 560;
constexpr float kRunStatusHeight = 250;
constexpr float kRoomForWideBanner = 560;

void centredButtons(const Commands& commands, Rect row, const std::vector<Tool>& tools) {
  if (tools.empty()) return;
  row = row.inset(std::round(std::max(row.w - commands.widthOf(tools), 0.0F) / 2), 0);
  commands.buttonRows(row, tools);
}

void drawRunProgress(Gui& gui, const LiveProgram& program, const Commands& commands, Rect box) {
  const LiveProgram::Stage stage = program.stage();
  box = box.middle(std::min(box.h, 5 * sizes::kControl));
  gui.paragraph({Msg::RunningProgram, say(Msg::RunningProgram, with<"file">(program.name()))},
                box.cutTop(sizes::kControl), gui.plain(sizes::kTitleText).bold().aligned(Align::Centre));
  gui.paragraph({Msg::Sentence, stage.text}, box.cutTop(sizes::kControl + sizes::kGap),
                gui.dim(sizes::kControlText).aligned(Align::Centre));
  gui.progressBar(Msg::RunningProgram, box.cutTop(sizes::kRow, sizes::kGap).inset(box.w * 0.12F, 0), stage.share);
  centredButtons(commands, box, {{Msg::CancelRun, say(Msg::Cancel)}});
}

// The problem's first line says what is wrong. A compiler's own words follow, and keep their columns.
void drawRunProblem(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect) {
  const std::vector<std::string> lines = sourceLines({.source = workspace->learner().program().problem()});
  const TextStyle style = gui.plain(sizes::kTitleText).in(gui.theme().prune);
  Rect buttons = rect.cutBottom(sizes::kControl, sizes::kGap);
  const float height = std::min(gui.scene().heightOf(lines[0], rect.w, style) + sizes::kPadding, rect.h);
  gui.paragraph({Msg::Verdict, lines[0]}, rect.cutTop(height), style);
  if (lines.size() > 1) drawPlainListing(gui, Msg::Problem, rect, std::span(lines).subspan(1));
  commands.buttonsLeft(
      buttons, {{Msg::RunAgain, say(Msg::RunAgainButton), {.lit = true}}, {Msg::CancelRun, say(Msg::CloseProblem)}});
}

}  // namespace

bool needsWholeStatus(WorkspaceRef workspace) {
  const LiveProgram& program = workspace->learner().program();
  return !workspace->entry().run || !program.problem().empty() || (program.working() && program.opening());
}

void drawRunStatus(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, Look look) {
  const LiveProgram& program = workspace->learner().program();
  rect = gui.panel(rect);
  if (!program.problem().empty()) return drawRunProblem(gui, workspace, commands, rect);
  Rect box = Rect::around(rect.centre(), std::min(rect.w, kStatusWidth), std::min(rect.h, kRunStatusHeight));
  if (program.working()) return drawRunProgress(gui, program, commands, box);

  const bool outdated = static_cast<bool>(workspace->entry().run);
  std::vector<Tool> tools;
  if (program.isOpen()) tools.push_back({Msg::RunHere, "", {.lit = true}});
  if (program.isOpen() && !outdated) tools.push_back({Msg::RunAgain, say(Msg::FindFailureButton)});
  if (outdated) tools.push_back({Msg::Undo});
  if (program.possible() && !(outdated && program.isOpen()))
    tools.push_back({Msg::OpenSource, "", {.lit = !program.isOpen()}});
  if (look == Look::Projector) tools.clear();
  Msg words = program.possible() ? Msg::WhatYourCodeIs : Msg::NoRunningInBrowser;
  if (outdated) words = Msg::RunOutdated;
  if (!outdated)
    gui.paragraph(Msg::YourCodeTitle, box.cutTop(sizes::kControl + sizes::kGap),
                  gui.plain(sizes::kCaptionText).bold().aligned(Align::Centre));
  const TextStyle style = gui.dim(sizes::kText).aligned(Align::Centre);
  const float buttons = tools.empty() ? 0 : commands.flowOf(tools, box.w).height();
  const float height =
      std::min(gui.scene().heightOf(say(words), box.w, style) + sizes::kPadding, box.h - buttons - sizes::kGap);
  gui.paragraph({Msg::Verdict, say(words)}, box.cutTop(height, sizes::kGap), style);
  centredButtons(commands, box, tools);
}

void drawChangedSourceBanner(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect& rect) {
  if (!workspace->learner().program().changed()) return;
  Rect banner = rect.cutTop(sizes::kControl + (rect.w < kRoomForWideBanner ? 2 : 1.5F) * sizes::kGap, sizes::kGap);
  gui.fill(banner, mix(gui.theme().panel, gui.theme().push, 0.2F), sizes::kPanelRadius);
  banner = banner.inset(sizes::kGap, 0);
  const Tool again{Msg::RunAgain, say(Msg::RunAgainButton), {.lit = true}};
  const Rect button = banner.cutRight(commands.widthOf(again), sizes::kGap).middle(sizes::kControl);
  gui.paragraph({Msg::SourceChanged, say(Msg::SourceChanged, with<"file">(workspace->learner().program().name()))},
                banner.inset(sizes::kSliver, 0), gui.plain());
  gui.scoped(messageOf(Msg::SourceChanged).key, [&] { commands.button(again, button); });
}

}  // namespace curling
