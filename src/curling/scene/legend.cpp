#include "curling/scene/legend.h"

#include "curling/scene/marks.h"
#include "curling/search/mistakes.h"
#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr float kLegendLine = 17;
constexpr float kSwatchWidth = 15;
constexpr float kSwatchRadius = 5;
constexpr float kBetweenEntries = 11;

struct LegendEntry {
  enum class Swatch : std::uint8_t { None, Mark, Ring, DashedRing, Triangle, DashedLine, Band };

  TreeSymbols symbols;  // The entry is shown if one of these is drawn, or if there are none.
  Msg full;
  Msg brief;
  Swatch swatch = Swatch::None;
  Color color;
  Action mark = Action::Hit;
};
using Swatch = LegendEntry::Swatch;

std::vector<LegendEntry> entriesOf(const Theme& theme, const Legend& legend) {
  using Tree = Legend::Tree;
  const SearchOptions& options = legend.options;
  const bool live = legend.tree == Tree::Live;
  const bool bands = legend.tree == Tree::Overview || legend.tree == Tree::EndedOverview;
  const bool ended = legend.tree == Tree::Ended || legend.tree == Tree::EndedOverview;
  const bool drawn = legend.tree != Tree::ByHand;
  const Msg route = options.mistake == Mistake::None ? Msg::LegendBest : Msg::LegendItsAnswer;
  const Msg pale = legend.pale == Legend::Pale::Ahead ? Msg::LegendAhead : Msg::LegendOther;
  std::vector<LegendEntry> entries;
  const auto add = [&](bool appears, LegendEntry entry) {
    const bool inView = !legend.drawn || entry.symbols.empty() || entry.symbols.meets(*legend.drawn);
    if (appears && inView) entries.push_back(entry);
  };
  using Symbol = TreeSymbol;
  add(drawn, {{}, Msg::LegendLead, Msg::LegendLeadBriefly});
  add(drawn && !ended, {{Symbol::OnRoute}, Msg::LegendOnRoute, Msg::BriefOnRoute, Swatch::Mark, theme.push});
  add(ended, {{Symbol::OnRoute}, route, route, Swatch::Mark, routeColor(theme, options)});
  add(live, {{Symbol::Untried}, Msg::LegendUntried, Msg::BriefUntried, Swatch::DashedRing, theme.muted});
  add(drawn && !bands && options.breadthFirst(),
      {{Symbol::Queued}, Msg::LegendQueued, Msg::BriefQueued, Swatch::Ring, theme.hit});
  add(true, {{Symbol::Searched}, Msg::LegendHit, Msg::BriefSearched, Swatch::Mark, theme.muted});
  add(true, {{Symbol::Goal}, Msg::EventGoal, Msg::EventGoal, Swatch::Mark, theme.goal, Action::Goal});
  add(true, {{Symbol::SlidOff}, Msg::OutcomeOut, Msg::BriefOut, Swatch::Mark, theme.prune, Action::Out});
  add(true, {{Symbol::Blocked}, Msg::OutcomeBlocked, Msg::BriefBlocked, Swatch::Mark, theme.prune, Action::Blocked});
  add(true, {{Symbol::Pruned}, Msg::LegendCut, Msg::BriefCut, Swatch::Mark, theme.prune, Action::Limit});
  add(drawn && !bands && legend.triangles,
      {{Symbol::Triangle}, Msg::LegendFolded, Msg::BriefFolded, Swatch::Triangle, theme.muted});
  add(legend.pale != Legend::Pale::Nothing,
      {{Symbol::Pale}, pale, pale, Swatch::Mark, mix(theme.panel, theme.muted, 0.4F)});
  // These come and go from one step to the next. They are last, so that they do not push the others about.
  add(live, {{Symbol::Sliding}, Msg::OutcomeSliding, Msg::OutcomeSliding, Swatch::DashedRing, theme.push});
  add(live, {{Symbol::Hit}, Msg::EventHit, Msg::EventHit, Swatch::Mark, theme.hit});
  add(live && !options.breadthFirst() && restoresBlocks(options.mistake),
      {{Symbol::Restore}, Msg::EventRestore, Msg::EventRestore, Swatch::Ring, theme.restore});
  add(live && (options.has(Switch::Memo) || marksCells(options.mistake)),
      {{Symbol::Link}, Msg::LegendLink, Msg::LegendLink, Swatch::DashedLine, theme.prune});
  add(bands, {{Symbol::SearchedBand, Symbol::DeadEndBand, Symbol::PrunedBand, Symbol::GoalBand},
              Msg::LegendBands,
              Msg::LegendBandsBriefly});
  for (const auto& [fate, name] : {std::pair{Fate::Searched, Msg::BandHits},
                                   {Fate::DeadEnd, Msg::BandDeadEnds},
                                   {Fate::Cut, Msg::BandCuts},
                                   {Fate::Goal, Msg::BandGoals}})
    add(bands, {{bandSymbolOf(fate).value()}, name, name, Swatch::Band, bandColor(theme, fate)});
  return entries;
}

Legend withAllInView(Legend legend) {
  if (legend.drawn) legend.drawn->add(legend.outOfView);
  return legend;
}

// This returns the legend with every symbol that may appear in it.
Legend fullestOf(Legend legend) {
  legend = withAllInView(legend);
  if (legend.tree == Legend::Tree::Live || legend.tree == Legend::Tree::Overview) legend.drawn.reset();
  return legend;
}

struct Placed {
  LegendEntry entry;
  std::string text;
  Vec at;  // This is the offset from the legend's corner to the entry's corner.
};

TextStyle styleOf(const Theme& theme, const LegendEntry& entry) {
  return {sizes::kSmallText - 0.5F, entry.swatch == Swatch::None ? theme.text : theme.dim};
}

// The legend uses the full words if they fit in two lines, and otherwise the brief ones.
std::vector<Placed> layOut(const Scene& scene, float width, const Legend& legend) {
  const auto flow = [&](const Legend& shown, Msg LegendEntry::* words) {
    std::vector<Placed> placed;
    Vec at;
    for (const LegendEntry& entry : entriesOf(scene.theme(), shown)) {
      std::string text = say(entry.*words);
      const float needed =
          (entry.swatch == Swatch::None ? 0 : kSwatchWidth) + scene.widthOf(text, styleOf(scene.theme(), entry));
      if (at.x > 0 && at.x + needed > width) at = {0, at.y + kLegendLine};
      placed.push_back({entry, std::move(text), at});
      at.x += needed + kBetweenEntries;
    }
    return placed;
  };
  const bool fits = flow(fullestOf(legend), &LegendEntry::full).back().at.y <= kLegendLine;
  return flow(legend, fits ? &LegendEntry::full : &LegendEntry::brief);
}

void drawSwatch(Scene& scene, Vec at, const LegendEntry& entry) {
  const Rect box = Rect::around(at, 2 * kSwatchRadius + 1, 2 * kSwatchRadius);
  switch (entry.swatch) {
    case Swatch::Ring:
    case Swatch::DashedRing:
      return scene.disc(at, kSwatchRadius, {entry.color, 1.5F, entry.swatch == Swatch::Ring ? 0 : 2.2F});
    case Swatch::Triangle:
      scene.triangle(box, {scene.theme().line});
      return scene.triangle(box, {entry.color, 1.2F});
    case Swatch::DashedLine:
      return scene.line({box.x, at.y}, {box.right(), at.y}, {entry.color, 1.5F, 3});
    case Swatch::Band:
      return scene.box(box.inset(0, 1.5F), {entry.color});
    default:
      drawMark(scene, at, kSwatchRadius, entry.mark, entry.color);
  }
}

}  // namespace

TreeSymbol symbolOf(Action outcome) {
  if (isCut(outcome)) return TreeSymbol::Pruned;
  if (outcome == Action::Goal) return TreeSymbol::Goal;
  if (outcome == Action::Out) return TreeSymbol::SlidOff;
  return outcome == Action::Blocked ? TreeSymbol::Blocked : TreeSymbol::Searched;
}

std::optional<TreeSymbol> bandSymbolOf(Fate fate) {
  using enum TreeSymbol;
  return entryFor(fate, std::array<std::optional<TreeSymbol>, kFates.size()>{std::nullopt, SearchedBand, DeadEndBand,
                                                                             PrunedBand, GoalBand});
}

float legendHeight(const Scene& scene, float width, const Legend& legend) {
  const float spare = std::min(layOut(scene, width, fullestOf(legend)).back().at.y, kLegendLine);
  return std::max(layOut(scene, width, withAllInView(legend)).back().at.y, spare) + kLegendLine;
}

void drawLegend(Scene& scene, Rect rect, const Legend& legend) {
  const std::vector<Placed> entries = layOut(scene, rect.w, legend);
  const Vec corner{rect.x, rect.bottom() - legendHeight(scene, rect.w, legend) + kLegendLine / 2};
  for (const auto& [entry, text, at] : entries) {
    if (entry.swatch != Swatch::None) drawSwatch(scene, corner + at + Vec{kSwatchRadius + 0.5F, 0}, entry);
    scene.text(corner + at + Vec{entry.swatch == Swatch::None ? 0 : kSwatchWidth, 0}, text,
               styleOf(scene.theme(), entry));
  }
}

Color bandColor(const Theme& theme, Fate fate) {
  return entryFor(fate, std::array{theme.push, mix(theme.muted, theme.push, 0.3F), mix(theme.panel, theme.prune, 0.45F),
                                   theme.prune, theme.goal});
}

Color routeColor(const Theme& theme, const SearchOptions& options) {
  return options.mistake == Mistake::None ? theme.goal : theme.prune;
}

}  // namespace curling
