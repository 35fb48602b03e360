#include <stdio.h>
#include <string.h>

char grid[100][101];
int counts[100][100];

int main(void) {
    int n, m, i, j, a, b, field = 0;
    while (scanf("%d %d", &n, &m) == 2) {
        if (n == 0) break;
        for (i = 0; i < n; i++) scanf("%s", grid[i]);
        memset(counts, 0, sizeof counts);
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++)
                if (grid[i][j] == '*')
                    for (a = i - 1; a <= i + 1; a++)
                        for (b = j - 1; b <= j + 1; b++)
                            if (a >= 0 && a < n && b >= 0 && b < m) counts[a][b]++;
        if (field++) puts("");
        printf("Field #%d:\n", field);
        for (i = 0; i < n; i++) {
            for (j = 0; j < m; j++) putchar(grid[i][j] == '*' ? '*' : '0' + counts[i][j]);
            puts("");
        }
    }
    return 0;
}
