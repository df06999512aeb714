/* The cell is one number in a flat array with a border, and the search returns the throws that remain. */
#include <stdio.h>
#define SIDE 22
#define OUT 4
int cell[SIDE * SIDE];
int step[4] = {1, -1, SIDE, -SIDE};

int go(int pos, int used) {
  /*spy 1, pos / SIDE - 1, pos % SIDE - 1, cell[(R + 1) * SIDE + C + 1] == 1, 0*/
  int best = 99;
  int d;
  if (used == 10) return best;
  for (d = 0; d < 4; d++) {
    int p = pos + step[d];
    int rest;
    if (cell[p] == 1) continue;
    while (cell[p] == 0 || cell[p] == 2) {
      p += step[d];
    }
    if (cell[p] == OUT) continue;
    if (cell[p] == 3) return 1;
    cell[p] = 0;
    rest = go(p - step[d], used + 1);
    cell[p] = 1;
    if (rest + 1 < best) best = rest + 1;
  }
  return best;
}

int main(void) {
  int w, h, i, j, ans;
  int start = 0;
  while (scanf("%d %d", &w, &h) == 2 && w > 0) {
    for (i = 0; i < SIDE * SIDE; i++) cell[i] = OUT;
    for (i = 1; i <= h; i++) {
      for (j = 1; j <= w; j++) {
        scanf("%d", &cell[i * SIDE + j]);
        if (cell[i * SIDE + j] == 2) start = i * SIDE + j;
      }
    }
    ans = go(start, 0);
    printf("%d\n", ans > 10 ? -1 : ans);
  }
  return 0;
}
