#include "features/searching/ui/ending_card.h"

#include "curling/narration/words.h"

namespace curling {
namespace {

constexpr Vec kCardPadding{12, 9};
constexpr float kRoomForOffersBeside = 520;
constexpr float kOffersWidth = 250;
constexpr float kLongestLargeVerdict = 48;  // This length is in bytes, and includes the arrows.

TextStyle verdictStyle(const Gui& gui, const std::string& verdict) {
  return gui.plain(toFloat(verdict.size()) <= kLongestLargeVerdict ? sizes::kSentenceText : sizes::kText + 1).bold();
}

// This returns the first strategy that halves the events, or else the one with the fewest events, if it saves any.
std::optional<std::size_t> betterStrategy(std::span<const SearchCount> counts, const TraceView& trace) {
  std::optional<std::size_t> best;
  Step fewest = trace.step();
  for (std::size_t index = 0; index < counts.size() && 2 * fewest > trace.step(); ++index) {
    if (counts[index].ending != Ending::Finished || counts[index].counts.events() >= fewest) continue;
    best = index;
    fewest = counts[index].counts.events();
  }
  return best;
}

}  // namespace

EndingCard::EndingCard(Gui& gui, WorkspaceRef workspace, const Commands& commands, const SearchView& view, float width,
                       Detail detail)
    : gui_(gui),
      workspace_(workspace),
      trace_(view.trace),
      width_(width - 2 * kCardPadding.x),
      verdict_(verdictOf(trace_)) {
  if (detail == Detail::All) effort_ = effortText(trace_);
  if (detail == Detail::Verdict) return;
  if (trace_.best())
    offers_.push_back({Msg::PlayRoute, [&commands](Workspace&) { commands.runLater(Msg::PlayRoute); }});
  offers_.push_back(nextOffer());
}

EndingCard::Offer EndingCard::nextOffer() const {
  const SearchOptions& options = trace_.options();
  const auto searching = [](const SearchOptions& other) {
    return [other](Workspace& workspace) { workspace.setSearch(other); };
  };
  if (options.mistake != Mistake::None) return {Msg::SeeRightSearch, searching(withMistake(options, Mistake::None))};
  const std::vector<SearchCount>* const counts = workspace_->insights().strategyCounts(trace_.board(), options).value;
  if (const std::optional<std::size_t> better = counts != nullptr ? betterStrategy(*counts, trace_) : std::nullopt) {
    const Strategy strategy = allStrategies()[*better].value;
    const auto name = with<"strategy">(say(wordingOf(strategy).title));
    const Step events = (*counts)[*better].counts.events();
    std::string text = say(Msg::StrategyNeeds, name, with<"count">(events, abbreviated));
    if (gui_.buttonWidth(text) > std::min(width_, kOffersWidth + sizes::kControl)) text = say(Msg::TryStrategy, name);
    return {{Msg::StrategyNeeds, text}, searching(withStrategy(options, strategy))};
  }
  return {Msg::CompareNext, [](Workspace& workspace) { workspace.setMode(Mode::Compare); }};
}

Flow EndingCard::offersIn(float room) const {
  std::vector<float> widths(offers_.size());
  std::ranges::transform(offers_, widths.begin(),
                         [&](const Offer& offer) { return gui_.buttonWidth(offer.label.text); });
  return {widths, room};
}

float EndingCard::textWidth() const {
  return width_ >= kRoomForOffersBeside - 2 * kCardPadding.x && !offers_.empty()
             ? width_ - kOffersWidth - sizes::kControl - sizes::kGap
             : width_;
}

float EndingCard::height() const {
  const Scene& scene = gui_.scene();
  const float text = scene.heightOf(verdict_, textWidth(), verdictStyle(gui_, verdict_)) + sizes::kHair +
                     scene.heightOf(effort_, textWidth(), gui_.plain(sizes::kControlText));
  const bool beside = textWidth() < width_;
  const float offers = offers_.empty() ? 0 : offersIn(beside ? width_ - textWidth() - sizes::kGap : width_).height();
  return std::ceil(2 * kCardPadding.y + (beside || offers == 0 ? std::max(text, offers) : text + sizes::kGap + offers));
}

void EndingCard::draw(Rect rect) const {
  const Theme& theme = gui_.theme();
  const bool sound = trace_.options().mistake == Mistake::None && trace_.whole()->ending == Ending::Finished;
  gui_.fill(rect, mix(theme.panel, !sound ? theme.prune : (trace_.best() ? theme.goal : theme.dim), 0.16F),
            sizes::kControlRadius);
  rect = rect.inset(kCardPadding.x, offers_.empty() ? 1 : kCardPadding.y);
  const bool beside = textWidth() < width_;
  Rect buttons = beside ? rect.cutRight(width_ - textWidth() - sizes::kGap, sizes::kGap) : rect;
  const Flow flow = offersIn(buttons.w);
  if (!offers_.empty()) buttons = beside ? buttons.middle(flow.height()) : rect.cutBottom(flow.height(), sizes::kGap);
  const Rect effort = rect.cutBottom(gui_.scene().heightOf(effort_, rect.w, gui_.plain(sizes::kControlText)));
  gui_.paragraph({Msg::Verdict, verdict_}, rect, verdictStyle(gui_, verdict_));
  gui_.paragraph({Msg::Effort, effort_}, effort, gui_.plain(sizes::kControlText));
  if (offers_.empty()) return;
  const std::vector<Rect> places = flow.placesIn(buttons);
  for (std::size_t index = 0; index < offers_.size(); ++index) {
    if (gui_.button(offers_[index].label, places[index], {.lit = index == 0})) workspace_.later(offers_[index].take);
  }
}

}  // namespace curling
