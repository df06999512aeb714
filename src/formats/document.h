// What a file holds: boards, and what a teacher has added to them.
#pragma once

#include <memory>
#include <set>

#include "puzzle/board.h"
#include "search/place.h"

namespace curling {

// How a board's search is looked at.
struct ViewSettings {
  SearchOptions search;
  std::optional<SearchOptions> compare;
  std::set<NodePath> unfolded;
  bool wholeTree = false;
  bool code = false;  // While presenting; otherwise the code is always there.
  bool heat = false;
  bool estimate = false;
  bool operator==(const ViewSettings&) const = default;
};

enum class Side : std::uint8_t { Main, Compared };

// Each `unknown` is the JSON of the keys that this version does not read, kept so that a save does not drop them.
struct Stop {
  std::string caption;
  Place place;
  Side side = Side::Main;  // The search that the place is in.
  ViewSettings view;
  bool question = false;
  std::string unknown;
  bool operator==(const Stop&) const = default;
};

struct BoardEntry {
  Board board;
  std::string title;
  std::string notes;
  std::optional<SearchOptions> search;
  std::vector<Stop> stops;
  std::string unknown;
  bool operator==(const BoardEntry&) const = default;
};

// Entries are shared and never changed, so that a copy of a document, as undo keeps, is cheap.
struct Document {
  std::string title;
  std::vector<std::shared_ptr<const BoardEntry>> boards;
  std::string unknown;

  void add(BoardEntry entry) { boards.push_back(std::make_shared<const BoardEntry>(std::move(entry))); }
  bool operator==(const Document& other) const {
    const auto same = [](const auto& a, const auto& b) { return a == b || *a == *b; };
    return title == other.title && unknown == other.unknown &&
           std::equal(boards.begin(), boards.end(), other.boards.begin(), other.boards.end(), same);
  }
};

}  // namespace curling
