#include <stdio.h>

#define MAX_SIDE 100

static char grid[MAX_SIDE][MAX_SIDE + 1];

/* Reads a grid and prints its hints. Each cell looks at the 3x3 block around it,
 * cut off at the border; a safe cell adds nothing to its own count. */
static void solve(int rows, int columns) {
    char line[MAX_SIDE + 1];
    int row, column, r, c;
    for (row = 0; row < rows; row++)
        if (scanf("%100s", grid[row]) != 1) return;
    for (row = 0; row < rows; row++) {
        for (column = 0; column < columns; column++) {
            int mines = 0;
            for (r = row - 1; r <= row + 1; r++)
                for (c = column - 1; c <= column + 1; c++)
                    if (r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] == '*') mines++;
            line[column] = grid[row][column] == '*' ? '*' : (char)('0' + mines);
        }
        line[columns] = '\0';
        puts(line);
    }
}

int main(void) {
    //: usual
    int rows, columns, field;
    for (field = 1; scanf("%d %d", &rows, &columns) == 2 && rows > 0; field++) {
        /* The empty line goes between fields, not after the last. */
        if (field > 1) putchar('\n');
        printf("Field #%d:\n", field);
        solve(rows, columns);
    }
    //: other
    // int rows, columns;
    // if (scanf("%d %d", &rows, &columns) == 2) solve(rows, columns);
    //: both
    return 0;
}
