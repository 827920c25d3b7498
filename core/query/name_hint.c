#include "core/query/name_hint.h"

/* Finds the first field that has the constant among its values, or else has the name. */
static struct text field_of(const struct constant *constant, struct text name, struct arena *arena)
{
    for (const struct structure *const *each = structures; *each; each++)
        for (size_t i = 0; i < (*each)->field_count; i++) {
            const struct fixed_field *field = &(*each)->fields[i];
            if (constant ? constant_is_among(constant, field->groups) : text_is(name, field->name))
                return arena_format(arena, "%s.%s", (*each)->name, field->name);
        }
    return TEXT("");
}

struct text name_hint_field(const struct constant *constant, struct arena *arena)
{
    /* Several fields hold reason codes, but this is the one that people mean. */
    if (constant_is_among(constant, "MQRC+MQFB"))
        return TEXT("MQDLH.Reason");
    return field_of(constant, TEXT(""), arena);
}

/* A plain word could be any text, so only capitals or an underscore make it a short name. */
static bool is_named(const struct constant *constant, struct text word)
{
    if (!text_has_char(word, '_'))
        return text_is(word, constant_short_name(constant)) || text_is(word, constant->rpg_name);
    return text_is_any_case(word, constant_short_name(constant)) ||
           text_is_any_case(word, constant->c_name);
}

/* Takes "2053", "2053 Q_FULL" and each name of the constant. A header field's comes first. */
static const struct constant *constant_shown_as(struct text text, struct arena *arena)
{
    enum { FIRST_REASON = 2001 };
    int64_t number;
    if (text_to_integer(text, &number))
        return number >= FIRST_REASON ? constant_find("MQRC", number) : NULL;
    struct text rest = text;
    if (text_to_integer(text_take_word(&rest), &number))
        text = text_trimmed(rest);
    const struct constant *found = NULL;
    for (const struct constant *row = constants; row < constants + constant_count; row++) {
        if (text.length == 0 || !is_named(row, text))
            continue;
        if (constant_is_among(row, "MQRC"))
            return row;
        if (!found || name_hint_field(found, arena).length == 0)
            found = row;
    }
    return found;
}

void name_hint_for_search(struct text text, struct buffer *out)
{
    struct arena arena = {0};
    const struct constant *constant = constant_shown_as(text, &arena);
    struct text field = constant ? name_hint_field(constant, &arena) : field_of(NULL, text, &arena);
    if (constant && field.length > 0)
        buffer_format(out, "'%.*s' is not stored as text; filter by %s = %s\n", TEXT_ARGS(text),
                      field.at, constant->c_name);
    else if (constant && text_has_char(text, '_'))
        buffer_format(out, "'%.*s' is IBM's name for a value, and is not stored as text\n",
                      TEXT_ARGS(text));
    else if (field.length > 0)
        buffer_format(out, "'%.*s' is the name of a field; filter by %s\n", TEXT_ARGS(text),
                      field.at);
    arena_free(&arena);
}
