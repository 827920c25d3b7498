/*
 * What the scanners of text formats share. A scanner says where each group and value lies in the
 * decoded text. This module makes fields of those that the visitor needs, and finds their bytes.
 *
 * A group is opened only when something in it is needed, so a filter pays for little but the scan.
 */
#ifndef CORE_BODY_DOCUMENT_H
#define CORE_BODY_DOCUMENT_H

#include "core/body/view.h"
#include "core/text/source_cursor.h"

enum { DOCUMENT_DEPTH_LIMIT = 200 };

/* Offsets in the document's text. */
struct span {
    size_t start, end;
};

/* A value as a scanner finds it. */
struct scalar {
    struct text name; /* empty for the value of the group around it */
    uint32_t number;
    struct value value;
    enum field_syntax syntax;
    struct span whole, inside; /* become `range` and `value_range` */
};

enum interest { INTEREST_NONE, INTEREST_NAMED, INTEREST_ALL };

/* A group or list that the scanner is inside. It lives on the scanner's stack. */
struct level {
    struct level *outer;
    enum field_kind kind;
    struct text name;
    uint32_t number;
    size_t start;
    enum interest interest; /* which of the fields in it the visitor needs */
    bool is_open;
    struct field field; /* set only once it is open */
};

struct document {
    struct field_walk *walk;
    struct text text;
    enum field_syntax syntax; /* of its groups */
    bool is_partial;          /* the text is only the start of the body */
    bool is_compressed, needs_ranges;
    struct level top, *level;
    size_t depth;
    const char *fault; /* why the scan ended early, or NULL */
    size_t fault_at;
    struct source_cursor cursor;
};

void document_start(struct document *document, struct field_walk *walk, enum field_syntax syntax);

/* Yields any text that was not scanned as FIELD_UNDECODED. */
void document_finish(struct document *document);

/* Ends the scan. All from `at` on is undecoded. Returns false. */
bool document_fail(struct document *document, size_t at, const char *fault);

/* Whether only white space and padding are left from `at` on. */
bool document_ends_at(const struct document *document, size_t at);

static inline bool document_goes_on(const struct document *document)
{
    return !document->fault && !document->walk->is_stopped;
}

static inline struct text document_slice(const struct document *document, struct span span)
{
    return text_slice(document->text, span.start, span.end - span.start);
}

/* Whether the visitor needs a field of this name, here. Ask before making its value. */
static inline bool document_wants(const struct document *document, struct text name)
{
    enum interest interest = document->level->interest;
    return interest == INTEREST_NAMED ? path_name_matches(document->walk->wanted_name, name)
                                      : interest == INTEREST_ALL;
}

void document_yield(struct document *document, const struct scalar *scalar);

/* For the two functions below. */
void document_open_level(struct document *document);
void document_close_level(struct document *document, size_t end);

/* Enters a group or list. False if it is too deep; otherwise call document_leave() at its end. */
static inline bool document_enter(struct document *document, struct level *level,
                                  enum field_kind kind, struct text name, uint32_t number,
                                  size_t start)
{
    if (document->depth == DOCUMENT_DEPTH_LIMIT)
        return document_fail(document, start, "nested more than 200 deep");
    bool is_wanted = document_wants(document, name);
    level->outer = document->level;
    level->kind = kind;
    level->name = name;
    level->number = number;
    level->start = start;
    level->interest = level->outer->interest;
    level->is_open = false;
    document->level = level;
    document->depth++;
    if (is_wanted)
        document_open_level(document);
    return true;
}

static inline void document_leave(struct document *document, size_t end)
{
    if (document->level->is_open)
        document_close_level(document, end);
    document->level = document->level->outer;
    document->depth--;
}

#endif
