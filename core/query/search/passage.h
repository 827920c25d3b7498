/* All the text of a message, a passage at a time: each field, name, value, folder and body. */
#ifndef CORE_QUERY_SEARCH_PASSAGE_H
#define CORE_QUERY_SEARCH_PASSAGE_H

#include "core/query/search.h"
#include "core/query/search/sieve.h"

enum passage_kind {
    PASSAGE_DECODED, /* its bytes, character for character */
    PASSAGE_DERIVED, /* worked out from its bytes, as a value is from its markup */
    PASSAGE_HEX,     /* an id or a token, two digits a byte */
};

struct passage {
    enum passage_kind kind;
    struct text text;
    struct range range;    /* empty where no bytes stand for it */
    struct codepage *page; /* of one that is decoded */
};

/* It starts as all zeros but for its settings, and serves one thread. */
struct passage_walk {
    struct sieve *sieve; /* leaves out what cannot match */
    size_t shortest;     /* leaves out passages of fewer bytes; at least 1 */
    bool wants_hex;
    void *context;
    /* False ends the walk. */
    bool (*visit)(void *context, const struct passage *passage);

    struct message *message;
    struct buffer scratch;
};

/* False if a visit ended it. */
bool passage_walk(struct passage_walk *walk, struct message *message);
void passage_walk_free(struct passage_walk *walk);

/* Finds the bytes of a passage's hits, which must come in order. Set the first two members. */
struct passage_map {
    struct message *message;
    const struct passage *passage;
    size_t text_at, bytes_at;
    struct mapped_text mapped;
};

struct range passage_range_of(struct passage_map *map, struct text_hit hit);

#endif
