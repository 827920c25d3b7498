/* IBM i, "DDS for physical and logical files": the positional entries, and the syntax rules. */
#include "core/body/layout/dds/source.h"

#include "core/text/utf8.h"

enum {
    FORM_COLUMN = 6,
    COMMENT_COLUMN = 7,
    KIND_COLUMN = 17,
    NAME_COLUMN = 19,
    REFERENCE_COLUMN = 29,
    LENGTH_COLUMN = 30,
    TYPE_COLUMN = 35,
    DECIMALS_COLUMN = 36,
    USAGE_COLUMN = 38,
    LOCATION_COLUMN = 39,
    KEYWORD_COLUMN = 45,
    LAST_COLUMN = 80,
};

static const char out_of_place[] = "the entries of this line are not in their columns";
static const char not_physical[] = "this is a display or printer file, not a physical file";

struct reader {
    struct builder *builder;
    struct dds_source *source;
    size_t form_column; /* where the A of column 6 really is: pasted source has often moved */
    size_t line;
    ARRAY(struct dds_entry) fields;
    struct dds_entry key;    /* the latest key or selection line, which adds no bytes */
    struct dds_entry *entry; /* that the keywords are for */
    struct buffer keywords;
    char continuation; /* the + or - that ended the last line, or 0 */
    bool in_string;
};

static struct text columns(struct text line, size_t form_column, size_t first, size_t last)
{
    return line_columns(line, first + form_column - FORM_COLUMN, last + form_column - FORM_COLUMN);
}

static struct text entry_of(struct text line, size_t form_column, size_t first, size_t last)
{
    return text_trimmed(columns(line, form_column, first, last));
}

static char letter_at(struct text line, size_t form_column, size_t column)
{
    return (char)ascii_upper(line_column(line, column + form_column - FORM_COLUMN));
}

/* Other code pages have letters such as £ and § in the places of @, # and $. */
static bool is_name(struct text name)
{
    for (size_t i = 0; i < name.length; i++) {
        char c = name.at[i];
        if (!ascii_is_letter(c) && !strchr("@#$", c) && (uint8_t)c < 0x80 &&
            (i == 0 || (!ascii_is_digit(c) && c != '_')))
            return false;
    }
    return name.length > 0;
}

static bool is_format_line(struct text line, size_t form_column)
{
    return strchr(" A", letter_at(line, form_column, FORM_COLUMN)) &&
           letter_at(line, form_column, KIND_COLUMN) == 'R' &&
           entry_of(line, form_column, COMMENT_COLUMN, NAME_COLUMN - 1).length == 1 &&
           is_name(entry_of(line, form_column, NAME_COLUMN, KEYWORD_COLUMN - 1));
}

/* 0 if no line declares a record format. */
static size_t find_form_column(const line_array *lines)
{
    ARRAY_EACH (line, lines) {
        size_t first = line_indent(*line) + 1;
        if (is_format_line(*line, FORM_COLUMN))
            return FORM_COLUMN;
        if (is_format_line(*line, first))
            return first;
    }
    return 0;
}

bool dds_detect(const line_array *lines)
{
    return find_form_column(lines) > 0;
}

/* Appends one line's part of the keywords. A string with no sign after it runs to column 80. */
static void add_keywords(struct reader *reader, struct text text)
{
    size_t unused = LAST_COLUMN + 1 - KEYWORD_COLUMN - utf8_count(text = text_unpadded(text));
    char last = text_last(text);
    if (reader->continuation == '+')
        text = text_trimmed(text);
    reader->continuation = (char)(last == '+' || last == '-' ? last : 0);
    text.length -= reader->continuation != 0;
    for (size_t i = 0; i < text.length; i++)
        reader->in_string ^= text.at[i] == '\'';
    buffer_add_text(&reader->keywords, text);
    if (!reader->continuation)
        buffer_add_repeated(&reader->keywords, ' ', reader->in_string ? unused : 1);
}

/* An unclosed keyword would swallow the next, which might be one that changes the layout. */
static const char *finish_entry(struct reader *reader)
{
    struct text rest = arena_copy(reader->builder->arena, buffer_text(&reader->keywords));
    reader->entry->keywords = rest;
    reader->keywords.length = 0;
    reader->continuation = 0;
    bool is_closed = !reader->in_string;
    for (struct keyword keyword; keyword_take(&rest, &keyword);)
        is_closed &= !keyword.is_unclosed;
    if (is_closed)
        return NULL;
    reader->line = reader->entry->line;
    return "a keyword lacks its closing quote or parenthesis";
}

static const char *start_field(struct reader *reader, struct text line, struct dds_entry entry)
{
    size_t form = reader->form_column;
    char reference = letter_at(line, form, REFERENCE_COLUMN);
    entry.is_reference = reference == 'R';
    entry.length = entry_of(line, form, LENGTH_COLUMN, TYPE_COLUMN - 1);
    entry.type = letter_at(line, form, TYPE_COLUMN);
    entry.decimals = entry_of(line, form, DECIMALS_COLUMN, USAGE_COLUMN - 1);
    if (!is_name(entry.name) || !strchr(" R", reference) ||
        (entry.length.length > 0 && letter_at(line, form, TYPE_COLUMN - 1) == ' '))
        return out_of_place;
    if (reader->entry == &reader->key || reader->source->format.line == 0)
        return "a field must come after the record format, and before the keys";
    if (reader->fields.count == DDS_FIELD_LIMIT)
        return "the record format has more than 8000 fields";
    ARRAY_PUSH(&reader->fields, entry);
    reader->entry = ARRAY_LAST(&reader->fields);
    return NULL;
}

static const char *start_entry(struct reader *reader, struct text line)
{
    size_t form = reader->form_column;
    struct dds_entry entry = {.line = reader->line,
                              .name = entry_of(line, form, NAME_COLUMN, REFERENCE_COLUMN - 1)};
    struct dds_entry *format = &reader->source->format;
    bool is_logical = keyword_find(format->keywords, "PFILE", NULL);
    char kind = letter_at(line, form, KIND_COLUMN);
    if (kind == 'R' && format->line > 0)
        return "this is a second record format, but a physical file has only one";
    if (kind == 'J' || (strchr("SO", kind) && !is_logical))
        return "this is a logical file, not a physical file";
    if (strchr("KSO", kind) || (is_logical && reader->entry == &reader->key))
        *(reader->entry = &reader->key) = entry;
    else if (kind == 'R' && is_name(entry.name))
        *(reader->entry = format) = entry;
    else
        return kind == ' ' ? start_field(reader, line, entry) : out_of_place;
    return NULL;
}

static const char *read_line(struct reader *reader, struct text line)
{
    size_t form = reader->form_column;
    struct text all = entry_of(line, form, COMMENT_COLUMN, LAST_COLUMN);
    if (all.length == 0 || letter_at(line, form, COMMENT_COLUMN) == '*')
        return NULL;
    bool is_misplaced = !strchr(" A", letter_at(line, form, FORM_COLUMN)) ||
                        entry_of(line, form, COMMENT_COLUMN, KIND_COLUMN - 1).length > 0 ||
                        letter_at(line, form, KIND_COLUMN + 1) != ' ';
    /* Above the record format, that is a title or a prompt. */
    if (is_misplaced && reader->source->format.line == 0)
        return NULL;
    struct text location = entry_of(line, form, LOCATION_COLUMN, KEYWORD_COLUMN - 1);
    if (ascii_is_digit(text_last(location)) || !strchr(" B", letter_at(line, form, USAGE_COLUMN)))
        return is_misplaced ? out_of_place : not_physical;
    if (is_misplaced || location.length > 0)
        return out_of_place;
    const char *fault = NULL;
    if (entry_of(line, form, KIND_COLUMN, KEYWORD_COLUMN - 1).length > 0) {
        fault = finish_entry(reader);
        fault = fault ? fault : start_entry(reader, line);
    }
    if (!fault)
        add_keywords(reader, columns(line, form, KEYWORD_COLUMN, LAST_COLUMN));
    return fault;
}

const char *dds_source_read(struct builder *builder, const struct member *member,
                            struct dds_source *source)
{
    struct reader reader = {builder, source, find_form_column(&member->lines), member->line_base,
                            .entry = &source->file};
    *source = (struct dds_source){.file.line = member->line_base + 1};
    if (reader.form_column == 0)
        return arena_format(builder->arena, "%s has no DDS record format (R in column 17)",
                            member->path)
            .at;
    const char *fault = NULL;
    for (size_t i = 0; !fault && i < member->lines.count; i++) {
        reader.line++;
        fault = read_line(&reader, member->lines.items[i]);
    }
    fault = fault ? fault : finish_entry(&reader);
    source->fields = arena_new(builder->arena, reader.fields.count, sizeof *source->fields);
    ARRAY_EACH (field, &reader.fields)
        source->fields[source->field_count++] = *field;
    ARRAY_FREE(&reader.fields);
    buffer_free(&reader.keywords);
    return fault ? builder_describe(builder, reader.line, "%s", fault) : NULL;
}
