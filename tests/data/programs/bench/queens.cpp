#include <cstdio>

int n, queen[16];
bool cols[16], up[32], down[32];

int place(int row) {
  if (row == n) return 1;
  int found = 0;
  for (int c = 0; c < n; c++) {
    if (cols[c] || up[row + c] || down[row - c + n]) continue;
    queen[row] = c;
    cols[c] = up[row + c] = down[row - c + n] = true;
    found += place(row + 1);
    cols[c] = up[row + c] = down[row - c + n] = false;
  }
  return found;
}

int main() {
  scanf("%d", &n);
  printf("%d\n", place(0));
}
