/* This program has C's kinds of values, and reaches them through pointers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    int value;
    struct node *next;
};
enum side { LEFT, RIGHT };

int table[1000][1000];
const char *greeting = "hello";

void swap(int *a, int *b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}

void mark(int **grid, int size, int square[size][size]) {
    grid[1][0] = 5;
    square[0][1] = 6;
}

float third(char *text, unsigned char byte, enum side side) {
    text[0] = 'b';
    return 0.1f;
}

int main(void) {
    int size;
    scanf("%d", &size);
    int row[3];
    row[1] = 7;
    row[2] = 8;
    swap(&row[1], &row[2]);
    int square[size][size];
    int **grid = malloc(size * sizeof *grid);
    for (int i = 0; i < size; i++) grid[i] = calloc(size, sizeof **grid);
    mark(grid, size, square);
    int *grown = malloc(2 * sizeof *grown);
    grown[0] = 1;
    grown = realloc(grown, 3 * sizeof *grown);
    free(grown);
    char word[8];
    strcpy(word, "cat");
    third(word, 249, RIGHT);
    struct node last = {2, NULL};
    struct node *walker = &last;
    walker->value = 3;
    walker = walker->next;
    table[2][3] = 4;
    printf("%s", word);
    return 0;
}
