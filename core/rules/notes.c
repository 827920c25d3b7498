#include "core/rules/notes.h"

#include "core/base/sort.h"
#include "core/text/utf8.h"

enum { EXCERPT_LENGTH = 60 };

PRINTF_LIKE(4, 0)
static void add_note(struct rules_table *table, struct rules_place place, bool is_error,
                     const char *format, va_list arguments)
{
    struct text message = arena_vformat(&table->arena, format, arguments);
    ARRAY_PUSH(&table->notes, (struct rules_note){place, is_error, message});
    table->error_count += is_error;
}

bool rules_refuse(struct rules_table *table, struct rules_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(table, place, true, format, arguments);
    va_end(arguments);
    return false;
}

void rules_advise(struct rules_table *table, struct rules_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(table, place, false, format, arguments);
    va_end(arguments);
}

static int compare_notes(const void *first, const void *second)
{
    const struct rules_note *a = first, *b = second;
    if (a->place.line != b->place.line)
        return a->place.line < b->place.line ? -1 : 1;
    if (a->place.column != b->place.column)
        return a->place.column < b->place.column ? -1 : 1;
    return bytes_compare(text_bytes(a->message), text_bytes(b->message));
}

void rules_sort_notes(struct rules_table *table)
{
    ARRAY_SORT(&table->notes, compare_notes);
}

struct text rules_excerpt(struct rules_table *table, struct text text)
{
    if (text.length <= EXCERPT_LENGTH)
        return text;
    text.length = utf8_valid_length(bytes_slice(text_bytes(text), 0, EXCERPT_LENGTH));
    return arena_format(&table->arena, "%.*s...", TEXT_ARGS(text));
}

void rules_note_add(struct buffer *out, const struct rules_table *table,
                    const struct rules_note *note)
{
    buffer_format(out, "%s:%lu:%lu: %s%.*s", table->path, (unsigned long)note->place.line,
                  (unsigned long)note->place.column,
                  note->is_error ? "" : "advice: ", TEXT_ARGS(note->message));
}
