#include <bits/stdc++.h>
using namespace std;

int W, H, ans;
int a[21][21];
int dx[] = {1, -1, 0, 0};
int dy[] = {0, 0, 1, -1};

bool inside(int x, int y) { return x >= 0 && x < W && y >= 0 && y < H; }

void dfs(int x, int y, int cnt) {
  if (cnt >= 10 || cnt >= ans) return;
  int nx = x, ny = y;
  for (int i = 0; i < 4; i++) {
    if (inside(x + dx[i], y + dy[i]) && a[y + dy[i]][x + dx[i]] == 1) continue;
    while (true) {
      nx += dx[i];
      ny += dy[i];
      if (!inside(nx, ny)) {
        nx = x;
        ny = y;
        break;
      }
      if (a[ny][nx] == 3) {
        ans = min(ans, cnt + 1);
        return;
      }
      if (a[ny][nx] == 1) {
        a[ny][nx] = 0;
        dfs(nx - dx[i], ny - dy[i], cnt + 1);
        a[ny][nx] = 1;
        break;
      }
    }
  }
}

int main() {
  while (cin >> W >> H, W) {
    int sx, sy;
    for (int i = 0; i < H; i++)
      for (int j = 0; j < W; j++) {
        cin >> a[i][j];
        if (a[i][j] == 2) {
          sx = j;
          sy = i;
        }
      }
    ans = 11;
    dfs(sx, sy, 0);
    cout << (ans == 11 ? -1 : ans) << endl;
  }
}
