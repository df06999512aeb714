#pragma once

#include <utility>

#include "app/model/workspace.h"
#include "general/controls/layout.h"

namespace curling {

// A panel reaches the workspace through this. It can read at once, but its changes wait until all panels are drawn, so
// that the workspace never changes while a panel is using it.
class WorkspaceRef {
 public:
  using Change = std::function<void(Workspace&)>;

  WorkspaceRef(const Workspace& workspace, std::vector<Change>& changes) : workspace_(&workspace), changes_(&changes) {}
  const Workspace* operator->() const { return workspace_; }
  const Workspace& operator*() const { return *workspace_; }
  void later(Change change) const { changes_->push_back(std::move(change)); }
  void seekLater(Step step, Side side = Side::Main) const {
    later([=](Workspace& workspace) {
      workspace.explorer().withPlayer([=](Player& player) { player.seek({side, step}); });
    });
  }

 private:
  const Workspace* workspace_;
  std::vector<Change>* changes_;
};

struct ScreenContext;

// In the simple layout, a panel has only what a newcomer needs. On a projector, it has larger type and no tools.
enum class Look : std::uint8_t { Desk, Simple, Projector };

// Compare shows some controls twice. The ids of those on the right begin with this.
inline constexpr std::string_view kComparedScope = "Compared";

// This tells a panel when a counter of the workspace has changed, which means that the panel's state is stale.
class ChangeWatch {
 public:
  bool changed(std::size_t counter) { return std::exchange(seen_, counter) != counter; }

 private:
  std::size_t seen_ = 0;
};

}  // namespace curling
