#include "core/edit/redact/pattern.h"

/* A name in XML matches with its prefix and without it. */
static bool starts_like(struct text typed, struct text name)
{
    size_t colon = text_find_char(name, 0, ':');
    return path_name_matches(typed, text_slice(name, 0, typed.length)) ||
           (colon != NOT_FOUND && starts_like(typed, text_from(name, colon + 1)));
}

/* How many steps have matched once a name is passed, each of whose dots starts another step. */
static size_t advance(const struct name_pattern *pattern, size_t matched, struct text name,
                      bool may_be_prefix)
{
    while (name.length > 0 && matched < pattern->count) {
        struct text step = text_before(text_before(text_take(&name, '.'), '('), '[');
        if (pattern->is_prefix && matched + 1 == pattern->count)
            matched += may_be_prefix && starts_like(pattern->steps[matched], step);
        else
            matched += path_name_matches(pattern->steps[matched], step);
    }
    return matched;
}

/* An MQMDE and the put records of an MQDH hold fields of the MQMD. */
static bool holds_mqmd_fields(const struct field *field)
{
    return field->fixed && (field->part->structure == &structure_mqmde ||
                            field->part->structure == &structure_mqpmr);
}

/* A prefix never matches the name of a header or the body: M% does not mean all of the MQMD. */
static size_t steps_matched(const struct name_pattern *pattern, const struct field *field)
{
    const struct property *property = field->property;
    if (property) {
        size_t matched =
            advance(pattern, 0, property->kind == PROPERTY_PAIR ? TEXT("rfh") : TEXT(""), false);
        return advance(pattern, matched, property->name, true);
    }
    size_t before = field->parent ? steps_matched(pattern, field->parent) : 0;
    bool may_be_prefix = field->kind != FIELD_GROUP || (field->parent && !field->part);
    if (holds_mqmd_fields(field))
        before = advance(pattern, before, TEXT("MQMD"), false);
    size_t matched = size_max(advance(pattern, before, field->name, may_be_prefix),
                              advance(pattern, before, text_of(field->alias), may_be_prefix));
    if (matched > before && field_is_own_component(field))
        return advance(pattern, matched, TEXT("1"), false);
    return matched;
}

bool name_pattern_matches(const struct name_pattern *pattern, const struct field *field)
{
    return steps_matched(pattern, field) == pattern->count &&
           !(field->fixed && field_is_structural(field->part->structure, field->fixed));
}

static bool is_word_byte(char c)
{
    return ascii_is_alphanumeric(c) || c == '_';
}

/* Quotes and backslashes may stand between a key and its sign, as in JSON inside a JSON string. */
static bool ends_key(struct text text, size_t at, bool is_in_tag)
{
    if (is_in_tag && ascii_is_space(text_char(text, at)))
        return true;
    while (text_char(text, at) && strchr(" \t\\\"'", text_char(text, at)))
        at++;
    return text_char(text, at) && strchr("=:>(", text_char(text, at));
}

/* Without quotes or tags around it, a value ends at a blank, unless that is between digits. */
static struct text take_value(struct text *rest)
{
    size_t at = 0;
    while (text_char(*rest, at) && strchr(" \t\\\"'=:>(", text_char(*rest, at)))
        at++;
    char opener = text_char(*rest, at - 1);
    bool is_enclosed = opener && strchr("\"'>(", opener);
    size_t start = at;
    for (char c; (c = text_char(*rest, at)) && !strchr("\"\\<)\r\n", c); at++) {
        bool joins_digits = c == ' ' && ascii_is_digit(text_char(*rest, at - 1)) &&
                            ascii_is_digit(text_char(*rest, at + 1));
        if (is_enclosed ? c == opener : strchr(" \t&,;|}]", c) && !joins_digits)
            break;
    }
    struct text value = text_trimmed(text_slice(*rest, start, at - start));
    *rest = text_from(*rest, at);
    return value;
}

bool name_pattern_take_key(const struct name_pattern *pattern, struct text *rest,
                           struct text *value)
{
    struct text text = *rest;
    struct text key = pattern->steps[pattern->count - 1];
    if (!name_pattern_may_be_in_body(pattern) || key.length == 0)
        return false;
    int initial = ascii_upper(text_char(key, 0));
    for (size_t at = 0; at + key.length < text.length; at++) {
        if (initial != '_' && ascii_upper(text_char(text, at)) != initial)
            continue;
        char before = text_char(text, at - 1);
        if (is_word_byte(before) || !path_name_matches(key, text_slice(text, at, key.length)))
            continue;
        size_t end = at + key.length;
        while (pattern->is_prefix && is_word_byte(text_char(text, end)))
            end++;
        if (ends_key(text, end, before == '<' || before == ':')) {
            *rest = text_from(text, end);
            *value = take_value(rest);
            return true;
        }
    }
    return false;
}
