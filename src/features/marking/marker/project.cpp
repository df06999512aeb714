#include "features/marking/marker/project.h"

#include <fmt/ranges.h>

#include <set>
#include <sstream>

#include "curling/formats/encoding.h"
#include "features/marking/hand_ins/student_work.h"
#include "features/marking/marker/feedback.h"
#include "features/your_code/building/neighbours.h"

namespace curling {
namespace {

constexpr std::size_t kMostHandedSources = 200;

bool isOfCFamily(std::optional<SourceLanguage> language) { return !language || *language <= SourceLanguage::Cpp; }

// For the line `#include "../include/board.h"`, this returns "board.h". For any other kind of line it returns nothing.
std::string fileIncludedBy(std::string line) {
  const std::size_t open = line.find('"');
  const std::size_t close = line.find('"', open + 1);
  if (close == std::string::npos) return "";
  const std::string path = line.substr(open + 1, close - open - 1);
  line.erase(open);
  std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
  return line == "#include" ? path.substr(path.find_last_of("/\\") + 1) : "";
}

// `replace` is given the name of each included file, and may return a text for that line.
std::string withIncludesReplaced(const std::string& bytes,
                                 const std::function<std::optional<std::string>(const std::string&)>& replace) {
  std::string result;
  std::istringstream lines(withPlainLineEnds(bytes));
  for (std::string line; std::getline(lines, line);) {
    const std::string included = fileIncludedBy(line);
    result += (included.empty() ? line : replace(included).value_or(line)) + "\n";
  }
  return result;
}

// A word is a run of letters, so "latest" does not hold "test".
std::int64_t countWordsIn(const std::vector<std::string>& path, std::initializer_list<std::string_view> wanted) {
  std::string text = inLowerCase(fmt::to_string(fmt::join(path, " ")));
  std::ranges::replace_if(text, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
  std::istringstream words(text);
  std::int64_t count = 0;
  for (std::string word; words >> word;) count += std::ranges::count(wanted, word);
  return count;
}

std::int64_t draftWordsIn(const std::vector<std::string>& path) {
  return countWordsIn(path, {"draft", "old", "backup", "copy", "test", "tests", "starter"});
}

}  // namespace

Project::Project(const HandIn& handIn) {
  for (const HandedFile& file : handIn.files) add(file);
  if (std::ranges::none_of(files_, [](const File& file) { return file.language.has_value(); })) addTexts(handIn.files);
  findPrograms();
  if (programs_.empty()) throw std::runtime_error(problems_.empty() ? whyNoSource(handIn.files) : problems_[0]);
}

void Project::add(const HandedFile& file) {
  const HandedKind kind = kindOfHanded(file.name());
  const bool isCode = kind == HandedKind::Source || kind == HandedKind::Header;
  if (!file.problem.empty() && (isCode || kind == HandedKind::Zip))
    return problems_.push_back(sentenceOf(std::runtime_error(file.problem)));
  if (!isCode) return;
  if (files_.size() == kMostHandedSources)
    throw std::runtime_error(say(Msg::TooManySources, with<"limit">(static_cast<std::int64_t>(kMostHandedSources))));
  File code{file.path};
  code.path.back() = withoutTextExtension(file.name());
  std::ranges::transform(code.path, code.path.begin(), asFileName);
  code.language = languageOf(extensionOf(pathFromUtf8(code.name())));
  try {
    code.bytes = decodedText(readWholeFile(file.place, kLargestSource));
    files_.push_back(std::move(code));
  } catch (const FileError& error) {
    // The student will read this, and should not see the teacher's folders.
    problems_.push_back(withoutFolder(sentenceOf(error), file.place.parent_path()));
  }
}

// Some course systems accept only text files.
void Project::addTexts(const HandedFiles& files) {
  for (const HandedFile& file : files) {
    if (kindOfHanded(file.name()) != HandedKind::Text || files_.size() == kMostHandedSources) continue;
    const std::string text = textOfHanded(file);
    if (const std::optional<SourceLanguage> language = guessLanguage(text))
      files_.push_back(
          {{asFileName(file.name()) + std::string(entryFor(*language, kSourceExtensions))}, language, text});
  }
}

void Project::findPrograms() {
  std::set<std::string> imported;
  for (const File& file : files_) {
    // A test imports the solution, which is still a program.
    if (file.language != SourceLanguage::Python || draftWordsIn({file.name()}) > 0) continue;
    for (const std::string& name : namesImportedBy({.language = SourceLanguage::Python, .bytes = file.bytes})) {
      if (name + ".py" != file.name()) imported.insert(name + ".py");
    }
  }
  imported.insert("__init__.py");
  for (File& file : files_) {
    if (!file.language) continue;
    file.isProgram = file.language == SourceLanguage::Python
                         ? !imported.contains(file.name())
                         : Neighbour({.language = *file.language, .bytes = file.bytes}).hasMain;
  }
  // If no source has a `main`, the compiler will say so.
  const bool hasProgram = std::ranges::any_of(files_, &File::isProgram);
  for (std::size_t index = 0; index < files_.size(); ++index) {
    if (files_[index].isProgram || (!hasProgram && files_[index].language && programs_.empty()))
      programs_.push_back(index);
  }
  std::ranges::stable_sort(programs_, {}, [&](std::size_t index) {
    const std::vector<std::string>& path = files_[index].path;
    return std::tuple(draftWordsIn(path), -countWordsIn(path, {"final", "latest"}),
                      -countWordsIn({path.back()}, {"main", "solution", "curling"}), path.size());
  });
}

std::string Project::nameOfProgram(std::size_t program) const {
  return fmt::to_string(fmt::join(files_[programs_[program]].path, "/"));
}

// Python's modules lie in the program's folder or below it. In other languages the parts may lie anywhere, and of two
// files with the same name, the nearer one is taken.
Project::Parts Project::partsOf(const File& program) const {
  Parts parts;
  for (const File& file : files_) {
    const bool fits = isOfCFamily(program.language) ? isOfCFamily(file.language) : file.language == program.language;
    if (fits && !file.isProgram && &file != &program) parts.push_back(&file);
  }
  if (program.language == SourceLanguage::Python) {
    const auto folder = std::span(program.path).first(program.path.size() - 1);
    std::erase_if(parts, [&](const File* part) {
      return part->path.size() <= folder.size() || !std::equal(folder.begin(), folder.end(), part->path.begin());
    });
    return parts;
  }
  std::ranges::stable_sort(parts, std::greater(), [&](const File* part) {
    return std::ranges::mismatch(part->path, program.path).in1 - part->path.begin();
  });
  std::set<std::string> names{inLowerCase(program.name())};
  Parts nearest;
  for (const File* const part : parts) {
    if (names.insert(inLowerCase(part->name())).second) nearest.push_back(part);
  }
  return nearest;
}

// Python's modules keep their folders. All other files are put side by side, where a compiler finds them by itself.
Source Project::layOut(std::size_t program, const Scratch& folder) const {
  const File& main = files_[programs_[program]];
  const Parts parts = partsOf(main);
  if (parts.empty()) return {pathFromUtf8(main.name()), main.language.value(), main.bytes, false};
  const auto includeBeside = [&](const std::string& name) -> std::optional<std::string> {
    const auto part =
        std::ranges::find(parts, inLowerCase(name), [](const File* each) { return inLowerCase(each->name()); });
    return part == parts.end() ? std::nullopt : std::optional("#include \"" + (*part)->name() + '"');
  };
  const auto bytesOf = [&](const File& file) {
    return isOfCFamily(file.language) ? withIncludesReplaced(file.bytes, includeBeside) : file.bytes;
  };
  for (const File* const part : parts) {
    const std::string name = main.language == SourceLanguage::Python
                                 ? fmt::to_string(fmt::join(std::span(part->path).subspan(main.path.size() - 1), "/"))
                                 : part->name();
    std::filesystem::create_directories((folder.path() / pathFromUtf8(name)).parent_path());
    folder.write(name, bytesOf(*part));
  }
  return Source::read(folder.write(main.name(), bytesOf(main)));
}

// Each header takes the place of the first line that includes it.
std::string Project::withHeadersInside(const File& file, Parts& unused) {
  return withIncludesReplaced(file.bytes, [&](const std::string& name) -> std::optional<std::string> {
    const auto found =
        std::ranges::find_if(unused, [&](const File* each) { return inLowerCase(each->name()) == inLowerCase(name); });
    if (found == unused.end()) return std::nullopt;
    const File& header = **found;
    unused.erase(found);
    return "// " + header.name() + "\n" + withHeadersInside(header, unused) + "// " + file.name();
  });
}

std::optional<Source> Project::joined(std::size_t program) const {
  const File& main = files_[programs_[program]];
  if (!isOfCFamily(main.language)) return std::nullopt;
  const Parts parts = partsOf(main);
  Parts unused = parts;
  SourceLanguage language = main.language.value();
  std::string bytes = withHeadersInside(main, unused);
  for (const File* const part : parts) {
    if (!part->language || std::erase(unused, part) == 0) continue;
    language = std::max(language, *part->language);
    bytes += "\n// " + part->name() + "\n" + withHeadersInside(*part, unused);
  }
  if (unused.size() == parts.size()) return std::nullopt;
  bytes = withIncludesReplaced(bytes, [&](const std::string& name) -> std::optional<std::string> {
    const auto isNamed = [&](const File* part) { return inLowerCase(part->name()) == inLowerCase(name); };
    return std::ranges::any_of(parts, isNamed) ? std::optional("") : std::nullopt;
  });
  return Source{"joined" + std::string(entryFor(language, kSourceExtensions)), language, bytes, false};
}

}  // namespace curling
