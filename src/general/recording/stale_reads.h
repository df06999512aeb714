// This finds out whether a program reads a value that a call left behind, before that value is overwritten.
#pragma once

#include "general/recording/search_signs.h"

namespace curling {

// The site assigns to an element, and the calls of one depth all change the same element. A read whose subscripts
// cannot be worked out counts as a read of every element, unless a slice or one of the counters bounds it.
bool isLeftValueRead(const UndoEvidence& evidence, const ChangeSite& site, std::span<const LeftChoice> choices,
                     const SearchSigns::Signs& signs);

}  // namespace curling
