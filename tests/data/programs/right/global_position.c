/* The stone's cell in globals, and a flat array with rows of 32. */
#include <stdio.h>
short board[32 * 32];
int cols, rows, px, py, first_x, first_y, depth, found;
void throw_all(void) {
  /*spy 1, py, px, board[R * 32 + C] == 1, found*/
  int ox = px, oy = py;
  if (depth + 1 >= found) return;
  depth++;
  for (int d = 0; d < 4; d++) {
    int ax = (d == 0) - (d == 1), ay = (d == 2) - (d == 3);
    for (px = ox, py = oy; px + ax >= 0 && px + ax < cols && py + ay >= 0 && py + ay < rows; px += ax, py += ay) {
      int ahead = (py + ay) * 32 + px + ax;
      if (board[ahead] == 3 && depth < found) found = depth;
      if (board[ahead] == 1 && (px != ox || py != oy)) {
        board[ahead] = 0;
        throw_all();
        board[ahead] = 1;
      }
      if (board[ahead] % 2 == 1) break;
    }
  }
  depth--;
}
int main(void) {
  while (scanf("%d %d", &cols, &rows) == 2 && cols) {
    for (int y = 0; y < rows; y++)
      for (int x = 0; x < cols; x++) {
        scanf("%hd", &board[y * 32 + x]);
        if (board[y * 32 + x] == 2) first_x = x, first_y = y;
      }
    px = first_x, py = first_y;
    found = 11;
    throw_all();
    printf("%d\n", found == 11 ? -1 : found);
  }
  return 0;
}
