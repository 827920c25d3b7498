/* The keywords of RPG and DDS, such as DIM(10), OVERLAY(name : *NEXT) or TEXT('Total'). */
#ifndef CORE_BODY_LAYOUT_KEYWORD_H
#define CORE_BODY_LAYOUT_KEYWORD_H

#include "core/base/memory.h"
#include "core/base/text.h"

struct keyword {
    struct text name;
    struct text arguments;     /* all that is in its parentheses */
    struct text first, second; /* the arguments before and after the first colon */
    bool is_unclosed;          /* a parenthesis or a quote is missing */
};

/* Takes a word, with any arguments, off the front. False if only blanks are left. */
bool keyword_take(struct text *rest, struct keyword *keyword);

/* `keyword` may be NULL. It is left alone if there is no such keyword. */
bool keyword_find(struct text keywords, const char *name, struct keyword *keyword);

#endif
