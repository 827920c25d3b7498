#include "core/query/selector/token.h"

#include "core/field/name.h"
#include "core/text/spelling.h"

/* The last six are other languages' operators, kept whole so that an error can name them. */
static const char *const pairs[] = {"<>", "<=", ">=", "!=", "==", "&&", "||", "=>", "=<"};

static bool is_white_space(char c)
{
    return ascii_is_space(c) && c != '\v';
}

/* A quote is doubled to stand for itself. */
static size_t skip_quoted(struct text rest, size_t at, bool *is_unclosed)
{
    char quote = text_char(rest, at);
    while (text_char(rest, at) == quote) {
        at = text_find_char(rest, at + 1, quote);
        *is_unclosed = at == NOT_FOUND;
        if (*is_unclosed)
            return rest.length;
        at++;
    }
    return at;
}

/* Past "(2)" or "[2,3]"; `at` itself if they do not stand there. */
static size_t skip_subscripts(struct text rest, size_t at)
{
    char opener = text_char(rest, at);
    size_t end = at + 1;
    if ((opener != '(' && opener != '[') || !ascii_is_digit(text_char(rest, end)))
        return at;
    for (char c; ascii_is_digit(c = text_char(rest, end)) || c == ',' || c == ' ';)
        end++;
    return text_char(rest, end) == (opener == '(' ? ')' : ']') ? end + 1 : at;
}

/* A layout's field may also have subscripts, and the # and @ of RPG names. */
static size_t word_length(struct text rest, bool *is_unclosed)
{
    bool in_body = text_starts_with_any_case(rest, TEXT("Body."));
    for (size_t at = 0;;) {
        char c = text_char(rest, at);
        if (c == '`')
            at = skip_quoted(rest, at, is_unclosed);
        else if (name_is_word_byte(c) || (in_body && (c == '#' || c == '@')))
            at++;
        else if (in_body && skip_subscripts(rest, at) > at)
            at = skip_subscripts(rest, at);
        else
            return at;
    }
}

static size_t number_length(struct text rest)
{
    bool is_hex = text_starts_with_any_case(rest, TEXT("0x"));
    for (size_t at = 1;; at++) {
        char c = text_char(rest, at);
        bool after_e = !is_hex && ascii_upper(rest.at[at - 1]) == 'E';
        if (!name_is_word_byte(c) && !(after_e && (c == '+' || c == '-')))
            return at;
    }
}

static size_t sign_length(struct text rest)
{
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (text_starts_with(rest, text_of(pairs[i])))
            return strlen(pairs[i]);
    return 1;
}

struct token token_at(struct text source, size_t offset)
{
    while (is_white_space(text_char(source, offset)))
        offset++;
    struct text rest = text_from(source, offset);
    struct token token = {.offset = offset};
    char first = text_char(rest, 0);
    size_t length = 0;
    if (ascii_is_digit(text_char(rest, first == '.'))) {
        token.kind = TOKEN_NUMBER;
        length = number_length(rest);
    } else if (first == '\'' || first == '"') {
        token.kind = first == '"' ? TOKEN_BYTES : TOKEN_STRING;
        length = skip_quoted(rest, 0, &token.is_unclosed);
    } else if (first == '`' || name_is_word_byte(first)) {
        token.kind = TOKEN_WORD;
        length = word_length(rest, &token.is_unclosed);
    } else if (rest.length > 0) {
        token.kind = TOKEN_SIGN;
        length = sign_length(rest);
    }
    token.text = text_slice(rest, 0, length);
    return token;
}
