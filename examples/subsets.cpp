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
  subsets(i + 1);              // Leave it out.
}

int main() {
  int n = 0;
  std::cin >> n;
  for (int item = 1; item <= n; item++) items.push_back(item);
  subsets(0);
}
