#pragma once

#include "features/your_code/checking/next_steps.h"

namespace curling {

std::string cannotStartText(const Program& program, const Trial& trial);
// This gives what the report says of the program as a whole, one finding at a time.
std::vector<std::string> notesOf(const CheckRequest& request, const Examination& found);
std::string checkReport(const Submission& submission, const CheckRequest& request, const Examination& found,
                        const NextSteps& next);

}  // namespace curling
