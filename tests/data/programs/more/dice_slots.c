// input: 3 6
#include <stdio.h>

void roll(int dice[], int i, int n, int left, int *count)
{
    if (i == n) {
        if (left == 0) {
            for (int j = 0; j < n; j++)
                printf("%d ", dice[j]);
            printf("\n");
            (*count)++;
        }
        return;
    }
    for (int face = 1; face <= 6 && face <= left; face++) {
        dice[i] = face;
        roll(dice, i + 1, n, left - face, count);
    }
}

int main()
{
    int dice[6] = {0};
    int n, sum, count = 0;
    scanf("%d %d", &n, &sum);
    roll(dice, 0, n, sum, &count);
    printf("%d ways\n", count);
    return 0;
}
