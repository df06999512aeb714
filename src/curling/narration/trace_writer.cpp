#include "curling/narration/trace_writer.h"

#include <fmt/ranges.h>

#include "curling/narration/words.h"
#include "curling/search/breadth_first.h"

namespace curling {
namespace {

std::string cellJson(Cell cell) { return fmt::format("[{},{}]", cell.row, cell.col); }

std::string headerJson(const Board& board, const TraceRequest& request) {
  const SearchOptions& options = request.options;
  std::string json = fmt::format(
      R"({{"format":"curling-trace","version":1,"board":["{}"],"strategy":"{}","order":"{}","limit":{})",
      fmt::join(board.artRows(), R"(",")"), infoOf(request.strategy).name, lettersOf(options.order), options.limit);
  std::vector<std::string_view> added;
  for (const SwitchInfo& info : allSwitches()) {
    if (options.has(info.value) && !infoOf(request.strategy).switches.has(info.value)) added.push_back(info.name);
  }
  if (!added.empty()) json += fmt::format(R"(,"switches":["{}"])", fmt::join(added, R"(",")"));
  if (options.mistake != Mistake::None) json += fmt::format(R"(,"mistake":"{}")", infoOf(options.mistake).name);
  return json + "}\n";
}

std::string eventJson(const Board& board, const Event& event, const std::optional<NodePath>& path) {
  const auto block = [&] { return board.size().contains(event.block()) ? cellJson(event.block()) : "null"; };
  std::string detail;
  switch (kindOf(event.action)) {
    case EventKind::Push:
      detail = R"("from":)" + cellJson(event.from);
      break;
    case EventKind::Hit:
      detail = R"("block":)" + block() + R"(,"stop":)" + cellJson(event.to);
      break;
    case EventKind::Restore:
      detail = R"("block":)" + block();
      break;
    case EventKind::Goal:
      detail = fmt::format(R"("best":{})", std::min(event.best, event.depth));
      break;
    case EventKind::Prune:
      detail = fmt::format(R"("reason":"{}")", nameOf(event.action));
  }
  if (path) detail = fmt::format(R"("path":"{}",{})", lettersOf(path->route()), detail);
  return fmt::format(R"({{"event":"{}",{}"depth":{},"dir":"{}",{}}})"
                     "\n",
                     nameOf(kindOf(event.action)), event.round > 0 ? fmt::format(R"("round":{},)", event.round) : "",
                     event.depth, letterOf(event.dir), detail);
}

// Graphviz reads backslash escapes and HTML entities even in a quoted string.
std::string dotString(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c >= 0 && c < ' ' ? ' ' : c;
    if (c == '&') quoted += "amp;";
  }
  return quoted + "\"";
}

class TraceSink {
 public:
  TraceSink(const BoardEntry& entry, const TraceRequest& request, const std::function<void(std::string_view)>& write)
      : entry_(entry), request_(request), write_(write) {}

  Ending run() {
    if (request_.format == TraceFormat::JsonLines) write_(headerJson(entry_.board, request_));
    if (request_.format == TraceFormat::Dot) {
      write_(fmt::format(
          "digraph search {{\n  label={};\n  labelloc=t;\n  ordering=out;\n  node [shape=box, style=rounded];\n",
          dotString(entry_.title.str())));
    }
    const Ending ending = runSearch(entry_.board, request_.options, *this).ending;
    if (request_.format == TraceFormat::Text) write_(verdictOf(request_.options, ending, counts_, best_) + "\n");
    if (request_.format == TraceFormat::Dot) write_("}\n");
    return ending;
  }

  void beginRound() {
    ++rounds_;
    parents_[0] = ++nodes_;
    const bool deepening = request_.options.has(Switch::Deepening);
    if (request_.format == TraceFormat::Text && deepening)
      write_(say(Msg::RoundHeading, with<"round">(rounds_)) + "\n");
    if (request_.format != TraceFormat::Dot) return;
    const std::string round = deepening ? say(Msg::RoundNumber, with<"round">(rounds_)) + "\\n" : "";
    write_(fmt::format("  n{} [label=\"{}{}\"];\n", nodes_, round,
                       say(Msg::StartAt, with<"cell">(cellText(entry_.board.start())))));
  }

  void take(const NodePath& path, NodeNumber node) {
    path_ = path;
    parents_[path.length] = node + 1;
  }

  void report(const Event& event) {
    ++counts_[event.action];
    path_ = path_.next(event);
    if (event.action == Action::Goal && event.depth < event.best) best_ = path_.route();
    switch (request_.format) {
      case TraceFormat::JsonLines:
        write_(eventJson(entry_.board, event, request_.options.breadthFirst() ? std::optional(path_) : std::nullopt));
        break;
      case TraceFormat::Dot:
        writeDot(event);
        break;
      case TraceFormat::Text:
        write_(fmt::format("{:>6}  {:<7}  {:{}}{}\n", counts_.events(), wordOf(kindOf(event.action)), "",
                           2 * (event.depth - 1), sentenceOf(entry_.board, request_.options, event)));
    }
  }

  static bool wantsMore() { return true; }

 private:
  void writeDot(const Event& event) {
    if (event.action == Action::Restore) return;
    if (beginsNode(event.action)) {
      parents_[event.depth] = ++nodes_;
      write_(fmt::format("  n{} -> n{} [label=\"{}\"];\n", parents_[event.depth - 1], nodes_, letterOf(event.dir)));
      if (event.action == Action::Push) return;
    }
    // A cut writes the node of its hit a second time, and Graphviz uses the later attributes.
    std::string style = fmt::format(R"(label="{}", color="#c8402f", style=dashed)", wordOf(event.action));
    if (event.action == Action::Goal)
      style = fmt::format(R"(label="{}", color="#00875f", shape=diamond)",
                          say(Msg::GoalAtDepth, with<"depth">(event.depth)));
    if (event.action == Action::Hit) style = fmt::format(R"(label="{}")", cellText(event.to));
    if (isCut(event.action))
      style = fmt::format(R"(label="{}\n{}", color="#c8402f", style=solid)", cellText(event.to), wordOf(event.action));
    write_(fmt::format("  n{} [{}];\n", nodes_, style));
  }

  const BoardEntry& entry_;
  const TraceRequest& request_;
  const std::function<void(std::string_view)>& write_;
  Counts counts_;
  NodePath path_;
  std::optional<Route> best_;
  std::array<std::int64_t, kMaxDepth + 1> parents_{};
  std::int64_t nodes_ = 0;
  int rounds_ = 0;
};

}  // namespace

Ending writeTrace(const BoardEntry& entry, const TraceRequest& request,
                  const std::function<void(std::string_view)>& write) {
  return TraceSink(entry, request, write).run();
}

std::string statsJson(std::int64_t board, const SearchCount& count) {
  std::string json =
      fmt::format(R"({{"board":{},"answer":{},"events":{})", board, count.best.value_or(-1), count.counts.events());
  for (const EventKind kind : kEventKinds) {
    if (kind != EventKind::Prune) json += fmt::format(R"(,"{}":{})", nameOf(kind), count.counts.of(kind));
  }
  std::vector<std::string> prunes;
  prunes.reserve(kPrunes.size());
  for (const Action reason : kPrunes) prunes.push_back(fmt::format(R"("{}":{})", nameOf(reason), count.counts[reason]));
  return json + fmt::format(R"(,"prune":{{{}}},"levels":[{}],"peak":{}}})"
                            "\n",
                            fmt::join(prunes, ","), fmt::join(count.levels, ","), count.peak);
}

std::string statsText(std::int64_t board, const SearchCount& count) {
  const auto tally = [](Step number, const std::string& kind) {
    return say(Msg::Tally, with<"number">(number), with<"kind">(kind));
  };
  std::vector<std::string> kinds;
  kinds.reserve(kEventKinds.size());
  for (const EventKind kind : kEventKinds) kinds.push_back(tally(count.counts.of(kind), wordOf(kind)));
  std::vector<std::string> prunes;
  for (const Action reason : kPrunes) {
    if (count.counts[reason] > 0) prunes.push_back(tally(count.counts[reason], wordOf(reason)));
  }
  if (!prunes.empty())
    kinds.back() = say(Msg::TallyWithReasons, with<"tally">(kinds.back()), with<"reasons">(listed(prunes)));
  return say(Msg::Stats, with<"number">(std::to_string(board)), with<"answer">(count.best.value_or(-1)),
             with<"count">(count.counts.events()), with<"tallies">(listed(kinds))) +
         "\n";
}

std::string levelsText(const SearchOptions& options, const SearchCount& count) {
  const int deepest = static_cast<int>(count.levels.size());

  const std::size_t width = std::max(grouped(mostNodesAt(deepest, count.rounds)).size(), say(Msg::AtMostColumn).size());
  const auto row = [&](const std::string& depth, const std::string& tried, const std::string& most) {
    return fmt::format("  {:>5}  {:>{}}  {:>{}}\n", depth, tried, width, most, width);
  };
  std::string text = row(say(Msg::ThrowColumn), say(Msg::TriedColumn), say(Msg::AtMostColumn));
  for (int depth = 1; depth <= deepest; ++depth)
    text += row(grouped(depth), grouped(count.levels[depth - 1]), grouped(mostNodesAt(depth, count.rounds)));
  return text + "  " + peakText(options, count.peak) + "\n";
}

}  // namespace curling
