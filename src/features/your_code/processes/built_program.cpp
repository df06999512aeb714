#include "features/your_code/processes/built_program.h"

#include <iomanip>
#include <span>
#include <sstream>

#include "curling/formats/encoding.h"
#include "general/language/catalog.h"
#include "general/platform/files.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

constexpr std::size_t kLargestFileWritten = std::size_t{256} << 20U;
constexpr std::size_t kMostTasks = 512;  // Java and gdb start a thread or two for each core.
constexpr std::size_t kMessageBytes = 3000;
constexpr int kLongestClassName = 99;
constexpr Seconds kLongestBuild{120};

using Names = std::vector<std::string>;

std::filesystem::path folderOf(const Source& source) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(source.path).parent_path());
}

// A C compiler takes any bytes. Python and Java refuse those that are not UTF-8, even in a comment, unless a Python
// source declares its own encoding in one of its first two lines.
std::string bytesToBuild(const Source& source) {
  if (source.language <= SourceLanguage::Cpp) return decodedAsStated(source.bytes).value_or(source.bytes);
  const std::string_view bytes = source.bytes;
  const std::string_view twoLines = bytes.substr(0, bytes.find('\n', bytes.find('\n') + 1));
  const bool declares = twoLines.find("coding:") != std::string::npos || twoLines.find("coding=") != std::string::npos;
  return source.language == SourceLanguage::Python && declares ? source.bytes : source.text();
}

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

}  // namespace

// Tools get the copy under a plain name, so that no file's name can be taken for a flag or trip an old compiler.
BuiltProgram::BuiltProgram(Source given, Build build, Access access, const Waiter& waiter)
    : scratch_(std::make_unique<Scratch>()), confined_(access != Access::Everything) {
  source = std::move(given);
  if (access == Access::OwnFolder && source->hasFolder) sandbox_.readable.push_back(folderOf(*source));
  waiter.show(say(Msg::Building, with<"file">(shownName(source->path.filename()))), 0);
  const SourceLanguage language = source->language;
  copyName = language == SourceLanguage::Java
                 ? javaClassOf(source->bytes) + ".java"
                 : entryFor(language, std::array{"solution.c", "solution.cpp", "solution.py"});
  const bool forGdb =
      (build == Build::ForDebugger || build == Build::ForStepRecorder) && language <= SourceLanguage::Cpp;
  scratch_->write(copyName, forGdb ? withoutOptimisingPragmas(bytesToBuild(*source)) : bytesToBuild(*source));
  if (language == SourceLanguage::Python) {
    preparePython(waiter);
  } else if (language == SourceLanguage::Java) {
    compileJava(waiter);
  } else {
    compile(build, waiter);
  }
}

BuiltProgram::BuiltProgram(const std::filesystem::path& executable, Access access)
    : scratch_(std::make_unique<Scratch>()), confined_(access != Access::Everything) {
  command = {utf8Of(executable)};
  sandbox_ = {.readable = {executable}, .tools = {"c++"}};  // It may need the compiler's own libraries.
}

ProcessResult BuiltProgram::runInScratch(const Names& words, std::string_view input, ProcessLimits limits,
                                         const Sandbox& sandbox) const {
  const std::string folder = utf8Of(scratch_->path());
  Surroundings surroundings{
      scratch_->path(),
      {{"TMPDIR", folder},
       {"TMP", folder},
       {"SHELL", "/bin/sh"},  // gdb starts a program through it.
       {"DEBUGINFOD_URLS", ""},
       // Only Clang reads this. It then describes the library's classes, and drops a flag of GCC's.
       {"CCC_OVERRIDE_OPTIONS", "#+-fstandalone-debug x-fstack-reuse=none"},
       {"ASAN_OPTIONS", "detect_leaks=0"},
       {"UBSAN_OPTIONS", "print_stacktrace=1"},
       {"PYTHONDONTWRITEBYTECODE", "1"},
       {"PYTHONIOENCODING", "utf-8"}}};
  limits.memoryBytes = limits.memoryBytes.value_or(kMostMemory);
  limits.fileBytes = kLargestFileWritten;
  limits.tasks = kMostTasks;
  if (!confined_) return runProcess(words, input, limits, surroundings);
  surroundings.environment.insert(environment_.begin(), environment_.end());
  surroundings.environment["HOME"] = folder;
  return runInSandbox(sandbox, words, input, limits, surroundings);
}

ProcessResult BuiltProgram::run(std::string_view input, const ProcessLimits& limits) const {
  return scratch_ ? runInScratch(command, input, limits, sandbox_) : runProcess(command, input, limits);
}

ProcessResult BuiltProgram::runRecorder(const Names& words, const Names& logs, const ProcessLimits& limits,
                                        std::string_view input) const {
  Sandbox sandbox = sandbox_;
  sandbox.tools.push_back(words[0]);
  sandbox.writable = logs;
  return runInScratch(words, input, limits, sandbox);
}

ProcessResult BuiltProgram::runTool(const Names& words, const Waiter& waiter) const {
  Sandbox sandbox = sandbox_;
  sandbox.tools.push_back(words[0]);
  sandbox.keepsFolder = true;
  return runInScratch(words, "",
                      {.time = kLongestBuild,
                       .errorBytes = 20 * kMessageBytes,
                       .memoryBytes = 2 * kMostMemory,
                       .cancelled = waiter.cancelled},
                      sandbox);
}

void BuiltProgram::refuse(const std::string& tool, const ProcessResult& result, const Waiter& waiter) const {
  const std::string name = shownName(source->path.filename());
  const std::string& errors = result.errors;
  std::string said =
      validUtf8(errors.substr(0, errors.size() > kMessageBytes ? errors.rfind('\n', kMessageBytes) : SIZE_MAX));
  for (std::size_t at = 0; (at = said.find(copyName, at)) != std::string::npos; at += name.size())
    said.replace(at, copyName.size(), name);
  said.erase(said.find_last_not_of("\r\n") + 1);
  // A tool may be a wrapper that needs the user's home folder. That is not the learner's error.
  if (confined_ && !runTool({tool, tool == "javac" ? "-version" : "--version"}, waiter).succeeded())
    throw BuildError(BuildError::Cause::NoTool, say(Msg::ToolFailsInSandbox, with<"tool">(tool)) + "\n" + said);
  if (result.exit == Exit::TimedOut || result.exit == Exit::OutOfMemory) said = say(Msg::BuildTooLarge);
  throw BuildError(BuildError::Cause::Source, say(Msg::CompileError, with<"file">(name)) + "\n" + said);
}

void BuiltProgram::compile(Build build, const Waiter& waiter) {
  const bool cpp = source->language == SourceLanguage::Cpp;
  command = {utf8Of(scratch_->path() / "solution.exe")};
  Names flags = build == Build::AsJudge ? Names{"-O2"} : Names{"-g", "-O0"};
  flags.insert(flags.end(), {"-DONLINE_JUDGE", "-iquote", source->hasFolder ? utf8Of(folderOf(*source)) : ".", copyName,
                             "-o", "solution.exe", "-lm"});
  if (build == Build::ForStepRecorder) {
    constexpr const char* kUnbuffered = "gdb_unbuffered.c";
    scratch_->write(kUnbuffered, recorderScript(kUnbuffered));
    // A variable that shared its bytes with a temporary would seem to be initialized.
    flags.insert(flags.end(), {kUnbuffered, "-fstack-reuse=none"});
  }
  std::vector<Names> extras{{"-w"}};
  if (build == Build::Checked) {
    extras.assign(2, {kTellingWarnings.begin(), kTellingWarnings.end()});  // MinGW has no sanitizers.
    extras[0].insert(extras[0].end(), {"-fsanitize=address,undefined", "-fno-sanitize-recover=all"});
  }
  // Contest code is often older than the compiler: it uses gets(), or names a variable `size` or `data`.
  const Names standards = cpp ? Names{"", "gnu++11", "gnu++98", "gnu++20"} : Names{"", "gnu99", "gnu89"};
  for (const std::string& compiler : cpp ? Names{"g++", "c++", "clang++"} : Names{"gcc", "cc", "clang"}) {
    std::optional<ProcessResult> first;
    for (std::size_t attempt = 0; attempt < standards.size() * extras.size() && (!first || first->exit == Exit::Normal);
         ++attempt) {
      standard = standards[attempt / extras.size()];
      Names words = extras[attempt % extras.size()];
      words.insert(words.begin(), compiler);
      words.insert(words.end(), flags.begin(), flags.end());
      if (!standard.empty()) words.push_back("-std=" + standard);
      const ProcessResult tool = runTool(words, waiter);
      messages = tool.errors;
      if (tool.succeeded()) {
        sandbox_.tools.push_back(compiler);  // The program needs its libraries.
        return;
      }
      first = first.value_or(tool);
    }
    if (first->exit != Exit::CannotStart) refuse(compiler, *first, waiter);
  }
  throw BuildError(BuildError::Cause::NoTool, inTurn({say(Msg::NoCompiler), say(Msg::OneLineWayByCommand)}));
}

// The Python on PATH is often a slow wrapper, or on Windows only a link to the Store. It is asked for the real
// interpreter outside the sandbox, which is safe because that reads none of the learner's files.
void BuiltProgram::preparePython(const Waiter& waiter) {
  constexpr const char* kLocate = "import sys,site;print(sys.executable,site.getusersitepackages(),sep='|',end='')";
  constexpr const char* kCompile =
      R"py(import sys;sys.tracebacklimit=0;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec'))py";
  for (const char* const name : {"python3", "python", "py"}) {
    const std::string places =
        runProcess({name, "-c", kLocate}, "", {.time = kLongestBuild, .cancelled = waiter.cancelled},
                   {scratch_->path(), {{"PYTHONIOENCODING", "utf-8"}}})
            .output;
    const std::size_t bar = places.find('|');
    if (bar == std::string::npos) continue;
    const std::string python = places.substr(0, bar);
    const std::string usersPackages = places.substr(bar + 1);
    sandbox_.tools.push_back(python);
    sandbox_.readable.push_back(pathFromUtf8(usersPackages));
    environment_["PYTHONPATH"] = usersPackages;
    const ProcessResult compiled = runTool({python, "-c", kCompile, copyName}, waiter);
    if (!compiled.succeeded()) refuse(python, compiled, waiter);
    command = {python, copyName};
    return;
  }
  throw BuildError(BuildError::Cause::NoTool, say(Msg::NoPython));
}

void BuiltProgram::compileJava(const Waiter& waiter) {
  const ProcessResult javac = runTool({"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-g", "-nowarn",
                                       "-proc:none", "-encoding", "UTF-8", "-d", "classes", copyName},
                                      waiter);
  if (javac.exit == Exit::CannotStart) throw BuildError(BuildError::Cause::NoTool, say(Msg::NoJava));
  if (!javac.succeeded()) refuse("javac", javac, waiter);
  sandbox_.tools.emplace_back("java");
  const std::filesystem::path classes = scratch_->path() / "classes";
  std::filesystem::path main = pathFromUtf8(copyName).replace_extension(".class");
  std::error_code none;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(classes, none)) {
    if (entry.path().filename() == main) main = entry.path().lexically_relative(classes);  // It may be in a package.
  }
  command = {"java",
             "-XX:-UsePerfData",
             "-XX:+UseSerialGC",
             "-Xss64m",
             "-Xmx512m",
             "-cp",
             "classes",
             main.replace_extension().generic_string()};
}

SharedProgram ProcessRunner::build(Source source, Build build, const Waiter& waiter) const {
  return std::make_shared<BuiltProgram>(std::move(source), build, access(), waiter);
}

SharedProgram ProcessRunner::command(std::vector<std::string> words) const {
  return std::make_shared<BuiltProgram>(std::move(words));
}

SharedProgram ProcessRunner::executable(const std::filesystem::path& path) const {
  return std::make_shared<BuiltProgram>(path, access());
}

}  // namespace curling
