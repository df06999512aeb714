// A FileStyle records how a file was laid out and encoded, so that a save can write it the same way.
#pragma once

#include "curling/formats/encoding.h"

namespace curling {

struct FileStyle {
  Encoding encoding = Encoding::Unmarked;
  std::string lineEnd = "\n";
  bool lastLineEnded = true;
  std::string inSize = " ";  // This member and the next two are separators.
  std::string inDigits = " ";
  std::string inArt;
  bool padded = false;  // Separators pad each row to the widest one, as in a spreadsheet's export.
  bool sized = true;
  bool terminated = true;  // The file ends with `0 0`.
};

FileStyle styleOf(std::string_view bytes);
// This is the style of a new file: a .csv file has commas, and a .tsv file has tabs.
FileStyle styleForExtension(std::string_view extension);
// Both functions take text as DocumentWriter writes it. The first is only for the contest format and ASCII art.
std::string withSeparators(std::string_view text, const FileStyle& style);
std::string bytesOf(std::string_view text, const FileStyle& style);
// This says whether the two texts differ only in empty lines and in the number of spaces.
bool laidOutAlike(std::string_view a, std::string_view b);

}  // namespace curling
