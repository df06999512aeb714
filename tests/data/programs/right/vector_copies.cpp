// A vector of vectors copied at each call, the block removed inside the call, and the answer returned.
#include <bits/stdc++.h>
using namespace std;
const int INF = 1000;
int fewest(vector<vector<int>> grid, int r, int c, int hitRow, int hitCol, int allowed) {
  /*spy 1, r, c, grid.at(R).at(C) == 1, 0*/
  if (hitRow >= 0) grid[hitRow][hitCol] = 0;
  int rows = grid.size(), cols = grid[0].size(), result = INF;
  int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
  for (int d = 0; d < 4 && allowed > 0; d++) {
    for (int y = r + dr[d], x = c + dc[d], moved = 0; y >= 0 && y < rows && x >= 0 && x < cols;
         y += dr[d], x += dc[d], moved++) {
      if (grid[y][x] == 3) return 1;
      if (grid[y][x] != 1) continue;
      if (moved > 0) result = min(result, 1 + fewest(grid, y - dr[d], x - dc[d], y, x, min(allowed, result - 1) - 1));
      break;
    }
  }
  return result;
}
int main() {
  int w, h;
  while (cin >> w >> h && w) {
    vector<vector<int>> grid(h, vector<int>(w));
    int r = 0, c = 0;
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++) {
        cin >> grid[y][x];
        if (grid[y][x] == 2) r = y, c = x;
      }
    int answer = fewest(grid, r, c, -1, -1, 10);
    cout << (answer >= INF ? -1 : answer) << endl;
  }
}
