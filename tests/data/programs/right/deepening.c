/* Iterative deepening on an array that is an argument. It leaves at the first goal without restoring anything. */
#include <stdio.h>
int wins(int w, int h, int s[h][w], int row, int col, int spare) {
  /*spy 1, row, col, s[R][C] == 1, 0*/
  if (spare == 0) return 0;
  for (int k = 0; k < 4; k++) {
    int u = k == 0 ? -1 : k == 1, v = k == 2 ? -1 : k == 3;
    int r = row + u, c = col + v;
    while (r >= 0 && r < h && c >= 0 && c < w && s[r][c] % 2 == 0) r += u, c += v;
    if (r < 0 || r >= h || c < 0 || c >= w) continue;
    if (s[r][c] == 3) return 1;
    if (r - u == row && c - v == col) continue;
    s[r][c] = 0;
    if (wins(w, h, s, r - u, c - v, spare - 1)) return 1;
    s[r][c] = 1;
  }
  return 0;
}
int main(void) {
  int w, h;
  while (scanf("%d %d", &w, &h) == 2 && w) {
    int s[h][w], row = 0, col = 0, limit = 1;
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++) {
        scanf("%d", &s[r][c]);
        if (s[r][c] == 2) row = r, col = c;
      }
    while (limit <= 10 && !wins(w, h, s, row, col, limit)) limit++;
    printf("%d\n", limit <= 10 ? limit : -1);
  }
  return 0;
}
