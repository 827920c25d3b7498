/* The message under the cursor, decoded once for all the panes, and the user's place in it. */
#ifndef TUI_MODEL_READING_H
#define TUI_MODEL_READING_H

#include "core/capture/capture.h"
#include "tui/screen/pager.h"

/* A part that the user has folded or unfolded: those of later messages follow suit. */
struct fold_choice {
    char name[16];
    bool is_folded;
};

/* It starts as all zeros. */
struct reading {
    struct message_ref ref; /* number 0 while none is loaded */
    unsigned serial;        /* changes whenever the message is decoded anew */
    struct decode_options options;
    struct message message;

    struct outline outline;
    bool *folded;          /* for each node */
    ARRAY(size_t) visible; /* the nodes that are not folded away */
    struct scroll scroll;  /* over `visible` */
    ARRAY(struct fold_choice) fold_choices;
    bool opens_headers;
    struct buffer place; /* the names that lead to the node last chosen, kept across messages */

    /* Bytes are counted through the MQMD, then on through the data. */
    size_t byte_cursor;

    const struct body_view *body_view;
    struct rendering rendering;
    bool is_rendered;
    struct pager pager; /* in the hex view, its `top` counts rows */
};

struct reading_style {
    enum naming naming;
    bool opens_headers; /* there is room to start with all but the MQMD unfolded */
};

void reading_load(struct reading *reading, const struct capture *capture,
                  const struct message_ref *ref, struct reading_style style);

/* Names its constants the other way, and changes nothing else. */
void reading_rename(struct reading *reading, enum naming naming);
void reading_free(struct reading *reading);

size_t reading_node_index(const struct reading *reading);
const struct node *reading_node(const struct reading *reading);
bool reading_has_children(const struct reading *reading, size_t index);

/* NOT_FOUND for a node at the top. */
size_t reading_parent(const struct reading *reading, size_t index);

/* Unfolds what hides the node, and puts both cursors on it. */
void reading_select(struct reading *reading, size_t index);

/* Puts the byte cursor there, and the tree's on the innermost node that holds it. */
void reading_select_byte(struct reading *reading, size_t position);

/* Folds the parts as the user last chose; the rest as there is room. */
void reading_fit_folds(struct reading *reading, bool opens_headers);

void reading_fold(struct reading *reading, size_t index, bool is_folded);
void reading_fold_all(struct reading *reading, bool is_folded);

size_t reading_position(const struct reading *reading, struct range range);
size_t reading_length(const struct reading *reading);
uint8_t reading_byte(const struct reading *reading, size_t position);

void reading_set_body_view(struct reading *reading, const struct body_view *view);

/* Lays the body out in its view, if that is not yet done. */
struct pager *reading_pager(struct reading *reading);

#endif
