#include <bits/stdc++.h>
using namespace std;
enum { ICE, BLOCK, START, GOAL, OUT };
const int L = -1, U = -22, R = 1, D = 22;
int cell[22 * 22], best;
void search(int stone, int depth) {
  for (int dir : {L, U, R, D}) {
    int at = stone + dir;
    if (cell[at] == BLOCK) continue;
    while (cell[at] == ICE) at += dir;
    if (cell[at] == OUT) continue;
    if (cell[at] == GOAL) {
      best = min(best, depth);
      continue;
    }
    int stop = at - dir;
    cell[at] = ICE;
    if (depth < 10) search(stop, depth + 1);
  }
}

int main() {
  int w, h;
  while (cin >> w >> h && w) {
    fill(cell, cell + 22 * 22, OUT);
    int s = 0;
    for (int r = 1; r <= h; r++)
      for (int c = 1; c <= w; c++) {
        cin >> cell[r * 22 + c];
        if (cell[r * 22 + c] == START) s = r * 22 + c, cell[s] = ICE;
      }
    best = 11;
    search(s, 1);
    cout << (best > 10 ? -1 : best) << "\n";
  }
}
