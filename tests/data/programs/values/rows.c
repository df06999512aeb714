/* Rows of characters hold either the cells of a grid or texts. */
#include <string.h>

char cells[2][3];

void look(void) {}

int main(void) {
    char names[2][4];
    strcpy(names[0], "ab");
    cells[0][1] = 1;
    cells[0][1] = 0;
    strcpy(names[1], "cd");
    look();
    return 0;
}
