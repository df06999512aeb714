#include "general/platform/packs.h"

#include "general/language/catalog.h"

namespace curling {

std::string missingPackText(Pack pack) { return say(Msg::PackIsMissing, with<"file">(fileNameOf(pack))); }

}  // namespace curling
