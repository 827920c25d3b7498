/*
 * Leaving values out of an export. They are overwritten in the message itself, with bytes of the
 * same length, so that no writer can show them. When in doubt, more is left out.
 */
#ifndef CORE_EDIT_REDACT_H
#define CORE_EDIT_REDACT_H

#include "core/field/tracker.h"

struct redaction;

/* From a list of field names, which may be empty. NULL on an error. */
struct redaction *redaction_new(struct text list, bool headers_only,
                                const struct decode_options *options, struct error *error);
void redaction_free(struct redaction *redaction);

/* Adds the names of its list to the tracker. One that matches nothing may be a typing mistake. */
void redaction_track(const struct redaction *redaction, struct tracker *tracker, bool are_required);

/* Why a copy of a value may be left in a message. */
struct redaction_gaps {
    bool has_short_value; /* too short for its copies to be searched for */
    const char *lacked;   /* the first name that it has no value of to search for; or NULL */
};

/* Decodes all of the message, and overwrites what is to be left out. Any thread may call it. */
struct redaction_gaps redaction_apply(const struct redaction *redaction, struct message *message);

/*
 * The same, for output that programs will read as a message. Numbers stay numbers, the fields of a
 * layout stay valid, and copies become X, which can also stand in an XML name.
 */
struct redaction_gaps redaction_apply_keeping_shape(const struct redaction *redaction,
                                                    struct message *message);

#endif
