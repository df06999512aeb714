#include "features/your_code/conventions/call_walk.h"

#include <utility>
#include "curling/puzzle/rink.h"

namespace curling {
namespace {

constexpr double kNearMiss = 0.4;
constexpr std::int64_t kFarOutside = 1'000'000;

int apart(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

class Walker {
 public:
  Walker(const BoardLog& boardLog, const CellReading& reading, WalkCounts& counts)
      : board_(boardLog.board), log_(boardLog.log), reading_(reading), counts_(counts), rink_(board_) {}

  CallWalk walk() {
    walk_.kept.resize(log_.events.size());
    stack_.push_back({.at = board_.start()});
    bool first = true;
    for (std::size_t index = 0; index < log_.events.size(); ++index) {
      if (log_.events[index].function != reading_.function) continue;
      if (log_.events[index].isCall) {
        const Cell cell = cellAt(index);
        const double before = counts_.credit;
        stack_.push_back(enter(index, cell));
        if (std::exchange(first, false)) {
          walk_.anchored = cell == board_.start();
          walk_.beginsLegally = counts_.credit > before + 2 * kNearMiss && !stack_.back().refused;
        }
      }
      if (stack_.back().broke) rink_.toggleBlock(*stack_.back().broke);
      if (!log_.events[index].isCall) stack_.pop_back();
    }
    return std::move(walk_);
  }

 private:
  struct Frame {
    std::size_t event = 0;  // This is the call that brought the stone here.
    Cell at;
    std::optional<Dir> sliding;
    bool refused = false;  // The call is off the board or on a block. That is harmless if it only looks and returns.
    std::optional<Cell> broke;
  };

  int coordinate(const std::string& name, std::size_t event) const {
    return static_cast<int>(std::clamp(log_.numberAt(name, event).value_or(kFarOutside), -kFarOutside, kFarOutside));
  }

  Cell cellAt(std::size_t event) const {
    const Cell cell{coordinate(reading_.row, event) - reading_.offset.row,
                    coordinate(reading_.col, event) - reading_.offset.col};
    return reading_.packing ? reading_.packing->cellAt(cell.row, {}, board_.size()).value_or(Cell{-1, -1}) : cell;
  }

  Frame keep(std::size_t event, Cell cell, std::optional<Cell> broke = {}) {
    walk_.kept[event] = cell;
    return {.event = event, .at = cell, .broke = broke};
  }

  Frame enter(std::size_t event, Cell cell) {
    Frame& caller = stack_.back();
    const bool outermost = stack_.size() == 1;
    if (outermost && cell == caller.at) {
      ++counts_.outermostAtStart;
      return keep(event, cell);
    }
    if (reading_.cellByCell && cell == caller.at) return {caller.event, cell, caller.sliding, caller.refused};
    ++counts_.moves;
    if (!outermost) {
      counts_.rowSteps.insert(cell.row - caller.at.row);
      counts_.colSteps.insert(cell.col - caller.at.col);
    }
    counts_.stays += cell == caller.at ? 1 : 0;
    counts_.neighbours += apart(cell, caller.at) == 1 ? 1 : 0;
    // If the stone turns during a slide, or goes on from where it cannot be, the caller stands for a throw's end.
    const bool turns = caller.sliding && apart(cell, caller.at) == 1 && cell != neighbour(caller.at, *caller.sliding);
    const bool strays = caller.refused || turns;
    if (strays) walk_.kept[caller.event] = caller.at;
    const bool mayThrow = board_.size().contains(caller.at);
    if (mayThrow) {
      for (const Dir dir : kDirs) {
        if (const std::optional<Frame> frame = along(caller, dir, event, cell)) {
          counts_.credit += strays ? 0 : 1;
          if (frame->broke && !strays) counts_.hits.insert(*frame->broke);
          return *frame;
        }
      }
    }
    counts_.outermostAstray += outermost ? 1 : 0;
    const std::optional<Cell> nearly = mayThrow && cell != caller.at ? blockNear(caller.at, cell) : std::nullopt;
    counts_.credit += nearly ? kNearMiss : 0;
    return keep(event, cell, nearly);
  }

  std::optional<Frame> along(const Frame& caller, Dir dir, std::size_t event, Cell cell) {
    const Throw thrown = rink_.slide(caller.at, dir);
    const Cell beyond = neighbour(thrown.to, dir);
    const bool hits = thrown.landing == Landing::Hit || (thrown.landing == Landing::Blocked && caller.sliding == dir);
    if (thrown.landing == Landing::Goal && cell == thrown.to) return keep(event, cell);
    if (hits && cell == (reading_.spot == CellReading::Spot::Stop ? thrown.to : beyond))
      return keep(event, reading_.spot == CellReading::Spot::StaysOnBlock ? beyond : thrown.to, beyond);
    const bool looks = reading_.cellByCell || reading_.spot != CellReading::Spot::Stop;
    const bool isMisplaced = stack_.size() == 1 && !looks && !reading_.firstThrowOutside;
    if (cell == beyond && !hits && !isMisplaced &&
        (thrown.landing == Landing::Out || (thrown.landing == Landing::Blocked && looks)))
      return Frame{.event = event, .at = cell, .refused = true};
    if (reading_.cellByCell && cell == neighbour(caller.at, dir) && thrown.to != caller.at)
      return Frame{event, cell, dir};
    return std::nullopt;
  }

  std::optional<Cell> blockNear(Cell from, Cell cell) const {
    for (const Dir dir : kDirs) {
      const Throw thrown = rink_.slide(from, dir);
      const Cell block = neighbour(thrown.to, dir);
      if (thrown.landing == Landing::Hit && std::min(apart(cell, thrown.to), apart(cell, block)) <= 1) return block;
    }
    return std::nullopt;
  }

  const Board& board_;
  const RawLog& log_;
  const CellReading& reading_;
  WalkCounts& counts_;
  Rink rink_;
  std::vector<Frame> stack_;
  CallWalk walk_;
};

}  // namespace

CallWalk walkCalls(const BoardLog& boardLog, const CellReading& reading, WalkCounts& counts) {
  return Walker(boardLog, reading, counts).walk();
}

}  // namespace curling
