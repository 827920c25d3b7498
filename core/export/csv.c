#include "core/export/csv.h"

#include <math.h>

#include "core/text/safe.h"
#include "core/text/utf8.h"

static void start_cell(struct csv_row *row)
{
    if (row->cells++ > 0)
        buffer_add_byte(row->out, ',');
    else
        row->start = row->out->length;
}

/* A sign, then digits with at most one point: a spreadsheet can only read that as a number. */
static bool is_signed_decimal(struct text text)
{
    size_t digits = 0;
    size_t points = 0;
    for (size_t i = 1; i < text.length; i++) {
        digits += ascii_is_digit(text.at[i]);
        points += text.at[i] == '.';
    }
    return digits > 0 && points <= 1 && 1 + digits + points == text.length;
}

/* Spreadsheets skip white space before they look for a formula. */
static bool looks_like_formula(struct text text)
{
    char first = text_char(text_trimmed(text), 0);
    if (first == '+' || first == '-')
        return !is_signed_decimal(text);
    return first == '=' || first == '@' || text_char(text, 0) == '\t';
}

static bool is_plain(char c)
{
    return c >= ' ' && c <= '~' && c != '"';
}

/* Where lists are separated by semicolons, a bare one would start a cell that nothing guards. */
static bool needs_quotes(struct text text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((uint8_t)text.at[i] < ' ' || text.at[i] == '"' || text.at[i] == ',' ||
            text.at[i] == ';')
            return true;
    return false;
}

/* Appends the character at `at`, and returns its length. A lone CR would overwrite a line. */
static size_t add_special(struct buffer *out, struct text text, size_t at)
{
    struct character character = utf8_at(text, at);
    struct text spelt = text_slice(text, at, character.length);
    bool is_layout = character.code == '\t' || character.code == '\n' ||
                     (character.code == '\r' && text_char(text, at + 1) == '\n');
    if (character.code == '"')
        buffer_add_string(out, "\"\"");
    else if (is_layout || (character.valid && !safe_is_hidden(character.code)))
        buffer_add_text(out, spelt);
    else
        safe_add(out, spelt);
    return character.length;
}

void csv_text(struct csv_row *row, struct text text)
{
    struct buffer *out = row->out;
    bool quoted = needs_quotes(text);
    start_cell(row);
    buffer_add(out, "\"", quoted);
    buffer_add(out, "'", looks_like_formula(text));
    for (size_t at = 0; at < text.length;) {
        size_t start = at;
        while (is_plain(text_char(text, at)))
            at++;
        buffer_add_text(out, text_slice(text, start, at - start));
        if (at < text.length)
            at += add_special(out, text, at);
    }
    buffer_add(out, "\"", quoted);
}

void csv_value(struct csv_row *row, struct value value)
{
    if (value.type == TYPE_STRING) {
        csv_text(row, value.text);
        return;
    }
    start_cell(row);
    bool is_signed_word = type_is_real(value.type) && !isfinite(value.real) && signbit(value.real);
    buffer_add(row->out, "'", is_signed_word);
    value_format(row->out, value);
}

/* Readers skip an empty line, so a lone empty cell is written as a pair of quotes. */
void csv_end(struct csv_row *row)
{
    if (row->cells == 1 && row->out->length == row->start)
        buffer_add_string(row->out, "\"\"");
    buffer_add_string(row->out, "\r\n");
    row->cells = 0;
}
