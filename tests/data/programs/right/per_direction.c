/* A call is one throw, so each stop has up to four. */
#include <stdio.h>
int f[20][20], w, h, mini;
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
void shoot(int x, int y, int d, int n) {
  /*spy 1, y, x, f[R][C] == 1, mini*/
  int moved = 0;
  for (;; moved = 1) {
    int nx = x + dx[d], ny = y + dy[d];
    if (nx < 0 || nx >= w || ny < 0 || ny >= h) return;
    if (f[ny][nx] == 3) {
      mini = n;
      return;
    }
    if (f[ny][nx] == 1) break;
    x = nx, y = ny;
  }
  if (!moved) return;
  f[y + dy[d]][x + dx[d]] = 0;
  for (int e = 0; e < 4; e++)
    if (n + 1 < mini) shoot(x, y, e, n + 1);
  f[y + dy[d]][x + dx[d]] = 1;
}
int main(void) {
  int x0 = 0, y0 = 0;
  while (scanf("%d %d", &w, &h) == 2 && w) {
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++) {
        scanf("%d", &f[y][x]);
        if (f[y][x] == 2) x0 = x, y0 = y;
      }
    mini = 11;
    for (int d = 0; d < 4; d++)
      if (mini > 1) shoot(x0, y0, d, 1);
    printf("%d\n", mini == 11 ? -1 : mini);
  }
  return 0;
}
