// A VariablesPicture shows the variables of one step: single values side by side, and containers as cells and grids.
#pragma once

#include "features/your_code/step_scene/recording_view.h"
#include "features/your_code/step_scene/value_table.h"
#include "general/drawing/scene.h"

namespace curling {

class VariablesPicture {
 public:
  // The places are measured from the picture's corner.
  struct Item {
    ValueTable table;
    Rect rect;
    std::vector<Rect> cells;
    Rect switchPlace;  // The switch between a list and a board goes here. It is empty if there is no such switch.
    float textSize = 0;
  };

  // This does nothing if the step, the settings and the width are as they were.
  void update(const Scene& scene, const RecordingView& view, const ViewSettings& settings, float width, float textSize);
  const std::vector<Item>& items() const { return items_; }
  float height() const { return height_; }
  void draw(Scene& scene, const Item& item, Vec corner) const;

 private:
  struct Subject {
    std::shared_ptr<const ShownRecording> shown;
    Id step = 0;
    std::set<std::string> boardVariables;
    float width = 0;
    float textSize = 0;
    Language in = Language::English;
    bool operator==(const Subject&) const = default;
  };

  void placeSingle(const Scene& scene, Item& item, Vec& at) const;
  void placeRow(const Scene& scene, Item& item) const;
  void placeGrid(const Scene& scene, Item& item) const;
  float lineHeight() const { return std::round(subject_.textSize * 1.85F); }
  // The head has the name, and under it any note.
  float headHeightOf(const Item& item) const { return lineHeight() + (item.table.note.empty() ? 0 : sizes::kText); }
  TextStyle codeStyle(const Theme& theme) const { return {subject_.textSize, theme.text, Font::Mono}; }

  Subject subject_;
  std::vector<Item> items_;
  float height_ = 0;
};

}  // namespace curling
