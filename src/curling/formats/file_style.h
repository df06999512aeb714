// How a file was written, apart from what it says, so that a save can write it the same way.
#pragma once

#include "curling/formats/encoding.h"

namespace curling {

struct FileStyle {
  Encoding encoding = Encoding::Unmarked;
  std::string lineEnd = "\n";
  bool lastLineEnded = true;
  std::string inSize = " ";  // The separators.
  std::string inDigits = " ";
  std::string inArt;
  bool padded = false;  // With separators to the widest row, as a spreadsheet writes it.
  bool sized = true;
  bool terminated = true;  // By `0 0`.
};

FileStyle styleOf(std::string_view bytes);
// For a new file: commas in a .csv and tabs in a .tsv.
FileStyle styleForExtension(std::string_view extension);
// Both take text as DocumentWriter writes it. The first is only for contest text and art.
std::string withSeparators(std::string_view text, const FileStyle& style);
std::string bytesOf(std::string_view text, const FileStyle& style);
// Whether the two differ in no more than empty lines and the number of spaces.
bool laidOutAlike(std::string_view a, std::string_view b);

}  // namespace curling
