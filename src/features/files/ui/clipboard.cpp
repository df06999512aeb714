#include "features/files/ui/clipboard.h"

#include "app/ui/dialogs/dialogs.h"
#include "features/editing/model/board_list.h"
#include "features/your_code/model/examples.h"
#include "general/language/characters.h"
#include "general/platform/host.h"

namespace curling {

void Clipboard::copy(const std::string& text, Msg done) {
  const std::optional<std::string> failure = Backend::copy(text);
  notices_.show(failure ? say(Msg::CannotCopy, with<"cause">(*failure)) : say(done));
}

void Clipboard::copyLink() {
  const std::string address = settings_.pageAddress.empty() ? ownAddress() : settings_.pageAddress;
  Msg done = address.starts_with("file:") ? Msg::LocalLinkCopied : Msg::LinkCopied;
  if (address.empty()) done = Msg::BareLinkCopied;
  Link link{.board = workspace_.board(), .step = workspace_.explorer().player()->step()};
  if (workspace_.mode() == Mode::Code) {
    link.example = workspace_.learner().program().name;
  } else {
    link.search = workspace_.search();
  }
  copy(linkText(link, address), done);
}

void Clipboard::paste() {
  if (const std::optional<std::string> text = Backend::paste()) take(*text);
}

void Clipboard::askForText() {
  dialogs_.open(textDialog({Msg::PasteTitle, Msg::PasteField, Msg::PasteAdvice, FieldKind::Paragraphs}, "",
                           [this](const std::string& text) { take(text); }));
}

void Clipboard::take(std::string_view text) {
  if (isLink(text)) return takeLink(text);
  LearnerRuns& learner = workspace_.learner();
  if (workspace_.showsProgram() && guessLanguage(text) && text.size() <= kLargestSource)
    return learner.begin({.source = withPlainLineEnds(validUtf8(text))});
  const ReadDocument read = readDocument(text, say(Msg::PastedText));
  const bool any = !read.document.boards.empty();
  if (any) notices_.show(inTurn({receiveBoards(workspace_, read.document.boards), read.noteSentences}));
  if (!read.fault.empty()) dialogs_.tell(any ? Msg::PartlyPasted : Msg::NothingPasted, read.faultSentence);
}

void Clipboard::takeLink(std::string_view text) {
  try {
    const Link link = readLink(text);
    const BoardEntry entry = entryOf(link);
    if (entry.program) {
      workspace_.learner().begin(*entry.program);
    } else {
      notices_.show(receiveBoards(workspace_, {entry}));
      workspace_.setMode(Mode::Search);
    }
    if (link.step) goToStep(workspace_, notices_, *link.step);
  } catch (const std::runtime_error& error) {
    dialogs_.tell(Msg::LinkNotOpened, sentenceOf(error));
  }
}

}  // namespace curling
