// What the window lives in: a desktop (host_native.cpp) or a browser (host_web.cpp).
#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace curling {

bool inBrowser();
// As the user knows it: in a browser, by its name alone.
std::string shownPath(const std::filesystem::path& path);
// Gives the user the files that have just been written for them. In a browser they are one download. Returns the name
// of that, or nothing where they are in their places already. Throws FileError.
std::string handOver(std::span<const std::filesystem::path> files);
// curling-lab.html as it was built, or empty if this program has none with it.
std::string pageAsBuilt();
// Where others can open this very page, or empty.
std::string ownAddress();
// Of the libraries and fonts. Empty where they are files beside the program.
std::string builtInLicences();
// A file that comes with the program, or an empty path.
std::filesystem::path carriedFile(const std::string& name);

}  // namespace curling
