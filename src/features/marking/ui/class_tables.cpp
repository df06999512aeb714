#include "features/marking/ui/class_tables.h"

#include "features/marking/marks/gradebook.h"
#include "features/presenting/ui/answer_summary.h"

namespace curling {
namespace {

constexpr float kMarkRowHeight = 46;
constexpr float kNumberColumn = 72;
constexpr float kVerdictColumn = 168;
constexpr float kNarrowestFullTable = 620;

struct PlacedColumn {
  MarkColumn column;
  Rect rect;
};

// A narrow table has no room for the calls and the mistake. The reason under each row still names the mistake.
std::vector<PlacedColumn> markColumnsIn(Rect row) {
  if (row.w < kNarrowestFullTable) {
    const Rect score = row.cutRight(kNumberColumn - sizes::kPadding);
    const Rect verdict = row.cutRight(row.w / 2);
    return {{MarkColumn::Student, row}, {MarkColumn::Verdict, verdict}, {MarkColumn::Score, score}};
  }
  const Rect student = row.cutLeft((row.w - kVerdictColumn - 2 * kNumberColumn) * 0.55F);
  const Rect verdict = row.cutLeft(kVerdictColumn);
  const Rect score = row.cutLeft(kNumberColumn);
  const Rect calls = row.cutLeft(kNumberColumn);
  return {{MarkColumn::Student, student},
          {MarkColumn::Verdict, verdict},
          {MarkColumn::Score, score},
          {MarkColumn::Calls, calls},
          {MarkColumn::Mistake, row}};
}

std::vector<PlacedColumn> answerColumnsIn(Rect row) {
  const Rect student = row.cutLeft(std::min(row.w - kNumberColumn, kNarrowestFullTable / 2));
  return {{MarkColumn::Student, student}, {MarkColumn::Score, row.cutLeft(kNumberColumn)}};
}

void drawColumnHeadings(Gui& gui, const std::vector<PlacedColumn>& columns, MarkOrder& order) {
  constexpr std::array kNames{Msg::ColumnStudent, Msg::ColumnVerdict, Msg::ColumnScore, Msg::ColumnCalls,
                              Msg::ColumnMistake};
  for (auto [column, rect] : columns) {
    const Msg name = entryFor(column, kNames);
    const bool sorts = order.column == column;
    const std::string arrow = order.descends ? " ↓" : " ↑";
    const std::string text = say(name) + (sorts ? arrow : "");
    const float width = std::min(gui.scene().widthOf(text, gui.plain(sizes::kControlText)) + 2 * sizes::kGap, rect.w);
    if (!gui.button({name, text}, rect.cutLeft(width), {.flat = true})) continue;
    order.descends = sorts && !order.descends;
    order.column = column;
  }
}

// The list's scroll bar may come and go, so the columns are always placed as if it were there.
Rect upperLineOf(Rect row, float tableWidth) {
  return {row.x, row.y + sizes::kSliver, tableWidth - Gui::kScrollbar, row.h / 2 - sizes::kSliver};
}
Rect lowerLineOf(Rect row) { return row.inset(sizes::kGap, sizes::kSliver).cutBottom(row.h / 2 - sizes::kSliver); }

void drawRuleAbove(Gui& gui, Rect row) { gui.scene().box(row.inset(sizes::kGap, 0).cutTop(1), {gui.theme().line}, 0); }

void drawTableCell(Gui& gui, Rect rect, const std::string& text, const TextStyle& style) {
  rect.cutLeft(sizes::kGap);
  gui.scene().label(rect, text, style);
}

std::string markCellText(const Mark& mark, MarkColumn column) {
  switch (column) {
    case MarkColumn::Student:
      return mark.student;
    case MarkColumn::Verdict:
      return verdictText(mark.check.verdict);
    case MarkColumn::Score:
      return scoreCellOf(mark);
    case MarkColumn::Calls:
      return mark.calls ? grouped(*mark.calls) : "";
    default:
      return listed(mistakeNamesOf(mark.check));
  }
}

Color verdictColorOf(const Theme& theme, Verdict verdict) {
  if (verdict == Verdict::Passed) return theme.goal;
  return verdict == Verdict::CannotStart ? theme.hit : theme.prune;
}

bool drawMarkRow(Gui& gui, Rect row, float tableWidth, const Mark& mark, bool isCurrent) {
  const bool needsNoReason = mark.check.verdict == Verdict::Passed && !mark.check.warnings.empty();
  std::string detail = needsNoReason ? "" : mark.reason;
  for (const std::string& warning : mark.check.warnings)
    detail = inTurn({detail, say(Msg::Warning, with<"warning">(warning))});
  const std::string verdict = verdictText(mark.check.verdict);
  const std::string summary =
      mark.check.verdict == Verdict::CannotStart
          ? mark.student + "\n" + verdict
          : say(Msg::MarkRow, with<"student">(mark.student), with<"verdict">(verdict), with<"score">(mark.score));
  const bool chosen = isChosen(gui.row(summary + "\n" + detail, row, {.selected = isCurrent}));
  gui.tip([&] { return detail; });
  drawRuleAbove(gui, row);
  for (const auto& [column, rect] : markColumnsIn(upperLineOf(row, tableWidth))) {
    const Color color =
        column == MarkColumn::Verdict ? verdictColorOf(gui.theme(), mark.check.verdict) : gui.theme().text;
    drawTableCell(gui, rect, markCellText(mark, column), gui.plain().in(color));
  }
  gui.scene().label(lowerLineOf(row), detail, gui.dim());
  return chosen;
}

void drawHeadingRow(Gui& gui, Rect row, const std::string& heading, std::size_t students) {
  const std::string count = say(Msg::CountStudents, with<"count">(students));
  gui.row(heading + "\n" + count, row, {.enabled = false});
  row.cutTop(sizes::kGap);
  gui.scene().box(row, {faded(gui.theme().line, 0.6F)}, sizes::kSliver);
  row = row.inset(sizes::kGap, 0);
  gui.scene().label(row.cutRight(gui.scene().widthOf(count, gui.dim()) + 1, sizes::kGap), count, gui.dim());
  gui.scene().label(row, heading, gui.plain().bold());
}

void drawShareRow(Gui& gui, Rect row, const AnswerTable& table, std::size_t question) {
  const AnswerColumn& column = table.columns[question];
  const std::string text = questionLine(table, question);
  const std::string share = say(Msg::ShareOfClass, with<"percent">(column.percent));
  gui.row(text + "\n" + share, row, {.enabled = false});
  gui.tip([&] { return questionLine(table, question); });
  drawTableCell(gui, upperLineOf(row, row.w), text, gui.plain());
  Rect line = lowerLineOf(row);
  Rect bar = line.cutLeft(kVerdictColumn, sizes::kGap).inset(0, line.h / 2 - 3);
  gui.scene().box(bar, {gui.theme().line}, sizes::kHair);
  if (column.percent > 0)
    gui.scene().box(bar.cutLeft(bar.w * toFloat(column.percent) / 100), {gui.theme().goal}, sizes::kHair);
  gui.scene().label(line, share, gui.dim());
}

void drawStudentAnswers(Gui& gui, Rect row, float tableWidth, const AnswerTable& table, const AnswerRow& answers) {
  constexpr float kOutcomeWidth = 20;
  const std::string warning = warningOf(table, answers);
  const std::string score = say(Msg::YourScore, with<"correct">(answers.correct),
                                with<"questions">(answers.answers.size()), with<"percent">(answers.percent));
  std::string detail = answers.isMarked() ? inTurn({score, warning}) : warning;
  gui.row(answers.name + "\n" + detail, row, {.enabled = false});
  gui.tip([&] { return detail; });
  drawRuleAbove(gui, row);
  Rect upper = upperLineOf(row, tableWidth);
  for (const auto& [column, rect] : answerColumnsIn(upper)) {
    drawTableCell(gui, rect, column == MarkColumn::Student ? answers.name : scoreCellOf(answers), gui.plain());
    upper.cutLeft(rect.w);
  }
  Rect line = lowerLineOf(row);
  if (!answers.isMarked()) {
    gui.scene().label(line, warning, gui.dim());
    return;
  }
  for (const FirstAnswer& answer : answers.answers) {
    if (line.w >= kOutcomeWidth) drawOutcomeMark(gui, line.cutLeft(kOutcomeWidth).centre(), answer.outcome);
  }
  drawTableCell(gui, upper, warning, gui.dim());
}

}  // namespace

SharedMark drawMarkTable(Gui& gui, Rect rect, std::vector<SharedMark> marks, MarkOrder& order,
                         const SharedMark& current) {
  Rect headings = rect.cutTop(sizes::kControl, sizes::kHair);
  drawColumnHeadings(gui, markColumnsIn(headings.cutLeft(rect.w - Gui::kScrollbar)), order);
  const std::vector<MarkLine> lines = linesOfMarks(std::move(marks), order);
  ListLayout layout{lines.size(), kMarkRowHeight};
  if (const auto found = std::ranges::find(lines, current, &MarkLine::mark); current && found != lines.end())
    layout.current = found - lines.begin();
  SharedMark chosen;
  gui.list(Msg::ProgramsTab, rect, layout, [&](std::size_t index, Rect row) {
    const MarkLine& line = lines[index];
    if (!line.mark) return drawHeadingRow(gui, row, line.heading, line.members);
    if (drawMarkRow(gui, row, rect.w, *line.mark, line.mark == current)) chosen = line.mark;
  });
  return chosen;
}

// The questions of each lesson come first, because their shares tell the teacher what to explain again.
void drawAnswerTables(Gui& gui, Rect rect, std::span<const AnswerTable> tables, MarkOrder& order) {
  Rect headings = rect.cutTop(sizes::kControl, sizes::kHair);
  drawColumnHeadings(gui, answerColumnsIn(headings.cutLeft(rect.w - Gui::kScrollbar)), order);
  std::vector<std::function<void(Rect)>> lines;
  for (const AnswerTable& table : tables) {
    const auto addHeading = [&](const std::string& text) {
      lines.emplace_back([&gui, &table, text](Rect row) { drawHeadingRow(gui, row, text, table.rows.size()); });
    };
    addHeading(table.title);
    for (std::size_t question = 0; question < table.columns.size(); ++question)
      lines.emplace_back([&, question](Rect row) { drawShareRow(gui, row, table, question); });
    addHeading(say(Msg::AnswersToLesson, with<"title">(table.title)));
    for (const AnswerRow* const answers : sortedRowsOf(table, order))
      lines.emplace_back([&, answers](Rect row) { drawStudentAnswers(gui, row, rect.w, table, *answers); });
  }
  gui.list(Msg::AnswersTab, rect, {lines.size(), kMarkRowHeight},
           [&](std::size_t index, Rect row) { lines[index](row); });
}

}  // namespace curling
