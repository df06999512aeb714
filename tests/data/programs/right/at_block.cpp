// A call is given the block's cell and steps back from it. The rows are on the heap.
#include <cstdio>
int** stage;
int n, m, opt;
const int ddr[5] = {0, 1, 0, -1, 0}, ddc[5] = {1, 0, -1, 0, 0};
void hit(int br, int bc, int came, int k) {
  /*spy k > 0 || came < 4 ? 2 : 1, br, bc, stage[R][C] == 1, opt*/
  int was = stage[br][bc];
  stage[br][bc] = 0;
  for (int d = 0; d < 4 && k + 1 < opt; d++) {
    int r = br - ddr[came], c = bc - ddc[came], len = 0;
    do {
      r += ddr[d], c += ddc[d], len++;
    } while (r >= 0 && r < n && c >= 0 && c < m && stage[r][c] != 1 && stage[r][c] != 3);
    if (r < 0 || r >= n || c < 0 || c >= m) continue;
    if (stage[r][c] == 3) opt = k + 1;
    if (stage[r][c] == 1 && len > 1) hit(r, c, d, k + 1);
  }
  stage[br][bc] = was;
}
int main() {
  while (scanf("%d %d", &m, &n) == 2 && m) {
    int r0 = 0, c0 = 0;
    stage = new int*[n];
    for (int r = 0; r < n; r++) {
      stage[r] = new int[m];
      for (int c = 0; c < m; c++) {
        scanf("%d", &stage[r][c]);
        if (stage[r][c] == 2) r0 = r, c0 = c;
      }
    }
    opt = 11;
    hit(r0, c0, 4, 0);
    printf("%d\n", opt > 10 ? -1 : opt);
  }
}
