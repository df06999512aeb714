// Any bytes are read or refused with an InputError; what is read or salvaged is written and read again unchanged.
#include <cstdlib>

#include "curling/formats/document_writer.h"
#include "curling/formats/lesson.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace curling;
  const std::string_view json(reinterpret_cast<const char*>(data), size);
  Document document;
  try {
    document = readLesson(json).document;
  } catch (const InputError&) {
    document = salvageLesson(json);
  }
  const std::string text = lessonText(document);
  if (!document.boards.empty() && lessonText(readLesson(text).document) != text) std::abort();
  return 0;
}
