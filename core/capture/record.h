/* All of a file from the start of one message to the start of the next. */
#ifndef CORE_CAPTURE_RECORD_H
#define CORE_CAPTURE_RECORD_H

#include "core/source/source.h"

/* About the length of a piece. A large message, spelt in text, would take far more room whole. */
enum { PIECE_SIZE = 512 * 1024 };

/* A record that is read a run of whole lines at a time. Set the first four members. */
struct pieces {
    const struct source *source;
    uint64_t start, length; /* of the record */
    struct error *error;
    size_t given; /* so far */
    struct buffer first, latest, peeked;
    bool has_failed;
};

struct record {
    struct bytes bytes; /* all of it, or its first piece */
    uint64_t offset;
    bool is_first, is_last;
    const struct form *form;
    bool is_spaced;        /* of the last: an empty line ended the message before it */
    struct pieces *pieces; /* NULL where `bytes` is all of it */
};

/* Empty at the end, or on a failure. It lasts until the next; the first, until pieces_free(). */
struct bytes pieces_next(struct pieces *pieces);
void pieces_free(struct pieces *pieces);

/* Whether any of the record is left. Where `*rest` of a piece is empty, it becomes the next one. */
static inline bool record_goes_on(const struct record *record, struct bytes *rest)
{
    if (rest->length == 0 && record->pieces)
        *rest = pieces_next(record->pieces);
    return rest->length > 0;
}

/* Where in the record the rest of the piece in hand starts. */
static inline size_t record_place(const struct record *record, struct bytes rest)
{
    return (record->pieces ? record->pieces->given : record->bytes.length) - rest.length;
}

static inline size_t record_length(const struct record *record)
{
    return record->pieces ? (size_t)record->pieces->length : record->bytes.length;
}

/* Makes `*rest` reach to the record's end, for a reader that must look ahead. */
void record_extend(const struct record *record, struct bytes *rest);

/* A few bytes from any place in the record. They last until the next call. */
struct bytes record_peek(const struct record *record, size_t at, size_t length);

#endif
