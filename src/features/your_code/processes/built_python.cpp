// This is the part of a BuiltProgram that prepares a Python source.
#include "features/your_code/building/source_bytes.h"
#include "features/your_code/processes/built_program.h"
#include "general/platform/files.h"

namespace curling {
namespace {

// The Python on PATH is often a slow wrapper, or on Windows only a link to the Store. It is asked for the real
// interpreter outside the sandbox, which is safe because the folder does not hold the learner's files yet.
PythonPlaces findPython(const std::filesystem::path& folder, const Waiter& waiter) {
  constexpr const char* kLocate = "import sys,site;print(sys.executable,site.getusersitepackages(),sep='|',end='')";
  for (const char* const name : {"python3", "python", "py"}) {
    const std::string places =
        runProcess({name, "-c", kLocate}, "", {.time = kLongestBuild, .cancelled = waiter.cancelled},
                   {folder, {{"PYTHONIOENCODING", "utf-8"}}})
            .output;
    const std::size_t bar = places.find('|');
    if (bar != std::string::npos) return {places.substr(0, bar), places.substr(bar + 1)};
  }
  throw ToolError(inTurn({say(Msg::NoPython), say(Msg::PageNeedsNothing)}));
}

}  // namespace

void BuiltProgram::preparePython(const Waiter& waiter) {
  constexpr const char* kCompile =
      R"py(import sys;sys.tracebacklimit=0;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec'))py";
  const auto& [python, usersPackages] = tools_->python.get([&] { return findPython(scratch_->path(), waiter); });
  sandbox_.readable.push_back(pathFromUtf8(usersPackages));
  environment_["PYTHONPATH"] = usersPackages;
  sandbox_.tools.push_back(python);
  const std::vector<Source> modules = source->hasFolder ? modulesOf(*source) : std::vector<Source>();
  copyName = modules.empty() ? "solution.py" : "__main__.py";  // A module may be called solution.py.
  writeCopy(copyName, *source, bytesToBuild(*source));
  const ProcessResult compiled = runTool({python, "-c", kCompile, copyName}, waiter);
  if (!compiled.succeeded()) refuse(python, compiled, waiter);
  // The modules are copied only now, because that check may write to the real folder, and must not import any of them.
  for (const Source& each : modules)
    writeCopy(utf8Of(each.path.lexically_relative(folderOf(*source))), each, bytesToBuild(each));
  command = {python, copyName};
}

}  // namespace curling
