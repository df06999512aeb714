// The EditPanel shows the board for painting. It holds the selected tool and the keyboard cursor.
#pragma once

#include "app/ui/notices.h"
#include "app/ui/panels/board_window.h"
#include "app/ui/panels/parts.h"
#include "app/ui/workspace_ref.h"

namespace curling {

class EditPanel {
 public:
  // These arrays are indexed by the side of the board.
  static constexpr std::array kAddLine{Msg::AddLeft, Msg::AddTop, Msg::AddRight, Msg::AddBottom};
  static constexpr std::array kRemoveLine{Msg::RemoveLeft, Msg::RemoveTop, Msg::RemoveRight, Msg::RemoveBottom};

  EditPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, Notices& notices)
      : gui_(gui), workspace_(workspace), commands_(commands), notices_(notices) {}

  void draw(Rect rect);

  BoardWindow& window() { return window_; }
  Tile tool() const { return tool_; }
  void setTool(Tile tool) { tool_ = tool; }
  bool fillsRectangles() const { return reach_ == Stroke::Reach::Rectangle; }
  void toggleRectangles() { reach_ = fillsRectangles() ? Stroke::Reach::Line : Stroke::Reach::Rectangle; }
  void paintAtCursor();
  void moveCursor(Dir dir, bool painting);
  // An empty `resized` means that a board cannot have the requested size.
  void resize(const std::optional<Board>& resized);

 private:
  void drawToolRows(Rect& rect);
  void drawEdgeButtons(Rect rect) const;
  Cell cursor() const { return workspace_->board().size().nearest(cursor_); }

  Gui& gui_;
  WorkspaceRef workspace_;
  const Commands& commands_;
  Notices& notices_;
  Tile tool_ = Tile::Block;
  Stroke::Reach reach_ = Stroke::Reach::Line;
  BoardWindow window_;
  MousePainter painter_;
  Cell cursor_;
  bool showsCursor_ = false;  // This becomes true when the keyboard is used on the board.
};

Panel editPanel(ScreenContext& screen);

}  // namespace curling
