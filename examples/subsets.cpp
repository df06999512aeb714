#include <iostream>
#include <vector>

std::vector<int> items;
std::vector<int> chosen;

void printChosen() {
  std::cout << "{ ";
  for (int item : chosen) std::cout << item << " ";
  std::cout << "}\n";
}

void subsets(std::size_t i) {
  if (i == items.size()) {
    printChosen();
    return;
  }
  chosen.push_back(items[i]);  // Choose.
  subsets(i + 1);              // Explore.
  chosen.pop_back();           // Undo.
  subsets(i + 1);
}

int main() {
  int item = 0;
  while (std::cin >> item) items.push_back(item);
  subsets(0);
}
