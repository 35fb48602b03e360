/* What HUSTOJ does to a program. It is compiled as C or as C++, with the solution's flags. */
#define _GNU_SOURCE 1
#include <stdio.h>
#include <stdlib.h>

/* The judge does not allow the system call `wait4`. */
__attribute__((weak)) int system(const char *command) {
    (void)command;
    fflush(stdout);
    fputs("this judge does not allow `system`; take the call out\n", stderr);
    abort();
}

#ifdef __linux__
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The judge counts address space, whose peak only a living process knows. A cap on it would
   only make the program crash, with no sign of why. These are bare system calls, since a
   solution may have its own `read`, or have damaged the heap. */
__attribute__((destructor)) static void save_status(void) {
    char status[4096];
    long from = syscall(SYS_openat, AT_FDCWD, "/proc/self/status", O_RDONLY);
    long to = syscall(SYS_openat, AT_FDCWD, getenv("SAVED_STATUS"), O_WRONLY | O_CREAT, 0600);
    syscall(SYS_write, to, status, syscall(SYS_read, from, status, sizeof status));
}
#endif
