// These rules tell a choice that needs an undo from a change that is meant to stay.
#pragma once

#include "general/recording/search_signs.h"

namespace curling {

// This returns the site's left choices that should have been undone, in the order of their returns.
std::vector<LeftChoice> forgottenChoicesOf(const ChangeSite& site, const UndoEvidence& evidence,
                                           const SearchSigns& search);

}  // namespace curling
