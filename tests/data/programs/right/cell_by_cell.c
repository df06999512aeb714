/* One call for each cell of a slide, and one more where the stone rests. */
#include <stdio.h>
int m[22][22], W, H, ans;
int vy[4] = {-1, 0, 1, 0}, vx[4] = {0, 1, 0, -1};
int look(int y, int x) { return y < 0 || y >= H || x < 0 || x >= W ? -1 : m[y][x]; }
void move(int y, int x, int dir, int t) {
  /*spy dir < 0 || look(y, x) == 3, y, x, m[R][C] == 1, ans*/
  if (dir < 0) {
    for (int d = 0; d < 4; d++)
      if (t + 1 < ans && look(y + vy[d], x + vx[d]) != 1) move(y + vy[d], x + vx[d], d, t + 1);
  } else if (look(y, x) == 3) {
    ans = t;
  } else if (look(y, x) >= 0 && look(y + vy[dir], x + vx[dir]) == 1) {
    m[y + vy[dir]][x + vx[dir]] = 0;
    move(y, x, -1, t);
    m[y + vy[dir]][x + vx[dir]] = 1;
  } else if (look(y, x) >= 0) {
    move(y + vy[dir], x + vx[dir], dir, t);
  }
}
int main(void) {
  while (scanf("%d %d", &W, &H) == 2 && W) {
    int s = 0;
    for (int i = 0; i < W * H; i++) {
      scanf("%d", &m[i / W][i % W]);
      if (m[i / W][i % W] == 2) s = i;
    }
    ans = 11;
    move(s / W, s % W, -1, 0);
    printf("%d\n", ans == 11 ? -1 : ans);
  }
  return 0;
}
