#include "core/report/repeated_field.h"

#include "core/field/admin_names.h"
#include "core/text/shell.h"

enum use { CELL_OF_BODY, CELL_OF_HEADER, KEY };

static enum use use_of(const struct tracked_column *column)
{
    return column->is_key ? KEY : column->name.may_repeat ? CELL_OF_BODY : CELL_OF_HEADER;
}

/* Starts a line that names the fields of that use. Returns the first, or NULL. */
static const struct name *add_names(const struct tracker *tracker, enum use use, struct buffer *out)
{
    const char *opening = use == KEY ? "some messages have several values of "
                                     : "a row cannot show all the values of ";
    const struct name *first = NULL;
    ARRAY_EACH (column, &tracker->columns) {
        const struct name *name = &column->name;
        if (!atomic_load(&column->has_repeated) || use_of(column) != use)
            continue;
        buffer_add_string(out, first ? ", " : opening);
        name_add_quoted(out, name->spelling);
        first = first ? first : name;
    }
    return first;
}

void repeated_field_report(const struct tracker *tracker, struct buffer *out)
{
    const struct name *field = add_names(tracker, CELL_OF_BODY, out);
    if (field) {
        buffer_add_string(out, "; for a row each, use --each");
        shell_add_word(out,
                       field->space == NAMESPACE_ADMIN ? TEXT(ADMIN_ITEM_NAME) : field->spelling);
        buffer_add_byte(out, '\n');
    }
    if (add_names(tracker, CELL_OF_HEADER, out))
        buffer_add_string(out, "; it has the first, and mqpeek show prints them all\n");
    if (add_names(tracker, KEY, out))
        buffer_add_string(out, "; only the first was used\n");
}
