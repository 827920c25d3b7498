/*
 * Rules out most bytes without decoding them, by looking for texts as each code page spells them.
 * What passes must still be decoded: the bytes may start in the middle of a character.
 */
#ifndef CORE_QUERY_SEARCH_SIEVE_H
#define CORE_QUERY_SEARCH_SIEVE_H

#include "core/message/message.h"
#include "core/query/search/clue.h"

/* For one thread. A NULL sieve passes everything. */
struct sieve;

/* The texts must outlive the sieve. NULL if they can rule nothing out. */
struct sieve *sieve_new(const struct clue *clue);
void sieve_free(struct sieve *sieve);

/* False if the bytes, decoded in the page, can hold none of the texts. */
bool sieve_passes(struct sieve *sieve, struct codepage *page, struct bytes bytes);

/* False if no name or value of the MQRFH or MQRFH2 can hold any of them. */
bool sieve_passes_properties(struct sieve *sieve, const struct part *part);

#endif
