/* Right. Each mine adds one to the cells around it. */
#include <stdio.h>

int main(void) {
    int height, width;
    for (int number = 1; scanf("%d %d", &height, &width) == 2 && height > 0; number++) {
        int hints[102][102] = {{0}};
        for (int y = 1; y <= height; y++) {
            for (int x = 1; x <= width; x++) {
                char cell;
                scanf(" %c", &cell);
                if (cell != '*') continue;
                for (int near = 0; near < 9; near++) hints[y - 1 + near / 3][x - 1 + near % 3]++;
                hints[y][x] = -100;
            }
        }
        printf("%sField #%d:\n", number > 1 ? "\n" : "", number);
        for (int y = 1; y <= height; y++) {
            for (int x = 1; x <= width; x++) putchar(hints[y][x] < 0 ? '*' : '0' + hints[y][x]);
            putchar('\n');
        }
    }
}
