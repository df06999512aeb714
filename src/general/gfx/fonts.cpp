#include "general/gfx/fonts.h"

#include <imgui.h>

#include "general/gfx/imgui_versions.h"
#include "general/language/catalog.h"
#include "general/language/characters.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

// This table is indexed by Font.
constexpr std::array kLineInEms{1.21F, 1.21F, 1.257F};

ImFont* addFont(std::string_view bytes, ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                    config.MergeMode ? 0 : sizes::kText, &config);
}

void addBehind(ImFont& font, const Face& face, float lineInEms) {
  ImFontConfig config;
  config.MergeMode = true;
  config.DstFont = &font;
  config.FontNo = face.index;
  enlarge(config, font, face.lineInEms / lineInEms);
  addFont(face.bytes, config);
  ImFontAtlasFontDiscardBakes(ImGui::GetIO().Fonts, &font, 0);  // The bakes remember which glyphs were missing.
}

}  // namespace

Fonts::Fonts() {
  for (Set& set : sets_)
    std::ranges::transform(kFontFiles, set.fonts.begin(), [](const char* name) { return addFont(resource(name), {}); });
}

void Fonts::setDensity(float density) {
  for (const Set& set : sets_) {
    for (ImFont* const font : set.fonts) font->CurrentRasterizerDensity = density;
  }
}

float Fonts::lineHeightOf(Font font, float size) {
  return std::max(std::round(size * entryFor(font, kLineInEms)), 1.0F);
}

float Fonts::widthOf(std::string_view text, Font font, float size) {
  noteText(text);
  if (text.empty()) return 0;
  return fontOf(font, text)
      ->CalcTextSizeA(lineHeightOf(font, size), FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

void Fonts::draw(ImDrawList& list, const Text& text, float scale) {
  const TextStyle& style = text.style;
  const float height = lineHeightOf(style.font, style.size * scale);
  const float left = text.at.x * scale - widthOf(text.text, style.font, style.size * scale) * shareBefore(style.align);
  list.AddText(fontOf(style.font, text.text), height,
               {std::round(left), std::round(text.at.y * scale - height / 2 - 0.4F)},
               IM_COL32(style.color.r, style.color.g, style.color.b, style.color.a), text.text.data(),
               text.text.data() + text.text.size());
}

void Fonts::noteText(std::string_view text) {
  if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0xE3; })) return;
  for (Set& set = setOf(scriptOf(text)); !text.empty();) {
    const char32_t code = takeCharacter(text);
    if (!isWide(code) || code >= set.noted.size() || set.noted[code]) continue;
    set.noted[code] = true;
    set.unchecked.push_back(code);
  }
}

std::u32string Fonts::missingIn(std::string_view text) const {
  std::u32string missing;
  ImFont* const font = fontOf(Font::Regular, text);
  while (!text.empty()) {
    const char32_t code = takeCharacter(text);
    if (code > '~' && (code > 0xFFFF || !font->IsGlyphInFont(static_cast<ImWchar>(code)))) missing += code;
  }
  return missing;
}

bool Fonts::wantsFace() const {
  return std::ranges::any_of(sets_, [](const Set& set) { return !set.unchecked.empty(); });
}

void Fonts::loadWanted() {
  noteText(say(Msg::LanguageTitle));  // This makes sure that no frame is drawn without the interface's face.
  loadWanted(Language::Chinese, Language::Japanese);
  loadWanted(Language::Japanese, Language::Chinese);
}

void Fonts::loadWanted(Language script, Language other) {
  constexpr int kFaces = 3;
  Set& set = setOf(script);
  const auto isMissing = [&](char32_t code) { return !set.fonts[0]->IsGlyphInFont(static_cast<ImWchar>(code)); };
  for (; set.facesTried < kFaces && std::ranges::any_of(set.unchecked, isMissing); ++set.facesTried) {
    const Language own = set.facesTried == 0 ? script : other;
    const Face* const face = set.facesTried < 2 ? ownFace(own) : systemFace(script);
    for (std::size_t index = 0; face != nullptr && index < set.fonts.size(); ++index)
      addBehind(*set.fonts[index], *face, kLineInEms[index]);
    set.hasFace = set.hasFace || face != nullptr;
  }
  lacksFace_ = lacksFace_ || (!set.unchecked.empty() && !set.hasFace);
  set.unchecked.clear();
}

}  // namespace curling
