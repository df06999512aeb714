#include <iostream>
#include <string>
#include <vector>

const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {1, 0, -1, 0};
int n;
std::vector<std::string> maze;

int paths(int r, int c) {
  if (r == n - 1 && c == n - 1) return 1;
  maze[r][c] = '*';
  int found = 0;
  for (int d = 0; d < 4; d++) {
    int y = r + dr[d];
    int x = c + dc[d];
    if (y < 0 || y >= n || x < 0 || x >= n) continue;
    if (maze[y][x] == '.') found += paths(y, x);
  }
  maze[r][c] = '.';
  return found;
}

int main() {
  std::cin >> n;
  maze.resize(n);
  for (std::string& row : maze) std::cin >> row;
  std::cout << paths(0, 0) << "\n";
}
