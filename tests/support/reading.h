/* For tests of decoding: PCF built by hand, and ways to look at a message's tree and findings. */
#ifndef TESTS_SUPPORT_READING_H
#define TESTS_SUPPORT_READING_H

#include "core/body/body.h"
#include "tests/support/fixture.h"

#define PUT_NUMBERS(out, coding, ...)                                                              \
    put_numbers(out, coding, (int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

void put_numbers(struct buffer *out, struct coding coding, const int32_t *numbers, size_t count);

/* The 32 bytes that most headers start with. What follows is announced in the same coding. */
void put_common_start(struct buffer *out, struct coding coding, const char *id, int32_t version,
                      int32_t length, const char *format);

/* Each has the Authenticator "S3CRET99". */
void put_cih(struct buffer *out, struct coding coding, const char *format);
void put_iih(struct buffer *out, struct coding coding, const char *format);

void put_cfh(struct buffer *out, struct coding coding, int32_t type, int32_t command,
             int32_t count);
void put_cfst(struct buffer *out, struct coding coding, int32_t id, const char *string);

/* Statistics with a parameter of each type; all but the first and last are in two nested groups. */
void put_every_parameter(struct buffer *out, struct coding coding);

/* Overwrites the integer at `offset`. */
void poke(struct buffer *data, struct coding coding, size_t offset, int32_t value);

/* The message of this data, with all its problems and advice found. */
struct message *reading_of(struct coding coding, const char *format, const struct buffer *data);

/* Likewise, of UTF-8 text put in the coding's CCSID. */
struct message *reading_of_text(struct coding coding, const char *format, const char *text);

/* A line a node, as "  Name = value (meaning) @offset+length", with empty parts left out. */
const char *reading_tree(struct message *message);

/* Its problems and then its advice, as "rule@offset:reason", with blanks between. */
const char *reading_findings(struct message *message);

#define expect_findings(message, expected) expect_text(text_of(reading_findings(message)), expected)

#define expect_in_tree(message, expected)                                                          \
    do {                                                                                           \
        const char *tree_ = reading_tree(message);                                                 \
        cr_expect(strstr(tree_, expected), "no '%s' in\n%s", expected, tree_);                     \
    } while (0)

#endif
