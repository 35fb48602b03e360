/* A contestant's Minesweeper solution. Its argument names the one mistake to make, if any. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *mistake = "";
static char grid[102][102];
static int rows, columns;

/* It is asked several times for each cell, so the first letter saves most of the time. */
static int makes(const char *name) { return *mistake == *name && !strcmp(mistake, name); }

static int is_mine(int row, int column) {
    if (makes("wraps-around")) column = (column - 1 + columns) % columns + 1;
    if (makes("row-against-columns") && row > columns) return 0;
    if (makes("top-row-skipped") && row == 1) return 0;
    if (makes("sample-bounds") && (row > 4 || column > 4)) return 0;
    /* Where column 100 of a [100][100] array really lies. */
    if (makes("array-of-100") && column == 0 && row > 0) return grid[row - 1][100] == '*';
    return grid[row][column] == '*';
}

static int count(int row, int column) {
    int total = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            if ((!down && !right) || (makes("no-diagonals") && down && right)) continue;
            total += is_mine(row + down, column + right) * (makes("row-counted-twice") && !down ? 2 : 1);
        }
    return total;
}

int main(int argc, char **argv) {
    if (argc > 1) mistake = argv[1];
    for (int field = 1; scanf("%d %d", &rows, &columns) == 2 && rows; field++) {
        if (makes("only-the-first") && field > 1) break;
        if (makes("sides-swapped")) {
            int first = rows;
            rows = columns, columns = first;
        }
        if (!makes("not-cleared")) memset(grid, 0, sizeof grid);
        for (int row = 1; row <= rows; row++)
            for (int column = 1; column <= columns; column++)
                if (scanf(" %c", &grid[row][column]) != 1) return 0;
        if (makes("crashes-on-one-column") && columns == 1 && rows > 1) abort();
        while (makes("hangs-on-an-eight") && count(2, 2) == 8) {}
        if (field > 1 && !makes("no-blank-between") && !makes("blank-after-last")) puts("");
        if (makes("one-digit-number")) printf("Field #%c:\n", '0' + field);
        else printf(makes("misspelt-label") ? "Feild #%d:\n" : "Field #%d:\n", makes("number-not-stepped") ? 1 : makes("char-counter") ? (signed char)field : field);
        for (int row = 1; row <= rows; row += !makes("row-not-stepped")) {
            for (int column = 1; column <= columns - makes("last-column-lost"); column++)
                putchar(grid[row][column] == '*' && !makes("mine-overwritten") ? '*' : '0' + count(row, column));
            puts(makes("trailing-blank") ? " " : "");
        }
        if (makes("blank-after-last")) puts("");
    }
    return 0;
}
