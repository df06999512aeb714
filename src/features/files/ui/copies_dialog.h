// This dialog lists the copies that the program has kept of unsaved work, or of the web version's downloads.
#pragma once

#include <functional>
#include <vector>

#include "app/ui/dialogs/dialog.h"
#include "features/files/model/recovery.h"

namespace curling {

using OpenCopy = std::function<void(const std::shared_ptr<LostWork>&)>;

// The dialog holds the copies' locks while it is open. The list must not be empty.
void offerCopies(Dialogs& dialogs, Recovery::Kind kind, std::vector<LostWork> copies, OpenCopy open);

}  // namespace curling
