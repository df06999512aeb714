#include "features/files/ui/written_files.h"

#include "general/platform/encodings.h"
#include "general/platform/host.h"

namespace curling {

bool announceWritten(Notices& notices, std::span<const std::filesystem::path> files, const std::string& onDisk) {
  const std::string download = handOver(files);
  notices.show(download.empty() ? onDisk : say(Msg::Downloaded, with<"file">(download)));
  return !download.empty();
}

bool announceSaved(Notices& notices, const std::filesystem::path& file) {
  return announceWritten(notices, std::span(&file, 1), say(Msg::Saved, with<"file">(shownName(file.filename()))));
}

}  // namespace curling
