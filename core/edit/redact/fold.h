/*
 * Reducing text to its letters and digits, so that "4111-1111" and "4111 1111" are the same text,
 * and so are "O'Brien" and "o&apos;brien". Private to redaction.
 */
#ifndef CORE_EDIT_REDACT_FOLD_H
#define CORE_EDIT_REDACT_FOLD_H

#include "core/base/buffer.h"

enum fold_flag {
    FOLD_ESCAPES = 1 << 0, /* those of JSON, XML and URLs stand for their characters */
    FOLD_WORDS = 1 << 1,   /* each word has one blank before it and after it */
};

/* A character of the text, or an escape. */
struct folded_character {
    size_t start, end;
    bool is_letter; /* or a digit */
};

/* Appends what the character at that offset folds to, which may be nothing. */
struct folded_character fold_character(struct buffer *out, struct text text, size_t at,
                                       unsigned flags);

/* Replaces the contents of `out`. */
void fold_text(struct buffer *out, struct text text, unsigned flags);

/* How many letters and digits the text has, up to that limit. */
size_t fold_count_letters(struct text text, size_t limit);

/* Whether FOLD_ESCAPES could make a difference. */
bool fold_may_have_escapes(struct text text);

#endif
