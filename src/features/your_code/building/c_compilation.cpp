#include "features/your_code/building/c_compilation.h"

#include <algorithm>
#include <sstream>

#include "features/your_code/building/compiler_messages.h"
#include "features/your_code/building/source_bytes.h"
#include "features/your_code/building/standard_headers.h"
#include "features/your_code/building/visual_studio.h"
#include "general/platform/files.h"

namespace curling {
namespace {

void appendWords(CCompilation::Words& words, const CCompilation::Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

bool textHolds(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

// Such a pragma overrides -O0. Its line stays, empty, so that the other lines keep their numbers.
std::string withoutOptimisingPragmas(const std::string& bytes) {
  std::string kept;
  std::istringstream lines(bytes);
  for (std::string line; std::getline(lines, line);) {
    std::string letters = line;
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\t'; });
    if (!letters.starts_with("#pragmaGCCoptimize") && !letters.starts_with("#pragmaGCCtarget")) kept += line;
    kept += '\n';
  }
  return kept;
}

// New compilers reject what old C allows. With these flags, every version accepts it and warns.
CCompilation::Words flagsForOldC() {
  return {"-fpermissive",
          "-Wimplicit",
          "-Wno-error=implicit-function-declaration",
          "-Wno-error=implicit-int",
          "-Wno-error=return-type",
          "-Wno-int-conversion",
          "-Wno-incompatible-pointer-types"};
}

// A file that has its own main is another program, and one that the source includes is already a part of it. Of the
// rest, a file comes first if the source includes the header of the same name.
std::vector<Neighbour> possibleParts(std::vector<Neighbour> neighbours, const std::string& mainBytes) {
  std::erase_if(neighbours, [&](const Neighbour& each) {
    return each.hasMain || textHolds(mainBytes, '"' + utf8Of(each.source.path.filename()) + '"');
  });
  std::ranges::stable_sort(neighbours, std::greater(), [&](const Neighbour& each) {
    return textHolds(mainBytes, '"' + utf8Of(each.source.path.stem()) + ".h");
  });
  return neighbours;
}

}  // namespace

ProcessResult CCompilation::makeProgram(const Source& source, const std::string& copyName) {
  mainBytes_ = source.bytes;
  copy(source, copyName);
  Unit unit{copyName, source.language, {"-o", kProgram}, true};
  appendWords(unit.flags, tools_.linkerWords);
  commonFlags_ = {"-DONLINE_JUDGE", "-iquote", source.hasFolder ? utf8Of(folderOf(source)) : "."};
  if (build_ == Build::Checked) appendWords(commonFlags_, {kTellingWarnings.begin(), kTellingWarnings.end()});
  const ProcessResult result = compileInAnyStandard(unit);
  return result.succeeded() ? result : failedNeighbour_.value_or(result);
}

void CCompilation::copy(const Source& source, const std::string& copyName) {
  const PortableSource portable = withoutVisualStudioHabits(bytesToBuild(source));
  habits_.insert(portable.habits.begin(), portable.habits.end());
  const bool forRecorder = build_ == Build::ForStepRecorder;
  tools_.copy(copyName, source, forRecorder ? withoutOptimisingPragmas(portable.bytes) : portable.bytes);
}

// Contest code is often older than the compiler: it uses gets(), or names a variable `size` or `data`.
ProcessResult CCompilation::compileInAnyStandard(const Unit& unit) {
  Repairs usualRepairs(tools_.write, unit.language);
  ProcessResult usual = compileWithRepairs(unit, {}, usualRepairs);
  const bool blamesSource = textHolds(usual.errors, unit.copyName) || !unlinkedNamesIn(usual.errors).empty();
  if (usual.succeeded() || usual.exit != Exit::Normal || !blamesSource) return usual;
  const bool cpp = unit.language == SourceLanguage::Cpp;
  for (const std::string& standard : cpp ? Words{"gnu++11", "gnu++98", "gnu++20"} : Words{"gnu99", "gnu89"}) {
    Repairs repairs = usualRepairs;
    ProcessResult other = compileWithRepairs(unit, {"-std=" + standard}, repairs);
    if (other.succeeded()) standards_.insert(standard);
    if (other.succeeded() || other.exit != Exit::Normal) return other;
  }
  return cpp ? usual : compileOnce(unit, {"-w"}, usualRepairs);  // The warnings about old C would hide the errors.
}

ProcessResult CCompilation::compileWithRepairs(const Unit& unit, const Words& flags, Repairs& repairs) {
  ProcessResult result;
  do {
    result = compileOnce(unit, flags, repairs);
  } while (result.exit == Exit::Normal && !result.succeeded() &&
           ((unit.links && addNeighboursFor(result.errors)) || repairs.addFor(result.errors)));
  if (result.succeeded()) noteWhatItNeeded(unit, repairs, result.errors);
  return result;
}

ProcessResult CCompilation::compileOnce(const Unit& unit, const Words& flags, const Repairs& repairs) const {
  const bool cpp = unit.language == SourceLanguage::Cpp;
  Words words = commonFlags_;
  if (!cpp) appendWords(words, flagsForOldC());
  if (cpp && build_ != Build::Checked) words.emplace_back("-w");
  for (const Repair& repair : repairs.all()) appendWords(words, repair.flags);
  appendWords(words, flags);
  appendWords(words, {"-x", cpp ? "c++" : "c", unit.copyName});
  appendWords(words, unit.flags);
  if (unit.links) appendWords(words, linkedFiles_);
  return tools_.compile(words);
}

// For each name that the linker misses, this compiles the first neighbour that seems to define it. It returns whether
// it tried any. A neighbour that does not compile is left out, because the program may not need it.
bool CCompilation::addNeighboursFor(const std::string& messages) {
  Words missing = unlinkedNamesIn(messages);
  if (missing.empty()) return false;
  if (!unusedNeighbours_) unusedNeighbours_ = possibleParts(tools_.neighbours(), mainBytes_);
  const int triedBefore = neighboursTried_;
  for (auto next = unusedNeighbours_->begin(); next != unusedNeighbours_->end();) {
    const auto isThere = [&](const std::string& name) { return next->outerNames.contains(name); };
    // The linker shows the parameters of a C++ function. Only a file that is compiled as C++ can define it.
    const bool cpp =
        next->source.language == SourceLanguage::Cpp || std::ranges::any_of(missing, [&](const std::string& name) {
          return isThere(name) && textHolds(messages, "`" + name + "(");
        });
    if (std::erase_if(missing, isThere) == 0) {
      ++next;
      continue;
    }
    const std::string stem = "neighbour" + std::to_string(++neighboursTried_);
    const Unit unit{stem + ".src", cpp ? SourceLanguage::Cpp : SourceLanguage::C, {"-c", "-o", stem + ".o"}};
    copy(next->source, unit.copyName);
    next = unusedNeighbours_->erase(next);
    const ProcessResult result = compileInAnyStandard(unit);
    if (!result.succeeded()) {
      failedNeighbour_ = failedNeighbour_.value_or(result);
      continue;
    }
    linkedFiles_.insert(linkedFiles_.begin(), {"-x", "none", stem + ".o"});
    if (cpp) linkedFiles_.emplace_back("-lstdc++");  // The main file may be in C.
  }
  return neighboursTried_ > triedBefore;
}

void CCompilation::noteWhatItNeeded(const Unit& unit, const Repairs& repairs, const std::string& messages) {
  for (const Repair& repair : repairs.all()) {
    if (repair.header.empty()) {
      habits_.insert(repair.name);
    } else {
      missingHeaders_.try_emplace(repair.header, repair.name);
    }
  }
  for (const std::string& name : implicitFunctionsIn(messages)) {
    if (const std::optional<std::string> header = headerThatDeclares(name, unit.language)) {
      missingHeaders_.try_emplace(*header, name);
    } else {
      isOldC_ = true;
    }
  }
  isOldC_ |= textHolds(messages, "[-Wimplicit-int]");
}

CCompilation::Words CCompilation::warnings() const {
  Words warnings;
  if (!habits_.empty())
    warnings.push_back(say(Msg::WarnVisualStudio, with<"names">(listed(Words(habits_.begin(), habits_.end())))));
  for (const auto& [header, name] : missingHeaders_)
    warnings.push_back(say(Msg::WarnMissingHeader, with<"name">(name), with<"header">("<" + header + ">")));
  if (isOldC_) warnings.push_back(say(Msg::WarnOldC));
  for (const std::string& standard : standards_) warnings.push_back(say(Msg::WarnStandard, with<"standard">(standard)));
  return warnings;
}

}  // namespace curling
