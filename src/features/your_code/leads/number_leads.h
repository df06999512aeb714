// This finds the line at which a program with legal calls gets a number wrong.
#pragma once

#include "features/your_code/leads/tries.h"

namespace curling {

std::optional<Lead> leadForNumber(const Evidence& evidence, const Tries& tries, const RunFault& fault);

}  // namespace curling
