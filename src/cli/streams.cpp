#include "cli/streams.h"

#include <fmt/format.h>

#include "platform/files.h"
#include "search/words.h"

namespace curling {
namespace {

std::string lastError() { return std::generic_category().message(errno); }

[[noreturn]] void throwWriteFailure() {
  if (errno == EPIPE) throw OutputClosed();
  throw std::runtime_error("curling: cannot write the output: " + lastError());
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) throwWriteFailure();
}

void flushOutput() {
  if (std::fflush(stdout) != 0) throwWriteFailure();
}

void printNote(std::string_view line) {
  std::fflush(stdout);
  std::fputs((std::string(line) + "\n").c_str(), stderr);
}

void ProgressLine::show(std::string_view text) {
  if (!due()) return;
  next_ = std::chrono::steady_clock::now() + kInterval;
  flushOutput();  // So that an interrupt loses nothing that is done.
  shown_ = isTerminal(stderr);
  if (shown_) std::fputs(fmt::format("\r{}\x1b[K", text).c_str(), stderr);
}

void ProgressLine::clear() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
  shown_ = false;
}

Input::Input(const std::string& file) : name_(file == "-" ? "<stdin>" : file) {
  if (file == "-") return;
  opened_ = openFile(pathFromUtf8(file), "rb");
  if (!opened_) throw std::runtime_error(fmt::format("curling: cannot read {}: {}", name_, lastError()));
}

std::size_t Input::read(std::span<char> buffer) {
  flushOutput();
  std::FILE* const file = opened_ ? opened_.get() : stdin;
  // A contest program exits at `0 0`, even if its input stays open.
  if (pastEnd_ && !waitForInput(file, std::chrono::milliseconds(10))) return 0;
  try {
    return readSome(file, buffer);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("curling: cannot read {}: {}", name_, error.code().message()));
  }
}

std::optional<Page> Input::next() {
  try {
    if (!reader_) reader_ = std::make_unique<PageReader>([this](std::span<char> buffer) { return read(buffer); });
    if (std::optional<Page> page = reader_->next()) {
      ++boards_;
      return page;
    }
  } catch (const InputError& error) {
    throw std::runtime_error(error.located(name_));
  }
  pastEnd_ = true;
  if (const std::optional<std::string> note = reader_->ignoredBoardNote(name_)) printNote(*note);
  return std::nullopt;
}

Page Input::skipTo(std::int64_t board) {
  while (std::optional<Page> page = next()) {
    if (boards_ == board) return *page;
  }
  throw std::runtime_error(
      fmt::format("curling: there is no board {}: {} has {}", board, name_, counted(boards_, "board")));
}

}  // namespace curling
