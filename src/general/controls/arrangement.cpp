#include "general/controls/arrangement.h"

namespace curling {
namespace {

bool cutsWidth(Edge edge) { return edge == Edge::Left || edge == Edge::Right; }

Rect cutAt(Edge edge, Rect& room, float length) {
  const auto cut = entryFor(edge, std::array{&Rect::cutLeft, &Rect::cutTop, &Rect::cutRight, &Rect::cutBottom});
  return (room.*cut)(length, 0);
}

// A Division is the result of applying a split to one rectangle.
class Division {
 public:
  Division(const Layout& layout, Rect room)
      : length_(layout.length), edge_(layout.edge), room_(cutsWidth(edge_) ? room.w : room.h), rest_(room) {
    const std::optional<Splitter>& splitter = length_.splitter;
    taken_ = clamped(splitter ? std::max(*splitter->share * whole(), splitter->wanted)
                              : length_.share * whole() + length_.plus);
    first_ = cutAt(edge_, rest_, taken_);
    gap_ = cutAt(edge_, rest_, sizes::kGap);
  }

  Rect first() const { return first_; }
  Rect rest() const { return rest_; }

  void drawSplitter(Gui& gui) const {
    const Splitter& splitter = length_.splitter.value();
    const float pulled = gui.splitter(splitter.name, gap_);
    if (pulled != 0) *splitter.share = clamped(edge_ <= Edge::Top ? taken_ + pulled : taken_ - pulled) / whole();
  }

 private:
  float whole() const { return length_.of > 0 ? length_.of : room_; }
  float clamped(float wanted) const {
    return std::round(std::min({std::max(wanted, length_.least), length_.most, room_ - length_.leaves}));
  }

  Length length_;
  Edge edge_;
  float room_;
  float taken_ = 0;
  Rect first_;
  Rect gap_;
  Rect rest_;
};

Rect cutTabRow(Rect& room) { return room.cutTop(sizes::kControl, sizes::kSliver); }

bool fitsIn(Rect room, const Layout& layout) {
  if (room.w < layout.minimum.x || room.h < layout.minimum.y) return false;
  const auto fitsHere = [&](const Layout& part) { return fitsIn(room, part); };
  if (layout.kind == Layout::Kind::FirstThatFits) return std::ranges::any_of(layout.parts, fitsHere);
  if (layout.kind == Layout::Kind::ForRoom) return fitsHere(layout.make(room));
  if (layout.kind == Layout::Kind::Split) {
    const Division division(layout, room);
    return fitsIn(division.first(), layout.parts[0]) && fitsIn(division.rest(), layout.parts[1]);
  }
  if (layout.kind == Layout::Kind::Tabs) cutTabRow(room);
  return std::ranges::all_of(layout.parts, fitsHere);
}

Msg tabNameOf(const Layout& layout) {
  if (layout.tabName) return *layout.tabName;
  if (layout.panel) return layout.panel->name;
  return tabNameOf(layout.parts.at(layout.edge <= Edge::Top ? 0 : 1));
}

class Arrangement {
 public:
  Arrangement(Gui& gui, const Layout& layout, Rect room, PanelPlaces& places)
      : gui_(gui), places_(places), body_(room) {
    places_.placed.clear();
    add(layout, room, true);
    if (std::ranges::count(places_.placed, places_.maximised, &PanelPlaces::Place::name) == 0)
      places_.maximised.reset();
  }

  void draw() const {
    const std::optional<Msg> maximised = places_.maximised;
    for (const Item& item : items_) {
      if (maximised && item.maximises && item.panel.name == maximised) {
        drawMaximisable(item.panel, {body_.x, body_.y, body_.w, std::max(body_.bottom(), item.rect.bottom()) - body_.y},
                        true);
      } else if (!maximised || !body_.contains(item.rect.corner())) {
        drawInPlace(item);
      }
    }
    if (maximised) return;
    // The splitters come last, so that Tab reaches them last.
    for (const Division& division : splitters_) division.drawSplitter(gui_);
  }

 private:
  struct Item {
    Panel panel;
    Rect rect;
    bool maximises = false;
  };

  void add(const Layout& layout, Rect room, bool maximises) {
    maximises = maximises && layout.maximises;
    if (layout.isBody) body_ = room;
    switch (layout.kind) {
      case Layout::Kind::Empty:
        return;
      case Layout::Kind::Panel:
        items_.push_back({layout.panel.value(), room, maximises});
        if (maximises) places_.placed.push_back({layout.panel->name, room});
        return;
      case Layout::Kind::Split:
        return addSplit(layout, room, maximises);
      case Layout::Kind::Tabs:
        return addTabs(layout, room, maximises);
      case Layout::Kind::FirstThatFits: {
        const auto fits = [&](const Layout& part) { return fitsIn(room, part); };
        return add(*std::find_if(layout.parts.begin(), layout.parts.end() - 1, fits), room, maximises);
      }
      case Layout::Kind::ForRoom:
        return add(layout.make(room), room, maximises);
    }
  }

  void addSplit(const Layout& layout, Rect room, bool maximises) {
    const Division division(layout, room);
    if (layout.length.splitter) splitters_.push_back(division);
    if (layout.edge <= Edge::Top) add(layout.parts[0], division.first(), maximises);
    add(layout.parts[1], division.rest(), maximises);
    if (layout.edge > Edge::Top) add(layout.parts[0], division.first(), maximises);
  }

  void addTabs(const Layout& layout, Rect room, bool maximises) {
    std::vector<Msg> names(layout.parts.size());
    std::ranges::transform(layout.parts, names.begin(), tabNameOf);
    const auto found = std::ranges::find(names, *layout.chosenTab);
    const std::size_t index = found == names.end() ? 0 : found - names.begin();
    const auto drawRow = [&gui = gui_, names, index, chosen = layout.chosenTab](Rect row) {
      std::size_t clicked = index;
      if (!gui.choice(row, names, clicked, Gui::Width::Whole, Role::Tab)) return;
      *chosen = names[clicked];
      gui.requestFrame();
    };
    items_.push_back({{names[index], {}, drawRow}, cutTabRow(room)});
    add(layout.parts[index], room, maximises);
  }

  void drawInPlace(const Item& item) const {
    if (item.maximises && item.panel.offersMaximising) return drawMaximisable(item.panel, item.rect, false);
    item.panel.draw(item.rect);
  }

  void drawMaximisable(const Panel& panel, Rect rect, bool whole) const {
    gui_.offerCorner([&](Rect corner) {
      const Msg action = whole ? Msg::RestorePanels : Msg::MaximisePanel;
      gui_.scoped(messageOf(panel.name).key, [&] {
        if (!gui_.button({Msg::MaximisePanel, say(action)}, corner,
                         {.flat = true, .icon = whole ? Icon::Shrink : Icon::Grow}))
          return;
        places_.maximised = whole ? std::nullopt : std::optional(panel.name);
        gui_.requestFrame();
      });
      gui_.tip(action);
    });
    panel.draw(rect);
    gui_.offerCorner({});
  }

  Gui& gui_;
  PanelPlaces& places_;
  Rect body_;
  std::vector<Item> items_;
  std::vector<Division> splitters_;
};

}  // namespace

void drawLayout(Gui& gui, const Layout& layout, Rect room, PanelPlaces& places) {
  Arrangement(gui, layout, room, places).draw();
}

}  // namespace curling
