#include "follow/solution.h"

#include <regex>
#include <span>

#include <sstream>
#include "formats/encoding.h"
#include "formats/titles.h"
#include "platform/files.h"
#include "text/catalog.h"

namespace curling {
namespace {

constexpr std::size_t kLargestFileWritten = std::size_t{256} << 20U;
constexpr std::size_t kMessageBytes = 3000;
constexpr Seconds kLongestBuild{120};

using Names = std::vector<std::string>;

// The file must be named after its public class; failing that, the class that holds main will do.
std::string javaClassOf(const std::string& text) {
  const std::regex declaration(R"(^\s{0,80}(public\s{1,9})?(?:final\s{1,9})?class\s{1,9}(\w{1,99}))");
  std::string chosen = "Main";
  bool pastMain = false;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (std::smatch found; std::regex_search(line, found, declaration)) {
      if (found[1].matched) return found[2];
      if (!pastMain) chosen = found[2];
    }
    pastMain |= line.find("main(") != std::string::npos;
  }
  return chosen;
}

}  // namespace

Source Source::read(const std::filesystem::path& path) {
  return {path, languageOf(extensionOf(path)).value(), decodedText(readWholeFile(path, kLargestSource))};
}

std::string Source::text() const { return guessedText(bytes).value_or(validUtf8(bytes)); }

// Tools get the copy under a plain name, so that no file's name can be taken for a flag or trip an old compiler.
Solution::Solution(Source source, Build build, const Waiter& waiter)
    : source_(std::move(source)), scratch_(std::make_shared<Scratch>()) {
  waiter.show(say(Msg::Building, with<"file">(validUtf8(utf8Of(source_->path.filename())))), 0);
  const SourceLanguage language = source_->language;
  copyName_ = language == SourceLanguage::Java
                  ? javaClassOf(source_->bytes) + ".java"
                  : entryFor(language, std::array{"solution.c", "solution.cpp", "solution.py"});
  scratch_->write(copyName_, source_->bytes);
  if (language == SourceLanguage::Python) {
    preparePython(waiter);
  } else if (language == SourceLanguage::Java) {
    compileJava(waiter);
  } else {
    compile(build, waiter);
  }
}

Solution Solution::inScratch(Names command) {
  Solution solution(std::move(command));
  solution.scratch_ = std::make_shared<Scratch>();
  return solution;
}

ProcessResult Solution::runBeside(const Names& command, std::string_view input, ProcessLimits limits) const {
  if (!scratch_) return runProcess(command, input, limits);
  const std::string folder = utf8Of(scratch_->path());
  Surroundings surroundings{scratch_->path(),
                            {{"TMPDIR", folder},
                             {"TMP", folder},
                             {"SHELL", "/bin/sh"},  // gdb starts a program through it.
                             {"DEBUGINFOD_URLS", ""},
                             {"ASAN_OPTIONS", "detect_leaks=0"},
                             {"UBSAN_OPTIONS", "print_stacktrace=1"},
                             {"PYTHONDONTWRITEBYTECODE", "1"},
                             {"PYTHONIOENCODING", "utf-8"}}};
  limits.memoryBytes = limits.memoryBytes.value_or(kMostMemory);
  limits.fileBytes = kLargestFileWritten;
  return runProcess(command, input, limits, surroundings);
}

ProcessResult Solution::runTool(const Names& command, const Waiter& waiter) const {
  return runBeside(command, "",
                   {.time = kLongestBuild,
                    .errorBytes = 20 * kMessageBytes,
                    .memoryBytes = 2 * kMostMemory,
                    .cancelled = waiter.cancelled});
}

void Solution::refuse(const ProcessResult& tool) const {
  const std::string name = validUtf8(utf8Of(source_->path.filename()));
  std::string messages = validUtf8(
      tool.errors.substr(0, tool.errors.size() > kMessageBytes ? tool.errors.rfind('\n', kMessageBytes) : SIZE_MAX));
  for (std::size_t at = 0; (at = messages.find(copyName_, at)) != std::string::npos; at += name.size())
    messages.replace(at, copyName_.size(), name);
  messages.erase(messages.find_last_not_of("\r\n") + 1);
  if (tool.exit == Exit::TimedOut || tool.exit == Exit::OutOfMemory) messages = say(Msg::BuildTooLarge);
  throw BuildError(BuildError::Cause::Source, say(Msg::CompileError, with<"file">(name)) + "\n" + messages);
}

void Solution::compile(Build build, const Waiter& waiter) {
  const bool cpp = source_->language == SourceLanguage::Cpp;
  command_ = {utf8Of(scratch_->path() / "solution.exe")};
  Names flags = build == Build::AsJudge ? Names{"-O2"} : Names{"-g", "-O0"};
  flags.insert(flags.end(),
               {"-DONLINE_JUDGE", "-iquote", utf8Of(std::filesystem::absolute(source_->path).parent_path()), copyName_,
                "-o", "solution.exe", "-lm"});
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
      standard_ = standards[attempt / extras.size()];
      Names command = extras[attempt % extras.size()];
      command.insert(command.begin(), compiler);
      command.insert(command.end(), flags.begin(), flags.end());
      if (!standard_.empty()) command.push_back("-std=" + standard_);
      const ProcessResult tool = runTool(command, waiter);
      messages_ = tool.errors;
      if (tool.succeeded()) return;
      first = first.value_or(tool);
    }
    if (first->exit != Exit::CannotStart) refuse(*first);
  }
  throw BuildError(BuildError::Cause::NoTool, inTurn({say(Msg::NoCompiler), say(Msg::OneLineWayByCommand)}));
}

// The name on PATH is often a slow wrapper, or on Windows only a link to a shop.
void Solution::preparePython(const Waiter& waiter) {
  constexpr const char* kCompile =
      R"py(import sys;print(sys.executable,end='');sys.tracebacklimit=0;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec'))py";
  for (const char* const name : {"python3", "python", "py"}) {
    const ProcessResult python = runTool({name, "-c", kCompile, copyName_}, waiter);
    if (python.output.empty()) continue;
    if (!python.succeeded()) refuse(python);
    command_ = {python.output, copyName_};
    return;
  }
  throw BuildError(BuildError::Cause::NoTool, say(Msg::NoPython));
}

void Solution::compileJava(const Waiter& waiter) {
  scratch_->write(copyName_, source_->text());
  const ProcessResult javac =
      runTool({"javac", "-J-XX:-UsePerfData", "-nowarn", "-encoding", "UTF-8", "-d", "classes", copyName_}, waiter);
  if (javac.exit == Exit::CannotStart) throw BuildError(BuildError::Cause::NoTool, say(Msg::NoJava));
  if (!javac.succeeded()) refuse(javac);
  const std::filesystem::path classes = scratch_->path() / "classes";
  std::filesystem::path main = pathFromUtf8(copyName_).replace_extension(".class");
  std::error_code none;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(classes, none)) {
    if (entry.path().filename() == main) main = entry.path().lexically_relative(classes);  // It may be in a package.
  }
  command_ = {"java",
              "-XX:-UsePerfData",
              "-XX:+UseSerialGC",
              "-Xss64m",
              "-Xmx512m",
              "-cp",
              "classes",
              main.replace_extension().generic_string()};
}

}  // namespace curling
