#include "core/query/diff/rows.h"

#include "core/text/utf8.h"

void diff_enter(struct diff *diff, struct text heading)
{
    if (!text_equal(diff->heading, heading))
        ARRAY_PUSH(&diff->rows, (struct diff_row){.kind = DIFF_HEADING, .name = heading});
    diff->heading = heading;
}

void diff_note(struct diff *diff, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct text text = arena_vformat(&diff->arena, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(&diff->rows, (struct diff_row){.kind = DIFF_NOTE, .value = text});
}

void diff_add(struct diff *diff, struct diff_row row)
{
    row.changed_end = row.kind == DIFF_ALIKE ? 0 : row.value.length;
    ARRAY_PUSH(&diff->rows, row);
}

void diff_pair(struct diff_row *first, struct diff_row *second)
{
    struct text a = first->value;
    struct text b = second->value;
    size_t shorter = size_min(a.length, b.length);
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && a.at[head] == b.at[head])
        head++;
    while (head > 0 && utf8_is_continuation(text_char(a, head)))
        head--;
    while (head + tail < shorter && a.at[a.length - 1 - tail] == b.at[b.length - 1 - tail])
        tail++;
    while (tail > 0 && utf8_is_continuation(a.at[a.length - tail]))
        tail--;
    first->changed_start = second->changed_start = head;
    first->changed_end = a.length - tail;
    second->changed_end = b.length - tail;
}
