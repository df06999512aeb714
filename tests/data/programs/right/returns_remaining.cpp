// The search returns the throws that remain to the goal, and a helper tests the bounds.
#include <algorithm>
#include <cstdio>
using namespace std;

const int INF = 1000;
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int W, H;
int grid[25][25];

bool inside(int r, int c) { return r >= 0 && r < H && c >= 0 && c < W; }

int solve(int r, int c, int left) {
  /*spy 1, r, c, grid[R][C] == 1, 0*/
  if (left == 0) return INF;
  int res = INF;
  for (int d = 0; d < 4; d++) {
    int nr = r + DR[d];
    int nc = c + DC[d];
    if (!inside(nr, nc)) continue;
    if (grid[nr][nc] == 1) continue;
    while (inside(nr, nc) && grid[nr][nc] == 0) {
      nr += DR[d];
      nc += DC[d];
    }
    if (!inside(nr, nc)) continue;
    if (grid[nr][nc] == 3) return 1;
    grid[nr][nc] = 0;
    res = min(res, solve(nr - DR[d], nc - DC[d], left - 1) + 1);
    grid[nr][nc] = 1;
  }
  return res;
}

int main() {
  while (scanf("%d %d", &W, &H) == 2 && W != 0) {
    int sr = 0, sc = 0;
    for (int r = 0; r < H; r++) {
      for (int c = 0; c < W; c++) {
        scanf("%d", &grid[r][c]);
        if (grid[r][c] == 2) {
          sr = r;
          sc = c;
          grid[r][c] = 0;
        }
      }
    }
    int ans = solve(sr, sc, 10);
    printf("%d\n", ans >= INF ? -1 : ans);
  }
  return 0;
}
