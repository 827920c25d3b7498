/* Runs unit tests as Criterion does: each in a process of its own. */
#include <criterion/criterion.h>

#include <stdarg.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text/converter.h"

#if defined __powerpc64__ && !(defined __POWER8_VECTOR__ && defined __BIG_ENDIAN__)
#error "these tests are meant for big-endian POWER8, with its vector instructions"
#endif

enum outcome { PASSED, FAILED, SKIPPED, OUTCOME_COUNT };

/* Exit statuses that nothing else gives, so that a test which exits by itself has failed. */
enum { STATUS_PASSED = 76, STATUS_SKIPPED = 77 };

static struct runner_entry *entries;
static const struct runner_entry *current;
static bool has_failed;

void runner_add(struct runner_entry *entry)
{
    entry->next = entries;
    entries = entry;
}

void runner_fail(const char *file, int line, const char *check, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: %s is false.", file, line, check);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    has_failed = true;
}

void runner_stop(void)
{
    exit(has_failed ? EXIT_FAILURE : STATUS_PASSED);
}

void runner_skip(const char *reason)
{
    printf("SKIP %s::%s: %s\n", current->suite, current->name, reason);
    exit(has_failed ? EXIT_FAILURE : STATUS_SKIPPED);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names. */
__typeof__(converter_open) __real_converter_open, __wrap_converter_open;

bool __wrap_converter_open(struct converter *converter, const char *to, const char *from)
{
    if (!__real_converter_open(converter, to, from))
        runner_skip("it needs a module of iconv");
    return true;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void run_in_child(const struct runner_entry *test)
{
    const struct runner_entry *suite = entries;
    while (suite && (suite->run || strcmp(suite->suite, test->suite) != 0))
        suite = suite->next;
    current = test;
    if (suite && suite->init)
        suite->init();
    test->run();
    if (suite && suite->fini)
        suite->fini();
    runner_stop();
}

static enum outcome run(const struct runner_entry *test)
{
    int status = 0;
    pid_t child = fork();
    if (child == 0)
        run_in_child(test);
    bool has_exited = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
    if (has_exited && WEXITSTATUS(status) == STATUS_PASSED)
        return PASSED;
    if (has_exited && WEXITSTATUS(status) == STATUS_SKIPPED)
        return SKIPPED;
    printf("FAIL %s::%s\n", test->suite, test->name);
    return FAILED;
}

int main(void)
{
    unsigned counts[OUTCOME_COUNT] = {0};
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (const struct runner_entry *entry = entries; entry; entry = entry->next)
        if (entry->run)
            counts[run(entry)]++;
    printf("%u passed, %u failed, %u skipped\n", counts[PASSED], counts[FAILED], counts[SKIPPED]);
    return counts[PASSED] > 0 && counts[FAILED] == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
