// The input is a source, a zero byte and a recorder's log. Whatever is read of it can be shown at every step.
#include "curling/formats/recorder_log.h"
#include "features/your_code/step_words/outcome.h"
#include "features/your_code/step_words/step_words.h"
#include "general/recording/call_tree.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace curling;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::size_t split = bytes.find('\0');
  if (split == std::string_view::npos) return -1;
  const std::string source(bytes.substr(0, split));
  LogReader reader({"program", guessLanguage(source).value_or(SourceLanguage::Python), source, ""});
  reader.read(bytes.substr(split + 1));
  const SharedRecording recording = reader.recording();
  for (Id step = 0; step <= recording->lastStep(); ++step) {
    stepSentence(*recording, step);
    for (const RecordedVariable& variable : recording->visibleAt(step)) {
      shownValue(recording->valueAt(variable.slot, step), recording->language());
      recording->lastSetting(variable, {}, step);
    }
  }
  for (Id call = 0; call < recording->calls().size(); ++call) choiceText(*recording, call);
  repeatedCallsOf(CallTree(*recording, CallTree::Helpers::Hidden));
  const OutputCheck output = checkOutput(*recording, "1\n2\n");
  for (const MissingUndo& undo : missingUndosOf(*recording)) undoSentence(*recording, undo, output);
  endSentence(*recording);
  callsSentence(*recording);
  return 0;
}
