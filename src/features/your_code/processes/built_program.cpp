#include "features/your_code/processes/built_program.h"

#include "curling/formats/encoding.h"
#include "features/your_code/building/source_bytes.h"
#include "general/language/catalog.h"
#include "general/platform/files.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

constexpr std::size_t kLargestFileWritten = std::size_t{256} << 20U;
constexpr std::size_t kMostTasks = 512;  // Java and gdb start a thread or two for each core.

using Names = std::vector<std::string>;

// The system would only say that it cannot start such a file.
void refuseSourceOfOtherLanguage(const std::filesystem::path& path) {
  std::error_code missing;
  const std::filesystem::file_status found = status(path, missing);
  const bool executable = (found.permissions() & std::filesystem::perms::owner_exec) != std::filesystem::perms::none;
  if (!is_regular_file(found) || executable || !path.has_extension() || languageOf(extensionOf(path))) return;
  const std::string cause = say(Msg::UnknownExtension, with<"file">(shownName(path.filename())),
                                with<"extension">(shownName(path.extension())));
  throw ToolError(inTurn({cause, say(Msg::NotASource)}));
}

}  // namespace

// Tools get the copy under a plain name, so that no file's name can be taken for a flag or trip an old compiler.
BuiltProgram::BuiltProgram(Source given, Build build, Access access, std::shared_ptr<SharedTools> tools,
                           const Waiter& waiter)
    : scratch_(std::make_unique<Scratch>()), tools_(std::move(tools)), confined_(access != Access::Everything) {
  source = std::move(given);
  if (source->hasFolder) sandbox_.readable.push_back(folderOf(*source));
  waiter.show(say(Msg::Building, with<"file">(shownName(source->path.filename()))), 0);
  if (source->language == SourceLanguage::Python) {
    preparePython(waiter);
  } else if (source->language == SourceLanguage::Java) {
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
       {"LANGUAGE", "en"},  // We read the messages of the compiler and the linker.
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

ProcessLimits BuiltProgram::withStack(ProcessLimits limits) const {
  limits.stackBytes = limits.stackBytes.value_or(stackBytes_);
  return limits;
}

ProcessResult BuiltProgram::run(std::string_view input, const ProcessLimits& limits) const {
  return scratch_ ? runInScratch(command, input, withStack(limits), sandbox_) : runProcess(command, input, limits);
}

ProcessResult BuiltProgram::runRecorder(const RecorderCommand& recorder, const Names& logs, const ProcessLimits& limits,
                                        std::string_view input) const {
  Sandbox sandbox = sandbox_;
  sandbox.tools.push_back(recorder.words[0]);
  sandbox.readable.insert(sandbox.readable.end(), recorder.readable.begin(), recorder.readable.end());
  sandbox.writable = logs;
  return runInScratch(recorder.words, input, withStack(limits), sandbox);
}

ProcessResult BuiltProgram::runTool(const Names& words, const Waiter& waiter) const {
  Sandbox sandbox = sandbox_;
  sandbox.tools.push_back(words[0]);
  sandbox.keepsFolder = true;
  return runInScratch(words, "",
                      {.time = kLongestBuild,
                       .errorBytes = 20 * kMostMessageBytes,
                       .memoryBytes = 2 * kMostMemory,
                       .cancelled = waiter.cancelled},
                      sandbox);
}

void BuiltProgram::writeCopy(const std::string& name, const Source& original, const std::string& bytes) {
  std::filesystem::create_directories((scratch_->path() / pathFromUtf8(name)).parent_path());
  scratch_->write(name, bytes);
  copies_[name] = original;
}

std::vector<Neighbour> BuiltProgram::neighbours() const {
  return source->hasFolder ? neighboursOf(*source) : std::vector<Neighbour>();
}

void BuiltProgram::refuse(const std::string& tool, const ProcessResult& result, const Waiter& waiter) const {
  const std::string said = messagesForLearner(result.errors, copies_);
  // A tool may be a wrapper that needs the user's home folder. That is not the learner's error.
  if (confined_ && !runTool({tool, tool == "javac" ? "-version" : "--version"}, waiter).succeeded())
    throw ToolError(say(Msg::ToolFailsInSandbox, with<"tool">(tool)) + "\n" + said);
  const bool isTooLarge = result.exit == Exit::TimedOut || result.exit == Exit::OutOfMemory;
  throw compileError(*source, isTooLarge ? say(Msg::BuildTooLarge) : said);
}

CCompilation BuiltProgram::compilationWith(const std::string& compiler, Build build, bool sanitizes,
                                           const Waiter& waiter) {
  Names start = build == Build::AsJudge ? Names{compiler, "-O2"} : Names{compiler, "-g", "-O0"};
  Names linkerWords = linkerFlagsForLargeStack();
  if (sanitizes) start.insert(start.end(), {"-fsanitize=address,undefined", "-fno-sanitize-recover=all"});
  if (build == Build::ForStepRecorder) {
    constexpr const char* kUnbuffered = "gdb_unbuffered.c";
    scratch_->write(kUnbuffered, recorderScript(kUnbuffered));
    linkerWords.emplace_back(kUnbuffered);
    // A variable that shared its bytes with a temporary would seem to be initialized.
    start.emplace_back("-fstack-reuse=none");
  }
  if (tools_->isForClass && build != Build::Checked &&
      source->bytes.find(PrecompiledLibrary::kHeader) != std::string::npos) {
    if (const std::filesystem::path folder = tools_->library.folderFor(start, waiter); !folder.empty()) {
      start.insert(start.end(), {"-I", utf8Of(folder)});
      sandbox_.readable.push_back(folder);
    }
  }
  const auto runCompiler = [this, start, &waiter](Names words) {
    words.insert(words.begin(), start.begin(), start.end());
    return runTool(words, waiter);
  };
  return {{.compile = runCompiler,
           .write = std::bind_front(&Scratch::write, scratch_.get()),
           .copy = std::bind_front(&BuiltProgram::writeCopy, this),
           .neighbours = [this] { return neighbours(); },
           .linkerWords = linkerWords},
          build};
}

void BuiltProgram::compile(Build build, const Waiter& waiter) {
  const bool cpp = source->language == SourceLanguage::Cpp;
  copyName = cpp ? "solution.cpp" : "solution.c";
  command = {utf8Of(scratch_->path() / CCompilation::kProgram)};
  canOutline = true;
  if (build == Build::Checked) stackBytes_ /= 2;  // The sanitizers need memory to watch the stack.
  for (const std::string& compiler : cpp ? Names{"g++", "c++", "clang++"} : Names{"gcc", "cc", "clang"}) {
    CCompilation compilation = compilationWith(compiler, build, build == Build::Checked, waiter);
    ProcessResult result = compilation.makeProgram(*source, copyName);
    if (build == Build::Checked && !result.succeeded()) {  // MinGW has no sanitizers.
      compilation = compilationWith(compiler, build, false, waiter);
      result = compilation.makeProgram(*source, copyName);
    }
    if (result.exit == Exit::CannotStart) continue;
    if (!result.succeeded()) refuse(compiler, result, waiter);
    sandbox_.tools.push_back(compiler);  // The program needs its libraries.
    messages = result.errors;
    warnings = compilation.warnings();
    for (const auto& [name, original] : copies_)
      std::ranges::move(swallowedLinesIn(original), std::back_inserter(warnings));
    return;
  }
  throw ToolError(inTurn({say(Msg::NoCompiler), say(Msg::PageNeedsNothing), say(Msg::OneLineWayByCommand)}));
}

std::shared_ptr<ProcessRunner> ProcessRunner::forManyPrograms(std::optional<Access> access) {
  auto runner = std::make_shared<ProcessRunner>(access);
  runner->tools_ = std::make_shared<SharedTools>(true);
  return runner;
}

SharedProgram ProcessRunner::build(Source source, Build build, const Waiter& waiter) const {
  auto tools = tools_ ? tools_ : std::make_shared<SharedTools>(false);
  return std::make_shared<BuiltProgram>(std::move(source), build, access(), std::move(tools), waiter);
}

SharedProgram ProcessRunner::command(std::vector<std::string> words) const {
  refuseSourceOfOtherLanguage(pathFromUtf8(words[0]));
  return std::make_shared<BuiltProgram>(std::move(words));
}

SharedProgram ProcessRunner::executable(const std::filesystem::path& path) const {
  refuseSourceOfOtherLanguage(path);
  return std::make_shared<BuiltProgram>(path, access());
}

}  // namespace curling
