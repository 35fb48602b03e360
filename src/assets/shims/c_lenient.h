/* Read before every C or C++ file, so that each version of GCC and Clang takes the same programs.
   Some versions make errors of these warnings. An unknown pragma is harmless, unlike an unknown flag. */
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"

#pragma GCC diagnostic warning "-Wreturn-type"
#ifdef __cplusplus
#pragma GCC diagnostic warning "-Wc++11-narrowing"
#pragma GCC diagnostic warning "-Wregister"
#pragma GCC diagnostic warning "-Wreserved-user-defined-literal"
#else
#pragma GCC diagnostic warning "-Wdeclaration-missing-parameter-type"
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wincompatible-function-pointer-types"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#pragma GCC diagnostic warning "-Wint-conversion"
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#endif

/* GCC takes `void main`, and in ANSI C adds no `return 0`. So does Clang, if `main` has another name. */
#if defined __clang__ && defined __ELF__ && !defined __cplusplus
#if !defined __STDC_VERSION__ || defined HAS_VOID_MAIN
#pragma redefine_extname ansi_main main
#define main ansi_main
#endif
#endif

/* C23 has `bool`, and the compilers that know only its draft do not. */
#if defined __STDC_VERSION__ && __STDC_VERSION__ > 201710L
#include <stdbool.h>
#endif
