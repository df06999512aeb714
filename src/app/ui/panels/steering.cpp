#include "app/ui/panels/steering.h"

#include <utility>

#include "curling/scene/tree_scene.h"

namespace curling {
namespace {

constexpr double kZoomPerNotch = 1.25;
constexpr double kClosestZoom = 40;
constexpr float kPanPerKey = 60;
constexpr float kFingerReach = 18;

}  // namespace

void Steering::pan(Dir towards) { byKeys_.drag = byKeys_.drag - unitOf(towards) * kPanPerKey; }

Touch Steering::take(Gui& gui, Rect rect) {
  Touch touch = gui.drawing(Msg::TreeDrawing, rect);
  const Touch byKeys = std::exchange(byKeys_, {});
  pivot_ = touch.zooms() ? gui.mouse() : rect.centre();
  touch.wheel = touch.wheel + byKeys.wheel;
  touch.drag = touch.drag + touch.pan + byKeys.drag;
  if (touch.zooms() || touch.drag != Vec{}) fitting_ = false;
  return touch;
}

void Steering::move(Gui& gui, const TreeLayout& layout, Camera& camera, const Touch& touch, Rect canvas) const {
  // The pivot is where the fingers are after their move, so the move comes first.
  camera.x += touch.drag.x;
  camera.y += touch.drag.y;
  if (touch.zooms()) layout.zoomAbout(camera, pivot_ - canvas.corner(), touch.zoom(kZoomPerNotch), kClosestZoom);
  if (fitting_ && camera.returnHome(gui.easing())) gui.requestFrame();
}

float Steering::reach(const Gui& gui) { return gui.byTouch() ? kFingerReach : kMouseReach; }

}  // namespace curling
