#include "app/ui/dialogs/dialogs.h"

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
  for (const Msg group :
       {Msg::SearchMenu, Msg::InTheTree, Msg::OnTheBoard, Msg::ViewMenu, Msg::LessonMenu, Msg::Answering,
        Msg::Presenting, Msg::FileMenu, Msg::BoardsMenu, Msg::EditMenu, Msg::Painting, Msg::TryIt, Msg::HelpMenu})
    section(group);
  return rows;
}

class HelpSheet final : public Dialog {
 public:
  HelpSheet(const Commands& commands, bool byTouch)
      : Dialog(Msg::OpenHelp, kSize, Fit::Shrinks), rows_(helpRows(commands, byTouch)) {}

 private:
  static constexpr Vec kSize{1340, 1010};
  static constexpr float kRuleHeight = 20;
  static constexpr float kLineHeight = 19;
  static constexpr float kKeysWidth = 150;
  static constexpr float kNarrowestColumn = 420;

  void draw(Gui& gui, Rect inside) override {
    Scene& scene = gui.scene();
    for (const Msg rule : kRules)
      gui.paragraph(rule, inside.cutTop(std::max(scene.heightOf(say(rule), inside.w, gui.plain()), kRuleHeight)),
                    gui.plain());
    const bool twoLines = inside.w < kNarrowestColumn;
    const float height = kLineHeight * (twoLines ? 2 : 1);
    inside.cutTop(sizes::kGap);
    const auto columns =
        std::max<std::size_t>(static_cast<std::size_t>((inside.w - Gui::kScrollbar) / kNarrowestColumn), 1);
    const std::size_t lines = (rows_.size() + columns - 1) / columns;
    const auto drawRows = [&](Rect content) {
      const float width = content.w / toFloat(columns);
      for (std::size_t index = 0; index < rows_.size(); ++index) {
        const std::size_t column = index / lines;
        Rect cell{content.x + width * toFloat(column), content.y + height * toFloat(index % lines), width, height};
        const HelpRow& row = rows_[index];
        if (!cell.overlaps(inside)) continue;
        if (!row.keys.empty())
          scene.paragraph(cell.cutLeft(kKeysWidth / (twoLines ? 2 : 1), sizes::kGap), row.keys,
                          gui.dim().aligned(Align::Right));
        scene.paragraph(cell, row.text,
                        row.keys.empty() ? gui.dim().bold().in(gui.theme().push) : gui.plain(sizes::kSmallText));
      }
    };
    gui.reader(Msg::ShortcutList, inside, height * toFloat(lines), drawRows, appearing());
    if (buttons(gui, {Msg::Close})) close();
  }

  std::vector<HelpRow> rows_;
};

}  // namespace

std::shared_ptr<Dialog> helpDialog(const Commands& commands, bool byTouch) {
  return std::make_shared<HelpSheet>(commands, byTouch);
}

}  // namespace curling
