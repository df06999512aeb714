// VariableParts are the integers and the tables that a program's variables hold, whatever types they have.
#pragma once

#include <map>

#include "curling/puzzle/grid.h"
#include "general/recording/recording.h"

namespace curling {

using RawNumber = std::optional<std::int64_t>;
using RawGrid = std::vector<std::vector<RawNumber>>;  // A flat array is one row.
using SharedGrid = std::shared_ptr<const RawGrid>;

// The names look like "r", "stone.x" and "cell[0]".
struct VariableParts {
  std::map<std::string, RawNumber> numbers;
  std::map<std::string, SharedGrid> grids;

  void add(const VariableParts& other);
};

// A Boolean is 0 or 1, and a letter is its code.
RawNumber rawNumberOf(const Value& value);

// A program's board may have a border.
inline int gridSideFor(Size size) { return std::max(size.width, size.height) + 6; }

class PartReader {
 public:
  // A set of cells, or a map from cells, becomes a grid with this side.
  PartReader(const Recording& recording, int side) : recording_(recording), side_(side) {}

  const VariableParts& partsOf(const RecordedVariable& variable, Id step);
  VariableParts partsOf(const std::string& name, const Value& value) const;
  VariableParts visibleAt(Id step);

 private:
  struct Known {
    Id version = kNoId;
    VariableParts parts;
  };

  void addParts(const std::string& name, const Value& value, int depth, VariableParts& parts) const;

  const Recording& recording_;
  int side_;
  std::map<std::string, Known, std::less<>> known_;  // A board is read again only when it has changed.
};

}  // namespace curling
