// The host is what the window runs in: a desktop (host_native.cpp) or a browser (host_web.cpp).
#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace curling {

bool inBrowser();
// This returns the path as the user knows it. In a browser, that is the file's name alone.
std::string shownPath(const std::filesystem::path& path);
// This gives the user the files that have just been written for them. In a browser they are one download, whose name is
// returned. On a desktop they are already in place, and the result is empty. This throws FileError.
std::string handOver(std::span<const std::filesystem::path> files);
// This returns curling-lab.html as it was built, or an empty text if that file does not come with this program.
std::string pageAsBuilt();
// This returns the address at which others can open this same page, or an empty text.
std::string ownAddress();
// This returns the licences of the libraries and fonts. The text is empty if they are files beside the program.
std::string builtInLicences();
// This returns the path of a file that comes with the program, or an empty path.
std::filesystem::path carriedFile(const std::string& name);

}  // namespace curling
