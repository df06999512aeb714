// A CCompilation turns a C or C++ source into a program. The usual source needs one run of the compiler. After a
// failure, the compilation tries repairs, the files beside the source, and other standards of the language.
#pragma once

#include <map>

#include "features/your_code/building/neighbours.h"
#include "features/your_code/building/repairs.h"
#include "features/your_code/runner/runner.h"

namespace curling {

class CCompilation {
 public:
  static constexpr const char* kProgram = "solution.exe";
  using Words = std::vector<std::string>;
  struct Tools {
    // This runs the compiler with these arguments. It adds those that belong to the build, such as -O2.
    std::function<ProcessResult(const Words&)> compile;
    WriteFile write;
    // This puts a source in the compiler's folder under that name, with these bytes.
    std::function<void(const std::string& name, const Source& source, const std::string& bytes)> copy;
    std::function<std::vector<Neighbour>()> neighbours;
    Words linkerWords;  // Only the run of the compiler that links gets these.
  };

  CCompilation(Tools tools, Build build) : tools_(std::move(tools)), build_(build) {}

  // This returns the run of the compiler that succeeded, or else the one whose errors the learner should see.
  ProcessResult makeProgram(const Source& source, const std::string& copyName);
  // These say what another judge may reject.
  Words warnings() const;

 private:
  // A Unit is one source file, with the arguments that are its own.
  struct Unit {
    std::string copyName;
    SourceLanguage language;
    Words flags;
    bool links = false;
  };

  void copy(const Source& source, const std::string& copyName);
  ProcessResult compileInAnyStandard(const Unit& unit);
  ProcessResult compileWithRepairs(const Unit& unit, const Words& flags, Repairs& repairs);
  ProcessResult compileOnce(const Unit& unit, const Words& flags, const Repairs& repairs) const;
  bool addNeighboursFor(const std::string& messages);
  void noteWhatItNeeded(const Unit& unit, const Repairs& repairs, const std::string& messages);

  Tools tools_;
  Build build_;
  Words commonFlags_;
  std::string mainBytes_;
  std::optional<std::vector<Neighbour>> unusedNeighbours_;
  int neighboursTried_ = 0;
  Words linkedFiles_{"-lm"};
  std::optional<ProcessResult> failedNeighbour_;

  std::set<std::string> habits_;
  std::map<std::string, std::string> missingHeaders_;  // Each header has the first name that needed it.
  std::set<std::string> standards_;
  bool isOldC_ = false;
};

}  // namespace curling
