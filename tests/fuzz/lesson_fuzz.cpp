// Any bytes are read or refused with an InputError; what is read is written and read again unchanged.
#include <cstdlib>

#include "formats/input_error.h"
#include "formats/lesson.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace curling;
  Document document;
  try {
    document = readLesson({reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    return 0;
  }
  if (readLesson(lessonText(document)) != document) std::abort();
  return 0;
}
