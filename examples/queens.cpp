#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queen;

bool isSafe(int row, int c) {
  for (int r = 0; r < row; r++) {
    int apart = std::abs(queen[r] - c);
    if (apart == 0 || apart == row - r) return false;
  }
  return true;
}

int place(int row) {
  if (row == n) {
    for (int c : queen) std::cout << c << " ";
    std::cout << "\n";
    return 1;
  }
  int found = 0;
  for (int c = 0; c < n; c++) {
    if (!isSafe(row, c)) continue;
    queen[row] = c;
    found += place(row + 1);
    queen[row] = -1;
  }
  return found;
}

int main() {
  std::cin >> n;
  queen.assign(n, -1);
  int found = place(0);
  std::cout << found << "\n";
}
