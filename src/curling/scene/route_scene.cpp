#include "curling/scene/route_scene.h"

#include "curling/puzzle/transform.h"

namespace curling {
namespace {

// The unit is cells. Lanes move closer if the outermost one would be beyond kOutermostLane.
constexpr float kLaneSpacing = 0.22F;
constexpr float kOutermostLane = 0.42F;
constexpr float kRoomForChevrons = 14;

struct Track {
  Vec from;
  Vec to;
  float width = 0;
};

bool inOneLine(const Leg& a, const Leg& b) {
  return isHorizontal(a.dir) == isHorizontal(b.dir) &&
         (isHorizontal(a.dir) ? a.from.row == b.from.row : a.from.col == b.from.col);
}

bool shareIce(const Leg& a, const Leg& b) {
  return inOneLine(a, b) && std::max(a.from, a.to) > std::min(b.from, b.to) &&
         std::min(a.from, a.to) < std::max(b.from, b.to);
}

// Each throw takes the innermost lane that is free along all its way: 0, 1, -1, 2, ...
std::vector<int> lanesOf(std::span<const Leg> legs) {
  std::vector<int> lanes;
  for (const Leg& leg : legs) {
    const auto taken = [&](int lane) {
      for (std::size_t other = 0; other < lanes.size(); ++other) {
        if (lanes[other] == lane && shareIce(leg, legs[other])) return true;
      }
      return false;
    };
    int lane = 0;
    while (taken(lane)) lane = lane > 0 ? -lane : 1 - lane;
    lanes.push_back(lane);
  }
  return lanes;
}

std::vector<Track> tracksOf(const BoardLayout& layout, std::span<const Leg> legs) {
  const std::vector<int> lanes = lanesOf(legs);
  std::vector<Vec> offsets;
  std::vector<Track> tracks(legs.size());
  for (std::size_t index = 0; index < legs.size(); ++index) {
    int outermost = 1;
    for (std::size_t other = 0; other < legs.size(); ++other) {
      if (inOneLine(legs[index], legs[other])) outermost = std::max(outermost, std::abs(lanes[other]));
    }
    const float spacing = layout.cell * std::min(kLaneSpacing, kOutermostLane / toFloat(outermost));
    const float offset = spacing * toFloat(lanes[index]);
    offsets.push_back(isHorizontal(legs[index].dir) ? Vec{0, offset} : Vec{offset, 0});
    tracks[index].width = std::max(std::min(std::max(layout.cell * 0.065F, 1.5F), spacing * 0.5F), 1.0F);
  }
  for (std::size_t index = 0; index < legs.size(); ++index) {
    const auto turnWith = [&](std::size_t other) {
      return other < legs.size() && isHorizontal(legs[other].dir) != isHorizontal(legs[index].dir) ? offsets[other]
                                                                                                   : Vec{};
    };
    tracks[index].from = layout.centreOf(legs[index].from) + offsets[index] + turnWith(index - 1);
    tracks[index].to = layout.centreOf(legs[index].to) + offsets[index] + turnWith(index + 1);
  }
  return tracks;
}

// This also draws the bend that leads to the track, if the previous throw ran in another lane of the same line.
void drawTrack(Scene& scene, const BoardLayout& layout, std::span<const Track> tracks, Dir dir, float share, Pen pen) {
  const Track& track = tracks.back();
  const Vec to = lerp(track.from, track.to, share);
  if (to == track.from) return;
  if (const Vec before = tracks.size() > 1 ? tracks[tracks.size() - 2].to : track.from; before != track.from)
    scene.line(before, track.from, {pen.color, track.width});
  scene.line(track.from, to, {pen.color, track.width, pen.dash});
  if (layout.cell >= kRoomForChevrons && (to - track.from).length() > layout.cell * 0.7F)
    scene.chevron(track.from + unitOf(dir) * layout.cell * 0.62F, dir, track.width * 1.35F + 1,
                  {pen.color, track.width * 0.8F});
}

struct Occupied {
  Vec centre;
  float radius = 0;
};

// The number goes to the first free spot along the throw. If no spot is free, it goes where there is the most room.
Vec spotForNumber(const Track& track, Dir dir, float radius, std::span<const Occupied> occupied) {
  Vec best = track.from;
  float mostRoom = -1e9F;
  const int spots = static_cast<int>((track.to - track.from).length() / radius);
  for (const float aside : {0.0F, -2.0F, 2.0F}) {
    for (int spot = 0; spot < std::max(spots, 1); ++spot) {
      const Vec at = track.from + (unitOf(dir) * toFloat(spot) + Vec{unitOf(dir).y, unitOf(dir).x} * aside) * radius;
      float room = 0;
      for (const Occupied& other : occupied)
        room = std::min(room, (at - other.centre).length() - other.radius - radius + 0.1F);
      if (room == 0) return at;
      if (room > mostRoom) best = at;
      mostRoom = std::max(mostRoom, room);
    }
  }
  return best;
}

}  // namespace

void drawTrail(Scene& scene, const BoardLayout& layout, std::span<const Leg> legs, Color color, float lastShare,
               std::optional<Pen> lastPen) {
  const std::vector<Track> tracks = tracksOf(layout, legs);
  for (std::size_t count = 1; count <= legs.size(); ++count) {
    const Leg& leg = legs[count - 1];
    const bool last = count == legs.size();
    const Pen usual{mix(scene.theme().ice, color, 0.5F + 0.5F * toFloat(count) / toFloat(legs.size()))};
    if (leg.from != leg.to)
      drawTrack(scene, layout, std::span(tracks).first(count), leg.dir, last ? lastShare : 1,
                last ? lastPen.value_or(usual) : usual);
  }
}

void drawNumberedRoute(Scene& scene, const BoardLayout& layout, std::span<const Leg> legs, Color color,
                       std::optional<Cell> stone) {
  // A block that the route breaks and later passes through is faded.
  for (std::size_t index = 0; index + 1 < legs.size(); ++index) {
    const Cell block = neighbour(legs[index].to, legs[index].dir);
    const auto passes = [&](const Leg& leg) { return std::ranges::count(cellsAlong(leg.from, leg.to), block) > 0; };
    if (std::ranges::any_of(legs.subspan(index + 1), passes))
      scene.box(layout.rectOf(block).inset(1), {faded(scene.theme().ice, 0.72F)});
  }
  const std::vector<Track> tracks = tracksOf(layout, legs);
  for (std::size_t count = 1; count <= legs.size(); ++count)
    drawTrack(scene, layout, std::span(tracks).first(count), legs[count - 1].dir, 1, {color});
  const float radius = std::clamp(layout.cell * 0.19F, 6.5F, 14.0F);
  std::vector<Occupied> occupied;
  if (stone) occupied.push_back({layout.centreOf(*stone), layout.cell * 0.34F});
  if (!legs.empty()) occupied.push_back({layout.centreOf(legs.back().to), layout.cell * 0.2F});
  for (std::size_t index = 0; index < legs.size(); ++index) {
    const Vec at = spotForNumber(tracks[index], legs[index].dir, radius, occupied);
    occupied.push_back({at, radius});
    scene.disc(at, radius, {color});
    scene.text(at, std::to_string(index + 1),
               {radius * (index < 9 ? 1.3F : 1.1F), scene.theme().onAccent, Font::Bold, Align::Centre});
  }
}

}  // namespace curling
