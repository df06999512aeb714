#include "curling/formats/lesson_page.h"

#include "curling/formats/document_writer.h"
#include "curling/formats/lesson_json.h"
#include "general/platform/files.h"
#include "general/platform/host.h"

namespace curling {
namespace {

// This tag must match the one in web/page.html.
constexpr std::string_view kSlot = R"(<script id="curling-lesson" type="application/json">)";

std::string emptyOrFilledPage() {
  std::string page = pageAsBuilt();
  if (!isOurPage(page)) throw std::runtime_error(say(Msg::NoPageHere));
  return page;
}

// web/runner/page/packs.ts looks for these elements. They come last, so that the page starts before they are read.
void embed(std::string& page, Pack pack) {
  if (stateOf(pack) != PackState::Ready) throw std::runtime_error(missingPackText(pack));
  const std::string tag = R"(<script type="text/plain" id="pack-)" + nameOf(pack) + R"(">)";
  page.insert(page.rfind("</body>"), tag + scriptOf(pack) + "</script>\n");
}

std::string pageWith(const Document& document, const std::string& name, bool scorm = false) {
  std::string page = emptyOrFilledPage();
  const std::string lesson = lessonText(document);
  if (lesson.size() > kMaxFileBytes) throw std::runtime_error(say(Msg::WouldBeTooLarge));
  const Json content{{"name", name}, {"text", lesson}, {"scorm", scorm}};
  // The JSON has no <, so nothing in it can end the element or begin a comment. It is ASCII, so it survives whichever
  // encoding a web server declares.
  std::string safe;
  for (const char c : content.dump(-1, ' ', true, Json::error_handler_t::replace))
    safe += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  const std::size_t first = page.find(kSlot) + kSlot.size();
  return page.replace(first, page.find("</script>", first) - first, safe);
}

}  // namespace

bool isOurPage(std::string_view front) { return front.find(kSlot) != std::string_view::npos; }
void requirePage() { emptyOrFilledPage(); }

Pack packFor(const ProgramEntry& program) {
  return program.language() == SourceLanguage::Python ? Pack::Python : Pack::Cpp;
}

std::set<Pack> packsOf(const Document& studentsCopy, const Sharing& sharing) {
  if (sharing.packs) return {kPacks.begin(), kPacks.end()};
  std::set<Pack> packs;
  for (const BoardEntry& entry : studentsCopy.boards) {
    for (const Stop& stop : entry.stops) {
      if (stop.exercise) packs.insert(packFor(stop.exercise->program));
    }
  }
  return packs;
}

std::string lessonPage(const Document& document, const Sharing& sharing, const std::string& name) {
  const Document copy = studentsCopyOf(document, sharing);
  std::string page = pageWith(copy, name, sharing.scorm);
  for (const Pack pack : packsOf(copy, sharing)) embed(page, pack);
  return page;
}

std::string programPage(const ProgramEntry& program) {
  std::string page = pageWith({.boards = {entryOf(program)}}, withoutExtension(program.shownName()) + ".curling");
  embed(page, packFor(program));
  return page;
}

}  // namespace curling
