#include "core/body/layout/rpg/columns.h"

#include "core/body/layout/model.h"

bool rpg_starts_with(struct text text, const char *word)
{
    return text_is_any_case(text_before(text_before(text_trimmed(text), ' '), ';'), word);
}

struct text rpg_entry(struct rpg_form form, struct text line, size_t first, size_t last)
{
    return text_trimmed(line_columns(line, first - form.lost_columns, last - form.lost_columns));
}

char rpg_letter(struct rpg_form form, struct text line, size_t column)
{
    return (char)ascii_upper(line_column(line, column - form.lost_columns));
}

/* Whether the line is certainly a D spec: it opens a structure, or has a length in its place. */
static bool is_plain_spec(struct text line, size_t lost_columns)
{
    struct rpg_form form = {.lost_columns = lost_columns};
    size_t length;
    return rpg_letter(form, line, FORM_COLUMN) == 'D' &&
           rpg_letter(form, line, COMMENT_COLUMN) != '*' &&
           (text_is_any_case(rpg_entry(form, line, DEFINITION_COLUMN, TO_COLUMN - 1), "DS") ||
            (rpg_entry(form, line, EXTERNAL_COLUMN, FROM_COLUMN - 1).length == 0 &&
             size_from_text(rpg_entry(form, line, TO_COLUMN, TYPE_COLUMN - 1), &length) &&
             rpg_letter(form, line, TYPE_COLUMN - 1) != ' '));
}

/* NOT_FOUND if there is no D spec. */
static size_t lost_columns_of(const line_array *lines)
{
    ARRAY_EACH (line, lines) {
        if (is_plain_spec(*line, 0))
            return 0;
        size_t lost = size_less(FORM_COLUMN - 1, line_indent(*line));
        if (is_plain_spec(*line, lost))
            return lost;
    }
    return NOT_FOUND;
}

static bool is_all_free(const line_array *lines)
{
    ARRAY_EACH (line, lines)
        if (rpg_starts_with(*line, "**FREE") ||
            (rpg_starts_with(*line, "dcl-ds") && line_indent(*line) < COMMENT_COLUMN))
            return true;
    return false;
}

/* A member of only subfields or constants has no dcl-ds to show that its **FREE is missing. */
static bool has_statement_in_margin(const line_array *lines)
{
    ARRAY_EACH (line, lines) {
        struct text code = text_unpadded(text_before(*line, '/'));
        if (line_indent(code) < FORM_COLUMN - 1 && text_ends_with(code, TEXT(";")) &&
            line_column(code, COMMENT_COLUMN) != '*' &&
            line_columns(code, FORM_COLUMN, COMMENT_COLUMN + 1).length > 0 &&
            !text_is(line_columns(code, FORM_COLUMN, COMMENT_COLUMN), "  "))
            return true;
    }
    return false;
}

bool rpg_detect(const line_array *lines)
{
    ARRAY_EACH (line, lines) {
        struct text code = line_columns(*line, COMMENT_COLUMN, LAST_COLUMN);
        if (rpg_starts_with(code, "dcl-ds") || rpg_starts_with(*line, "/COPY") ||
            rpg_starts_with(*line, "/INCLUDE"))
            return true;
    }
    return is_all_free(lines) || lost_columns_of(lines) != NOT_FOUND;
}

struct rpg_form rpg_form_of(const line_array *lines, bool is_copied)
{
    size_t lost = lost_columns_of(lines);
    if (lost != NOT_FOUND)
        return (struct rpg_form){is_all_free(lines), lost};
    return (struct rpg_form){is_all_free(lines) || (is_copied && has_statement_in_margin(lines)),
                             0};
}
