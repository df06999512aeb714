// A lambda behind std::function that captures a board of bools, and makes a call at the goal too.
#include <cstdio>
#include <functional>
#include <vector>
int main() {
  int w, h;
  while (scanf("%d %d", &w, &h) == 2 && w) {
    std::vector<std::vector<bool>> wall(h, std::vector<bool>(w));
    int sy = 0, sx = 0, gy = 0, gx = 0, ans = 11;
    for (int i = 0; i < h * w; i++) {
      int v;
      scanf("%d", &v);
      wall[i / w][i % w] = v == 1;
      if (v == 2) sy = i / w, sx = i % w;
      if (v == 3) gy = i / w, gx = i % w;
    }
    auto on = [&](int y, int x) { return y >= 0 && y < h && x >= 0 && x < w; };
    std::function<void(int, int, int)> rec = [&](int cnt, int y, int x) {
      /*spy 1, y, x, wall.at(R).at(C), ans*/
      if (y == gy && x == gx) ans = cnt;
      int step[] = {0, 1, 0, -1, 0};
      for (int d = 0; d < 4 && cnt + 1 < ans; d++) {
        int ny = y, nx = x;
        while (on(ny, nx) && !wall[ny][nx] && !(ny == gy && nx == gx)) ny += step[d], nx += step[d + 1];
        if (!on(ny, nx)) continue;
        if (!wall[ny][nx]) {
          rec(cnt + 1, ny, nx);
        } else if (ny - step[d] != y || nx - step[d + 1] != x) {
          wall[ny][nx] = false;
          rec(cnt + 1, ny - step[d], nx - step[d + 1]);
          wall[ny][nx] = true;
        }
      }
    };
    rec(0, sy, sx);
    printf("%d\n", ans == 11 ? -1 : ans);
  }
}
