#pragma once

#include "check/next_steps.h"

namespace curling {

std::string cannotStartText(const Solution& solution, const Trial& trial);
std::string checkReport(const Entrant& entrant, const CheckRequest& request, const Examination& found,
                        const NextSteps& next);

}  // namespace curling
