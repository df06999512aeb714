#include "features/your_code/step_scene/variables_picture.h"

namespace curling {
namespace {

using TableKind = ValueTable::Kind;

constexpr float kHeadingShare = 0.8F;  // An index or a key is this much smaller than a value.
constexpr float kSmallestGridText = 8;
constexpr float kCellGap = 2;

Rect movedBy(Rect rect, Vec corner) { return {rect.x + corner.x, rect.y + corner.y, rect.w, rect.h}; }

void drawValueCell(Scene& scene, Rect rect, const ValueTable& table, const ValueTable::Cell& cell, TextStyle style) {
  const Theme& theme = scene.theme();
  const bool board = table.kind == TableKind::Board;
  const float radius = table.rounded ? rect.h / 2 : sizes::kSliver - 1;
  Color color = mix(theme.panel, theme.muted, cell.filled ? 0.5F : 0.18F);
  if (board) color = mix(theme.panel, theme.push, (cell.row + cell.column) % 2 == 0 ? 0.1F : 0.22F);
  scene.box(rect, {cell.changed ? mix(theme.panel, theme.hit, 0.25F) : color}, radius);
  if (cell.changed) scene.box(rect.inset(0.75F), {theme.hit, 1.5F}, radius);
  if (board && cell.filled) scene.disc(rect.centre(), rect.h * 0.3F, {cell.changed ? theme.hit : theme.push});
  if (!cell.filled && !cell.changed) style.color = theme.dim;
  if (!board) scene.label(rect, cell.text, style.aligned(Align::Centre));
}

}  // namespace

void VariablesPicture::placeSingle(const Scene& scene, Item& item, Vec& at) const {
  const TextStyle style = codeStyle(scene.theme());
  const float name = std::min(scene.widthOf(item.table.variable.name, style) + sizes::kGap, subject_.width / 2);
  const float value = std::min(std::max(scene.widthOf(item.table.cells[0].text, style) + sizes::kGap, lineHeight()),
                               subject_.width - name);
  if (at.x + name + value > subject_.width) at = {0, at.y + lineHeight() + sizes::kSliver};
  item.rect = {at.x, at.y, name + value, lineHeight()};
  item.cells = {{at.x + name, at.y, value, lineHeight()}};
  at.x += item.rect.w + sizes::kPadding;
}

void VariablesPicture::placeRow(const Scene& scene, Item& item) const {
  const TextStyle style = codeStyle(scene.theme());
  const TextStyle small{style.size * kHeadingShare, style.color, Font::Mono};
  const float heading = item.table.rounded ? 0 : small.pitch();
  // The items of a set follow its name. Other cells begin under the name, since they have headings.
  Vec at{0, item.rect.bottom()};
  if (item.table.rounded && item.table.note.empty())
    at = {scene.widthOf(item.table.variable.name, style) + sizes::kGap, item.rect.y};
  for (const ValueTable::Cell& cell : item.table.cells) {
    const float text =
        std::max(scene.widthOf(cell.text, style) + sizes::kGap, scene.widthOf(cell.heading, small) + sizes::kSliver);
    const float width = std::min(std::max(text, lineHeight()), subject_.width);
    if (at.x + width > subject_.width) at = {0, at.y + heading + lineHeight() + kCellGap};
    item.cells.push_back({at.x, at.y + heading, width, lineHeight()});
    at.x += width + kCellGap;
  }
  item.rect.h = at.y + heading + lineHeight() - item.rect.y;
}

// A grid's text shrinks until the grid fits the width.
void VariablesPicture::placeGrid(const Scene& scene, Item& item) const {
  const ValueTable& table = item.table;
  const TextStyle style = codeStyle(scene.theme());
  float widest = 0;
  for (const ValueTable::Cell& cell : table.cells) widest = std::max(widest, scene.widthOf(cell.text, style));
  const float side = table.kind == TableKind::Board ? lineHeight() * 1.15F : lineHeight();
  const float wanted = std::max(widest + sizes::kGap, side);
  const float gutter = style.size * 1.6F;
  const float pitch = std::min(wanted, (subject_.width - gutter) / toFloat(std::max(table.columns, 1)));
  const float height = std::max(std::min(side, pitch), table.kind == TableKind::Board ? 0 : kSmallestGridText * 1.5F);
  item.textSize = std::clamp(style.size * (pitch - sizes::kSliver) / std::max(widest, 1.0F), kSmallestGridText,
                             std::min(style.size, std::max(height * 0.7F, kSmallestGridText)));
  const float top = item.rect.bottom() + style.size * kHeadingShare * sizes::kLineSpacing;
  for (const ValueTable::Cell& cell : table.cells) {
    item.cells.push_back({gutter + pitch * toFloat(cell.column - table.firstColumn),
                          top + height * toFloat(cell.row - table.firstRow), pitch - kCellGap / 2,
                          height - kCellGap / 2});
  }
  item.rect.h = top + height * toFloat(table.rows) - item.rect.y;
}

void VariablesPicture::update(const Scene& scene, const RecordingView& view, const ViewSettings& settings, float width,
                              float textSize) {
  const Subject subject{view.shown, view.step, settings.boardVariables, width, textSize, language()};
  if (std::exchange(subject_, subject) == subject) return;
  const Recording& recording = view.recording();
  const std::vector<VariableChange> changes = recording.changesAt(view.step);
  std::vector<RecordedVariable> variables = recording.visibleAt(view.step);
  const std::size_t mostColumns = std::max<std::size_t>(static_cast<std::size_t>(width / (1.4F * textSize)), 6);
  items_.clear();
  for (const RecordedVariable& variable : variables) {
    const bool asBoard = settings.boardVariables.contains(std::string(variable.name));
    ValueTable table = tableOf(recording, variable, view.step, changes, asBoard, mostColumns);
    items_.push_back({.table = std::move(table), .textSize = textSize});
  }
  // An empty container stays among the containers, so that the picture does not jump when it gets its first item.
  const auto isSingle = [](const Item& item) {
    return item.table.kind == TableKind::Single && !item.table.isContainer;
  };
  std::ranges::stable_partition(items_, isSingle);

  Vec at;
  height_ = 0;
  for (Item& item : items_) {
    if (!isSingle(item)) at = {0, height_ == 0 ? 0 : height_ + sizes::kGap};
    item.rect = {0, at.y, width, headHeightOf(item)};
    if (item.table.kind == TableKind::Single) {
      placeSingle(scene, item, at);
    } else if (item.table.kind == TableKind::Row) {
      placeRow(scene, item);
    } else {
      placeGrid(scene, item);
    }
    if (item.table.canBeBoard && item.table.kind != TableKind::Single)
      item.switchPlace = {width / 2, item.rect.y, width / 2, lineHeight()};
    height_ = item.rect.bottom();
  }
}

void VariablesPicture::draw(Scene& scene, const Item& item, Vec corner) const {
  const Theme& theme = scene.theme();
  const ValueTable& table = item.table;
  Rect rect = movedBy(item.rect, corner);
  TextStyle style = codeStyle(theme);
  const TextStyle small{std::min(style.size * kHeadingShare, item.textSize), theme.dim, Font::Mono, Align::Centre};
  Rect name = Rect(rect).cutTop(lineHeight());
  if (table.kind == TableKind::Single) name.w = item.cells[0].x - item.rect.x;
  scene.label(name.cutLeft(name.w - item.switchPlace.w), table.variable.name,
              style.in(table.variable.isGlobal ? theme.dim : theme.text));
  const Rect head = rect.cutTop(headHeightOf(item));
  if (!table.note.empty())
    scene.label(Rect(head).cutBottom(head.h - lineHeight()), table.note, {sizes::kTinyText, theme.dim});
  style.size = item.textSize;
  const bool isGrid = table.kind == TableKind::Grid || table.kind == TableKind::Board;
  int columnsHeaded = table.firstColumn;
  for (std::size_t index = 0; index < table.cells.size(); ++index) {
    const ValueTable::Cell& cell = table.cells[index];
    const Rect place = movedBy(item.cells[index], corner);
    drawValueCell(scene, place, table, cell, style);
    if (!isGrid) scene.label({place.x, place.y - small.pitch(), place.w, small.pitch()}, cell.heading, small);
    if (!isGrid) continue;
    if (cell.column == table.firstColumn)
      scene.text({place.x - sizes::kSliver, place.centre().y}, std::to_string(cell.row), small.aligned(Align::Right));
    if (cell.column == columnsHeaded)
      scene.text({place.centre().x, head.bottom() + small.pitch() / 2}, std::to_string(columnsHeaded++), small);
  }
}

}  // namespace curling
