// An EndingCard shows the verdict of a finished search, and suggests what to try next.
#pragma once

#include "app/ui/commands/commands.h"

namespace curling {

class EndingCard {
 public:
  enum class Detail : std::uint8_t { Verdict, Offers, All };

  EndingCard(Gui& gui, WorkspaceRef workspace, const Commands& commands, const SearchView& view, float width,
             Detail detail);

  float height() const;
  void draw(Rect rect) const;

 private:
  struct Offer {
    Label label;
    WorkspaceRef::Change take;
  };

  Offer nextOffer() const;
  Flow offersIn(float room) const;
  float textWidth() const;

  Gui& gui_;
  WorkspaceRef workspace_;
  const TraceView& trace_;
  float width_;
  std::string verdict_;
  std::string effort_;
  std::vector<Offer> offers_;
};

}  // namespace curling
