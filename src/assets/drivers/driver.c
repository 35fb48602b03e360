#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

#define main solution_main
#include "solution.c"
#undef main

enum { driver_returns = !__builtin_types_compatible_p(__typeof__(getHint(0, 0)), void) };
_Static_assert(driver_returns, "getHint must return its answer, not print it");

int main(void) {
    FILE *driver_answers = fopen(getenv("ANSWERS"), "w");
    char *driver_secret, *driver_guess;
    static char driver_line[2][1 << 20];
    while (scanf("%1048575s %1048575s", driver_line[0], driver_line[1]) == 2) {
        /* Copies of the exact size, so that the sanitizer sees a read past their end. */
        driver_secret = strdup(driver_line[0]);
        driver_guess = strdup(driver_line[1]);
        fprintf(driver_answers, "%s\n", getHint(driver_secret, driver_guess));
        fflush(driver_answers);
    }
    return 0;
}
