#include "general/gfx/paper.h"

#include <imgui.h>

namespace curling {

Paper::Paper() : context_(ImGui::CreateContext()) {
  use([this] {
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    fonts_ = std::make_unique<Fonts>();
  });
}

Paper::~Paper() { ImGui::DestroyContext(context_); }

void Paper::use(const std::function<void()>& work) {
  const std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> back(ImGui::GetCurrentContext(),
                                                                    ImGui::SetCurrentContext);
  ImGui::SetCurrentContext(context_);
  work();
}

void Paper::beginFrame(Vec size, Color background) {
  page_ = {size, background};
  fonts_->loadWanted();
  ImGui::GetIO().DisplaySize = {size.x * kScale, size.y * kScale};
  ImGui::NewFrame();
}

void Paper::draw(ImDrawList& list, const Scene& scene, float scale) {
  const ImVec2 first = list.GetClipRectMin();
  const ImVec2 last = list.GetClipRectMax();
  page_.add(scene, {first.x / scale, first.y / scale, (last.x - first.x) / scale, (last.y - first.y) / scale});
}

}  // namespace curling
