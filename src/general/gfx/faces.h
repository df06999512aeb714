// Where the faces for Chinese and Japanese come from: our own, cut to everyday characters, and then the system's.
#pragma once

#include <optional>
#include <string>

#include "general/language/language.h"

namespace curling {

struct Face {
  std::string bytes;
  int index = 0;        // In a collection.
  float lineInEms = 1;  // By which ImGui sizes it.
};

// A text with kana is Japanese. Any other is in the user's language, or if that is English, taken for Chinese.
Language scriptOf(std::string_view text);

// These read the file once, and give null if there is none that can be drawn.
const Face* ownFace(Language script);
enum class Outlines : std::uint8_t { Any, TrueType };
const Face* systemFace(Language script, Outlines outlines = Outlines::Any);

bool canShow(Language wanted);

}  // namespace curling
