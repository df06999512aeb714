// A PageSource makes the pages of one file, a little at a time.
#pragma once

#include "general/drawing/page.h"
#include "general/gfx/canvas.h"

namespace curling {

class PageSource {
 public:
  PageSource() = default;
  PageSource(const PageSource&) = delete;
  PageSource& operator=(const PageSource&) = delete;
  virtual ~PageSource() = default;

  // This must be called within a frame of the window. There is no result if the next page needs more time.
  virtual std::optional<Page> advance(Canvas& canvas) = 0;
  // This says where the last page comes from, such as its board and its stop.
  virtual std::string lastPlace() const = 0;
  virtual bool done() const = 0;
  virtual double progress() const = 0;
};

}  // namespace curling
