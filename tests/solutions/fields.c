#include <stdio.h>
#include <string.h>

char grid[102][102];

int main(void) {
    int rows, columns, field = 0, row, column, down, right;
    /* start */
    while (scanf("%d %d", &rows, &columns) == 2 && rows) {
        memset(grid, 0, sizeof grid);
        for (row = 1; row <= rows; row++) scanf("%s", grid[row] + 1);
        if (field++) puts("");
        printf("Field #%d:\n", field);
        for (row = 1; row <= rows; row++) {
            for (column = 1; column <= columns; column++) {
                int count = 0;
                for (down = -1; down <= 1; down++)
                    for (right = -1; right <= 1; right++) count += grid[row + down][column + right] == '*';
                putchar(grid[row][column] == '*' ? '*' : '0' + count);
            }
            puts("");
        }
    }
    return 0;
}
