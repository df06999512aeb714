// No two rows of a table, and no two files of a folder, may have the same name.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "general/language/characters.h"

namespace curling {

// A second "Li Wei" becomes "Li Wei (2)", or gets the next number if someone has that name. Case makes no difference.
// `nameIn` gives a reference to an item's name.
template <class Item, class NameIn = std::identity>
void numberEqualNames(std::vector<Item>& items, const NameIn& nameIn = {}) {
  std::set<std::string> taken;
  std::vector<std::string*> repeated;
  for (Item& item : items) {
    std::string& name = std::invoke(nameIn, item);
    if (!taken.insert(inLowerCase(name)).second) repeated.push_back(&name);
  }
  for (std::string* const name : repeated) {
    const std::string plain = *name;
    for (int number = 2; !taken.insert(inLowerCase(*name)).second; ++number)
      *name = plain + " (" + std::to_string(number) + ")";
  }
}

}  // namespace curling
