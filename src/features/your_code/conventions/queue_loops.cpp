#include "features/your_code/conventions/queue_loops.h"

#include <set>

namespace curling {
namespace {

constexpr std::array<std::string_view, 4> kAppendingWords{"append", "push_back", "emplace_back", "add"};

std::vector<std::string_view> listsGrownUnder(const RecordedLines& lines, Id loop) {
  std::vector<std::string_view> lists;
  for (Id line = loop + 1; line <= lines.lastLineUnder(loop); ++line) {
    const WordSpan words = lines.uses.wordsOn(line);
    for (std::size_t at = 2; at < words.size(); ++at) {
      if (words[at - 1] == "." && hasWord(kAppendingWords, words[at])) lists.push_back(words[at - 2]);
    }
  }
  return lists;
}

std::set<std::string_view> arraysIndexedBy(const RecordedLines& lines, std::string_view index) {
  std::set<std::string_view> arrays;
  for (const NameUse& use : lines.uses.of(index)) {
    const WordSpan words = lines.uses.wordsOn(use.line);
    for (std::size_t at = 2; at < words.size(); ++at) {
      if (words[at] == index && words[at - 1] == "[") arrays.insert(words[at - 2]);
      if (words[at] == index && words[at - 1] == "++" && at > 2 && words[at - 2] == "[") arrays.insert(words[at - 3]);
    }
  }
  arrays.erase("]");
  return arrays;
}

bool isRaised(const RecordedLines& lines, std::string_view index, Id loop) {
  return std::ranges::any_of(lines.uses.of(index), [&](const NameUse& use) {
    const WordSpan words = lines.uses.wordsOn(use.line);
    const auto has = [&](std::string_view first, std::string_view second) {
      return !std::ranges::search(words, std::array{first, second}).empty();
    };
    return use.line != loop && !hasWord(words, "for") && (has(index, "++") || has("++", index) || has(index, "+="));
  });
}

// The loop's test is `head < tail`, or else `head < len(queue)` or the like.
std::optional<QueueLoop> indexLoopOn(const RecordedLines& lines, Id line) {
  const WordSpan words = lines.uses.wordsOn(line);
  const std::vector<std::string_view> grown = listsGrownUnder(lines, line);
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    if (!hasOrdering(words.subspan(at, 1)) && words[at] != "!=") continue;
    const bool isMirrored = words[at][0] == '>';
    const std::string_view head = words[isMirrored ? at + 1 : at - 1];
    const std::string_view tail = words[isMirrored ? at - 1 : at + 1];
    for (const std::string_view array : arraysIndexedBy(lines, head)) {
      if (hasWord(words, array) && hasWord(grown, array)) return QueueLoop{line, array, head, array};
      if (arraysIndexedBy(lines, tail).contains(array) && isRaised(lines, tail, line))
        return QueueLoop{line, array, head, tail};
    }
  }
  return std::nullopt;
}

// The loop goes over a list that it lengthens itself, or that is later replaced by the list which it fills.
std::optional<QueueLoop> itemLoopOn(const RecordedLines& lines, Id line) {
  WordSpan words = lines.uses.wordsOn(line);
  while (!words.empty() && lastNameIn(words.back()).empty()) words = words.first(words.size() - 1);
  if (words.size() < 2 || !hasAnyWord(words.last(2), std::array<std::string_view, 2>{"in", ":"})) return std::nullopt;
  const std::string_view queue = words.back();
  for (const std::string_view grown : listsGrownUnder(lines, line)) {
    const auto replaces = [&](const NameUse& use) {
      return use.line > lines.lastLineUnder(line) && hasWord(lines.uses.wordsOn(use.line), grown) &&
             (use.kind == NameUse::Kind::Assign || hasWord(lines.uses.wordsOn(use.line), "swap"));
    };
    if (grown == queue || std::ranges::any_of(lines.uses.of(queue), replaces)) return QueueLoop{line, queue, {}, grown};
  }
  return std::nullopt;
}

std::vector<PlaceValue> entryAt(const RecordedLines& lines, const QueueLoop& loop, Id step) {
  const Evaluator evaluator = lines.after(step);
  if (loop.head.empty()) {
    const WordSpan words = lines.uses.wordsOn(loop.line);
    return evaluator.placesIn({words.begin(), std::ranges::find(words, loop.queue)});
  }
  std::vector<PlaceValue> places;
  for (const std::string_view array : arraysIndexedBy(lines, loop.head)) {
    const std::array<std::string_view, 4> element{array, "[", loop.head, "]"};
    const std::vector<PlaceValue> found = evaluator.placesIn(element);
    if (found.empty() || found[0].path.empty()) continue;
    places.push_back(found[0]);
    places.back().label = std::string(array).append("[").append(loop.head).append("]");
  }
  return places;
}

std::int64_t growthAt(const Recording& recording, std::string_view name, Id step) {
  std::int64_t growth = 0;
  for (const auto& [variable, edit, rebinds] : recording.changesAt(step)) {
    if (variable.name != name || !edit.path.empty()) continue;
    const bool isIndex = edit.before.integer() && edit.after.integer();
    growth += isIndex ? edit.after.integer().value() - edit.before.integer().value()
                      : std::ssize(edit.after.items) - std::ssize(edit.before.items);
  }
  return growth;
}

bool beginsNextLevel(const RecordedLines& lines, const QueueLoop& loop, Id step) {
  const std::vector<PlaceValue> queue = lines.before(step).placesIn(std::array{loop.queue});
  return loop.head.empty() && loop.growing != loop.queue && !queue.empty() &&
         lines.hasWordAt(lines.recording.lastSetting(queue[0].variable, {}, step - 1), loop.growing);
}

}  // namespace

std::optional<QueueLoop> queueLoopIn(const RecordedLines& lines) {
  for (Id line = 1; line <= lines.recording.source().lineCount(); ++line) {
    const WordSpan words = lines.uses.wordsOn(line);
    if (words.empty() || (words[0] != "for" && words[0] != "while")) continue;
    if (std::optional<QueueLoop> loop = itemLoopOn(lines, line)) return loop;
    if (std::optional<QueueLoop> loop = indexLoopOn(lines, line)) return loop;
  }
  return std::nullopt;
}

std::vector<QueueTurn> turnsOfLoop(const RecordedLines& lines, const QueueLoop& loop) {
  constexpr std::int64_t kMostAddedAtOnce = 4;
  const Recording& recording = lines.recording;
  const auto isInBody = [&, last = lines.lastLineUnder(loop.line)](Id step) {
    return lines.lineOf(step) > loop.line && lines.lineOf(step) <= last;
  };
  std::vector<QueueTurn> turns;
  Id frame = kNoId;  // This call is running the loop.
  for (Id step = 1; step < recording.lastStep(); ++step) {
    const bool isHead = lines.lineOf(step) == loop.line;
    if (isHead && lines.endsLine(step) && isInBody(step + 1)) {
      if (frame == kNoId && !beginsNextLevel(lines, loop, step)) turns.push_back({QueueTurn::Kind::Empties, step});
      turns.push_back({QueueTurn::Kind::TakesFirst, step, entryAt(lines, loop, step)});
      frame = lines.frameOf(step);
    } else if (frame != kNoId) {
      const std::int64_t growth =
          std::clamp<std::int64_t>(growthAt(recording, loop.growing, step), 0, kMostAddedAtOnce);
      turns.insert(turns.end(), growth, {QueueTurn::Kind::Adds, step});
      const bool leaves = recording.step(step).leavesCall() || (!isHead && !isInBody(step));
      if (leaves && lines.frameOf(step) == frame) frame = kNoId;
    }
  }
  return turns;
}

}  // namespace curling
