/* The rows of the message list: all of a capture, or what a filter keeps, in some order. */
#ifndef TUI_MODEL_CATALOG_H
#define TUI_MODEL_CATALOG_H

#include "tui/model/job.h"
#include "tui/model/number_set.h"
#include "tui/screen/scroll.h"

/* What the command line narrowed every view to. */
struct confines {
    struct selection *(*select)(const void *context); /* a new one each time; may be NULL */
    const void *context;
    const char *text; /* as the user wrote it; NULL if nothing is narrowed */
};

struct rows {
    ref_array refs;
    struct job job;
};

/* It starts as all zeros but for the first two members. */
struct catalog {
    struct query query; /* its capture is NULL while none is open */
    struct confines confines;
    struct buffer filter, order;
    struct rows all, chosen;
    struct sort *sort; /* while `chosen` is being sorted into `sorted` */
    ref_array sorted;
    struct scroll scroll;
    uint32_t awaited; /* the message to go to when it is listed; CATALOG_LAST; or 0 */
    struct number_set marks;
    uint32_t last_marked; /* or 0 */
};

#define CATALOG_LAST UINT32_MAX

/* Takes over the capture, which may be NULL, in place of the last. Filter and order stay. */
void catalog_open(struct catalog *catalog, struct capture *capture);
void catalog_free(struct catalog *catalog);

/* The selection of the confines and that filter, or NULL on an error. The caller frees it. */
struct selection *catalog_selection(const struct catalog *catalog, struct text filter,
                                    struct error *error);

/* Either text may be empty, or the catalog's own. On an error, nothing changes. */
bool catalog_choose(struct catalog *catalog, struct text filter, struct text order,
                    struct error *error);

/* Takes in what has been found. True while there is more to come. */
bool catalog_tick(struct catalog *catalog);

/* The job whose progress the rows wait on, or NULL. */
const struct job *catalog_work(const struct catalog *catalog);

/* Lines that say why the filter has kept nothing, where that is known. */
struct text catalog_why_empty(const struct catalog *catalog, struct arena *arena);

const ref_array *catalog_refs(const struct catalog *catalog);

/* With the message that a pipe is still in the middle of, if the rows are all in file order. */
size_t catalog_count(const struct catalog *catalog);

/* NULL past the last row. */
const struct message_ref *catalog_ref(const struct catalog *catalog, size_t row);

/* NOT_FOUND if it is not listed. */
size_t catalog_row_of(const struct catalog *catalog, uint32_t number);

#endif
