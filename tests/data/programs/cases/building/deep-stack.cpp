#include <cstdio>
struct Board {
  int at[505][505];
};
int w, h, best;
Board first;
const int dr[4] = {0, -1, 0, 1}, dc[4] = {-1, 0, 1, 0};
bool inside(int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; }
void go(Board board, int r, int c, int used) {
  auto& g = board.at;
  if (used + 1 >= best) return;
  for (int d = 0; d < 4; d++) {
    int a = r + dr[d], b = c + dc[d];
    if (!inside(a, b) || g[a][b] == 1) continue;
    while (inside(a, b) && g[a][b] != 1 && g[a][b] != 3) a += dr[d], b += dc[d];
    if (!inside(a, b)) continue;
    if (g[a][b] == 3) {
      best = used + 1;
      return;
    }
    g[a][b] = 0;
    go(board, a - dr[d], b - dc[d], used + 1);
    g[a][b] = 1;
  }
}
int main() {
  auto& g = first.at;
  while (scanf("%d %d", &w, &h) == 2 && w) {
    int sr = 0, sc = 0;
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++) {
        scanf("%d", &g[r][c]);
        if (g[r][c] == 2) sr = r, sc = c;
      }
    best = 11;
    go(first, sr, sc, 0);
    printf("%d\n", best > 10 ? -1 : best);
  }
  return 0;
}
