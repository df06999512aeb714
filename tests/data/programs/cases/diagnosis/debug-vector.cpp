#define _GLIBCXX_DEBUG
#include <bits/stdc++.h>
using namespace std;
int main() {
  int w, h;
  while (cin >> w >> h, w) {
    vector<vector<int>> g(h, vector<int>(w));
    int sr = 0, sc = 0, best = 99;
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++) {
        cin >> g[r][c];
        if (g[r][c] == 2) sr = r, sc = c, g[r][c] = 0;
      }
    int dr[4] = {0, -1, 0, 1}, dc[4] = {-1, 0, 1, 0};
    auto in = [&](int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; };
    auto go = [&](auto&& self, int r, int c, int n) -> void {
      if (n >= 10) return;
      for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (!in(y, x) || g[y][x] == 1) continue;
        while (in(y, x) && g[y][x] == 0) y += dr[d], x += dc[d];
        if (!in(y, x)) continue;
        if (g[y][x] == 3) {
          best = min(best, n + 1);
          continue;
        }
        g[y][x] = 0;
        self(self, y - dr[d], x - dc[d], n + 1);
      }
    };
    go(go, sr, sc, 0);
    cout << (best == 99 ? -1 : best) << endl;
  }
}
