#include <iostream>
#include <vector>

int target;
std::vector<int> numbers;
std::vector<int> chosen;

void printChosen() {
  for (int x : chosen) std::cout << x << " ";
  std::cout << "\n";
}

void search(std::size_t i, int total) {
  // With no negative number, the total only grows.
  if (total > target) return;
  if (i == numbers.size()) {
    if (total == target) printChosen();
    return;
  }
  chosen.push_back(numbers[i]);
  search(i + 1, total + numbers[i]);
  chosen.pop_back();
  search(i + 1, total);
}

int main() {
  std::cin >> target;
  int x = 0;
  while (std::cin >> x) numbers.push_back(x);
  search(0, 0);
}
