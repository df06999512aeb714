#include <iterator>
#include <numeric>
#include <sstream>
#include <utility>

#include "app/ui/dialogs/dialogs.h"
#include "general/language/characters.h"

namespace curling {
namespace {

struct HelpRow {
  std::string keys;
  std::string text;  // If there are no keys, this is a heading.
};

std::vector<HelpRow> helpRows(const Commands& commands, bool byTouch) {
  std::vector<HelpRow> rows;
  const auto section = [&](Msg heading, std::initializer_list<std::pair<Msg, Msg>> others = {}) {
    rows.push_back({"", say(heading)});
    for (const auto& [keys, text] : others) rows.push_back({say(keys), say(text)});
    for (const Command& command : commands.all()) {
      if (command.group == heading) rows.push_back({commands.keysOf(command), say(command.name)});
    }
  };
  section(Msg::FiveEvents, {{Msg::EventPush, Msg::PushMeans},
                            {Msg::EventHit, Msg::HitMeans},
                            {Msg::EventRestore, Msg::RestoreMeans},
                            {Msg::EventGoal, Msg::GoalMeans},
                            {Msg::EventPrune, Msg::PruneMeans}});
  if (byTouch) {
    section(Msg::Fingers, {{Msg::BoardDrawing, Msg::FingerOnBoard},
                           {Msg::HoldOnBoard, Msg::MouseOnCell},
                           {Msg::ANode, Msg::FingerOnNode},
                           {Msg::TreeDrawing, Msg::FingersOnTree},
                           {Msg::TimelineDrawing, Msg::FingersOnTimeline},
                           {Msg::AButton, Msg::FingerOnButton}});
  }
  section(Msg::Mouse, {{Msg::BoardDrawing, Msg::MouseOnBoard},
                       {Msg::RightClickOnBoard, Msg::MouseOnCell},
                       {Msg::WheelOnBoard, Msg::MouseZoomsBoard},
                       {Msg::ANode, Msg::MouseOnNode},
                       {Msg::ATriangle, Msg::MouseOnTriangle},
                       {Msg::TreeDrawing, Msg::MouseOnTree},
                       {Msg::TimelineDrawing, Msg::MouseOnTimeline},
                       {Msg::CodeTitle, Msg::MouseOnCode}});
  section(Msg::Controls, {{Msg::KeyTab, Msg::TabMoves},
                          {Msg::KeysArrows, Msg::ArrowsMove},
                          {Msg::KeysPress, Msg::EnterPresses},
                          {Msg::KeyEscape, Msg::EscapeLeaves}});
  for (const Msg group : {Msg::SearchMenu, Msg::InTheTree, Msg::OnTheBoard, Msg::ProgramMenu, Msg::ViewMenu,
                          Msg::LessonMenu, Msg::Answering, Msg::Reading, Msg::Presenting, Msg::FileMenu,
                          Msg::BoardsMenu, Msg::EditMenu, Msg::Painting, Msg::TryIt, Msg::HelpMenu})
    section(group);
  return rows;
}

std::vector<HelpRow> firstHelpRows(const Commands& commands) {
  std::vector<HelpRow> rows{{"", say(Msg::FirstKeys)}};
  for (const Msg name : {Msg::PlayOrPause, Msg::StepForward, Msg::StepBack, Msg::FirstStep, Msg::LastStep,
                         Msg::NextBacktrack, Msg::Faster, Msg::Slower, Msg::ShowRoute, Msg::Undo})
    rows.push_back({commands.keysOf(name), say(name)});
  return rows;
}

// This returns the rows that have every word of the query, each under its heading. A word may be in the heading.
std::vector<HelpRow> rowsMatching(const std::vector<HelpRow>& rows, const std::string& query) {
  std::istringstream stream(inLowerCase(query));
  const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
  std::vector<HelpRow> found;
  const HelpRow* heading = &rows.front();
  const HelpRow* listedHeading = nullptr;
  for (const HelpRow& row : rows) {
    if (row.keys.empty()) heading = &row;
    const std::string text = inLowerCase(row.keys + " " + row.text + " " + heading->text);
    const auto isInRow = [&](const std::string& word) { return text.find(word) != std::string::npos; };
    if (row.keys.empty() || !std::ranges::all_of(words, isInRow)) continue;
    if (std::exchange(listedHeading, heading) != heading) found.push_back(*heading);
    found.push_back(row);
  }
  if (found.empty()) found.push_back({"", say(Msg::NoHelpFound)});
  return found;
}

class HelpSheet final : public Dialog {
 public:
  HelpSheet(const Commands& commands, bool byTouch)
      : Dialog(Msg::OpenHelp, kSize, Fit::Shrinks), all_(helpRows(commands, byTouch)) {
    // A user with no keyboard needs the gestures first.
    if (!byTouch) opening_ = firstHelpRows(commands);
    opening_.push_back({"", say(Msg::RulesHeading)});
    for (std::size_t rule = 0; rule < kRules.size(); ++rule)
      opening_.push_back({std::to_string(rule + 1) + ".", say(kRules[rule])});
    opening_.insert(opening_.end(), all_.begin(), all_.end());
  }

 private:
  static constexpr Vec kSize{720, 760};
  static constexpr float kKeysShare = 0.28F;

  void draw(Gui& gui, Rect inside) override {
    const std::string before = query_;
    // After a search, Enter goes to the results and does not close the dialog.
    const bool toResults = Gui::typing() && !query_.empty() && gui.accepted();
    gui.field(Msg::HelpSearch, labelledRow(gui, inside, Msg::HelpSearch), query_, FieldKind::OneLine,
              appearing() && !gui.byTouch());
    const std::vector<HelpRow> rows = query_.empty() ? opening_ : rowsMatching(all_, query_);

    Scene& scene = gui.scene();
    const TextStyle keys = gui.dim(sizes::kControlText).aligned(Align::Right);
    const TextStyle words = gui.plain();
    const float keysWidth = std::round(inside.w * kKeysShare);
    const float wordsWidth = inside.w - keysWidth - sizes::kPadding - Gui::kScrollbar - sizes::kSliver;
    std::vector<float> heights;
    std::string spoken;
    for (const HelpRow& row : rows) {
      const float text =
          std::max(scene.heightOf(row.keys, keysWidth, keys), scene.heightOf(row.text, wordsWidth, words));
      heights.push_back(std::ceil(text) + (row.keys.empty() ? sizes::kPadding : sizes::kSliver));
      spoken += inTurn({row.keys, row.text}) + "\n";
    }
    const auto drawRows = [&](Rect content) {
      if (query_ != before) Gui::scrollToTop();
      for (std::size_t index = 0; index < rows.size(); ++index) {
        Rect line = content.cutTop(heights[index]);
        if (!line.overlaps(inside)) continue;
        scene.paragraph(line.cutLeft(keysWidth, sizes::kPadding), rows[index].keys, keys);
        scene.paragraph(line.cutLeft(wordsWidth), rows[index].text,
                        rows[index].keys.empty() ? gui.plain(sizes::kControlText).bold().in(gui.theme().push) : words);
      }
    };
    gui.reader({Msg::ShortcutList, spoken}, inside, std::reduce(heights.begin(), heights.end()), drawRows, toResults);
    if (buttons(gui, {Msg::Close}) && !toResults) close();
  }

  std::vector<HelpRow> all_;
  std::vector<HelpRow> opening_;
  std::string query_;
};

}  // namespace

std::shared_ptr<Dialog> helpDialog(const Commands& commands, bool byTouch) {
  return std::make_shared<HelpSheet>(commands, byTouch);
}

}  // namespace curling
