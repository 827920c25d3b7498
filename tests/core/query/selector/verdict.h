/* What a selector makes of a message, in the words of three-valued logic. */
#ifndef TESTS_CORE_QUERY_SELECTOR_VERDICT_H
#define TESTS_CORE_QUERY_SELECTOR_VERDICT_H

#include "core/query/selector/selector.h"
#include "tests/support/fixture.h"

/* Each takes a list of selectors, and reads them under the message's options. */
#define SELECTORS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define expect_true(message, ...) expect_verdict(message, "TRUE", SELECTORS(__VA_ARGS__))
#define expect_false(message, ...) expect_verdict(message, "FALSE", SELECTORS(__VA_ARGS__))
#define expect_unknown(message, ...) expect_verdict(message, "UNKNOWN", SELECTORS(__VA_ARGS__))
#define expect_refused(message, ...) expect_verdict(message, "2459", SELECTORS(__VA_ARGS__))

/* The verdict is TRUE, FALSE, UNKNOWN, or the reason code of a refusal. */
void expect_verdict(struct message *message, const char *verdict, const char *const *selectors);

/* The selector is refused at `place`, a part of it, in words that hold `advice`. */
void expect_advice(const struct message *message, const char *selector, const char *place,
                   const char *advice);

/* An MQDLH (2053, ORDERS.IN) and an MQRFH2 in EBCDIC, then "Zürich 4711". NULL: default options. */
struct message *dead_letter(const struct decode_options *options);

/* A record of the COBOL fields in verdict.c, whose price and 31-digit total are these. */
struct message *order_record(const char *price, const char *total);

#endif
