/* The C library's tmpfile() ignores TMPDIR, and a sealed run cannot write in /tmp. This one takes
   its place. It is compiled as C or as C++, with the solution's flags. */
#define _GNU_SOURCE 1
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int file = mkstemp(name);
    if (file < 0) return NULL;
    unlink(name);
    return fdopen(file, "w+b");
}
