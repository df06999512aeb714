#include "features/your_code/checking/grade.h"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "general/platform/files.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

constexpr unsigned kMostAtOnce = 64;  // Each examination has ten open files, and the usual limit is 1,024.

fs::path wholePathOf(const std::string& file) {
  const fs::path path = fs::absolute(pathFromUtf8(file.empty() ? "." : file));
  std::error_code error;
  const fs::path canonical = fs::canonical(path, error);
  return error ? path : canonical;
}

// On Windows, a shell does not expand `submissions\*`, so this does.
std::vector<Graded> rowsFor(const std::vector<std::string>& files) {
  std::vector<Graded> rows;
  for (const std::string& file : files) {
    std::error_code error;
    fs::path folder = pathFromUtf8(file);
    if (folder.filename() == "*" && !fs::exists(folder, error))
      folder = folder.has_parent_path() ? folder.parent_path() : ".";
    std::vector<std::string> inside;
    for (fs::directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
      if (!utf8Of(at->path().filename()).starts_with('.')) inside.push_back(utf8Of(at->path()));
    }
    std::ranges::sort(inside);
    if (inside.empty()) inside = {file};
    for (std::string& each : inside) rows.push_back({std::move(each)});
  }
  return rows;
}

}  // namespace

std::vector<Graded> grade(const Runner& runner, const std::vector<std::string>& files, CheckRequest request,
                          const Waiter& waiter) {
  request.freshBoardsFor = Seconds(1);
  request.shrinkFor = Seconds(4);
  request.memoryBytes = kMostMemory;
  std::vector<Graded> rows = rowsFor(files);
  std::atomic<std::size_t> next = 0;
  std::mutex showing;
  std::int64_t done = 0;
  const auto show = [&](const std::string&, double) {
    const std::scoped_lock lock(showing);
    waiter.show(say(Msg::Grading, with<"done">(done), with<"total">(std::ssize(rows))),
                static_cast<double>(done) / static_cast<double>(rows.size()));
  };
  const auto work = [&] {
    for (std::size_t index = 0; (index = next++) < rows.size();) {
      // The program is named by its absolute path, since it runs in another folder and must not be looked up on PATH.
      Submission submission{{utf8Of(wholePathOf(rows[index].file))}};
      submission.isBuilt = languageOf(extensionOf(pathFromUtf8(rows[index].file))).has_value();
      if (submission.isBuilt) submission.source = pathFromUtf8(rows[index].file);
      Candidate candidate(runner, submission, true);
      rows[index].found = examine(candidate, request, Detail::Brief, {show, waiter.cancelled});
      rows[index].found.result.evidence = {};
      const std::scoped_lock lock(showing);
      ++done;
    }
  };
  std::vector<std::future<void>> workers(
      std::min<std::size_t>(std::clamp(std::thread::hardware_concurrency(), 1U, kMostAtOnce), rows.size()));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
  return rows;
}

}  // namespace curling
