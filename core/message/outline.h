/* Fields as a tree of nodes, with the words that the browser and `show` display. */
#ifndef CORE_MESSAGE_OUTLINE_H
#define CORE_MESSAGE_OUTLINE_H

#include "core/message/field.h"
#include "core/message/part.h"
#include "core/mq/constant.h"

/* A node takes far more memory than the few bytes of the parameter or field that it shows. */
enum { OUTLINE_ITEM_LIMIT = 100000 };

/* Of a JSON, XML or other text body, only so many bytes get nodes, so that it opens at once. */
enum { OUTLINE_TEXT_LIMIT = 512 * 1024 };

enum node_kind {
    NODE_FIELD,
    NODE_PART, /* the MQMD, a header, or another group at the top of the tree */
    NODE_PROPERTY,
    NODE_BODY,
    NODE_PROBLEM, /* also a field whose bytes are bad */
    NODE_NOTE,    /* advice, or a remark about the file */
};

/* All its texts come from the message, so they must be made safe before they are shown. */
struct node {
    enum node_kind kind;
    size_t depth;
    struct text name;
    const char *rpg_name; /* or NULL */
    struct text value;
    struct text meaning;
    struct range range;    /* empty where no bytes stand for it */
    struct text reference; /* its name in filters and columns, as "MQDLH.Reason"; or empty */

    /* Where it comes from. The pointers may be NULL. */
    enum namespace_id space;
    bool is_derived;         /* a length or position */
    bool is_exact_reference; /* of a layout's field: it has the subscripts of this element */
    bool is_in_document;     /* in a JSON, XML or other text body */
    bool is_undecoded;       /* it stands for the rest of such a body */
    uint32_t number;         /* of an element of a JSON array, from 1; otherwise 0 */
    const struct structure *structure;
    const struct fixed_field *field;
    const struct property *property;
};

/* The nodes in reading order; a node's children follow it, one level deeper. */
struct outline {
    struct message *message; /* whose arena holds the texts */
    enum naming naming;      /* of the constants in meanings */
    bool omits_documents;    /* set by a caller that shows JSON, XML and the like as text */
    bool omits_references;   /* set by a caller that reads no node's `reference` */
    ARRAY(struct node) nodes;
    size_t depth;
    size_t items; /* of those that count towards OUTLINE_ITEM_LIMIT, listed or not */
};

/* Empties the outline for another message. It starts as all zeros. */
void outline_start(struct outline *outline, struct message *message, enum naming naming);
void outline_free(struct outline *outline);

void outline_add(struct outline *outline, struct node node);

/* Adds a node; those that follow are its children until outline_close(). */
void outline_open(struct outline *outline, struct node node);
void outline_close(struct outline *outline);

/* Adds a node for each field that `yield` gives it, up to OUTLINE_ITEM_LIMIT. */
void outline_add_fields(struct outline *outline, void (*yield)(struct field_walk *walk));

/* Whether some fields are not listed. */
static inline bool outline_has_refused(const struct outline *outline)
{
    return outline->items > OUTLINE_ITEM_LIMIT;
}

struct text outline_format(struct outline *outline, const char *format, ...) PRINTF_LIKE(2, 3);

/* "1 pair", "4 pairs". */
struct text outline_count(struct outline *outline, size_t count, const char *noun);

/* The index just past the node's last descendant. */
size_t outline_end_of(const struct outline *outline, size_t index);

#endif
