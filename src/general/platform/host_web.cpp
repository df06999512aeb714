#include <zip.h>

#include <ctime>

#include "general/platform/browser.h"
#include "general/platform/files.h"
#include "general/platform/host.h"
#include "general/platform/packs.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

// Browsers refuse a burst of downloads.
fs::path zipped(std::span<const fs::path> files) {
  const fs::path path = fs::path(files.front()).replace_extension(".zip");
  const std::time_t now = std::time(nullptr);
  const std::tm& date = *std::localtime(&now);
  const zip_fileinfo info{{date.tm_sec, date.tm_min, date.tm_hour, date.tm_mday, date.tm_mon, date.tm_year}};
  constexpr unsigned kUtf8Names = 1U << 11U;
  zipFile zip = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
  bool whole = zip != nullptr;
  for (const fs::path& file : files) {
    const std::string bytes = readWholeFile(file, SIZE_MAX);
    whole = whole &&
            zipOpenNewFileInZip4(zip, file.filename().c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                 Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, 0,
                                 kUtf8Names) == ZIP_OK &&
            zipWriteInFileInZip(zip, bytes.data(), bytes.size()) == ZIP_OK && zipCloseFileInZip(zip) == ZIP_OK;
    fs::remove(file);
  }
  if (zipClose(zip, nullptr) != ZIP_OK || !whole)
    throw FileError(FileError::Verb::Save, path.filename(), causeOf(std::errc::not_enough_memory));
  return path;
}

}  // namespace

bool inBrowser() { return true; }

std::string shownPath(const fs::path& path) { return utf8Of(path.filename()); }

std::string handOver(std::span<const fs::path> files) {
  const fs::path path = files.size() == 1 ? files.front() : zipped(files);
  page()["files"].call<void>("download", utf8Of(path));
  return utf8Of(path.filename());
}

std::filesystem::path carriedFile(const std::string& name) { return "/" + name; }  // The linker put it there.

std::string pageAsBuilt() { return page().call<std::string>("source"); }
std::string ownAddress() { return page()["address"].as<std::string>(); }
std::string builtInLicences() { return page().call<std::string>("licences"); }

PackState stateOf(Pack pack) {
  const auto state = page()["programs"].call<std::string>("stateOf", nameOf(pack));
  if (state == "loading") return PackState::Loading;
  return state == "ready" ? PackState::Ready : PackState::Missing;
}

std::string scriptOf(Pack pack) { return page()["programs"].call<std::string>("scriptOf", nameOf(pack)); }

}  // namespace curling
