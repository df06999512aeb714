#include "platform/files.h"

#include <fmt/format.h>

#include <array>
#include <random>

#include "platform/system.h"
#include "text/catalog.h"

namespace curling {
namespace {

namespace fs = std::filesystem;
using Verb = FileError::Verb;

[[noreturn]] void throwErrno() { throw std::system_error(errno, std::generic_category()); }

void writeAll(const fs::path& path, std::string_view mode, std::string_view bytes, bool durably) {
  const OpenFile file = openFile(path, mode);
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) throwErrno();
  if (durably ? !flushToDisk(file.get()) : std::fflush(file.get()) != 0) throwErrno();
}

void requireWithin(std::uintmax_t size, std::size_t maxBytes, const fs::path& path) {
  if (size > maxBytes)
    throw FileError(Verb::Read, path, say(Msg::LargerThanLimit, with<"size">(std::to_string(maxBytes >> 20U))));
}

}  // namespace

FileError::FileError(Verb verb, const fs::path& path, std::string_view cause)
    : std::runtime_error(verb == Verb::Read ? say(Msg::CannotRead, with<"file">(utf8Of(path)), with<"cause">(cause))
                                            : say(Msg::CannotSave, with<"file">(utf8Of(path)), with<"cause">(cause))) {}

fs::path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string utf8Of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string readToEnd(std::FILE* file, const fs::path& name, std::size_t maxBytes) {
  std::string bytes;
  std::array<char, 1U << 14U> buffer{};
  try {
    while (const std::size_t count = readSome(file, buffer))
      requireWithin(bytes.append(buffer.data(), count).size(), maxBytes, name);
  } catch (const std::system_error& error) {
    throw FileError(Verb::Read, name, error.code().message());
  }
  return bytes;
}

std::string readWholeFile(const fs::path& path, std::size_t maxBytes) {
  std::error_code noSize;
  if (const std::uintmax_t size = fs::file_size(path, noSize); !noSize) requireWithin(size, maxBytes, path);
  const OpenFile file = openFile(path, "rb");
  if (!file) throw FileError(Verb::Read, path, std::generic_category().message(errno));
  return readToEnd(file.get(), path, maxBytes);
}

void saveAtomically(const fs::path& path, std::string_view bytes) {
  fs::path temporary;
  try {
    const fs::file_status old = fs::status(path);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
      writeAll(path, "wb", bytes, false);  // A device or a pipe must not be replaced.
      return;
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
      throw FileError(Verb::Save, path, say(Msg::ReadOnly));
    }
    const fs::path target = fs::weakly_canonical(path);
    temporary = target.parent_path() / fmt::format(".curling-{:08x}.tmp", std::random_device{}());
    writeAll(temporary, "wbx", bytes, true);
    std::error_code unsupported;  // Memory sticks keep no permissions.
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), unsupported);
    fs::rename(temporary, target);
  } catch (const std::system_error& error) {
    std::error_code ignored;
    fs::remove(temporary, ignored);
    throw FileError(Verb::Save, path, error.code().message());
  }
}

}  // namespace curling
