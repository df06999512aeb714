// A breadth-first search with a std::queue. Each entry has its own copy of the board.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct State {
  int x, y, steps;
  vector<vector<int> > board;
};
const int dx[4] = {-1, 1, 0, 0};
const int dy[4] = {0, 0, -1, 1};
int w, h;

int bfs(State first) {
  queue<State> q;
  q.push(first);
  while (!q.empty()) {
    State cur = q.front();
    q.pop();
    /*spy 1, cur.y, cur.x, cur.board.at(R).at(C) == 1, 0, cur.steps*/
    if (cur.steps == 10) continue;
    for (int d = 0; d < 4; d++) {
      int nx = cur.x + dx[d];
      int ny = cur.y + dy[d];
      int len = 0;
      while (nx >= 0 && nx < w && ny >= 0 && ny < h) {
        if (cur.board[ny][nx] == 3) return cur.steps + 1;
        if (cur.board[ny][nx] == 1) {
          if (len == 0) break;
          State next = cur;
          next.x = nx - dx[d];
          next.y = ny - dy[d];
          next.steps = cur.steps + 1;
          next.board[ny][nx] = 0;
          q.push(next);
          break;
        }
        nx += dx[d];
        ny += dy[d];
        len++;
      }
    }
  }
  return -1;
}

int main() {
  while (scanf("%d %d", &w, &h) == 2 && w != 0) {
    State start;
    start.steps = 0;
    start.board.assign(h, vector<int>(w));
    for (int i = 0; i < h; i++) {
      for (int j = 0; j < w; j++) {
        scanf("%d", &start.board[i][j]);
        if (start.board[i][j] == 2) {
          start.x = j;
          start.y = i;
        }
      }
    }
    printf("%d\n", bfs(start));
  }
  return 0;
}
