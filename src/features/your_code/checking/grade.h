// A whole class's programs, examined side by side, and the tables of that.
#pragma once

#include "features/your_code/checking/examine.h"

namespace curling {

struct Graded {
  std::string file;
  Examination found;
};

// A folder stands for the files in it. In the order given. The waiter is called from several threads, one at a time.
std::vector<Graded> grade(const Runner& runner, const std::vector<std::string>& files, CheckRequest request,
                          const Waiter& waiter);

// In grade_report.cpp. One line; with a file, as `grade` has it.
std::string examinationJson(const Examination& found, const std::optional<std::string>& file = {});
std::string gradeTable(const std::vector<Graded>& rows);
std::string gradeCsv(const std::vector<Graded>& rows);

}  // namespace curling
