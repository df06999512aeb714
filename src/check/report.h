#pragma once

#include "check/check.h"

namespace curling {

// `labCommand` is how to call curling-lab; `savedAs` is the file that holds the case, or empty.
std::string checkReport(const CheckRequest& request, const CheckResult& result, const std::string& labCommand,
                        const std::string& savedAs);

}  // namespace curling
