/* Visual Studio's checked functions, made of the standard ones. Most sizes go unchecked. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef int errno_t;
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define printf_s printf
#define fprintf_s fprintf
#define strtok_s strtok_r
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) ? 0 : errno)
#define freopen_s(file, name, mode, stream) ((*(file) = freopen(name, mode, stream)) ? 0 : errno)
#define scanf_s(...) checked_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(stream, ...) checked_scan(stream, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) checked_scan(NULL, text, __VA_ARGS__)

/* A size follows each pointer to characters. It is left out of the call to the standard function. */
static __inline__ int checked_scan(FILE *stream, const char *text, const char *format, ...) {
    void *to[8] = {0};
    const char *at = format;
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    while (count < 8 && (at = strchr(at, '%'))) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (is_stored) to[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("cs[", *at)) (void)va_arg(arguments, unsigned);
        if (*at) at++;
    }
    va_end(arguments);
    if (stream) return fscanf(stream, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
    return sscanf(text, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

static __inline__ char *gets_s(char *line, size_t size) {
    if (!fgets(line, size, stdin)) return NULL;
    line[strcspn(line, "\r\n")] = 0;
    return line;
}

static __inline__ errno_t strcpy_s(char *to, size_t size, const char *from) {
    return snprintf(to, size, "%s", from) < (int)size ? 0 : ERANGE;
}

static __inline__ errno_t strcat_s(char *to, size_t size, const char *from) {
    return strcpy_s(to + strlen(to), size - strlen(to), from);
}

#ifdef __cplusplus
/* C++ may leave out the size of an array. */
template <size_t N> char *gets_s(char (&line)[N]) { return gets_s(line, N); }
template <size_t N> errno_t strcpy_s(char (&to)[N], const char *from) { return strcpy_s(to, N, from); }
template <size_t N> errno_t strcat_s(char (&to)[N], const char *from) { return strcat_s(to, N, from); }
template <class... T> int sprintf_s(char *to, size_t size, T... rest) { return snprintf(to, size, rest...); }
template <size_t N, class... T> int sprintf_s(char (&to)[N], const char *format, T... rest) {
    return snprintf(to, N, format, rest...);
}
#else
#define sprintf_s snprintf
#endif
