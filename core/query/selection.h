/* Which messages a command or a view is about. Once set up it is only read, by any thread. */
#ifndef CORE_QUERY_SELECTION_H
#define CORE_QUERY_SELECTION_H

#include "core/query/search.h"
#include "core/query/selector/selector.h"
#include "core/query/value_list.h"

struct selection;

/* Selects every message until it is narrowed. */
struct selection *selection_new(void);
void selection_free(struct selection *selection);

/* Narrows it to a list such as "3,7-9,20-". Lists add up. */
bool selection_add_numbers(struct selection *selection, struct text list, struct error *error);

/* Narrows it to the messages that the selector accepts. On an error it stays as it was. */
bool selection_add_selector(struct selection *selection, struct text selector,
                            const struct decode_options *options, struct selector_error *error);

/* Narrows it to the messages that hold the pattern. */
bool selection_add_search(struct selection *selection, enum search_kind kind, struct text pattern,
                          bool ignore_case, struct error *error);

/* Narrows it to the messages whose value is listed. The list must outlive the selection. */
void selection_add_list(struct selection *selection, struct value_list *list);

/*
 * Selects exactly the messages that it did not, so also those for which a selector is UNKNOWN. It
 * can then be narrowed again.
 */
void selection_invert(struct selection *selection);

/* After a scan: whether its selectors or searches were tried on any message, and refused all. */
bool selection_has_tested(const struct selection *selection);
bool selection_has_rejected_all(const struct selection *selection);

/* Appends the names in its selectors. They last as long as the selection. */
void selection_add_names(const struct selection *selection, name_list *names);

/* The names of each selector in turn; NULL past the last. */
const struct tracker *selection_tracker(const struct selection *selection, size_t index);

/* If it refused all: appends a line for each likely cause, other than a missing name. */
void selection_explain(const struct selection *selection, struct buffer *out);

/* Appends a line if a test saw only a part of some body. */
void selection_report_doubts(const struct selection *selection, struct buffer *out);

/* After a whole scan: appends a line for each listed value that no message has. */
void selection_report_lists(const struct selection *selection, struct buffer *out);

bool selection_has_numbers(const struct selection *selection);

/* After a scan: appends a line, and returns true, if a test gave up on some message. */
bool selection_report_undecided(const struct selection *selection, struct buffer *out);

bool selection_has_number(const struct selection *selection, uint32_t number);

/* The lowest number that was asked for; 0 if none was. */
uint32_t selection_first_number(const struct selection *selection);

/* No message after this one is selected. */
uint32_t selection_last_number(const struct selection *selection);

/* Whether anything narrows it. */
bool selection_is_narrowed(const struct selection *selection);

/* One thread's means of testing messages. NULL where their numbers alone decide. */
struct matcher *matcher_new(const struct selection *selection);
void matcher_free(struct matcher *matcher);
bool matcher_accepts(struct matcher *matcher, struct message *message);

#endif
