/* Which messages a command or a view is about. Once set up it is only read, by any thread. */
#ifndef CORE_QUERY_SELECTION_H
#define CORE_QUERY_SELECTION_H

#include "core/message/message.h"

struct selection;

/* Selects every message until it is narrowed. */
struct selection *selection_new(void);
void selection_free(struct selection *selection);

/* Narrows it to a list such as "3,7-9,20-". Lists add up. */
bool selection_add_numbers(struct selection *selection, struct text list, struct error *error);

bool selection_has_number(const struct selection *selection, uint32_t number);

/* No message after this one is selected. */
uint32_t selection_last_number(const struct selection *selection);

/* Whether anything narrows it. */
bool selection_is_narrowed(const struct selection *selection);

/* One thread's means of testing messages. NULL where their numbers alone decide. */
struct matcher *matcher_new(const struct selection *selection);
void matcher_free(struct matcher *matcher);
bool matcher_accepts(struct matcher *matcher, struct message *message);

#endif
