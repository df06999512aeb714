// This is the part of a BuiltProgram that compiles a Java source.
#include <iomanip>
#include <sstream>

#include "features/your_code/building/compiler_messages.h"
#include "features/your_code/building/source_bytes.h"
#include "features/your_code/processes/built_program.h"
#include "general/platform/files.h"

namespace curling {
namespace {

constexpr int kLongestClassName = 99;

// The file must be named after its public class. If it has none, the class that holds main will do.
std::string javaClassOf(const std::string& text) {
  const auto isNameLetter = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
  std::string chosen = "Main";
  bool pastMain = false;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string word;
    words >> word;
    const bool isPublic = word == "public";
    if (isPublic) words >> word;
    if (word == "final") words >> word;
    if (word == "class" && words >> std::setw(kLongestClassName) >> word && isNameLetter(word[0])) {
      word.erase(std::ranges::find_if_not(word, isNameLetter), word.end());
      if (isPublic) return word;
      if (!pastMain) chosen = word;
    }
    pastMain |= line.find("main(") != std::string::npos;
  }
  return chosen;
}

// The first java on PATH may be an older one, which cannot run what this javac makes.
std::string javaBesideJavac() {
  std::error_code missing;
  const std::filesystem::path javac = canonical(programOnPath("javac"), missing);
  const std::filesystem::path java = (javac.parent_path() / "java").replace_extension(javac.extension());
  return !javac.empty() && exists(java, missing) ? utf8Of(java) : "java";
}

// Without these settings, Java writes in the system's encoding. Each version of Java reads some of them.
std::vector<std::string> withUtf8(std::vector<std::string> words, const std::string& prefix) {
  for (const char* const stream : {"file", "stdout", "stderr", "sun.stdout", "sun.stderr"})
    words.insert(words.begin() + 1, prefix + stream + ".encoding=UTF-8");
  return words;
}

// The file of the same name comes first. Any other file that has its own main is another program.
const Neighbour* neighbourThatDeclares(const std::string& name, const std::vector<Neighbour>& neighbours) {
  const Neighbour* found = nullptr;
  for (const Neighbour& each : neighbours) {
    if (!each.classes.contains(name)) continue;
    if (utf8Of(each.source.path.stem()) == name) return &each;
    if (found == nullptr && !each.hasMain) found = &each;
  }
  return found;
}

}  // namespace

// javac quotes the line of each error, so its messages hold the name of a missing class in every language.
ProcessResult BuiltProgram::runJavacWithNeighbours(const Waiter& waiter) {
  std::vector<std::string> words =
      withUtf8({"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-g", "-nowarn",
                "-proc:none", "-encoding", "UTF-8", "-d", "classes", copyName},
               "-J-D");
  ProcessResult javac = runTool(words, waiter);
  if (javac.succeeded()) return javac;
  const std::vector<Neighbour> beside = neighbours();
  std::set<std::string> declared = Neighbour(*source).classes;
  while (javac.exit == Exit::Normal && !javac.succeeded()) {
    const std::size_t before = words.size();
    for (const std::string& name : namesIn(javac.errors)) {
      const Neighbour* const helper = declared.contains(name) ? nullptr : neighbourThatDeclares(name, beside);
      if (helper == nullptr) continue;
      declared.insert(helper->classes.begin(), helper->classes.end());
      words.push_back(utf8Of("neighbours" / helper->source.path.filename()));
      writeCopy(words.back(), helper->source, bytesToBuild(helper->source));
    }
    if (words.size() == before) break;
    javac = runTool(words, waiter);
  }
  return javac;
}

void BuiltProgram::compileJava(const Waiter& waiter) {
  copyName = javaClassOf(source->bytes) + ".java";
  writeCopy(copyName, *source, bytesToBuild(*source));
  const ProcessResult javac = runJavacWithNeighbours(waiter);
  if (javac.exit == Exit::CannotStart) throw ToolError(say(Msg::NoJava));
  if (!javac.succeeded()) refuse("javac", javac, waiter);
  const std::string java = javaBesideJavac();
  sandbox_.tools.push_back(java);
  const std::filesystem::path classes = scratch_->path() / "classes";
  std::filesystem::path main = pathFromUtf8(copyName).replace_extension(".class");
  std::error_code none;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(classes, none)) {
    if (entry.path().filename() == main) main = entry.path().lexically_relative(classes);  // It may be in a package.
  }
  command = withUtf8({java, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss256m", "-Xmx512m", "-cp", "classes",
                      main.replace_extension().generic_string()},
                     "-D");
}

}  // namespace curling
