// This file has the commands of the Edit menu, and those for painting with the keyboard.

#include "app/model/listing_language.h"
#include "app/ui/commands/table.h"
#include "app/ui/dialogs/dialogs.h"
#include "curling/formats/text_writer.h"
#include "curling/puzzle/transform.h"
#include "features/searching/ui/sentence.h"
#include "features/your_code/model/examples.h"
#include "features/your_code/replay/run_words.h"
#include "features/your_code/step_words/step_words.h"

namespace curling {
namespace {

using namespace keys;

void copySentence(const CommandTargets& ui) {
  if (const std::optional<RecordingView> view = ui.workspace.recordingView())
    return ui.clipboard.copy(stepSentence(view->recording(), view->step, !view->hidesAhead), Msg::SentenceCopied);
  const std::optional<RunView> run = ui.workspace.runView();
  ui.clipboard.copy(run ? inTurn({sentenceAt(run->replay, run->step), run->atFault() ? faultText(run->replay) : ""})
                        : sentenceText(ui.workspace.views().value().leader()),
                    Msg::SentenceCopied);
}

void copyCode(const CommandTargets& ui) {
  if (ui.workspace.mode() == Mode::Code)
    return ui.clipboard.copy(ui.workspace.learner().program().source.str(), Msg::CodeCopied);
  std::string text;
  for (const CodeLine& line : listingOf(ui.workspace.search(), listingLanguage(ui.workspace, ui.settings)))
    text += line.text + "\n";
  ui.clipboard.copy(text, Msg::CodeCopied);
}

void askForAddress(const CommandTargets& ui) {
  ui.dialogs.open(textDialog({Msg::AddressTitle, Msg::AddressField, Msg::AddressAdvice}, ui.settings.pageAddress,
                             [&ui](const std::string& text) { ui.settings.pageAddress = asAddress(text); }));
}

void addClipboard(Commands& commands, const CommandTargets& ui) {
  commands.beginSection(Msg::EditMenu, kAtDesk);
  commands.add({Msg::CopyContestText, {ctrl(SDLK_c)}, [&ui] {
                  ui.clipboard.copy(contestText(std::span(&ui.workspace.board(), 1)), Msg::BoardCopied);
                }});
  commands.add({Msg::CopyArt, {inBrowser() ? alt(SDLK_a) : shifted(ctrl(SDLK_c))}, [&ui] {
                  ui.clipboard.copy(artText(ui.workspace.board()), Msg::BoardCopied);
                }});
  commands.add({Msg::PasteBoards, {ctrl(SDLK_v)}, [&ui] { ui.clipboard.paste(); }});
  commands.beginSection(Msg::EditMenu, kPlaying, [&ui] { return ui.workspace.explorer().player() != nullptr; });
  commands.add({Msg::CopySentence, {alt(SDLK_c)}, [&ui] { copySentence(ui); }});
  commands.add({Msg::CopyCode, {shifted(alt(SDLK_c))}, [&ui] { copyCode(ui); }});
  commands.continueSectionOn({Screen::Search, Screen::Compare, Screen::Code, Screen::Present});
  commands.add({Msg::CopyLink,
                {alt(SDLK_k)},
                [&ui] { ui.clipboard.copyLink(); },
                [&ui] {
                  if (ui.workspace.mode() != Mode::Code) return ui.workspace.explorer().ready();
                  return ui.workspace.recordingView() && isExample(ui.workspace.learner().program());
                }});
  commands.add({Msg::SetAddress, {shifted(alt(SDLK_k))}, [&ui] { askForAddress(ui); }});
}

void addTools(Commands& commands, EditPanel& editor) {
  commands.beginSection(Msg::EditMenu, {Screen::Edit});
  const auto addTool = [&](Msg name, int code, Tile tile) {
    commands.add({name,
                  {key(code)},
                  [&editor, tile] { editor.setTool(tile); },
                  {},
                  [&editor, tile] { return editor.tool() == tile; }});
  };
  addTool(Msg::BlockTool, SDLK_b, Tile::Block);
  addTool(Msg::IceTool, SDLK_i, Tile::Ice);
  addTool(Msg::StartTool, SDLK_s, Tile::Start);
  addTool(Msg::GoalTool, SDLK_g, Tile::Goal);
  commands.add({Msg::RectangleTool,
                {key(SDLK_r)},
                [&editor] { editor.toggleRectangles(); },
                {},
                [&editor] { return editor.fillsRectangles(); }});
  commands.beginSection(Msg::Painting, {Screen::Edit});
  commands.add({Msg::UseTool, {key(SDLK_SPACE), key(SDLK_RETURN)}, [&editor] { editor.paintAtCursor(); }});
  addForArrows(commands, {Msg::CursorLeft, Msg::CursorUp, Msg::CursorRight, Msg::CursorDown}, {},
               [&editor](Dir dir) { editor.moveCursor(dir, false); });
  addForArrows(commands, {Msg::PaintLeft, Msg::PaintUp, Msg::PaintRight, Msg::PaintDown}, shifted({}),
               [&editor](Dir dir) { editor.moveCursor(dir, true); });
}

void addShapes(Commands& commands, const CommandTargets& ui) {
  const auto applying = [&ui](Board (*change)(const Board&)) {
    return [&ui, change] { ui.workspace.editBoard(change(ui.workspace.board())); };
  };
  commands.beginSection(Msg::EditMenu, {Screen::Edit});
  commands.add({Msg::Rotate, {key(SDLK_t)}, applying(rotatedClockwise)});
  commands.add({Msg::FlipAcross, {key(SDLK_h)}, applying(flippedLeftRight)});
  commands.add({Msg::FlipDown, {key(SDLK_v)}, applying(flippedUpDown)});
  commands.add({Msg::ClearBlocks, {key(SDLK_DELETE)}, [&ui] {
                  const Board empty = cleared(ui.workspace.board());
                  if (empty != ui.workspace.board()) ui.notices.show(say(Msg::BlocksCleared));
                  ui.workspace.editBoard(empty);
                }});
  // These eight have buttons at the board's sides, and would make the menu too long.
  commands.beginSection(Msg::Painting, {Screen::Edit});
  addForArrows(commands, EditPanel::kAddLine, ctrl(0),
               [&ui](Dir side) { ui.panels.editor.resize(withLineAdded(ui.workspace.board(), side)); });
  addForArrows(commands, EditPanel::kRemoveLine, shifted(ctrl(0)),
               [&ui](Dir side) { ui.panels.editor.resize(withLineRemoved(ui.workspace.board(), side)); });
}

}  // namespace

void addEditCommands(Commands& commands, const CommandTargets& ui) {
  Workspace& workspace = ui.workspace;
  commands.beginSection(Msg::EditMenu, kAtDesk);
  commands.add({Msg::Undo,
                {ctrl(SDLK_z)},
                [&workspace] { workspace.undo(); },
                [&workspace] { return workspace.history().canUndo(); }});
  commands.add({Msg::Redo,
                {ctrl(SDLK_y), shifted(ctrl(SDLK_z))},
                [&workspace] { workspace.redo(); },
                [&workspace] { return workspace.history().canRedo(); }});
  addClipboard(commands, ui);
  addTools(commands, ui.panels.editor);
  addShapes(commands, ui);
}

}  // namespace curling
