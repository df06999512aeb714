#pragma once

#include "check/next_steps.h"

namespace curling {

std::string cannotStartText(const Solution& solution, const Trial& trial);
std::string checkReport(const Solution& solution, const CheckRequest& request, const CheckResult& result,
                        const NextSteps& next);

}  // namespace curling
