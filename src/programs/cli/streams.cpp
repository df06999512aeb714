#include "programs/cli/streams.h"

#include <fmt/format.h>

#include "general/language/catalog.h"
#include "general/platform/files.h"

namespace curling {
namespace {

std::string lastError() { return causeOf(std::errc{errno}); }

[[noreturn]] void throwWriteFailure() {
  if (readerHasGone()) throw OutputClosed();
  fail(say(Msg::CannotWriteOutput, with<"cause">(lastError())));
}

}  // namespace

void fail(const std::string& cause) { throw std::runtime_error("curling: " + cause); }

void print(std::string_view text) {
  static const bool kToTerminal = isTerminal(stdout);
  const std::string safe = kToTerminal ? forTerminal(text) : "";
  if (kToTerminal) text = safe;
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) throwWriteFailure();
}

void flushOutput() {
  if (std::fflush(stdout) != 0) throwWriteFailure();
}

void printNote(std::string_view line) {
  std::fflush(stdout);
  std::fputs((forTerminal(line) + "\n").c_str(), stderr);
}

void ProgressLine::show(std::string_view text) {
  if (!due()) return;
  next_ = std::chrono::steady_clock::now() + kInterval;
  flushOutput();  // The flush makes sure that an interrupt loses no finished output.
  shown_ = isTerminal(stderr);
  if (shown_) std::fputs(fmt::format("\r{}\x1b[K", forTerminal(text)).c_str(), stderr);
}

void ProgressLine::clear() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
  shown_ = false;
}

Input::Input(const std::string& file) : name_(file == "-" ? "<stdin>" : shownName(pathFromUtf8(file))) {
  if (file == "-") return;
  opened_ = openFile(pathFromUtf8(file), "rb");
  if (!opened_) fail(say(Msg::CannotRead, with<"file">(name_), with<"cause">(lastError())));
}

std::size_t Input::read(std::span<char> buffer) {
  flushOutput();
  std::FILE* const file = opened_ ? opened_.get() : stdin;
  // A contest program exits at `0 0`, even if its input stays open.
  if (pastEnd_ && !waitForInput(file, std::chrono::milliseconds(10))) return 0;
  try {
    return readSome(file, buffer);
  } catch (const std::system_error& error) {
    fail(say(Msg::CannotRead, with<"file">(name_), with<"cause">(causeOf(error.code()))));
  }
}

std::optional<BoardEntry> Input::next() {
  try {
    if (!reader_) reader_ = std::make_unique<BoardReader>([this](std::span<char> buffer) { return read(buffer); });
    if (std::optional<BoardEntry> entry = reader_->next()) {
      ++boards_;
      for (const InputError& note : reader_->takeNotes()) printNote(note.asNote(name_));
      return entry;
    }
  } catch (const InputError& error) {
    throw std::runtime_error(error.located(name_));
  }
  pastEnd_ = true;
  if (const std::optional<InputError> note = reader_->ignoredBoardNote()) printNote(note->asNote(name_));
  return std::nullopt;
}

BoardEntry Input::skipTo(std::int64_t board) {
  while (std::optional<BoardEntry> entry = next()) {
    if (boards_ == board) return *entry;
  }
  fail(say(Msg::NoSuchBoard, with<"number">(std::to_string(board)), with<"file">(name_), with<"count">(boards_)));
}

}  // namespace curling
