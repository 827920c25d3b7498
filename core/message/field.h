/*
 * The field model. Each header and each body format yields its named values through one walk. The
 * tree, search, diff, redaction and completion are visitors, and know no header or format by name.
 *
 * A walk is lazy: nothing inside a group is decoded if the visitor skips it, and the words for
 * display are made only if the visitor asks for them.
 */
#ifndef CORE_MESSAGE_FIELD_H
#define CORE_MESSAGE_FIELD_H

#include "core/message/message.h"
#include "core/text/character_set.h"

struct field;
struct field_change;
struct node;
struct outline;

enum { PATH_STEP_LIMIT = 31 }; /* in a name such as Body.customer.city */

/* Where a field's name is looked up. core/field/namespace.c has a row for each. */
enum namespace_id {
    NAMESPACE_MESSAGE,
    NAMESPACE_BODY,
    NAMESPACE_HEADER,
    NAMESPACE_WIRE,
    NAMESPACE_ADMIN,
    NAMESPACE_RULE,
    NAMESPACE_OTHER,
    NAMESPACE_PROPERTY, /* last, because any other name is a property's */
    NAMESPACE_COUNT,
};

/* As bits, so that a visitor can say which kinds it wants. Every visitor gets groups and lists. */
enum field_kind {
    FIELD_GROUP = 1 << 0,     /* holds other fields */
    FIELD_LIST = 1 << 1,      /* holds the numbered occurrences of one name */
    FIELD_VALUE = 1 << 2,     /* a value that the message stores */
    FIELD_DERIVED = 1 << 3,   /* a length or position, which only says where other fields are */
    FIELD_SOURCE = 1 << 4,    /* text as it is written, around the values that it holds */
    FIELD_UNDECODED = 1 << 5, /* bytes that could hold anything */
    FIELD_POSSIBLE = 1 << 6,  /* where else a named value may be, though no tree shows it */
    FIELD_REMARK = 1 << 7,    /* a note or problem about the fields around it */
};

/* How a body's format writes a value, which decides what may be written in its `value_range`. */
enum field_syntax {
    SYNTAX_NONE,
    SYNTAX_JSON_STRING,   /* between quotes, with backslash escapes */
    SYNTAX_JSON_BARE,     /* a number, true, false or null; text would need quotes around it */
    SYNTAX_DELIMITED,     /* between delimiters, which may be any signs, "*" included */
    SYNTAX_XML_TEXT,      /* between tags, with references */
    SYNTAX_XML_EMPTY,     /* an element such as <a/>, which has no place for text */
    SYNTAX_XML_ATTRIBUTE, /* between quotes of either kind, with references */
    SYNTAX_XML_MARKUP,    /* in a comment or the like, without references */
};

/* What a format can say about its fields on request. Any function may be NULL. */
struct field_format {
    /* Changes how the tree shows the field. The node already has its name, value and range. */
    void (*describe)(struct outline *outline, const struct field *field, struct node *node);
    /* Appends the field's name in filters and columns. Appends nothing if it has none. */
    void (*add_name)(struct buffer *out, struct message *message, const struct field *field);
    /* Says how to give it a new value, or remove it: see field_change.h. Returns NULL, or why not.
     */
    const char *(*change)(struct field_change *change, const struct field *field);
};

/* It lasts until the visitor returns; a group lasts until it is closed. */
struct field {
    enum field_kind kind;
    uint32_t number;   /* of an occurrence in a list or a run, from 1; otherwise 0 */
    struct text name;  /* its own step of the path; a field without one has its parent's path */
    const char *alias; /* another name for that step, such as the RPG name; or NULL */

    struct value value; /* a FIELD_SOURCE has one only if its text is already decoded */
    const char *groups; /* of the constants that name its values, or NULL */

    /* Empty where no bytes stand for it. A group's length may be known only when it is closed. */
    struct range range;
    struct range value_range; /* the part of `range` that holds the value */
    struct codepage *page;    /* of its text; NULL if it has none, or none that can be converted */
    bool is_spelled;          /* the value is written as text, even if it is a number */
    bool is_compressed;       /* it is inside a compressed body, so its ranges are all of that */
    bool is_redacted;         /* set by the walk; its value is then empty or null */
    enum field_syntax syntax;

    /* Where it comes from. Any of these may be NULL. */
    const struct part *part;
    const struct fixed_field *fixed;
    const struct property *property;
    const struct item *item; /* of a layout */
    const struct field_format *format;
    const void *origin; /* for the functions of `format` */

    /* Set by the walk. */
    enum namespace_id space;
    uint32_t mark;        /* starts as 0; a visitor may keep its own state for a group here */
    struct field *parent; /* the group around it; a list is no step of the path */
};

enum field_action {
    WALK_ON,
    WALK_SKIP, /* what is inside this group or list */
    WALK_STOP,
};

/* The visitor sets what it needs of the members before `space`, and leaves the others zero. */
struct field_walk {
    struct message *message;
    unsigned kinds; /* that it wants */
    void *context;
    enum field_action (*enter)(struct field_walk *walk, struct field *field);
    /* After each group or list that `enter` went into, even once stopped. May be NULL. */
    void (*leave)(struct field_walk *walk, struct field *field);

    /* Value types that a format need not decode. The visitor may change this at any time. */
    unsigned unwanted_types;
    /* It need not get a body's values that stand unchanged in the body's FIELD_SOURCE. */
    bool skips_plain_text;
    /* With that, only escapes of these characters matter. NULL stands for all. */
    const struct character_set *sought;
    /* It need only get the fields that this name matches, what is in them, and their groups. */
    struct text wanted_name;
    bool skips_unset_ids; /* it wants no fixed field of bytes that are all zero */
    bool skips_ranges;    /* it reads no `range` or `value_range` */
    bool skips_documents; /* it wants no fields of JSON, XML and the other text formats */
    size_t text_limit;    /* of those, it wants only the fields in so many bytes; 0 for all */

    enum namespace_id space; /* of the fields being yielded */
    struct field *group;     /* the innermost that is open */
    bool is_stopped;
};

/* For formats. Their loops end once `is_stopped` is set; calls after that do nothing. */

static inline bool field_is_wanted(const struct field_walk *walk, enum field_kind kind)
{
    return (walk->kinds & kind) != 0 && !walk->is_stopped;
}

static inline bool field_type_is_wanted(const struct field_walk *walk, enum value_type type)
{
    return field_is_wanted(walk, FIELD_VALUE) && (walk->unwanted_types & type) == 0;
}

/* Case and an XML prefix are ignored, and a typed "_" also stands for "-". */
static inline bool path_name_matches(struct text typed, struct text name)
{
    if (name.length != typed.length &&
        (name.length < typed.length || name.at[name.length - typed.length - 1] != ':'))
        return false;
    for (size_t i = 0, at = name.length - typed.length; i < typed.length; i++, at++)
        if (name.at[at] != typed.at[i] && ascii_upper(name.at[at]) != ascii_upper(typed.at[i]) &&
            (name.at[at] != '-' || typed.at[i] != '_'))
            return false;
    return true;
}

/* Yields a field that holds no others. */
void field_yield(struct field_walk *walk, struct field *field);

/* Yields a group or a list. If this is true, yield its fields and then call field_close(). */
bool field_open(struct field_walk *walk, struct field *group);
void field_close(struct field_walk *walk, struct field *group);

/* Yields bytes as FIELD_SOURCE or FIELD_UNDECODED, which the tree does not show. */
void field_yield_bytes(struct field_walk *walk, enum field_kind kind, struct range range,
                       struct codepage *page);

/* Yields bytes that damage keeps from being decoded. The tree shows these. */
void field_yield_damaged(struct field_walk *walk, struct range range);

/* For visitors. */

/* An X12 or EDIFACT element without components is its own first one: NAD.2 is also NAD.2.1. */
static inline bool field_is_own_component(const struct field *field)
{
    return field->syntax == SYNTAX_DELIMITED && field->kind == FIELD_VALUE;
}

/* Its name in filters and columns, as "MQDLH.Reason", in the message's arena; or empty. */
struct text field_reference(struct message *message, const struct field *field);

#endif
