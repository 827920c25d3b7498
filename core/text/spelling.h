/* Finding what a misspelt word was meant to be. */
#ifndef CORE_TEXT_SPELLING_H
#define CORE_TEXT_SPELLING_H

#include "core/base/error.h"
#include "core/base/text.h"

/* Start with only `word` set. */
struct spelling {
    struct text word;
    struct text nearest; /* empty while nothing is near enough */
    size_t distance;
};

/* Keeps the candidate if it is near the word, and nearer than those before. Case is ignored. */
void spelling_offer(struct spelling *spelling, struct text candidate);

/* How many typing errors separate the word from the candidate; SIZE_MAX if too many. */
size_t spelling_typos(struct text word, struct text candidate);

/* Adds "; did you mean NEAREST?" to the error, if anything was near. */
void spelling_add_hint(const struct spelling *spelling, struct error *error);

#endif
