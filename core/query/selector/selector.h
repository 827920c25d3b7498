/*
 * Message selectors. Follows IBM's "Message selector syntax", and the JMS rules behind it, with
 * mqpeek's added field names. A selector is compiled once; then any thread may test messages.
 */
#ifndef CORE_QUERY_SELECTOR_SELECTOR_H
#define CORE_QUERY_SELECTOR_SELECTOR_H

#include "core/field/name.h"
#include "core/message/message.h"

enum {
    SELECTOR_LENGTH_LIMIT = 10240,        /* bytes; MQ's own */
    SELECTOR_DEPTH_LIMIT = 200,           /* of parentheses, NOTs and signs */
    SELECTOR_COMBINATION_LIMIT = 1000000, /* of repeated values, in one comparison */
};

enum {
    REASON_SELECTOR_SYNTAX_ERROR = 2459,
    REASON_SELECTOR_ALWAYS_FALSE = 2504,
    REASON_SELECTION_STRING_ERROR = 2519,
};

struct selector_error {
    size_t offset, length; /* of the fault, in bytes; the length is 0 where the text ends early */
    int32_t reason;        /* that MQ gives for it */
    struct error error;    /* one line: what is wrong, then any suggestion */
};

struct tracker;
struct selector;

/* NULL on an error. The text is copied; the options' layout must outlive the selector. */
struct selector *selector_compile(struct text text, const struct decode_options *options,
                                  struct selector_error *error);
void selector_free(struct selector *selector);

/* Appends the names that it has. They last as long as the selector. */
void selector_add_names(const struct selector *selector, name_list *names);

enum selector_result { SELECTOR_REFUSED, SELECTOR_ACCEPTED, SELECTOR_GAVE_UP };

enum selector_result selector_test(const struct selector *selector, struct message *message);

static inline bool selector_accepts(const struct selector *selector, struct message *message)
{
    return selector_test(selector, message) == SELECTOR_ACCEPTED;
}

/* Whether the text has a time that does not say UTC. */
bool selector_depends_on_zone(struct text text, const struct decode_options *options);

/* Notes what the next two will tell. `has_accepted` says that there is no failure to explain. */
void selector_observe(const struct selector *selector, struct message *message, bool has_accepted);

/* Which of its properties and body fields the messages observed had. */
const struct tracker *selector_tracker(const struct selector *selector);

/* Appends a line for each other likely cause of its having accepted none of them. */
void selector_explain(const struct selector *selector, struct buffer *out);

/* The error as lines for a terminal: the fault, the selector, a caret under the place. */
void selector_error_show(const struct selector_error *fault, struct text text, struct error *error);

#endif
