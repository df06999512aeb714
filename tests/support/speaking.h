#pragma once

#include "general/language/language.h"

namespace curling::test {

inline constexpr std::array kTranslated{Language::Chinese, Language::Japanese};

// For as long as it lives.
class Speaking {
 public:
  explicit Speaking(Language value) { setLanguage(value); }
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking() { setLanguage(Language::English); }
};

}  // namespace curling::test
