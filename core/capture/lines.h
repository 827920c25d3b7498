/* What the text formats share: margins, masked hex, and a fast walk over the lines that matter. */
#ifndef CORE_CAPTURE_LINES_H
#define CORE_CAPTURE_LINES_H

#include "core/base/loops.h"
#include "core/capture/file_format.h"

#define INEXACT_MASKED "some of its bytes are masked or missing in the file, and read as 0"
#define INEXACT_ELIDED "the paste has \"...\", where bytes may have been left out"

struct bytes line_without_margin(struct bytes line);

/* Without what a ticket, a mailer or an editor puts before it: blanks, ">", "|" and a BOM. */
static inline struct bytes line_unquoted(struct bytes line)
{
    return ascii_is_letter(bytes_u8(line, 0)) ? line : line_without_margin(line);
}

/* Likewise, and without white space at its end. */
struct text line_content(struct bytes line);

/* Whether it has a character that suggests a shell's prompt or a ticket's markup. */
bool line_may_be_prompt(struct bytes line);

/* Whether it has three dots, or the character for them. */
bool line_has_ellipsis(struct text line);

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

/* Reports a fault in the line at `line_at` of the stored message, quoting its start. */
void line_report(struct message *message, const struct rule *rule,
                 const struct stored_message *stored, size_t line_at, const char *fault);

/* Enough of a line to tell its kind, with room for a margin. */
enum { LINE_START_SIZE = 96 };

/* The line end before the next line that the rule allows. Near the window's end, any line end. */
static inline size_t lines_skip(struct bytes window, size_t at, struct skip_rule rule)
{
    return loops_for(window.length)->skip_lines(window, at, &rule);
}

struct line_search {
    /* The end of the line that `at` is in, or of a later one; or NOT_FOUND. */
    size_t (*skip)(const struct splitter *splitter, struct bytes window, size_t at);
    /* Looks at the start of a line, which is at that offset of the window. */
    void (*examine)(struct splitter *splitter, struct bytes line, size_t at);
};

/* The `split` of a format made of lines. It uses the last word of the splitter's state. */
size_t lines_split(struct splitter *splitter, struct bytes window, bool is_last,
                   struct line_search search);

#endif
