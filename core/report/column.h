/* The columns of a message list, measured and filled once for `list`, CSV and the browser. */
#ifndef CORE_REPORT_COLUMN_H
#define CORE_REPORT_COLUMN_H

#include "core/field/name.h"
#include "core/scan/scan.h"

enum {
    COLUMN_GAP = 2, /* blanks between columns, which columns_fit() allows for */
    FULL_TIME_WIDTH = sizeof "2026-11-30 09:35:59" - 1,
    EXCERPT_WIDTH = 20, /* the least that is worth showing */
};

enum column_style {
    COLUMN_VALUE,       /* name_display() of its value */
    COLUMN_IF_USED,     /* the same, but it is dropped unless a measured message has a value */
    COLUMN_REASON,      /* the same, but without an MQDLH it names the event, or says "no MQDLH" */
    COLUMN_DESTINATION, /* the same, but an event has its object there */
    COLUMN_SHORT_TIME,  /* "11-30 09:35:59", after the year unless the title has that */
    COLUMN_EXCERPT,     /* the start of the body; "..." ends it where there is more */
};

/* What gives way first where the columns do not fit. */
enum column_need { NEED_ALWAYS, NEED_USUALLY, NEED_IF_USED, NEED_AMONG_FILES, NEED_IF_WIDE };

struct column {
    struct name name; /* for sorting and filtering by it, and for CSV */
    const char *title;
    size_t width; /* preferred; a cell may be wider */
    bool is_right_aligned;
    enum column_style style;
    enum column_need need;
    struct text year; /* of a short time: the one that all measured messages share, or empty */
};

/* It starts as all zeros. Once set up it is only read, by any thread. */
struct columns {
    ARRAY(struct column) list;
    bool local_time; /* times are local, not UTC */
    struct arena arena;
};

/* Appends the column, aligned as its kind of value needs. */
void columns_add(struct columns *columns, struct column column);

/* Adds a column for each name of a list such as "Region,MQDLH.Reason". */
bool columns_add_list(struct columns *columns, struct text list,
                      const struct decode_options *options, struct error *error);

/* Sets each width to what the title and the first of these messages need, within reason. */
void columns_measure(struct columns *columns, const struct query *query, const ref_array *refs);

/* Drops the columns that can be spared and do not fit, and gives an excerpt the room left. */
void columns_fit(struct columns *columns, size_t width);

void columns_free(struct columns *columns);

/* A time's title says its zone, and any year that its cells leave out: "Put, 2026 UTC". */
struct text column_title(const struct columns *columns, const struct column *column,
                         struct arena *arena);

/* What a cell of that name holds, in a list and in CSV alike. */
struct value column_value(const struct name *name, struct message *message);

/* In the message's arena. It is not yet safe to show. */
struct text column_cell(const struct columns *columns, const struct column *column,
                        struct message *message);

/* '!' for a damaged message, '~' for one that the file does not hold exactly, or else the mark of a
 * segment or a group. */
char column_mark(struct message *message);

#endif
