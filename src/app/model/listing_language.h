// The listing is in the user's own language of code, unless a stop has asked for another.
#pragma once

#include "app/model/settings.h"
#include "app/model/workspace.h"

namespace curling {

inline CodeLanguage listingLanguage(const Workspace& workspace, const Settings& settings) {
  return workspace.viewSettings().codeLanguage.value_or(settings.code);
}

// The user's choice also overrules the current stop's, until the next stop.
inline void chooseListingLanguage(Workspace& workspace, Settings& settings, CodeLanguage language) {
  settings.code = language;
  if (workspace.viewSettings().codeLanguage)
    workspace.changeView([](ViewSettings& view) { view.codeLanguage.reset(); });
}

}  // namespace curling
