// A FormattedText is a text of which some parts are bold or are code.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace curling {

// A code block is made of whole lines. The line breaks inside it belong to it, and those around it do not.
enum class TextFormat : std::uint8_t { Plain, Bold, Code, CodeBlock };

struct FormattedText;

// This is to a FormattedText what a string_view is to a string. Any plain text converts to it.
struct FormattedView {
  template <std::convertible_to<std::string_view> Plain>
  FormattedView(const Plain& plain) : text(plain) {}
  FormattedView(const FormattedText& whole);
  FormattedView(std::string_view bytes, std::span<const TextFormat> ofBytes) : text(bytes), formats(ofBytes) {}

  TextFormat formatAt(std::size_t at) const { return at < formats.size() ? formats[at] : TextFormat::Plain; }
  FormattedView substr(std::size_t at, std::size_t length = std::string_view::npos) const;
  // This takes all that has the same format off the front.
  FormattedView takeRun();

  std::string_view text;
  std::span<const TextFormat> formats;
};

struct FormattedText {
  std::string text;
  std::vector<TextFormat> formats;  // Each byte has one. The bytes past the end of this list are plain.

  void append(std::string_view more, TextFormat format);
  // A code block keeps its lines to itself.
  void append(FormattedView more);
  // This puts between the two texts what inTurn() does.
  void appendSentence(FormattedView sentence);
  bool hasCodeBlock() const;
  bool operator==(const FormattedText&) const = default;
};

inline FormattedView::FormattedView(const FormattedText& whole) : text(whole.text), formats(whole.formats) {}

}  // namespace curling
