/* The search returns the total number of throws, or INF. */
#include <stdio.h>
#define INF 100
int w, h;
int map[20][20];
int dx[4] = {0, 0, -1, 1};
int dy[4] = {-1, 1, 0, 0};

int dfs(int x, int y, int depth) {
  /*spy 1, y, x, map[R][C] == 1, 0*/
  int best = INF;
  if (depth >= 10) return INF;
  for (int i = 0; i < 4; i++) {
    int nx = x;
    int ny = y;
    int moved = 0;
    while (1) {
      nx += dx[i];
      ny += dy[i];
      if (nx < 0 || nx >= w || ny < 0 || ny >= h) break;
      if (map[ny][nx] == 3) return depth + 1;
      if (map[ny][nx] == 1) {
        if (moved == 0) break;
        map[ny][nx] = 0;
        int result = dfs(nx - dx[i], ny - dy[i], depth + 1);
        map[ny][nx] = 1;
        if (result < best) best = result;
        break;
      }
      moved = 1;
    }
  }
  return best;
}

int main(void) {
  int sx = 0, sy = 0;
  while (1) {
    scanf("%d %d", &w, &h);
    if (w == 0 && h == 0) break;
    for (int i = 0; i < h; i++) {
      for (int j = 0; j < w; j++) {
        scanf("%d", &map[i][j]);
        if (map[i][j] == 2) {
          sx = j;
          sy = i;
        }
      }
    }
    int ans = dfs(sx, sy, 0);
    if (ans == INF) ans = -1;
    printf("%d\n", ans);
  }
  return 0;
}
