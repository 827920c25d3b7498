/* The redacted values of one message, in each spelling that a copy of them could have. */
#ifndef CORE_EDIT_REDACT_COPIES_H
#define CORE_EDIT_REDACT_COPIES_H

#include "core/message/field.h"

/* Shorter values turn up by chance too often. */
enum {
    SHORTEST_COPY = 6, /* anywhere */
    SHORTEST_WORD = 3, /* as a whole word */
};

struct copy {
    struct bytes bytes;
    struct codepage *page; /* NULL for bytes that are no text */
};

enum { START_HASHES = 2048 };

struct spellings {
    ARRAY(struct copy) list;
    bool may_start[START_HASHES]; /* by the hash of each one's first two bytes */
};

/* It starts as all zeros. The spellings are in the message's arena. */
struct copies {
    struct spellings exact;
    struct spellings folded; /* see fold.h */
    struct buffer scratch;
    bool has_words;       /* one of `folded` matches only a whole word */
    bool has_short_value; /* one was given that is too short to search for */
};

void copies_add(struct copies *copies, struct message *message, const struct field *field);
void copies_add_text(struct copies *copies, struct message *message, struct text text);

/* Call this after the last value is added. False if there is nothing to search for. */
bool copies_sort(struct copies *copies);

/* The longest exact spelling at the first offset from `*at` on that has one; or NULL. */
const struct copy *copies_find(const struct copies *copies, struct bytes bytes, size_t *at);

/*
 * Whether the text holds a copy with other punctuation, letter case or escapes. Short values count
 * only `with_words`. Unless `letters` is NULL, it gets the ranges of each copy's letters and
 * digits.
 */
bool copies_find_folded(struct copies *copies, struct text text, bool with_words,
                        range_array *letters);

void copies_free(struct copies *copies);

#endif
