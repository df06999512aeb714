/* A global array, row before column from 0, the block removed before the call, and a bound. */
#include <stdio.h>
int field[21][21], width, height, least;
const int down[4] = {1, -1, 0, 0}, right[4] = {0, 0, 1, -1};
int inside(int i, int j) { return 0 <= i && i < height && 0 <= j && j < width; }
void search(int i, int j, int used) {
  /*spy 1, i, j, field[R][C] == 1, least*/
  if (used + 1 >= least) return;
  for (int k = 0; k < 4; k++) {
    int a = i, b = j;
    while (inside(a + down[k], b + right[k]) && field[a + down[k]][b + right[k]] == 0) {
      a += down[k];
      b += right[k];
    }
    int p = a + down[k], q = b + right[k];
    if (!inside(p, q)) continue;
    if (field[p][q] == 3) {
      least = used + 1;
      return;
    }
    if (a == i && b == j) continue;
    field[p][q] = 0;
    search(a, b, used + 1);
    field[p][q] = 1;
  }
}
int main(void) {
  while (scanf("%d %d", &width, &height) == 2 && width > 0) {
    int si = 0, sj = 0;
    for (int i = 0; i < height; i++)
      for (int j = 0; j < width; j++) {
        scanf("%d", &field[i][j]);
        if (field[i][j] == 2) si = i, sj = j, field[i][j] = 0;
      }
    least = 11;
    search(si, sj, 0);
    printf("%d\n", least > 10 ? -1 : least);
  }
  return 0;
}
