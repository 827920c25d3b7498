/* Messages written as each tool writes them, for tests of the readers. */
#ifndef TESTS_SUPPORT_FORMS_H
#define TESTS_SUPPORT_FORMS_H

#include "tests/support/fixture.h"

struct sample {
    struct bytes mqmd; /* version 2, in ASCII and big-endian */
    struct bytes data;
};

struct samples {
    struct sample *items;
    size_t count;
};

/* Text, binary and empty bodies of up to `largest` bytes, some behind headers. */
struct samples samples_new(uint64_t seed, size_t count, uint32_t largest);

struct bytes as_dump(struct samples samples);
struct bytes as_dump_with_strings(struct samples samples); /* dmpmqmsg -dp */
struct bytes as_dump_with_column(struct samples samples);  /* dmpmqmsg -da -dw10 */
struct bytes as_listing(struct samples samples);
struct bytes as_rfhutil(struct samples samples);

struct bytes in_gzip(struct bytes file);
struct bytes in_base64(struct bytes file);
struct bytes in_hex(struct bytes file);
struct bytes in_xxd(struct bytes file);
struct bytes in_crlf(struct bytes file);
struct bytes in_quoted_mail(struct bytes file);
struct bytes in_utf16(struct bytes file);
struct bytes in_ebcdic(struct bytes file);
struct bytes in_ebcdic_records(struct bytes file);

struct bytes bytes_joined(struct bytes first, struct bytes second);
struct bytes bytes_replaced(struct bytes bytes, const char *old, const char *new);

/* The one message of a file. */
struct message *fixture_only_message(struct bytes file);

/* Checks that the file's message of that number is the sample, exact and sound. */
void expect_sample(const struct fixture_file *file, uint32_t number, struct sample sample);
void expect_samples(const struct fixture_file *file, struct samples samples);

#define expect_data(message, literal) cr_expect(bytes_equal(message_data(message), BYTES(literal)))

#define expect_within(whole, part)                                                                 \
    do {                                                                                           \
        const char *whole_ = (whole);                                                              \
        cr_expect(whole_ &&strstr(whole_, part), "expected '%s' in '%s'", part,                    \
                  whole_ ? whole_ : "(nothing)");                                                  \
    } while (0)

#define expect_notice(file, part) expect_within(buffer_string(&(file)->notices), part)

#endif
