/* Says where each write to standard output comes from, in the form that program.rs reads. It needs
   glibc and AddressSanitizer, and is compiled as C or as C++, with the solution's flags. */
#include <sanitizer/common_interface_defs.h>
#include <stdio.h>
#include <unistd.h>
#ifdef __cplusplus
#include <iostream>
#endif

static void mark(void) { (void)!write(1, "\x1e\x1f\x1e", 3); }

static ssize_t watched_write(void *cookie, const char *bytes, size_t count) {
    (void)cookie;
    mark();
    __sanitizer_set_report_fd((void *)1);
    __sanitizer_print_stack_trace();
    __sanitizer_set_report_fd((void *)2);
    mark();
    (void)!write(1, bytes, count);
    mark();
    return count;
}

/* With a buffer, the statement that fills it would get the blame for the others. */
int setvbuf(FILE *stream, char *buffer, int mode, size_t size) {
    (void)stream, (void)buffer, (void)mode, (void)size;
    return 0;
}

#ifdef __cplusplus
struct WatchedBuffer : std::streambuf {
    std::streamsize xsputn(const char *bytes, std::streamsize count) { return watched_write(0, bytes, count); }

    int overflow(int character) {
        char byte = character;
        return watched_write(0, &byte, 1);
    }
};

/* It would put the library's own buffer back. */
bool std::ios_base::sync_with_stdio(bool) { return true; }
#endif

/* Declared here, since the headers hide `fopencookie` under most standards. */
struct stream_functions {
    void *read;
    ssize_t (*write)(void *, const char *, size_t);
    void *seek, *close;
};
FILE *open_stream(void *cookie, const char *mode, struct stream_functions functions) __asm__("fopencookie");

__attribute__((constructor(101))) static void watch(void) {
    struct stream_functions functions = {0, watched_write, 0, 0};
    stdout = open_stream(0, "w", functions);
    setbuf(stdout, 0);
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cout.rdbuf(new WatchedBuffer);
#endif
}
