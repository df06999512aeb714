// A ValueTable arranges a value as rows of cells, and knows nothing of sizes on the screen.
#pragma once

#include "general/recording/recording.h"

namespace curling {

struct ValueTable {
  enum class Kind : std::uint8_t {
    Single,  // The value is one text.
    Row,     // The cells flow from line to line, and each may have a heading.
    Grid,
    Board,  // A list of columns is shown as a grid with one piece in each row.
  };
  struct Cell {
    ValuePath path;
    std::string text;
    std::string heading;  // This is the index, the key or the member's name.
    int row = 0;
    int column = 0;
    bool changed = false;
    bool filled = false;  // The cell holds something other than zero or empty space. On a board, it holds the piece.
  };

  RecordedVariable variable;
  Kind kind = Kind::Single;
  std::vector<Cell> cells;
  int firstRow = 0;  // A grid shows this row first, and that column.
  int firstColumn = 0;
  int rows = 0;
  int columns = 0;
  bool rounded = false;  // The items of a set have no positions, and look different.
  bool isContainer = false;
  bool canBeBoard = false;
  bool isCutShort = false;  // The recorder left out some of the elements.
  std::string note;         // This says what is left out.
  std::string text;         // This is the whole value in one line.
};

// The changes are those of the step.
ValueTable tableOf(const Recording& recording, const RecordedVariable& variable, Id step,
                   const std::vector<VariableChange>& changes, bool asBoard, std::size_t mostColumns = 20);

}  // namespace curling
