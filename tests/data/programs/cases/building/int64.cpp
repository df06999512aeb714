#include <stdio.h>
#include <string.h>
int g[25][25], w, h, best, sr, sc, seen[25][25];
__int64 calls;
int dr[4] = {0, -1, 0, 1}, dc[4] = {-1, 0, 1, 0};
int in(int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; }
void go(int r, int c, int n) { /* n throws used */
  if (n >= 10) return;
  for (int d = 0; d < 4; d++) {
    int y = r + dr[d], x = c + dc[d];
    if (!in(y, x) || g[y][x] == 1) continue;
    while (in(y, x) && g[y][x] == 0) y += dr[d], x += dc[d];
    if (!in(y, x)) continue;
    if (g[y][x] == 3) {
      if (n + 1 < best) best = n + 1;
      continue;
    }
    g[y][x] = 0;
    go(y - dr[d], x - dc[d], n + 1);
    g[y][x] = 1;
  }
}
int main(void) {
  while (scanf("%d %d", &w, &h) == 2 && w) {
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++) {
        scanf("%d", &g[r][c]);
        if (g[r][c] == 2) sr = r, sc = c, g[r][c] = 0;
      }
    best = 99;
    go(sr, sc, 0);
    printf("%d\n", best == 99 ? -1 : best);
  }
  return 0;
}
