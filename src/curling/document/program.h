// A ProgramEntry is a learner's program in a document, as the editor shows it.
#pragma once

#include <set>

#include "curling/document/shared_text.h"
#include "general/language/characters.h"
#include "general/recording/recording.h"

namespace curling {

// A program can have the name of the source file that is open, and yet have come from a lesson or an example. The
// link is no part of the document, so it is neither stored nor compared.
struct FileLink {
  bool exists = false;
  bool operator==(const FileLink& /*other*/) const { return true; }
};

struct ProgramEntry {
  std::string name;  // This is empty for a program that was typed or pasted, until the user chooses its language.
  SharedText source;
  SharedText input;
  SharedText expected;        // This is empty if the expected output is not known.
  SharedRecording recording;  // This is of the last run. The source or the input may have been edited since.
  SharedText unknown;
  std::set<std::string> boardVariables;  // These lists are shown as boards when the program is opened.
  FileLink toOpenFile;

  bool operator==(const ProgramEntry&) const = default;

  SourceLanguage language() const {
    const std::optional<SourceLanguage> named = languageOf(name.substr(std::min(name.rfind('.'), name.size())));
    return named ? *named : guessLanguage(source.str()).value_or(SourceLanguage::Python);
  }
  static std::string nameFor(SourceLanguage language) {
    return "program" + std::string(kSourceExtensions[static_cast<std::size_t>(language)]);
  }
  std::string shownName() const { return name.empty() ? nameFor(language()) : name; }
  // A program reads whole lines, so its input always ends with a line break.
  std::string wholeInput() const {
    return input.empty() || input.str().ends_with('\n') ? input.str() : input.str() + "\n";
  }
  bool hasSourceOfRecording() const { return recording && recording->program().source == source.str(); }
  // The command line records an input as it is, also without a last line break.
  bool isRecordedAsItIs() const {
    return hasSourceOfRecording() &&
           (recording->program().input == wholeInput() || recording->program().input == input.str());
  }
};

inline ProgramEntry programOf(const SharedRecording& recording) {
  const RecordedProgram& program = recording->program();
  return {.name = program.name, .source = program.source, .input = program.input, .recording = recording};
}

}  // namespace curling
