/* Messages for unit tests, built byte by byte from the layouts in IBM's manual. */
#ifndef TESTS_SUPPORT_FIXTURE_H
#define TESTS_SUPPORT_FIXTURE_H

#include <criterion/criterion.h>

#include "core/capture/indexer.h"

/* Compares a `struct text` with a C string. */
#define expect_text(actual, expected)                                                              \
    do {                                                                                           \
        struct text found_ = (actual);                                                             \
        cr_expect(text_is(found_, expected), "expected '%s', got '%.*s'", expected,                \
                  TEXT_ARGS(found_));                                                              \
    } while (0)

/* How a structure is written. */
struct coding {
    int32_t encoding, ccsid;
};

#define ON_AIX ((struct coding){273, 819})
#define ON_IBM_I ((struct coding){273, 37})
#define ON_LINUX ((struct coding){546, 1208})
#define ON_ZOS ((struct coding){785, 500})

/* Everything here lasts until the test's process ends. */
struct arena *fixture_arena(void);

/* A text field that the part has, by name. */
struct text fixture_part_text(const struct part *part, const char *name);
struct buffer *fixture_buffer(void);

void put_integer(struct buffer *out, struct coding coding, int32_t value);
/* UTF-8 text in the coding's CCSID, padded with blanks to at least `width` bytes. */
void put_text(struct buffer *out, struct coding coding, const char *text, size_t width);
/* Encoding, CodedCharSetId and Format, describing what follows. */
void put_link(struct buffer *out, struct coding coding, struct coding next, const char *format);

void put_mqmd(struct buffer *out, struct coding coding, struct coding next, const char *format);
void put_dlh(struct buffer *out, struct coding coding, struct coding next, const char *format,
             int32_t reason, const char *queue);
/* The string is written as it is, without padding. */
void put_rfh(struct buffer *out, struct coding coding, struct coding next, const char *format,
             const char *string);
/* `folders` ends with NULL. Each is written in UTF-8 and padded to a multiple of four. */
void put_rfh2(struct buffer *out, struct coding coding, struct coding next, const char *format,
              const char *const *folders);

/* Decodes `data`, behind an MQMD that labels it so, and reads its tails. NULL: default options. */
struct message *fixture_message(const struct decode_options *options, struct coding coding,
                                const char *format, struct bytes data);

/* A message of one MQRFH2 with one folder, or of one MQRFH, and the body "body". */
struct message *fixture_folder(const char *folder);
struct message *fixture_pairs(const char *string);

/* A file's bytes, opened and scanned. */
struct fixture_file {
    struct capture *capture;
    ref_array refs;
    struct buffer notices; /* one a line */
};

/* NULL: default options. */
struct fixture_file *fixture_file(const struct capture_options *options, struct bytes bytes);

/* Scans a capture whose inputs have been added. */
struct fixture_file *fixture_scanned_file(struct capture *capture);

/* As fixture_file(), but through a pipe that gives `step` bytes at a time. */
struct fixture_file *fixture_piped_file(struct bytes bytes, size_t step);

/* Decodes the message of that number, and reads its tails. */
struct message *fixture_load(const struct fixture_file *file, uint32_t number);

/* The message's first problem under that rule, or NULL. */
const struct problem *fixture_problem(const struct message *message, const char *rule);

/* Skips the test with GNU libiconv, which lacks those pages. */
void fixture_need_mixed_ebcdic(void);

/* A seeded generator: a number below `limit`. */
uint32_t fixture_random(uint64_t *seed, uint32_t limit);

#endif
