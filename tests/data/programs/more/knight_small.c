// input: 3 4
#include <stdio.h>

int rows, cols, moveNo = 0;
int board[5][5];
int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int tour(int x, int y)
{
    int k;
    moveNo++;
    board[x][y] = moveNo;
    if (moveNo == rows * cols)
        return 1;
    for (k = 0; k < 8; k++) {
        int nx = x + dx[k], ny = y + dy[k];
        if (nx >= 0 && nx < rows && ny >= 0 && ny < cols && board[nx][ny] == 0 && tour(nx, ny))
            return 1;
    }
    board[x][y] = 0;  // UNDO
    moveNo--;  // UNDO
    return 0;
}

int main(void)
{
    int i, j;
    scanf("%d %d", &rows, &cols);
    if (!tour(0, 0))
        printf("No tour\n");
    for (i = 0; i < rows; i++) {
        for (j = 0; j < cols; j++)
            printf("%3d", board[i][j]);
        printf("\n");
    }
    return 0;
}
