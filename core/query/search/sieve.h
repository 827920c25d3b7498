/*
 * Rules out most bytes without decoding them, by looking for a text as each code page spells it.
 * What passes must still be decoded: the bytes may start in the middle of a character.
 */
#ifndef CORE_QUERY_SEARCH_SIEVE_H
#define CORE_QUERY_SEARCH_SIEVE_H

#include "core/message/message.h"

/* For one thread. A NULL sieve passes everything. */
struct sieve;

/* The text must outlive the sieve. Case is ignored only in ASCII. */
struct sieve *sieve_new(struct text text, bool ignores_case);
void sieve_free(struct sieve *sieve);

/* False if the bytes, decoded in the page, cannot hold the text. */
bool sieve_passes(struct sieve *sieve, struct codepage *page, struct bytes bytes);

/* False if no name or value of the MQRFH or MQRFH2 can hold the text. */
bool sieve_passes_properties(struct sieve *sieve, const struct part *part);

#endif
