/* Column before row from 1, a transposed array of chars with a border, and throws counted down. */
#include <stdio.h>
#include <string.h>
static char ice[24][24];
static int most_left;
static void slide(int left, int x, int y) {
  /*spy 1, y - 1, x - 1, ice[C + 1][R + 1] == '1', most_left*/
  static const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
  if (left == 0) return;
  for (int d = 0; d < 4; ++d) {
    int nx = x + dx[d], ny = y + dy[d];
    if (ice[nx][ny] == '1') continue;
    while (ice[nx][ny] == '0' || ice[nx][ny] == '2') nx += dx[d], ny += dy[d];
    if (ice[nx][ny] == '3' && left > most_left) most_left = left;
    if (ice[nx][ny] != '1') continue;
    ice[nx][ny] = '0';
    if (left - 1 > most_left) slide(left - 1, nx - dx[d], ny - dy[d]);
    ice[nx][ny] = '1';
  }
}
int main(void) {
  int w, h;
  while (scanf("%d%d", &w, &h) == 2 && h) {
    int sx = 1, sy = 1;
    memset(ice, '#', sizeof ice);
    for (int y = 1; y <= h; ++y)
      for (int x = 1; x <= w; ++x) {
        scanf(" %c", &ice[x][y]);
        if (ice[x][y] == '2') sx = x, sy = y;
      }
    most_left = 0;
    slide(10, sx, sy);
    printf("%d\n", most_left ? 11 - most_left : -1);
  }
  return 0;
}
