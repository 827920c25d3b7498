/* The part of Criterion that the unit tests use, for machines that Criterion does not support. */
#ifndef TESTS_POWER_CRITERION_CRITERION_H
#define TESTS_POWER_CRITERION_CRITERION_H

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* A test, or with no `run` the functions that come before and after each test of a suite. */
struct runner_entry {
    const char *suite, *name;
    void (*run)(void), (*init)(void), (*fini)(void);
    struct runner_entry *next;
};

void runner_add(struct runner_entry *entry);
void runner_fail(const char *file, int line, const char *check, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
_Noreturn void runner_stop(void);
_Noreturn void runner_skip(const char *reason);

#define RUNNER_ADD(id, ...)                                                                        \
    __attribute__((constructor)) static void add_##id(void)                                        \
    {                                                                                              \
        static struct runner_entry entry = {__VA_ARGS__};                                          \
        runner_add(&entry);                                                                        \
    }

#define TestSuite(group, ...)                                                                      \
    RUNNER_ADD(suite_##group, .suite = #group, __VA_ARGS__)                                        \
    struct runner_entry

#define Test(group, test)                                                                          \
    static void test_##group##_##test(void);                                                       \
    RUNNER_ADD(group##_##test, .suite = #group, .name = #test, .run = test_##group##_##test)       \
    static void test_##group##_##test(void)

/* Each check may be followed by a format and its arguments. */
#define cr_expect(holds, ...)                                                                      \
    ((holds) ? (void)0 : runner_fail(__FILE__, __LINE__, #holds, " " __VA_ARGS__))
#define cr_assert(holds, ...)                                                                      \
    ((holds) ? (void)0 : (runner_fail(__FILE__, __LINE__, #holds, " " __VA_ARGS__), runner_stop()))

#define cr_expect_not(a, ...) cr_expect(!(a), __VA_ARGS__)
#define cr_expect_null(a, ...) cr_expect((a) == NULL, __VA_ARGS__)
#define cr_expect_not_null(a, ...) cr_expect((a) != NULL, __VA_ARGS__)
#define cr_expect_eq(a, b, ...) cr_expect((a) == (b), __VA_ARGS__)
#define cr_expect_neq(a, b, ...) cr_expect((a) != (b), __VA_ARGS__)
#define cr_expect_lt(a, b, ...) cr_expect((a) < (b), __VA_ARGS__)
#define cr_expect_leq(a, b, ...) cr_expect((a) <= (b), __VA_ARGS__)
#define cr_expect_gt(a, b, ...) cr_expect((a) > (b), __VA_ARGS__)
#define cr_expect_geq(a, b, ...) cr_expect((a) >= (b), __VA_ARGS__)
#define cr_expect_str_eq(a, b, ...) cr_expect(strcmp(a, b) == 0, __VA_ARGS__)
#define cr_expect_arr_eq(a, b, size, ...) cr_expect(memcmp(a, b, size) == 0, __VA_ARGS__)
#define cr_expect_float_eq(a, b, error, ...) cr_expect(fabs((a) - (b)) <= (error), __VA_ARGS__)

#define cr_assert_not(a, ...) cr_assert(!(a), __VA_ARGS__)
#define cr_assert_null(a, ...) cr_assert((a) == NULL, __VA_ARGS__)
#define cr_assert_not_null(a, ...) cr_assert((a) != NULL, __VA_ARGS__)
#define cr_assert_eq(a, b, ...) cr_assert((a) == (b), __VA_ARGS__)
#define cr_assert_neq(a, b, ...) cr_assert((a) != (b), __VA_ARGS__)
#define cr_assert_lt(a, b, ...) cr_assert((a) < (b), __VA_ARGS__)
#define cr_assert_leq(a, b, ...) cr_assert((a) <= (b), __VA_ARGS__)
#define cr_assert_gt(a, b, ...) cr_assert((a) > (b), __VA_ARGS__)
#define cr_assert_geq(a, b, ...) cr_assert((a) >= (b), __VA_ARGS__)
#define cr_assert_str_eq(a, b, ...) cr_assert(strcmp(a, b) == 0, __VA_ARGS__)
#define cr_assert_arr_eq(a, b, size, ...) cr_assert(memcmp(a, b, size) == 0, __VA_ARGS__)
#define cr_assert_float_eq(a, b, error, ...) cr_assert(fabs((a) - (b)) <= (error), __VA_ARGS__)

#define cr_assert_fail(...) cr_assert(false, __VA_ARGS__)
#define cr_log_error(...) cr_expect(false, __VA_ARGS__)
#define cr_skip_test(reason) runner_skip(reason)

#endif
