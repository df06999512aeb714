// Each of the four directions has its own copy of the code.
#include <iostream>
using namespace std;
int a[20][20];
int w, h, ans;

void dfs(int y, int x, int cnt) {
  /*spy 1, y, x, a[R][C] == 1, ans*/
  if (cnt >= ans) return;
  int ny = y - 1;
  while (ny >= 0 && a[ny][x] == 0) ny--;
  if (ny >= 0 && a[ny][x] == 3) ans = min(ans, cnt);
  if (ny >= 0 && a[ny][x] == 1 && ny != y - 1) {
    a[ny][x] = 0;
    dfs(ny + 1, x, cnt + 1);
    a[ny][x] = 1;
  }
  ny = y + 1;
  while (ny < h && a[ny][x] == 0) ny++;
  if (ny < h && a[ny][x] == 3) ans = min(ans, cnt);
  if (ny < h && a[ny][x] == 1 && ny != y + 1) {
    a[ny][x] = 0;
    dfs(ny - 1, x, cnt + 1);
    a[ny][x] = 1;
  }
  int nx = x - 1;
  while (nx >= 0 && a[y][nx] == 0) nx--;
  if (nx >= 0 && a[y][nx] == 3) ans = min(ans, cnt);
  if (nx >= 0 && a[y][nx] == 1 && nx != x - 1) {
    a[y][nx] = 0;
    dfs(y, nx + 1, cnt + 1);
    a[y][nx] = 1;
  }
  nx = x + 1;
  while (nx < w && a[y][nx] == 0) nx++;
  if (nx < w && a[y][nx] == 3) ans = min(ans, cnt);
  if (nx < w && a[y][nx] == 1 && nx != x + 1) {
    a[y][nx] = 0;
    dfs(y, nx - 1, cnt + 1);
    a[y][nx] = 1;
  }
}

int main() {
  while (cin >> w >> h && w != 0) {
    int sy = 0, sx = 0;
    for (int i = 0; i < h; i++) {
      for (int j = 0; j < w; j++) {
        cin >> a[i][j];
        if (a[i][j] == 2) {
          sy = i;
          sx = j;
          a[i][j] = 0;
        }
      }
    }
    ans = 11;
    dfs(sy, sx, 1);
    if (ans == 11) ans = -1;
    cout << ans << endl;
  }
  return 0;
}
