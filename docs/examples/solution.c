/* Minesweeper, with one mistake. */
#include <stdio.h>

char grid[102][102];

int main(void) {
    int n, m, i, j, a, b, field = 0;
    while (scanf("%d %d", &n, &m) == 2 && n > 0) {
        for (i = 1; i <= n; i++) scanf("%s", grid[i] + 1);
        if (field > 0) printf("\n");
        printf("Field #%d:\n", ++field);
        for (i = 1; i <= n; i++) {
            for (j = 1; j <= m; j++) {
                int mines = 0;
                for (a = i - 1; a <= i + 1; a++)
                    for (b = j - 1; b <= j + 1; b++) mines += grid[a][b] == '*';
                putchar(grid[i][j] == '*' ? '*' : '0' + mines);
            }
            printf("\n");
        }
    }
    return 0;
}
