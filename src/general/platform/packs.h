// A pack is a file beside the web version. It holds what the web version needs to run the programs of one language.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace curling {

enum class Pack : std::uint8_t { Cpp, Python };
inline constexpr std::array kPacks{Pack::Cpp, Pack::Python};

inline std::string nameOf(Pack pack) { return pack == Pack::Cpp ? "cpp" : "python"; }
inline std::string fileNameOf(Pack pack) { return "curling-lab-" + nameOf(pack) + ".js"; }
// This says which file is missing, and where to get it.
std::string missingPackText(Pack pack);

// These two are in host_native.cpp and host_web.cpp.
enum class PackState : std::uint8_t { Loading, Ready, Missing };
// In a browser, the first call begins to load the pack.
PackState stateOf(Pack pack);
// This returns the text of a pack that is ready.
std::string scriptOf(Pack pack);

}  // namespace curling
