#include "features/your_code/leads/board_leads.h"

#include <ranges>

#include "features/your_code/leads/slides.h"

namespace curling {
namespace {

// A CellWrite is a step that changes one cell in a variable that is laid out as the board is.
struct CellWrite {
  Id step = 0;
  Cell cell;
  std::string_view variable;
  RawNumber before;
  RawNumber after;
};

std::vector<CellWrite> cellWritesUpTo(const Evidence& evidence, Id last) {
  const Recording& recording = evidence.recording;
  const ArrayReading& layout = evidence.conventions.array.value();
  const Size size = evidence.replay.board().size();
  PartReader before(recording, gridSideFor(size));
  PartReader after(recording, gridSideFor(size));
  std::vector<CellWrite> writes;
  for (Id step = 1; step <= last; ++step) {
    std::vector<Id> slots;
    for (const auto& [variable, edit, rebinds] : recording.changesAt(step)) {
      if (rebinds || std::ranges::count(slots, variable.slot) > 0) continue;
      slots.push_back(variable.slot);
      const VariableParts& old = before.partsOf(variable, step - 1);
      for (const auto& [name, grid] : after.partsOf(variable, step).grids) {
        for (int index = 0; index < size.area() && old.grids.contains(name); ++index) {
          const Cell cell = size.cellAt(index);
          const CellWrite write{step, cell, variable.name, layout.valueAt(*old.grids.at(name), size, cell),
                                layout.valueAt(*grid, size, cell)};
          if (write.before != write.after) writes.push_back(write);
        }
      }
    }
  }
  return writes;
}

class BoardReader {
 public:
  BoardReader(const Evidence& evidence, const Tries& tries, const RunFault& fault)
      : evidence_(evidence),
        tries_(tries),
        fault_(fault),
        cell_(fault.cell.value()),
        now_(evidence.recorded(fault.step)),
        block_(evidence.replay.run().array.value().valueOf(Tile::Block)),
        writes_(cellWritesUpTo(evidence, now_)) {}

  std::optional<Lead> lead() const {
    const CellWrite* const write = lastWrite([&](const CellWrite& each) {
      return each.cell == cell_ &&
             (fault_.reason == RunFault::Reason::GoalMissing || each.before == block_ || each.after == block_);
    });
    if (fault_.reason == RunFault::Reason::BlockTooMany && fault_.call->broke == cell_) return forNotRemoved();
    if (fault_.step == 1 || (write == nullptr && fault_.call->caller == nullptr)) return forMisread(write);
    if (write == nullptr) return evidence_.leadAt(Lead::Kind::MakesCall, evidence_.makingOf(*fault_.call));
    if (std::optional<Lead> shared = forSharedRow(*write)) return shared;
    const Call* const breaker = evidence_.replay.lastToBreak(cell_, fault_.step);
    if (fault_.reason == RunFault::Reason::BlockMissing && breaker != nullptr && !evidence_.replay.run().queue)
      return forNotRestored(*write, *breaker);
    return forChange(*write);
  }

 private:
  const CellWrite* lastWrite(const auto& fits) const {
    const auto found = std::ranges::find_if(std::views::reverse(writes_), fits);
    return found != writes_.rend() ? &*found : nullptr;
  }

  // A line that stores what the cell already holds changes nothing, so the text of the line decides.
  bool storesInBoard(Id step) const {
    const WordSpan words = evidence_.wordsAt(step);
    const auto equals = std::ranges::find(words, "=");
    if (equals == words.end() || equals == words.begin() || evidence_.recording.step(step).entersCall()) return false;
    const bool changes = std::ranges::count(writes_, step, &CellWrite::step) > 0;
    return changes || (equals[-1] == "]" && tries_.namesBoard({words.begin(), equals}) && !evidence_.isLoop(step));
  }

  Lead leadFor(Lead::Kind kind, Id step) const {
    Lead lead = evidence_.leadAt(kind, step, Evidence::Values::After);
    lead.cell = cell_;
    return lead;
  }

  // A try that has gone wrong changes a wrong cell too.
  std::optional<Lead> wrongSlideAt(Id step) const {
    const Call* const call = evidence_.ownerOf(step);
    if (call == nullptr || !call->legal) return std::nullopt;
    const std::optional<Try> tried = tries_.around(call, step);
    if (!tried || tried->looks.empty()) return std::nullopt;
    const Slide slide(evidence_, tries_, call->path, *tried);
    if (std::optional<Lead> lead = slide.wrongLook()) return lead;
    if (!tried->dir) return std::nullopt;
    if (std::optional<Lead> lead = slide.earlyStop()) return lead;
    return slide.landing() == Landing::Goal ? slide.missedEnd() : std::nullopt;
  }

  std::optional<Lead> forChange(const CellWrite& write) const {
    return wrongSlideAt(write.step).value_or(leadFor(Lead::Kind::ChangesCell, write.step));
  }

  std::optional<Lead> forMisread(const CellWrite* write) const {
    if (write != nullptr && write->before == block_) return leadFor(Lead::Kind::ChangesCell, write->step);
    // The line that stores the most cells reads the board.
    std::map<Id, std::pair<int, Id>> byLine;
    for (const CellWrite& each : writes_) {
      auto& [count, step] = byLine[evidence_.lineOf(each.step)];
      count += step != each.step ? 1 : 0;
      step = each.step;
    }
    if (byLine.empty()) return std::nullopt;
    const Id step =
        std::ranges::max_element(byLine, {}, [](const auto& each) { return each.second.first; })->second.second;
    Lead lead = leadFor(Lead::Kind::ReadsBoard, step);
    // The loops around that line say how many cells it reads.
    std::vector<std::string_view> words;
    for (Id line = std::max(lead.line, 4) - 3; std::cmp_less(line, lead.line); ++line) {
      if (hasWord(evidence_.uses.wordsOn(line), "for"))
        std::ranges::copy(evidence_.uses.wordsOn(line), std::back_inserter(words));
    }
    std::ranges::copy(evidence_.wordsAt(step), std::back_inserter(words));
    lead.values = valuesOf(evidence_.after(step).placesIn(words), evidence_.recording.language());
    return lead;
  }

  std::optional<Lead> forSharedRow(const CellWrite& write) const {
    const std::string_view board = evidence_.replay.run().array.value().name;
    const auto isOfBoard = [&](const CellWrite& each) { return each.step == write.step && each.variable == board; };
    const auto isOfCopy = [&](const PlaceValue& place) {
      return place.path.size() == 2 && place.variable.name != board;
    };
    const bool writesCopy =
        std::ranges::any_of(evidence_.after(write.step).placesIn(evidence_.wordsAt(write.step)), isOfCopy);
    if (lastWrite(isOfBoard) == nullptr || evidence_.hasWordAt(write.step, board) || !writesCopy ||
        evidence_.isInHelper(write.step))
      return std::nullopt;
    Lead lead = leadFor(Lead::Kind::ChangesSharedRow, write.step);
    lead.name = board;
    return lead;
  }

  std::optional<Lead> forNotRemoved() const {
    const Id made = evidence_.makingOf(*fault_.call);
    if (const std::optional<Try> tried = tries_.around(fault_.call->caller, made)) {
      for (const Id step : std::views::reverse(tried->steps)) {
        if (storesInBoard(step)) return leadFor(Lead::Kind::ChangesOtherCell, step);
      }
    }
    // Some programs remove the block only when the call has begun.
    for (const Id step : evidence_.stepsOf(fault_.call)) {
      if (evidence_.isLoop(step)) break;
      if (storesInBoard(step)) return leadFor(Lead::Kind::ChangesOtherCell, step);
    }
    return evidence_.leadAt(Lead::Kind::MakesCall, made);
  }

  // The call that removed the block should put it back after the last call that it makes while the block is away.
  std::optional<Lead> forNotRestored(const CellWrite& removal, const Call& breaker) const {
    const Call* const remover = evidence_.ownerOf(removal.step);
    if (remover != breaker.caller && remover != &breaker) return forChange(removal);
    Id lastCall = evidence_.makingOf(breaker);
    Steps later = evidence_.stepsOf(remover);
    if (const std::optional<Try> tried = tries_.containing(remover, removal.step);
        tried && remover != &breaker && tried->header != 0)
      later = tried->steps;
    std::erase_if(later, [&](Id step) { return step < removal.step || step > now_; });
    if (remover == &breaker) {
      const auto isCallLine = [&](Id step) { return evidence_.hasWordAt(step, evidence_.replay.run().function); };
      const auto calls = std::ranges::find_if(std::views::reverse(later), isCallLine);
      lastCall = calls != later.rend() ? *calls : later.back();
    }
    Lead lead = evidence_.leadAt(Lead::Kind::NotRestored, lastCall);
    lead.values.clear();
    const auto restore = std::ranges::find_if(later, [&](Id step) { return step > lastCall && storesInBoard(step); });
    if (restore != later.end() && evidence_.lineOf(*restore) != evidence_.lineOf(removal.step))
      lead = leadFor(Lead::Kind::RestoresWrongly, *restore);
    lead.otherLine = static_cast<int>(evidence_.lineOf(removal.step));
    return lead;
  }

  const Evidence& evidence_;
  const Tries& tries_;
  const RunFault& fault_;
  Cell cell_;
  Id now_;
  std::int64_t block_;
  std::vector<CellWrite> writes_;
};

}  // namespace

std::optional<Lead> leadForBoard(const Evidence& evidence, const Tries& tries, const RunFault& fault) {
  return BoardReader(evidence, tries, fault).lead();
}

std::optional<Lead> leadForMarkLeft(const Evidence& evidence, const Lead& symptom) {
  const auto now = static_cast<Id>(symptom.recordedStep);
  const auto hasBroken = [&](const Call& call) {
    return call.broke == symptom.cell && call.end && evidence.recorded(*call.end) < now;
  };
  const auto calls = std::views::reverse(evidence.replay.all());
  const auto breaker = std::ranges::find_if(calls, hasBroken);
  if (symptom.kind != Lead::Kind::PassesBlock || evidence.replay.run().queue || breaker == calls.end())
    return std::nullopt;
  const Recording& recording = evidence.recording;
  const Id made = evidence.makingOf(*breaker);
  for (const auto& [variable, edit, rebinds] : recording.changesAt(made - 1)) {
    if (edit.path.empty() || !variable.isGlobal || recording.lastSetting(variable, edit.path, now) != made - 1)
      continue;
    return Lead{.kind = Lead::Kind::NotRestored,
                .line = static_cast<int>(evidence.lineOf(made)),
                .recordedStep = static_cast<int>(made - 1),
                .otherLine = static_cast<int>(evidence.lineOf(made - 1))};
  }
  return std::nullopt;
}

}  // namespace curling
