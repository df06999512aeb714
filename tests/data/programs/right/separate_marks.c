/* The board never changes: broken blocks are marked in a second array. It also calls just off the board. */
#include <stdio.h>
int given[20][20], gone[20][20], w, h, result;
int out(int r, int c) { return r < 0 || c < 0 || r >= h || c >= w; }
int solid(int r, int c) { return !out(r, c) && given[r][c] == 1 && !gone[r][c]; }
void next(int r, int c, int n) {
  /*spy !out(r, c), r, c, solid(R, C), result*/
  if (out(r, c) || n + 1 >= result) return;
  for (int d = 0; d < 4; d++) {
    int dr = d < 2 ? 2 * d - 1 : 0, dc = d < 2 ? 0 : 2 * d - 5, y = r, x = c;
    if (solid(r + dr, c + dc)) continue;
    while (!out(y, x) && given[y][x] != 3 && !solid(y + dr, x + dc)) y += dr, x += dc;
    if (out(y, x)) {
      next(y, x, n + 1);
    } else if (given[y][x] == 3) {
      result = n + 1;
    } else {
      gone[y + dr][x + dc] = 1;
      next(y, x, n + 1);
      gone[y + dr][x + dc] = 0;
    }
  }
}
int main(void) {
  int r0 = 0, c0 = 0;
  while (scanf("%d %d", &w, &h) == 2 && w) {
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++) {
        scanf("%d", &given[r][c]);
        if (given[r][c] == 2) r0 = r, c0 = c;
      }
    result = 11;
    next(r0, c0, 0);
    printf("%d\n", result == 11 ? -1 : result);
  }
  return 0;
}
