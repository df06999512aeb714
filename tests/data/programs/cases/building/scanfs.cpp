#include <cstdio>
#include <cstring>
int W, H, rink[20][20], fewest;
const int DR[4] = {0, 0, 1, -1}, DC[4] = {1, -1, 0, 0};
bool inside(int r, int c) { return r >= 0 && r < H && c >= 0 && c < W; }
void play(int r, int c, int used) {
  if (used == 10) return;
  for (int d = 0; d < 4; d++) {
    int a = r + DR[d], b = c + DC[d];
    if (!inside(a, b) || rink[a][b] == 1) continue;
    while (inside(a, b) && rink[a][b] != 1 && rink[a][b] != 3) {
      a += DR[d];
      b += DC[d];
    }
    if (!inside(a, b)) continue;
    if (rink[a][b] == 3) {
      if (used + 1 < fewest) fewest = used + 1;
      continue;
    }
    rink[a][b] = 0;
    play(a - DR[d], b - DC[d], used + 1);
    rink[a][b] = 1;
  }
}
int main() {
  while (scanf_s("%d %d", &W, &H) == 2 && W) {
    int r0 = 0, c0 = 0;
    for (int r = 0; r < H; r++)
      for (int c = 0; c < W; c++) {
        scanf_s("%d", &rink[r][c]);
        if (rink[r][c] == 2) r0 = r, c0 = c;
      }
    fewest = 99;
    play(r0, c0, 0);
    printf("%d\n", fewest == 99 ? -1 : fewest);
  }
  return 0;
}
