// This part of Gui draws lists and long text.
#include <cstring>
#include <utility>

#include "general/controls/gui.h"
#include "general/controls/style.h"

namespace curling {
namespace {

constexpr const char* kDraggedRow = "Row";

void reveal(std::size_t row, float rowHeight, float margin) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID key = ImGui::GetID("Revealed");
  if (storage.GetInt(key, -1) == static_cast<int>(row)) return;
  storage.SetInt(key, static_cast<int>(row));
  const float top = rowHeight * toFloat(row);
  const float lowest = top + rowHeight - ImGui::GetCurrentWindow()->InnerRect.GetHeight();
  const float scroll = std::max(std::min(top - margin, std::max(ImGui::GetScrollY(), lowest + margin)), 0.0F);
  ImGui::SetScrollY(margin > 0 ? std::round(scroll / rowHeight) * rowHeight : scroll);
}

}  // namespace

void Gui::scrolled(Msg id, Rect rect, Vec content, const std::function<void(Rect)>& draw) {
  flush();
  placeAt(rect);
  const ImVec2 size = pixelsOf(rect, scale_).GetSize();
  const ImVec2 inner = pixelsOf(content, scale_);
  ImGui::SetNextWindowContentSize({std::max(inner.x, 1.0F), std::max(inner.y, 1.0F)});
  const char* const key = messageOf(id).key;
  if (ImGui::BeginChild(key, size, ImGuiChildFlags_NavFlattened, ImGuiWindowFlags_HorizontalScrollbar)) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (slid_ != Vec{} && ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) && !hasInput()) {
      ImGui::SetScrollX(std::max(window.Scroll.x - slid_.x, 0.0F));
      ImGui::SetScrollY(std::max(window.Scroll.y - slid_.y, 0.0F));
    }
    ++clips_;
    scoped(key, [&] {
      draw(
          {corner.x / scale_, corner.y / scale_, std::max(window.InnerRect.GetWidth() / scale_, content.x), content.y});
    });
    flush();
    --clips_;
    if (window.ScrollTarget.y != FLT_MAX) requestFrame();
  }
  ImGui::EndChild();
}

void Gui::scrollToTop() { ImGui::SetScrollY(0); }

void Gui::scrollByKeys() const {
  const float line = sizes::kRow * scale_;
  const float page = std::max(ImGui::GetWindowHeight() - line, line);
  const float all = ImGui::GetScrollMaxY();
  for (const auto& [key, distance] : {std::pair{ImGuiKey_UpArrow, -line},
                                      {ImGuiKey_DownArrow, line},
                                      {ImGuiKey_PageUp, -page},
                                      {ImGuiKey_PageDown, page},
                                      {ImGuiKey_Home, -all},
                                      {ImGuiKey_End, all}}) {
    ImGui::SetKeyOwner(key, ImGui::GetItemID());
    if (ImGui::IsKeyPressed(key, ImGuiInputFlags_Repeat, ImGui::GetItemID()))
      ImGui::SetScrollY(std::max(ImGui::GetScrollY() + distance, 0.0F));
  }
}

void Gui::reader(const Label& label, Rect rect, float height, const std::function<void(Rect)>& draw, bool takeFocus) {
  const std::string id = idOf(label.id);
  bool focused = false;
  scrolled(label.id, rect, {0, height}, [&](Rect content) {
    const ImRect inView = ImGui::GetCurrentWindow()->InnerRect;
    Styled styled;
    // ImGui's focus ring would be clipped, so ours goes round the outside.
    styled.color(ImGuiCol_NavCursor, faded(theme().text, 0));
    ImGui::SetCursorScreenPos(inView.Min);
    ImGui::InvisibleButton("Whole", inView.GetSize(), ImGuiButtonFlags_EnableNav);
    note(id, Role::ScrollingText, label.text);
    if (takeFocus) focusLast();
    focused = controls_.back().is(ControlState::Focused);
    if (ImGui::IsItemFocused() && (focused || popupOpen())) scrollByKeys();
    draw(content);
  });
  if (focused) scene_.box(rect.inset(-sizes::kSliver + 1), {theme().dim, 1.5F}, sizes::kControlRadius);
}

// The small excess keeps list() from rounding the height down.
float Gui::codeLineHeight(float textSize) const {
  return (Fonts::lineHeightOf(Font::Mono, textSize * scale_) + 0.01F) / scale_;
}

void Gui::list(Msg id, Rect rect, const ListLayout& layout, const std::function<void(std::size_t, Rect)>& drawRow) {
  const float pixels = std::max(std::floor(layout.rowHeight * scale_), 1.0F);
  const float height = pixels / scale_;
  const auto drawRows = [&](Rect content) {
    if (ImGui::IsWindowFocused()) focusedList_ = id;
    if (layout.count == 0) return;
    if (layout.current) reveal(*layout.current, pixels, layout.margin * scale_);
    // The list is one stop for Tab, and the arrows move within it.
    const std::size_t entrance = std::min(layout.current.value_or(0), layout.count - 1);
    const bool inside = ImGui::IsWindowFocused() && ImGui::GetIO().NavVisible;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(layout.count), pixels);
    clipper.IncludeItemByIndex(static_cast<int>(entrance));
    while (clipper.Step()) {
      for (std::size_t index = clipper.DisplayStart; std::cmp_less(index, clipper.DisplayEnd); ++index) {
        Styled styled;
        styled.flag(ImGuiItemFlags_NoTabStop, inside || index != entrance);
        scoped(index, [&] { drawRow(index, {content.x, content.y + height * toFloat(index), content.w, height}); });
      }
    }
    if (layout.drawOver) layout.drawOver(content);
  };
  grouped(id, [&] { scrolled(id, rect, {layout.rowWidth, height * toFloat(layout.count)}, drawRows); });
}

RowUse Gui::row(std::string text, Rect rect, const RowStyle& style) {
  Styled styled;
  styled.color(ImGuiCol_NavCursor, faded(theme().text, 0));  // ImGui's focus ring has square corners.
  placeAt(rect);
  const bool chosen = ImGui::Selectable("##Row", style.selected, ImGuiSelectableFlags_NoAutoClosePopups,
                                        pixelsOf(rect, scale_).GetSize());

  note(scope_.substr(0, scope_.size() - 1), style.role, std::move(text), stateOf(style.selected, style.enabled));

  const bool hovered = style.enabled && pointerMoved() && ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride);
  const float radius = rect.h > sizes::kControl ? sizes::kControlRadius : sizes::kSliver;
  if (style.selected && style.marked) {
    scene_.box(rect, {faded(theme().push, 0.22F)}, radius);
  } else if (hovered) {
    scene_.box(rect, {faded(theme().line, 0.6F)}, radius);
  }
  if (controls_.back().is(ControlState::Focused))
    scene_.box(controls_.back().rect.inset(1), {theme().text, 1.5F}, radius);
  if (chosen && style.enabled) return ImGui::IsMouseReleased(ImGuiMouseButton_Left) ? RowUse::Clicked : RowUse::Entered;
  return hovered ? RowUse::Hovered : RowUse::None;
}

std::optional<std::size_t> Gui::reorder(std::size_t index, Rect rect) {
  if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip |
                                 ImGuiDragDropFlags_SourceNoHoldToOpenOthers)) {
    ImGui::SetDragDropPayload(kDraggedRow, &index, sizeof index);
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  const ImGuiPayload* const payload = ImGui::AcceptDragDropPayload(kDraggedRow, ImGuiDragDropFlags_AcceptPeekOnly);
  std::optional<std::size_t> dropped;
  if (payload != nullptr) {
    std::size_t from = 0;
    std::memcpy(&from, payload->Data, sizeof from);
    scene_.box(from < index ? rect.cutBottom(sizes::kHair) : rect.cutTop(sizes::kHair), {theme().push}, 1);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dropped = from;
  }
  ImGui::EndDragDropTarget();
  if (dropped) ImGui::ClearDragDrop();
  return dropped;
}

void Gui::paragraph(const Label& label, Rect rect, const TextStyle& style) {
  if (label.text.empty()) return;
  const std::string id = idOf(label.id);
  const FormattedView text(label.text, label.formats);
  if (scene_.fitParagraph(rect, text, style, sizes::kTinyText)) {
    Control& control = controls_.emplace_back(Control{id, Role::Paragraph, label.text, {}, rect});
    if (clips_ == 0) return;
    ImRect inView = pixelsOf(rect, scale_);
    inView.ClipWithFull(ImGui::GetCurrentWindow()->ClipRect);
    control.rect = pointsOf(inView, scale_);
    control.state.set(ControlState::Scrolls, true);
    return;
  }
  TextStyle scrolling = style;
  scrolling.size = std::min(style.size, sizes::kText);
  const float width = rect.w - kScrollbar - sizes::kSliver;
  const std::size_t hash = std::hash<std::string>{}(label.text) ^ std::hash<float>{}(width * scale_);
  auto wrapped = std::ranges::find(wrapped_, id, &WrappedText::id);
  if (wrapped == wrapped_.end()) wrapped = wrapped_.insert(wrapped, {id});
  if (wrapped->hash != hash || wrapped->formats != label.formats || wrapped->color != style.color)
    *wrapped = {id, hash, label.formats, style.color, scene_.layOut(text, width, scrolling)};
  wrapped->used = true;
  const WrappedParagraph& lines = wrapped->paragraph;
  reader(label, rect, lines.height, [&](Rect content) { scene_.draw(lines, content.corner(), rect); });
}

}  // namespace curling
