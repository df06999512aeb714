#include "gfx/fonts.h"

#include <imgui.h>

#include "gfx/imgui_versions.h"
#include "platform/files.h"
#include "platform/resources.h"
#include "platform/system.h"

namespace curling {
namespace {

ImFont* addFont(std::string_view bytes, ImFont* into) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = into != nullptr;
  config.DstFont = into;
  if (into != nullptr) enlarge(config, *into, 1.15F);  // CJK fonts have tall lines, which would make them look small.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                    into != nullptr ? 0 : sizes::kText, &config);
}

}  // namespace

Fonts::Fonts()
    : fonts_{addFont(resource(kFontFiles[0]), nullptr), addFont(resource(kFontFiles[1]), nullptr),
             addFont(resource(kFontFiles[2]), nullptr)} {}

void Fonts::setDensity(float density) {
  for (ImFont* const font : fonts_) font->CurrentRasterizerDensity = density;
}

float Fonts::lineHeightOf(Font font, float size) {
  return std::max(std::round(size * (font == Font::Mono ? 1.257F : 1.21F)), 1.0F);
}

float Fonts::widthOf(std::string_view text, Font font, float size) {
  noteText(text);
  if (text.empty()) return 0;
  return fontOf(font)->CalcTextSizeA(lineHeightOf(font, size), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void Fonts::draw(ImDrawList& list, const Text& text, float scale) {
  const TextStyle& style = text.style;
  const float height = lineHeightOf(style.font, style.size * scale);
  const float left = text.at.x * scale - widthOf(text.text, style.font, style.size * scale) * shareBefore(style.align);
  list.AddText(fontOf(style.font), height, {std::round(left), std::round(text.at.y * scale - height / 2 - 0.4F)},
               IM_COL32(style.color.r, style.color.g, style.color.b, style.color.a), text.text.data(),
               text.text.data() + text.text.size());
}

void Fonts::noteText(std::string_view text) {
  const auto beginsCjk = [](char byte) { return static_cast<unsigned char>(byte) >= 0xE3; };
  if (systemFont_ == SystemFont::Unneeded && std::ranges::any_of(text, beginsCjk)) systemFont_ = SystemFont::Wanted;
}

void Fonts::loadWanted() {
  if (!wantsSystemFont()) return;
  systemFont_ = SystemFont::Tried;
  try {
    systemFontBytes_ = readWholeFile(systemCjkFont(), kLargestFont);
  } catch (const FileError&) {
    return;  // The text is still kept whole; it only shows as boxes.
  }
  for (const Font font : {Font::Regular, Font::Bold}) {
    addFont(systemFontBytes_, fontOf(font));
    ImFontAtlasFontDiscardBakes(ImGui::GetIO().Fonts, fontOf(font), 0);  // They remember which glyphs were missing.
  }
}

}  // namespace curling
