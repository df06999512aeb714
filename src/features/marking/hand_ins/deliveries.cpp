#include "features/marking/hand_ins/deliveries.h"

#include <functional>
#include <map>
#include <set>
#include <utility>

#include "curling/formats/answers.h"
#include "curling/formats/encoding.h"
#include "features/marking/hand_ins/file_names.h"
#include "general/platform/host.h"
#include "general/recording/source_text.h"

namespace curling {
namespace {

namespace fs = std::filesystem;
using Deliveries = std::vector<Delivery>;

// A name such as "lab_2027_001_ada.cpp" looks like one of Canvas. But then the students would share its first field, or
// its number.
void findOwners(Deliveries& deliveries) {
  std::set<std::string> students;
  std::set<std::string> numbers;
  for (const Delivery& each : deliveries) {
    if (const std::optional<CourseName> named = canvasName(each.name)) {
      students.insert(named->student);
      numbers.insert(named->number);
    }
  }
  for (Delivery& each : deliveries) {
    if (!each.owner) each.owner = moodleName(each.name);
    if (!each.owner && students.size() > 1 && numbers.size() > 1) each.owner = canvasName(each.name);
  }
}

// In a shared folder, ada.h belongs to ada.cpp.
void attachHeaders(Deliveries& deliveries) {
  const auto stemOf = [](const Delivery& each) { return each.file.substr(0, each.file.rfind('.')); };
  for (Delivery& header : deliveries) {
    if (header.owner || !header.is(HandedKind::Header)) continue;
    const auto source = std::ranges::find_if(deliveries, [&](const Delivery& each) {
      return each.is(HandedKind::Source) && stemOf(each) == stemOf(header);
    });
    if (source != deliveries.end()) source->files.push_back(std::exchange(header.files, {}).at(0));
  }
  std::erase_if(deliveries, [](const Delivery& each) { return !each.isFolder && each.files.empty(); });
}

// These are a teacher's usual files for a programming exercise. A finished program may have such a name too.
bool isExerciseData(const HandedFile& file) {
  constexpr std::array<std::string_view, 6> kExtensions{"", ".in", ".out", ".ans", ".tex", ".log"};
  std::error_code missing;
  const fs::file_status found = status(file.place, missing);
  const bool isExecutable = is_regular_file(found) && (found.permissions() & fs::perms::owner_exec) != fs::perms::none;
  return !isExecutable && std::ranges::count(kExtensions, extensionOf(pathFromUtf8(file.name()))) > 0;
}

Deliveries childrenOf(const Delivery& folder) {
  std::map<std::string, Delivery> named;
  for (HandedFile file : folder.files) {
    const std::string name = file.path.front();
    if (name.empty() && file.problem.empty()) continue;
    if (name.empty()) throw std::runtime_error(file.problem);
    Delivery& child = named.try_emplace(name, Delivery{name, folder.file + "/" + name}).first->second;
    child.isFolder = file.path.size() > 1 || !child.files.empty();
    if (file.path.size() > 1) file.path.erase(file.path.begin());
    child.files.push_back(std::move(file));
  }
  Deliveries children;
  for (auto& [name, child] : named) children.push_back(std::move(child));
  findOwners(children);
  return children;
}

bool isWholeProgram(const HandedFile& file) {
  return file.name().ends_with(".py") ||
         (kindOfHanded(file.name()) == HandedKind::Source && textOfHanded(file).find(" main") != std::string::npos);
}

bool isHandedZip(const HandedFile& file) { return kindOfHanded(file.name()) == HandedKind::Zip; }

// The files of a class are separate programs. Those of one project have a header, and only one `main`.
bool isOneProject(const HandedFiles& files) {
  const auto isLooseHeader = [](const HandedFile& file) {
    return file.path.size() == 1 && kindOfHanded(file.name()) == HandedKind::Header;
  };
  return std::ranges::any_of(files, isLooseHeader) && std::ranges::none_of(files, isHandedZip) &&
         std::ranges::count_if(files, isWholeProgram) == 1;
}

// One student's file names prove little, so Canvas's name for the download must agree, as in "submissions (1).zip".
// There must also be only one piece of work, so that a wrong guess could not make one student out of two.
bool isCanvasDownloadOfOne(const Delivery& folder) {
  if (!folder.name.starts_with("submissions") || folder.files.empty()) return false;
  const std::optional<CourseName> first = canvasName(folder.files[0].name());
  if (!first || namesNobody(first->student) || first->student.find_first_of("0123456789") != std::string::npos)
    return false;
  const auto isOfFirst = [&](const HandedFile& file) {
    const std::optional<CourseName> named = canvasName(file.name());
    return file.path.size() == 1 && named && named->student == first->student && named->number == first->number;
  };
  const auto isPieceOfWork = [](const HandedFile& file) {
    return isWholeProgram(file) || isHandedZip(file) || kindOfHanded(file.name()) == HandedKind::Json;
  };
  return std::ranges::all_of(folder.files, isOfFirst) && std::ranges::count_if(folder.files, isPieceOfWork) <= 1;
}

// The results of an earlier marking may lie in the class's folder.
bool holdsMarks(const Delivery& delivery) {
  const auto isMarks = [](const HandedFile& file) { return file.path == std::vector<std::string>{"marks.csv"}; };
  const auto isSource = [](const HandedFile& file) { return kindOfHanded(file.name()) == HandedKind::Source; };
  return !delivery.owner && std::ranges::any_of(delivery.files, isMarks) &&
         std::ranges::none_of(delivery.files, isSource);
}

bool lacksWork(const Delivery& delivery) {
  if (delivery.isFolder) return holdsMarks(delivery);
  if (!delivery.files[0].problem.empty()) return false;
  if (delivery.is(HandedKind::Text) || delivery.is(HandedKind::Json)) {
    const std::string text = textOfHanded(delivery.files[0]);
    return !isAnswersFile(text) && (delivery.is(HandedKind::Json) || !guessLanguage(text));
  }
  return delivery.is(HandedKind::Document) || delivery.is(HandedKind::Header) || isExerciseData(delivery.files[0]);
}

class DeliveryFinder {
 public:
  DeliveryFinder(Unpacker& unpacker, Allowance& allowance) : unpacker_(unpacker), allowance_(allowance) {}

  Delivery deliveryAt(const fs::path& given) {
    std::error_code error;
    fs::path path = fs::absolute(given, error).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    Delivery delivery{unpacker_.readableName(utf8Of(path.filename()))};
    delivery.file = inBrowser() ? delivery.name : unpacker_.readableName(utf8Of(given));
    while (delivery.file.size() > 1 && delivery.file.ends_with('/')) delivery.file.pop_back();
    delivery.isFolder = is_directory(path, error);
    if (delivery.isFolder) {
      delivery.files = unpacker_.filesInFolder(path, allowance_);
    } else {
      const std::string problem = error ? FileError(FileError::Verb::Read, path.filename(), causeOf(error)).what() : "";
      delivery.files.push_back({.path = {delivery.name}, .place = path, .problem = problem});
    }
    // A pattern such as class/*/*.cpp names the files within Moodle's folders.
    delivery.owner = moodleName(unpacker_.readableName(utf8Of(path.parent_path().filename())));
    if (delivery.owner) delivery.owner->ownName = delivery.name;
    delivery.holdsNoWork = lacksWork(delivery);
    return delivery;
  }

  // A zip often holds the class inside one more folder or zip.
  Deliveries classIn(Delivery delivery, int zips = 0) {
    const bool isZip = delivery.is(HandedKind::Zip) && zips < kDeepestZip;
    if (delivery.owner || moodleName(delivery.name) || (!delivery.isFolder && !isZip)) return {delivery};
    if (isZip) {
      delivery.files = unpacker_.filesInZip(delivery.files[0], allowance_);
      delivery.isFolder = true;
    }
    const bool isFromCanvas = isCanvasDownloadOfOne(delivery);
    if (!isFromCanvas && isOneProject(delivery.files)) return {delivery};
    Deliveries children = childrenOf(delivery);
    for (Delivery& child : children) {
      if (isFromCanvas) child.owner = canvasName(child.name);
      child.holdsNoWork = lacksWork(child);
    }
    const int zipsAround = zips + (isZip ? 1 : 0);
    const auto isWork = std::not_fn(&Delivery::isStray);
    if (std::ranges::count_if(children, isWork) != 1) return withDownloadsOpened(std::move(children), zipsAround);
    Deliveries inner = classIn(*std::ranges::find_if(children, isWork), zipsAround);
    return std::ranges::count_if(inner, isWork) > 1 ? inner : children;
  }

  // Each section of a course may have a download of its own.
  Deliveries withDownloadsOpened(Deliveries deliveries, int zips = 0) {
    Deliveries opened;
    for (Delivery& each : deliveries) {
      if (comesFromCourseSystem(each)) {
        std::ranges::move(classIn(std::move(each), zips), std::back_inserter(opened));
      } else {
        opened.push_back(std::move(each));
      }
    }
    return opened;
  }

 private:
  bool comesFromCourseSystem(Delivery delivery) try {
    if (delivery.owner || (!delivery.isFolder && !delivery.is(HandedKind::Zip))) return false;
    if (!delivery.isFolder) delivery.files = unpacker_.namesInZip(delivery.files[0]);
    return std::ranges::any_of(childrenOf(delivery), [](const Delivery& child) { return child.owner.has_value(); });
  } catch (const std::runtime_error&) {
    return false;  // The student's row will say what is wrong.
  }

  Unpacker& unpacker_;
  Allowance& allowance_;
};

}  // namespace

std::string textOfHanded(const HandedFile& file) try {
  return decodedText(readWholeFile(file.place, kLargestSource));
} catch (const FileError&) {
  return "";
}

Deliveries deliveriesIn(const std::vector<fs::path>& paths, Unpacker& unpacker, Allowance& allowance) {
  DeliveryFinder finder(unpacker, allowance);
  Deliveries deliveries;
  for (const fs::path& path : paths) deliveries.push_back(finder.deliveryAt(path));
  if (deliveries.size() == 1) {
    deliveries = finder.classIn(deliveries[0]);
  } else {
    std::erase_if(deliveries, [](const Delivery& each) { return isClutter(each.name); });
    deliveries = finder.withDownloadsOpened(std::move(deliveries));
  }
  findOwners(deliveries);
  attachHeaders(deliveries);
  return deliveries;
}

}  // namespace curling
