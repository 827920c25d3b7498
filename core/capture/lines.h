/* What the text formats share: margins, masked hex, and a fast walk over the lines that matter. */
#ifndef CORE_CAPTURE_LINES_H
#define CORE_CAPTURE_LINES_H

#include "core/base/vector.h"
#include "core/capture/reader.h"

#define UTF8_BYTE_ORDER_MARK BYTES("\xEF\xBB\xBF")
#define INEXACT_MASKED "some of its bytes are masked or missing in the file, and read as 0"

struct bytes line_without_margin(struct bytes line);

/* Without what a ticket, a mailer or an editor puts before it: blanks, ">", "|" and a BOM. */
static inline struct bytes line_unquoted(struct bytes line)
{
    return ascii_is_letter(bytes_u8(line, 0)) ? line : line_without_margin(line);
}

/* Likewise, and without white space at its end. */
struct text line_content(struct bytes line);

/* False if it has control bytes that no terminal log would. A C string's NUL may end it. */
bool line_is_text(struct bytes line);

/*
 * Decodes the hex digits at the start of `*digits`, then the pairs masked with asterisks that
 * follow, as zeros, and takes both off. Returns how many of the appended bytes are masked.
 */
size_t masked_hex_take(struct buffer *out, struct bytes *digits);

/* Takes a whole run of hex and masks off `*digits`, and adds it to the message's data. */
void masked_hex_add_data(struct message *message, struct bytes *digits);

/* Notes bytes of a message that the file does not give. */
void mark_unknown(struct message *message, struct range range, const char *why);

/* Reports a fault in the line at `line_at` of the record, quoting its start. */
void line_report(struct message *message, const struct rule *rule, const struct record *record,
                 size_t line_at, const char *fault);

/* Enough of a line to tell its kind, with room for a margin. */
enum { LINE_START_SIZE = 96 };

struct column_test {
    uint8_t column, low, high;
};

/* Lines that pass `when` and fail `unless` cannot start a message. All zeros is no exception. */
struct dull_lines {
    struct column_test when, unless;
};

static inline mask_vector column_passes(const uint8_t *line, struct column_test test)
{
    byte_vector column = vector_load(line + test.column);
    return test.low == test.high ? vector_equal(column, test.low)
                                 : vector_between(column, test.low, test.high);
}

static inline mask_vector notable_line_ends(const uint8_t *at, struct dull_lines dull)
{
    mask_vector notable = ~column_passes(at + 1, dull.when);
    if (dull.unless.low)
        notable |= column_passes(at + 1, dull.unless);
    return notable & vector_equal(vector_load(at), '\n');
}

/*
 * The next line end that a line worth a look follows; near the window's end, any line end. Inline,
 * so that the compiler can fit the loop to each caller's constants.
 */
__attribute__((always_inline)) static inline size_t lines_skip_dull(struct bytes window, size_t at,
                                                                    struct dull_lines dull)
{
    enum { STEP = 4 * VECTOR_SIZE };
    for (; bytes_has(window, at, STEP + VECTOR_SIZE); at += STEP) {
        mask_vector found[] = {
            notable_line_ends(window.at + at, dull),
            notable_line_ends(window.at + at + VECTOR_SIZE, dull),
            notable_line_ends(window.at + at + STEP / 2, dull),
            notable_line_ends(window.at + at + STEP / 2 + VECTOR_SIZE, dull),
        };
        if (!vector_any(found[0] | found[1] | found[2] | found[3]))
            continue;
        for (size_t i = 0; i < COUNT_OF(found); i++)
            if (vector_any(found[i]))
                return at + i * VECTOR_SIZE + vector_first(found[i]);
    }
    return bytes_find_byte(window, at, '\n');
}

struct line_search {
    /* The end of the line that `at` is in, or of a later one; or NOT_FOUND. */
    size_t (*skip)(const struct splitter *splitter, struct bytes window, size_t at);
    /* Looks at the start of a line, which is at that offset of the window. */
    void (*examine)(struct splitter *splitter, struct bytes line, size_t at);
};

/* A reader's `split`, for a format of lines. It keeps the last word of the splitter's state. */
size_t lines_split(struct splitter *splitter, struct bytes window, bool is_last,
                   struct line_search search);

#endif
