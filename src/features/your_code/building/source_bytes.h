// These functions deal with bytes in a source that the learner cannot see, or that a compiler reads in another way.
#pragma once

#include "features/your_code/replay/watching.h"

namespace curling {

// This returns the source in an encoding that its compiler accepts.
std::string bytesToBuild(const Source& source);

// This returns a sentence for each of the first characters in the code that are invisible, or only look like ASCII.
std::vector<std::string> oddCharactersIn(const Source& source);
// In C and C++, a comment that ends in a backslash goes on in the next line. This returns a warning for each such
// comment that hides code.
std::vector<std::string> swallowedLinesIn(const Source& source);

}  // namespace curling
