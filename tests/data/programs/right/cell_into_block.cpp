// One call for each cell, the block's included, with the first steps taken in main.
#include <cstdio>
enum { Ice, Block, Start, Goal, Edge };
int a[30][30], shortest;
const int di[] = {0, 0, -1, 1}, dj[] = {-1, 1, 0, 0};
void glide(int i, int j, int d, int count) {
  /*spy a[i][j] == Block ? 2 : a[i][j] == Goal, i - 1, j - 1, a[R + 1][C + 1] == 1, shortest*/
  if (a[i][j] == Edge) return;
  if (a[i][j] == Goal) {
    if (count < shortest) shortest = count;
    return;
  }
  if (a[i][j] != Block) return glide(i + di[d], j + dj[d], d, count);
  a[i][j] = Ice;
  for (int e = 0; e < 4 && count + 1 < shortest; e++) {
    int p = i - di[d] + di[e], q = j - dj[d] + dj[e];
    if (a[p][q] != Block) glide(p, q, e, count + 1);
  }
  a[i][j] = Block;
}
int main() {
  int w, h, si = 1, sj = 1;
  while (scanf("%d %d", &w, &h) == 2 && w) {
    for (int i = 0; i <= h + 1; i++)
      for (int j = 0; j <= w + 1; j++) {
        a[i][j] = Edge;
        if (i >= 1 && i <= h && j >= 1 && j <= w) scanf("%d", &a[i][j]);
        if (a[i][j] == Start) si = i, sj = j;
      }
    shortest = 11;
    for (int d = 0; d < 4; d++)
      if (a[si + di[d]][sj + dj[d]] != Block) glide(si + di[d], sj + dj[d], d, 1);
    printf("%d\n", shortest < 11 ? shortest : -1);
  }
}
