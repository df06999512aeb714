#include "general/controls/layout.h"
#include "general/drawing/theme.h"

namespace curling {
namespace {

bool isEmptyLayout(const Layout& layout) { return layout.kind == Layout::Kind::Empty; }

Layout layoutOf(Layout::Kind kind, std::vector<Layout> parts) {
  std::erase_if(parts, isEmptyLayout);
  if (parts.size() == 1) return std::move(parts[0]);
  Layout layout;
  layout.kind = parts.empty() ? Layout::Kind::Empty : kind;
  layout.parts = std::move(parts);
  return layout;
}

}  // namespace

Layout split(Edge edge, const Length& length, Layout first, Layout rest) {
  if (isEmptyLayout(first)) return rest;
  Layout layout;
  layout.kind = Layout::Kind::Split;
  layout.parts.push_back(std::move(first));
  layout.parts.push_back(std::move(rest));
  layout.edge = edge;
  layout.length = length;
  return layout;
}

Layout halves(Edge edge, Layout first, Layout second) {
  return split(edge, {.share = 0.5F, .plus = -sizes::kGap / 2}, std::move(first), std::move(second));
}

Layout tabs(std::optional<Msg>& chosen, std::vector<Layout> parts) {
  Layout layout = layoutOf(Layout::Kind::Tabs, std::move(parts));
  if (layout.chosenTab == nullptr) layout.chosenTab = &chosen;
  return layout;
}

Layout firstThatFits(std::vector<Layout> choices) { return layoutOf(Layout::Kind::FirstThatFits, std::move(choices)); }

Layout forRoom(std::function<Layout(Rect)> make) {
  Layout layout;
  layout.kind = Layout::Kind::ForRoom;
  layout.make = std::move(make);
  return layout;
}

Layout onlyIf(bool condition, Layout layout) { return condition ? std::move(layout) : Layout(); }

Layout named(Msg tabName, Layout layout) {
  layout.tabName = tabName;
  return layout;
}

Layout needing(Vec minimum, Layout layout) {
  layout.minimum = minimum;
  return layout;
}

Layout withoutMaximising(Layout layout) {
  layout.maximises = false;
  return layout;
}

Layout asBody(Layout layout) {
  layout.isBody = true;
  return layout;
}

}  // namespace curling
