/* What follows the last header: as text, as a view of its own format, or as fields. */
#ifndef CORE_BODY_BODY_H
#define CORE_BODY_BODY_H

#include "core/message/outline.h"

/* Whether its Format says that it is text. */
bool body_is_string(const struct message *message);

/* Whether it can be read as text: by its Format, or else by its first characters. */
bool body_is_text(struct message *message);

/*
 * The body decoded in its code page, once. Empty without one. `exact`, which may be NULL, says
 * whether the text can stand for the bytes: in CCSID 65535 it is only for display, and the
 * text of a compressed body is that of what it unpacks to.
 */
struct text body_text(struct message *message, bool *exact);

enum highlight {
    HIGHLIGHT_PLAIN,
    HIGHLIGHT_NAME,
    HIGHLIGHT_ATTRIBUTE,
    HIGHLIGHT_STRING,
    HIGHLIGHT_NUMBER,
    HIGHLIGHT_MARK,
    HIGHLIGHT_COMMENT
};

/* The highlight from this offset of the text up to the next run's. */
struct highlight_run {
    uint32_t offset;
    enum highlight highlight;
};

/* A body laid out for reading. The text is not yet safe to show. It starts as all zeros. */
struct styled_text {
    struct buffer text;
    ARRAY(struct highlight_run) runs;
    bool is_plain; /* set by one who wants no runs */
};

void styled_text_free(struct styled_text *styled);

struct body_view {
    const char *name;
    /* Whether it has something to show for this message. */
    bool (*detect)(struct message *message);
    /* Appends the text. NULL for the hex view, which each front end lays out to its own width. */
    void (*render)(struct message *message, struct styled_text *out);
    const char *title;   /* what a body is called when this view is its best */
    bool renders_fields; /* `render` lists what the tree shows, so show only one of them */
    /* The rest may be NULL. Whether a body that it detects is also best seen through it. */
    bool (*is_apt)(struct message *message);
    /* Yields the body's fields. */
    void (*walk)(struct field_walk *walk);
    /* For a document, which is a text format that is told by its start: what can come first. */
    const char *initials;
    /* For a text format: whether a value may have a sought character that is not written as such.
     */
    bool (*has_escapes)(struct message *message, const struct character_set *sought);
    /* Reports what is wrong with the body. */
    void (*examine)(struct message *message);
    /* Where the body breaks its own syntax, which is not MQ's concern; empty if it does not. */
    struct text (*flaw)(struct message *message);
};

/* The most particular first. Ends with NULL. */
extern const struct body_view *const body_views[];

const struct body_view *body_best_view(struct message *message);

/* What the body is, as "XML" or "AMS-protected data". */
const char *body_title(struct message *message);

/* Yields the body as a group of its text, the fields of its format and those of a layout. */
void body_walk(struct field_walk *walk);

/* Decodes all that is still undecoded, so that the message's `problems` are complete. */
void body_examine(struct message *message);
bool body_is_examined(const struct message *message);

/* As body_examine(), and completes its `advice` too. */
void body_advise(struct message *message);

/* Adds advice if a JSON, XML, FIX or EDI body is malformed. That takes a scan of all of it. */
void body_advise_of_syntax(struct message *message);

/* Where a walk has so far met damage in such a body. The fields after it are not read. */
struct body_fault {
    const char *why; /* NULL if none has */
    size_t offset;
};

struct body_fault *body_fault(struct message *message);

#endif
