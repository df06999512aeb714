// This file reads the part of Markdown that we draw: bold, inline code and fenced code blocks.
#pragma once

#include "general/language/formatted_text.h"

namespace curling {

// Everything else stays as it was typed, and so do the line breaks.
FormattedText fromMarkdown(std::string_view source);

}  // namespace curling
