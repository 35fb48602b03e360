/* It reads a file, which a course allows, and it forgets the diagonals. */
#include <stdio.h>

static char map[100][101];
static int rows, columns;

static int mine(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < columns && map[r][c] == '*';
}

int main(void) {
    FILE *in = fopen("mines.txt", "r");
    int count = 0;
    while (in && fscanf(in, "%d %d", &rows, &columns) == 2 && rows) {
        for (int r = 0; r < rows; r++) fscanf(in, "%100s", map[r]);
        if (count++) puts("");
        printf("Field #%d:\n", count);
        for (int r = 0; r < rows; r++, puts("")) {
            for (int c = 0; c < columns; c++) {
                int hint = mine(r - 1, c) + mine(r + 1, c) + mine(r, c - 1) + mine(r, c + 1);
                putchar(mine(r, c) ? '*' : '0' + hint);
            }
        }
    }
}
