/* The columns of the message list, and the cells of the rows that were lately in sight. */
#ifndef TUI_MODEL_TABLE_H
#define TUI_MODEL_TABLE_H

#include "core/query/column.h"
#include "tui/model/catalog.h"

enum { TABLE_CACHED_ROWS = 256 };

struct table_row {
    struct message_ref ref; /* number 0 while it is empty */
    char mark;
    struct buffer text; /* of all its cells */
    ARRAY(size_t) ends; /* of each cell */
};

/* What the columns were worked out for. */
struct table_basis {
    size_t width, sampled, digits;
    unsigned generation;
    bool is_local;
};

/* It starts as all zeros: the set that suits the messages. */
struct table {
    const struct column_set *set; /* as the user chose it, or NULL */
    struct buffer names;          /* a list of columns: after the set's, or in their place */
    bool names_stand_alone;       /* they are then shown only while no set is chosen */

    struct table_basis basis;
    const struct column_set *shown_set;
    struct columns columns;
    struct message scratch;
    struct table_row rows[TABLE_CACHED_ROWS];
};

/* Works the columns out anew if they are stale. `basis` needs its width, generation and zone. */
void table_prepare(struct table *table, const struct catalog *catalog, struct table_basis basis);

/* Goes on to the next set that applies; after the last, to names that stand alone. */
void table_turn(struct table *table, const struct catalog *catalog);

/* Call after changing the set or the names. */
void table_forget(struct table *table);

const struct table_row *table_row(struct table *table, const struct catalog *catalog,
                                  const struct message_ref *ref);
struct text table_cell(const struct table_row *row, size_t column);

void table_free(struct table *table);

#endif
