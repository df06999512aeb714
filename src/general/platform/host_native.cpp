#include "general/platform/encodings.h"
#include "general/platform/files.h"
#include "general/platform/host.h"
#include "general/platform/packs.h"
#include "general/platform/system.h"

namespace curling {

bool inBrowser() { return false; }
std::string shownPath(const std::filesystem::path& path) { return shownName(path); }
std::string handOver(std::span<const std::filesystem::path> /*files*/) { return ""; }
std::string ownAddress() { return ""; }
std::string builtInLicences() { return ""; }

std::filesystem::path carriedFile(const std::string& name) {
  // These folders are for the zip, the Linux packages, and a checkout, where a sanitizer's build lies one level deeper.
  for (const char* const folder : {".", "../share/curling-lab", "..", "../.."}) {
    std::filesystem::path path = programPath().parent_path() / folder / name;
    if (std::error_code missing; std::filesystem::exists(path, missing)) return path;
  }
  return {};
}

std::string pageAsBuilt() {
  constexpr std::size_t kLargestPage = std::size_t{64} << 20U;
  const std::filesystem::path page = carriedFile("curling-lab.html");
  return page.empty() ? "" : readWholeFile(page, kLargestPage);
}

PackState stateOf(Pack pack) { return carriedFile(fileNameOf(pack)).empty() ? PackState::Missing : PackState::Ready; }
std::string scriptOf(Pack pack) { return readWholeFile(carriedFile(fileNameOf(pack)), SIZE_MAX); }

}  // namespace curling
