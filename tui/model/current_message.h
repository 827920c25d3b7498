/* The message under the cursor, decoded once for all the panes, and the user's place in it. */
#ifndef TUI_MODEL_CURRENT_MESSAGE_H
#define TUI_MODEL_CURRENT_MESSAGE_H

#include "tui/model/changes.h"
#include "tui/screen/pager.h"

/* A part that the user has folded or unfolded. Later messages show it the same way. */
struct fold_choice {
    char name[16];
    bool is_folded;
};

/* It starts as all zeros, except for `changes`. */
struct current_message {
    struct message_ref ref; /* number 0 while none is loaded */
    unsigned serial;        /* changes whenever the message is decoded anew */
    struct decode_options options;
    const struct pending_changes *changes;
    struct message message; /* with its changes */

    struct outline outline;
    bool *folded;          /* for each node */
    bool *changed;         /* for each node; NULL if the message has no changes */
    ARRAY(size_t) visible; /* the nodes that are not folded away */
    struct scroll scroll;  /* over `visible` */
    ARRAY(struct fold_choice) fold_choices;
    bool opens_headers;
    struct buffer place; /* the names that lead to the node last chosen, kept across messages */

    /* Bytes are counted through the MQMD, then on through the data. */
    size_t byte_cursor;

    const struct body_view *body_view;
    struct styled_text styled;
    enum { RENDERED_NONE, RENDERED_START, RENDERED_ALL } rendered;
    bool wants_end;     /* the pager goes to the end when all is rendered */
    struct pager pager; /* in the hex view, its `top` counts rows */
};

struct current_style {
    enum naming naming;
    bool opens_headers; /* there is room to unfold the headers that have only fixed fields */
};

/* False if its changes can no longer be made. It then shows the original. */
bool current_load(struct current_message *current, const struct capture *capture,
                  const struct message_ref *ref, struct current_style style, struct error *error);

/* Moves to another row of --each in the same message, and puts the tree's cursor on it. */
void current_show_occurrence(struct current_message *current, const struct message_ref *ref);

/* Switches between the C and RPG names of constants. */
void current_rename(struct current_message *current, enum naming naming);
void current_free(struct current_message *current);

size_t current_node_index(const struct current_message *current);
const struct node *current_node(const struct current_message *current);
bool current_has_children(const struct current_message *current, size_t index);

/* NOT_FOUND for a node at the top. */
size_t current_parent(const struct current_message *current, size_t index);

/* Unfolds the node's parents, and puts the tree's cursor and the byte cursor on it. */
void current_select(struct current_message *current, size_t index);

/* Puts the byte cursor there, and the tree's on the innermost node that holds it. */
void current_select_byte(struct current_message *current, size_t position);

/* Folds each part as the user last chose, or else according to `opens_headers`. */
void current_fit_folds(struct current_message *current, bool opens_headers);

void current_fold(struct current_message *current, size_t index, bool is_folded);
void current_fold_all(struct current_message *current, bool is_folded);

size_t current_position(const struct current_message *current, struct range range);
size_t current_length(const struct current_message *current);
uint8_t current_byte(const struct current_message *current, size_t position);

void current_set_body_view(struct current_message *current, const struct body_view *view);

/* Lays the body out in its view, if that is not yet done. */
struct pager *current_pager(struct current_message *current);

/* The same, but of a large body it lays out only the start, which takes no time. */
struct pager *current_quick_pager(struct current_message *current);

/* Takes ownership of the whole text, which was laid out elsewhere, in place of its start. */
void current_take_rendered(struct current_message *current, struct styled_text *styled);

#endif
