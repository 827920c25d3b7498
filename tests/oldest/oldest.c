/*
 * Linked into the program that `make check-oldest` tests. It stops that program from starting
 * unless the compiler and the libraries are the old ones, and it takes PCRE2's JIT away.
 */
#define PCRE2_CODE_UNIT_WIDTH 8
#include <curses.h>
#include <expat.h>
#include <pcre2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include <readline/readline.h>

#if defined HAVE_LIBPCAP || defined HAVE_LIBARCHIVE
#define OPTIONAL_LIBRARIES "some"
#else
#define OPTIONAL_LIBRARIES "none"
#endif

#define STRING_OF(tokens) #tokens
#define EXPANDED(tokens) STRING_OF(tokens)

static void expect(const char *what, const char *found, const char *start)
{
    if (strncmp(found, start, strlen(start)) == 0)
        return;
    fprintf(stderr, "%s: expected %s, but this program has %s\n", what, start, found);
    abort();
}

/* The Makefile defines each OLDEST_ macro. */
__attribute__((constructor)) static void check_versions(void)
{
    char pcre2_version[32];
    pcre2_config(PCRE2_CONFIG_VERSION, pcre2_version);
    expect("gcc", __VERSION__, OLDEST_gcc);
    expect("PCRE2", pcre2_version, OLDEST_pcre2);
    expect("PCRE2's header", EXPANDED(PCRE2_MAJOR) "." EXPANDED(PCRE2_MINOR), OLDEST_pcre2);
    expect("expat", XML_ExpatVersion(), "expat_" OLDEST_expat);
    expect("zlib", zlibVersion(), OLDEST_zlib);
    expect("zlib's header", ZLIB_VERSION, OLDEST_zlib);
    expect("ncurses", curses_version(), "ncurses " OLDEST_ncurses);
    expect("readline", rl_library_version, OLDEST_readline);
    expect("optional libraries", OPTIONAL_LIBRARIES, "none");
}

/* These two replace the library's own, and answer as a PCRE2 that was built without JIT does. */

int pcre2_jit_compile(pcre2_code *code, uint32_t options)
{
    (void)code, (void)options;
    return PCRE2_ERROR_JIT_BADOPTION;
}

pcre2_jit_stack *pcre2_jit_stack_create(size_t start, size_t most, pcre2_general_context *context)
{
    (void)start, (void)most, (void)context;
    return NULL;
}
