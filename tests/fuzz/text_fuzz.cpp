// Any bytes are read or refused with a place; what is read survives every form, however the bytes arrive.
#include <cstdlib>

#include "curling/formats/document_writer.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace curling;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const ReadDocument read = readDocument(bytes, "f");
  if (read.document.boards.empty() && !read.fault.starts_with("f:")) std::abort();
  if (read.document.boards.empty()) return 0;
  for (const Form form : {Form::Contest, Form::Art, Form::Lesson}) {
    const WrittenDocument written = writeDocument(read.document, form, styleOf(bytes));
    const ReadDocument again = readDocument(written.bytes, "f");
    if (again.document.boards.size() != read.document.boards.size()) std::abort();
    if (written.dropped.empty() && !written.recodedTitles && read.form != Form::Lesson &&
        again.document != read.document)
      std::abort();
  }
  // A byte at a time never takes the reader's fast path.
  BoardReader slow([whole = sourceOf(bytes)](std::span<char> buffer) { return whole(buffer.first(1)); });
  for (const auto& entry : read.document.boards) {
    if (slow.next() != entry) std::abort();
  }
  return 0;
}
