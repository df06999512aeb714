#pragma once

#include "features/your_code/checking/next_steps.h"

namespace curling {

std::string cannotStartText(const Program& program, const Trial& trial);
std::string checkReport(const Submission& submission, const CheckRequest& request, const Examination& found,
                        const NextSteps& next);

}  // namespace curling
