// Repairs are what a C or C++ source needs from us, because the learner's own compiler or an old judge supplied it.
// They are found from the compiler's errors, so a source that compiles as it is gets none.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "general/recording/source_language.h"

namespace curling {

// This puts a file in the folder in which the compiler works.
using WriteFile = std::function<void(const std::string& name, std::string_view bytes)>;

struct Repair {
  std::string name;    // The source uses this name, or includes this header of Visual Studio.
  std::string header;  // This standard header declares the name. It is empty if the name is Visual Studio's.
  std::vector<std::string> flags;
};

class Repairs {
 public:
  Repairs(WriteFile write, SourceLanguage language) : write_(std::move(write)), language_(language) {}

  // This adds one repair for a failed build, and returns whether it found one. It takes only the first, because the
  // later errors may follow from the first: after `vector<int> map;` has failed, `map` is not declared either.
  bool addFor(const std::string& messages);
  const std::vector<Repair>& all() const { return repairs_; }

 private:
  std::optional<Repair> repairFor(const std::string& name) const;

  WriteFile write_;
  SourceLanguage language_;
  std::vector<Repair> repairs_;
  std::set<std::string> tried_;
};

}  // namespace curling
