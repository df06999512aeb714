#include <conio.h>
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
struct Step {
  int dy, dx;
};
static const Step steps[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
static vector<vector<int> > ice;
static int rows, cols;
static int shortest(int y, int x, int nth) {
  int least = 1000;
  if (nth > 10) return least;
  for (int k = 0; k < 4; ++k) {
    Step s = steps[k];
    for (int len = 1;; ++len) {
      int py = y + s.dy * len, px = x + s.dx * len;
      if (py < 0 || px < 0 || py >= rows || px >= cols) break;
      if (ice[py][px] == 3) return nth;
      if (ice[py][px] != 1) continue;
      if (len > 1) {
        ice[py][px] = 0;
        least = min(least, shortest(py - s.dy, px - s.dx, nth + 1));
        ice[py][px] = 1;
      }
      break;
    }
  }
  return least;
}
int main() {
  while (cin >> cols >> rows && cols > 0) {
    ice.assign(rows, vector<int>(cols));
    int sy = 0, sx = 0;
    for (int y = 0; y < rows; ++y)
      for (int x = 0; x < cols; ++x) {
        cin >> ice[y][x];
        if (ice[y][x] == 2) {
          sy = y;
          sx = x;
        }
      }
    int got = shortest(sy, sx, 1);
    cout << (got == 1000 ? -1 : got) << endl;
  }
  getch();
}
