// These functions follow the values that a search returns.
#pragma once

#include "features/your_code/leads/tries.h"

namespace curling {

// The fault's call returns a wrong number of throws.
std::optional<Lead> leadForResult(const Evidence& evidence, const Tries& tries, const RunFault& fault);
// A search with a queue finds its answer while it handles one of its entries.
std::optional<Lead> leadForResultOfQueue(const Evidence& evidence, const Tries& tries);
// A generator yields the length of each route that it finds.
std::optional<Lead> leadForYield(const Evidence& evidence, const Tries& tries);
// With iterative deepening, each round returns whether it has found a route.
std::optional<Lead> leadForRounds(const Evidence& evidence, const Tries& tries);

}  // namespace curling
