// Grading examines the programs of a whole class in parallel, and makes tables of the results.
#pragma once

#include "features/your_code/checking/examine.h"

namespace curling {

struct Graded {
  std::string file;
  Examination found;
};

// A folder stands for the files in it. The results are in the order given. The waiter is called from several threads,
// one at a time.
std::vector<Graded> grade(const Runner& runner, const std::vector<std::string>& files, CheckRequest request,
                          const Waiter& waiter);

// These are defined in grade_report.cpp. The JSON is one line, and names the file if one is given, as `grade` does.
std::string examinationJson(const Examination& found, const std::optional<std::string>& file = {});
std::string gradeTable(const std::vector<Graded>& rows);
std::string gradeCsv(const std::vector<Graded>& rows);

}  // namespace curling
