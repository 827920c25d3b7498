/* PCRE2 over UTF-8 that need not be valid, with a bound on the work. */
#ifndef CORE_QUERY_SEARCH_REGEX_H
#define CORE_QUERY_SEARCH_REGEX_H

#include "core/query/search.h"

struct regex;

/* NULL, with the error set, if it is malformed. In a literal no character is special. */
struct regex *regex_new(struct text pattern, bool is_literal, bool ignore_case,
                        struct error *error);
void regex_free(struct regex *regex);

/* No text of fewer bytes can match. */
size_t regex_shortest(const struct regex *regex);

/* One thread's means of matching. */
struct regex_runner *regex_runner_new(const struct regex *regex);
void regex_runner_free(struct regex_runner *runner);

/* The first match at or after `from`. It may be empty. */
enum search_result regex_find(struct regex_runner *runner, struct text text, size_t from,
                              struct text_hit *hit);

#endif
