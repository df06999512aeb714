// A file is saved in such a way that neither a failure nor a kill leaves only a part of it.
#include <fmt/format.h>

#include <random>
#include <utility>

#include "general/language/catalog.h"
#include "general/platform/files.h"
#include "general/platform/system.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTemporaryPrefix = ".curling-";

[[noreturn]] void throwErrno() { throw std::system_error(errno, std::generic_category()); }

OpenFile openOrThrow(const fs::path& path, std::string_view mode) {
  OpenFile file = openFile(path, mode);
  if (!file) throwErrno();
  return file;
}

void writeAll(std::FILE* file, std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fflush(file) != 0) throwErrno();
}

// This returns where the links lead, whether or not a file is there yet.
fs::path targetOf(fs::path path) {
  while (fs::is_symlink(fs::symlink_status(path))) path = path.parent_path() / fs::read_symlink(path);
  return fs::weakly_canonical(fs::absolute(path));
}

// A save locks its temporary file before it writes, so an unlocked one that is old or has bytes is from a killed save.
void sweepTemporaries(const fs::path& folder) {
  // An export may write thousands of files, so the last folder is not swept again. It is remembered as a hash, because
  // MinGW may free a thread's objects before it destroys them.
  thread_local std::size_t swept = 0;
  if (std::exchange(swept, fs::hash_value(folder)) == fs::hash_value(folder)) return;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
    const std::string name = utf8Of(at->path().filename());
    std::error_code ignored;
    if (!name.starts_with(kTemporaryPrefix) || !name.ends_with(".tmp") || !at->is_regular_file(ignored)) continue;
    const bool old = fs::file_time_type::clock::now() - std::chrono::minutes(1) > at->last_write_time(ignored);
    if (!old && at->file_size(ignored) == 0) continue;
    OpenFile file = openFile(at->path(), "rb");
    if (!file || !tryLock(file.get())) continue;
    file.reset();
    fs::remove(at->path(), ignored);
  }
}

void replace(const fs::path& target, const fs::file_status& old, std::string_view bytes) {
  const fs::path temporary =
      target.parent_path() / fmt::format("{}{:08x}.tmp", kTemporaryPrefix, std::random_device{}());
  OpenFile file = openOrThrow(temporary, "wbx");
  std::error_code error;
  try {
    tryLock(file.get());
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), error);  // Memory sticks keep no permissions.
    writeAll(file.get(), bytes);
    if (!flushToDisk(file.get())) throwErrno();
    fs::rename(temporary, target, error);
    file.reset();
    if (error) fs::rename(temporary, target);  // Windows cannot rename an open file.
  } catch (const std::system_error&) {
    file.reset();
    fs::remove(temporary, error);
    throw;
  }
  if (!syncFolder(target.parent_path())) throw std::system_error(ENOSPC, std::generic_category());
}

void writeOver(const fs::path& target, std::string_view bytes) {
  const OpenFile file = openOrThrow(target, "r+b");
  writeAll(file.get(), bytes);
  fs::resize_file(target, bytes.size());
  if (!flushToDisk(file.get())) throwErrno();
}

void rewrite(const fs::path& target, std::string_view bytes) {
  const std::string before = readWholeFile(target, std::numeric_limits<std::size_t>::max());
  try {
    writeOver(target, bytes);
  } catch (const std::system_error&) {
    writeOver(target, before);
    throw;
  }
}

}  // namespace

bool isStream(const fs::path& path) {
  std::error_code missing;
  const fs::file_status status = fs::status(path, missing);
  return standardStreamAt(path) != nullptr || (fs::is_other(status) && !missing);
}

void saveAtomically(const fs::path& path, std::string_view bytes) {
  try {
    if (std::FILE* const stream = standardStreamAt(path)) return writeAll(stream, bytes);
    const fs::file_status old = fs::status(path);
    if (fs::exists(old) && !fs::is_regular_file(old)) return writeAll(openOrThrow(path, "wb").get(), bytes);
    if (fs::exists(old) && ((old.permissions() & fs::perms::owner_write) == fs::perms::none || !mayWrite(path)))
      throw FileError(FileError::Verb::Save, path, say(Msg::ReadOnly));
    const fs::path target = targetOf(path);
    sweepTemporaries(target.parent_path());
    if (fs::exists(old) && (fs::hard_link_count(target) > 1 || !isOwnFile(target))) return rewrite(target, bytes);
    replace(target, old, bytes);
  } catch (const std::system_error& error) {
    throw FileError(FileError::Verb::Save, path, causeOf(error.code()));
  }
}

void makePrivateFolder(const fs::path& folder) {
  std::error_code ignored;  // The save that follows reports any error.
  fs::create_directories(folder, ignored);
  fs::permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

}  // namespace curling
