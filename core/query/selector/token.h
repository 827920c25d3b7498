/* The tokens of a selector. */
#ifndef CORE_QUERY_SELECTOR_TOKEN_H
#define CORE_QUERY_SELECTOR_TOKEN_H

#include "core/base/text.h"

enum token_kind {
    TOKEN_END,
    TOKEN_WORD,   /* a name or a keyword; a name may have parts in backticks */
    TOKEN_NUMBER, /* anything that starts like one */
    TOKEN_STRING,
    TOKEN_BYTES, /* anything in double quotes */
    TOKEN_SIGN,  /* an operator, a parenthesis, or a character that has no place here */
};

struct token {
    enum token_kind kind;
    struct text text; /* as written, quotes included */
    size_t offset;
    bool is_unclosed; /* a quote in it runs to the end */
};

/* The token at or after `offset`. Any text splits into tokens; the parser finds the faults. */
struct token token_at(struct text source, size_t offset);

static inline size_t token_end(struct token token)
{
    return token.offset + token.text.length;
}

/* Whether it is this sign, or this keyword in any case. */
static inline bool token_is(struct token token, const char *spelling)
{
    return text_is_any_case(token.text, spelling);
}

#endif
