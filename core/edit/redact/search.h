/* Finding what a redaction must leave out of a message. Private to redaction. */
#ifndef CORE_EDIT_REDACT_SEARCH_H
#define CORE_EDIT_REDACT_SEARCH_H

#include "core/edit/redact/pattern.h"

enum redaction_cause {
    CAUSE_NAME,      /* the field has one of the names */
    CAUSE_KEY,       /* its text has one of them as a key */
    CAUSE_UNDECODED, /* one of them could be in these bytes */
};

struct redaction_visitor {
    void (*visit)(void *context, const struct field *field, enum redaction_cause cause);
    /* Gets what follows each key that is found in text. May be NULL. */
    void (*visit_keyed)(void *context, struct text value);
    void *context;
    bool *has_item; /* is set for each item of the list that names something found */
};

/* Visits each field to leave out. Returns true if the whole body must be left out too. */
bool redaction_search(const struct redaction *redaction, struct message *message,
                      struct redaction_visitor visitor);

/* Whether the message has anything that this item of the list names. */
bool redaction_finds(const struct redaction *redaction, size_t item, struct message *message);

#endif
