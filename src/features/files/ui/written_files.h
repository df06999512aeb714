// In a web browser, a file that has been written must still be handed to the user as a download.
#pragma once

#include <filesystem>
#include <span>

#include "app/ui/notices.h"

namespace curling {

// This starts the download and names it in a notice, or else shows `onDisk`. It returns whether there was a download.
bool announceWritten(Notices& notices, std::span<const std::filesystem::path> files, const std::string& onDisk);
bool announceSaved(Notices& notices, const std::filesystem::path& file);

}  // namespace curling
