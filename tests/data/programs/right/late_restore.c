/* Two functions that call each other. The board is copied back before each throw, not after it. */
#include <stdio.h>
#include <string.h>
char now[20][20];
int w, h, low;
void rest(int y, int x, int n);
void push(int y, int x, int dy, int dx, int n) {
  for (int far = 0; y + dy >= 0 && y + dy < h && x + dx >= 0 && x + dx < w; far++, y += dy, x += dx) {
    if (now[y + dy][x + dx] == 3 && n < low) low = n;
    if (now[y + dy][x + dx] == 3) return;
    if (now[y + dy][x + dx] != 1) continue;
    if (far == 0) return;
    now[y + dy][x + dx] = 0;
    rest(y, x, n);
    return;
  }
}
void rest(int y, int x, int n) {
  /*spy 1, y, x, now[R][C] == 1, low*/
  char saved[20][20];
  memcpy(saved, now, sizeof now);
  for (int d = 0; d < 4 && n + 1 < low; d++) {
    memcpy(now, saved, sizeof now);
    push(y, x, (d - 1) % 2, (d - 2) % 2, n + 1);
  }
}
int main(void) {
  int start = 0, v;
  while (scanf("%d %d", &w, &h) == 2 && w) {
    for (int i = 0; i < w * h; i++) {
      scanf("%d", &v);
      now[i / w][i % w] = v;
      if (v == 2) start = i;
    }
    low = 11;
    rest(start / w, start % w, 0);
    printf("%d\n", low == 11 ? -1 : low);
  }
  return 0;
}
