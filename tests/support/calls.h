/* Console lines for unit tests, all on one handle. */
#ifndef TESTS_SUPPORT_CALLS_H
#define TESTS_SUPPORT_CALLS_H

#include "core/property/report.h"
#include "tests/support/fixture.h"

/* Opens the handle anew, on the message or on one with these MQRFH2 folders. */
struct handle *calls_open(struct message *message);
struct message *calls_message(const char *const *folders);
#define calls_open_folders(...) calls_open(calls_message((const char *const[]){__VA_ARGS__, NULL}))

/* The line must parse. */
struct call calls_parse(const char *line);
struct console_result calls_make(const char *line);

/* The call's CompCode and Reason, then any name, type, length and value: "0 0 A TYPI8 1 7". */
struct text calls_answer(const char *line);
#define expect_call(line, answer) expect_text(calls_answer(line), answer)

/* The names that `all` returns, with a blank after each. */
struct text calls_walk(const char *line);
#define expect_walk(line, names) expect_text(calls_walk(line), names)

struct text calls_hex(struct bytes bytes);

#endif
