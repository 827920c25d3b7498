/*
 * The present search: its pattern, the messages that it finds, and its hits in the one being read.
 */
#ifndef TUI_MODEL_HUNT_H
#define TUI_MODEL_HUNT_H

#include "tui/model/finder.h"
#include "tui/model/reading.h"

enum spot_kind { SPOT_NODE, SPOT_TEXT, SPOT_BYTE };

/* Where a hit shows: a node's index, an offset in the body's text, or a byte's position. */
struct spot {
    enum spot_kind kind;
    size_t at;
};

/* All zeros is no search. */
struct hunt {
    struct buffer pattern;
    enum search_kind kind;
    bool ignores_case;
    struct search *search;
    struct searcher *searcher;
    struct finder finder;

    /* Each for the reading of that serial. */
    range_array byte_hits;
    unsigned bytes_serial;
    ARRAY(struct spot) spots;
    unsigned spots_serial;
    const struct body_view *spots_view;
    size_t spot; /* the one last shown, or NOT_FOUND */
};

/* On an error, the search stays as it was. */
bool hunt_set(struct hunt *hunt, enum search_kind kind, struct text pattern, bool ignores_case,
              struct error *error);

/* Starts looking through the capture, if there is a search. */
void hunt_start(struct hunt *hunt, const struct catalog *catalog);
void hunt_clear(struct hunt *hunt);

/* The bytes of the hits, in order. */
const range_array *hunt_byte_hits(struct hunt *hunt, struct reading *reading);

/* The next hit in this message, going down (1) or up (-1). NULL if there is no more. */
const struct spot *hunt_next_spot(struct hunt *hunt, struct reading *reading, int direction);

#endif
