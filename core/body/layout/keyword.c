#include "core/body/layout/keyword.h"

static bool is_name_end(char c)
{
    return c == ' ' || c == '(';
}

bool keyword_take(struct text *rest, struct keyword *keyword)
{
    struct text text = text_trimmed(*rest);
    size_t at = 0, depth = 0;
    bool in_literal = false;
    while (at < text.length && !is_name_end(text.at[at]))
        at++;
    *keyword = (struct keyword){.name = text_slice(text, 0, at)};
    *rest = text = text_trimmed(text_from(text, at));
    if (text_char(text, 0) != '(')
        return keyword->name.length > 0;
    for (at = 0; at < text.length && (at == 0 || depth > 0); at++) {
        in_literal ^= text.at[at] == '\'';
        depth += !in_literal && text.at[at] == '(';
        depth -= !in_literal && text.at[at] == ')';
    }
    struct text arguments = text_slice(text, 1, size_less(at, 2));
    keyword->is_unclosed = depth > 0;
    keyword->arguments = text_trimmed(arguments);
    keyword->first = text_trimmed(text_take(&arguments, ':'));
    keyword->second = text_trimmed(arguments);
    *rest = text_from(text, at);
    return true;
}

bool keyword_find(struct text keywords, const char *name, struct keyword *keyword)
{
    for (struct keyword each; keyword_take(&keywords, &each);) {
        if (!text_is_any_case(each.name, name))
            continue;
        if (keyword)
            *keyword = each;
        return true;
    }
    return false;
}
