// SharedTools holds what all the programs of a class need alike, so that it is made only once. Nothing in it comes
// from a student, and the sandbox lets a program only read it. Several threads may use it at once.
#pragma once

#include <memory>
#include <optional>

#include "features/your_code/processes/precompiled_library.h"

namespace curling {

// The first caller makes the value, and the others wait for it. If that throws, the next caller tries again.
template <class Value>
class MadeOnce {
 public:
  template <class Make>
  const Value& get(const Make& make) {
    const std::scoped_lock lock(guard_);
    if (!value_) value_ = make();
    return *value_;
  }

 private:
  std::mutex guard_;
  std::optional<Value> value_;
};

struct PythonPlaces {
  std::string interpreter;
  std::string usersPackages;
};

struct SharedTools {
  explicit SharedTools(bool forClass) : isForClass(forClass) {}

  const bool isForClass;  // Precompiling costs a single program more time than it saves.
  PrecompiledLibrary library;
  MadeOnce<PythonPlaces> python;
  MadeOnce<std::unique_ptr<Scratch>> gdbRecorder;
  MadeOnce<std::unique_ptr<Scratch>> javaRecorder;
};

}  // namespace curling
