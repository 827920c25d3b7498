#include "core/body/document.h"

#include "core/body/content.h"
#include "core/body/document_change.h"
#include "core/body/reference.h"
#include "core/text/utf8.h"

static const char *json_type_name(const struct field *field)
{
    if (field->kind != FIELD_VALUE)
        return field->kind == FIELD_LIST ? "array" : "object";
    if (field->syntax == SYNTAX_JSON_STRING)
        return NULL;
    return field->value.type == TYPE_STRING ? "number" : type_info(field->value.type)->name;
}

static void describe(struct outline *outline, const struct field *field, struct node *node)
{
    bool is_json = field->syntax == SYNTAX_JSON_STRING || field->syntax == SYNTAX_JSON_BARE;
    node->is_in_document = true;
    node->number = field->number;
    if (is_json)
        node->meaning = text_of(json_type_name(field));
    if (field->number > 0)
        node->name = outline_format(outline, "[%lu]", (unsigned long)field->number);
    else if (field->syntax == SYNTAX_XML_ATTRIBUTE)
        node->name = outline_format(outline, "@%.*s", TEXT_ARGS(field->name));
    else if (field->name.length == 0)
        node->name = is_json ? TEXT("[]") : TEXT("#text");
}

static const struct field_format format = {describe, reference_add, document_change};

void document_start(struct document *document, struct field_walk *walk, enum field_syntax syntax)
{
    struct message *message = walk->message;
    const struct content *content = body_content(message, walk->text_limit);
    struct bytes bytes = content->bytes;
    document->is_partial = walk->text_limit > 0 && bytes.length > walk->text_limit;
    if (document->is_partial)
        bytes.length = walk->text_limit;
    document->walk = walk;
    document->text = document->is_partial
                         ? codepage_text(content->page, bytes, &message->arena, NULL)
                         : body_text(message, NULL);
    document->syntax = syntax;
    document->is_compressed = content->compression != NULL;
    document->needs_ranges = !walk->skips_ranges || message->is_redacted;
    document->depth = 0;
    document->top.interest = walk->wanted_name.length > 0 ? INTEREST_NAMED : INTEREST_ALL;
    document->top.is_open = true;
    document->level = &document->top;
    document->fault = NULL;
    document->cursor = (struct source_cursor){
        .page = codepage_of_text(content->page, bytes), .bytes = bytes, .text = document->text};
}

bool document_fail(struct document *document, size_t at, const char *fault)
{
    if (document_goes_on(document)) {
        document->fault = fault;
        document->fault_at = at;
    }
    return false;
}

bool document_ends_at(const struct document *document, size_t at)
{
    enum { END_OF_FILE = 0x1A };
    struct text text = document->text;
    while ((at = view_skip_space(text, at)) < text.length &&
           (text_char(text, at) == '\0' || text_char(text, at) == END_OF_FILE))
        at++;
    return at >= text.length;
}

/* The cursor only moves forward. No byte of a compressed body stands for one field alone. */
static struct range range_of(const struct document *document, struct source_cursor *cursor,
                             struct span span)
{
    const struct body *body = &document->walk->message->body;
    if (document->is_compressed)
        return data_range(body->offset, body->bytes.length);
    size_t start = source_cursor_advance(cursor, span.start);
    return data_range(body->offset + start, source_cursor_advance(cursor, span.end) - start);
}

static struct range range_at(struct document *document, size_t at)
{
    return range_of(document, &document->cursor, (struct span){at, at});
}

static void extend(struct range *range, struct range last)
{
    range->length = last.offset + last.length - range->offset;
}

static struct field field_of(const struct document *document, enum field_kind kind,
                             struct text name, uint32_t number)
{
    return (struct field){.kind = kind,
                          .name = name,
                          .number = number,
                          .page = document->cursor.page,
                          .is_spelled = true,
                          .is_compressed = document->is_compressed,
                          .syntax = document->syntax,
                          .format = &format};
}

/* Opens the levels around it first. False if the visitor skips it or one of those. */
static bool open_level(struct document *document, struct level *level)
{
    if (level->is_open || level->interest == INTEREST_NONE)
        return level->is_open;
    if (open_level(document, level->outer)) {
        level->field = field_of(document, level->kind, level->name, level->number);
        if (document->needs_ranges)
            level->field.range = range_at(document, level->start);
        level->is_open = field_open(document->walk, &level->field);
    }
    if (!level->is_open)
        level->interest = INTEREST_NONE;
    return level->is_open;
}

void document_open_level(struct document *document)
{
    if (open_level(document, document->level))
        document->level->interest = INTEREST_ALL;
}

void document_close_level(struct document *document, size_t end)
{
    struct field *field = &document->level->field;
    if (document->needs_ranges)
        extend(&field->range, range_at(document, document->fault ? document->fault_at : end));
    field_close(document->walk, field);
}

/* The next field may lie inside this one, as a comment in a text does, so the cursor stays behind.
 */
static void locate(struct document *document, const struct scalar *scalar, struct field *field)
{
    field->range = range_at(document, scalar->whole.start);
    struct source_cursor ahead = document->cursor;
    field->value_range = range_of(document, &ahead, scalar->inside);
    extend(&field->range,
           range_of(document, &ahead, (struct span){scalar->whole.end, scalar->whole.end}));
}

static bool is_as_written(const struct document *document, const struct scalar *scalar)
{
    return scalar->value.type != TYPE_STRING ||
           scalar->value.text.at == document->text.at + scalar->inside.start;
}

void document_yield(struct document *document, const struct scalar *scalar)
{
    if ((document->walk->skips_plain_text && is_as_written(document, scalar)) ||
        !(document->level->is_open || open_level(document, document->level)))
        return;
    struct field field = field_of(document, FIELD_VALUE, scalar->name, scalar->number);
    field.value = scalar->value;
    field.syntax = scalar->syntax;
    if (document->needs_ranges)
        locate(document, scalar, &field);
    field_yield(document->walk, &field);
}

static void describe_rest(struct outline *outline, const struct field *field, struct node *node)
{
    enum { SHOWN = 24 };
    const struct document *document = field->origin;
    struct text rest = text_from(document->text, document->fault_at);
    size_t shown = SHOWN;
    while (utf8_is_continuation(text_char(rest, shown)))
        shown++;
    node->is_in_document = node->is_undecoded = true;
    node->kind = document->is_partial ? NODE_NOTE : NODE_FIELD;
    node->value = outline_format(outline, "%.*s%s", TEXT_ARGS(text_slice(rest, 0, shown)),
                                 rest.length > shown ? "..." : "");
    node->meaning = document->is_compressed ? text_of(document->fault)
                                            : outline_format(outline, "from offset %zu: %s",
                                                             field->range.offset, document->fault);
}

void document_finish(struct document *document)
{
    static const struct field_format rest_format = {.describe = describe_rest};
    struct field_walk *walk = document->walk;
    const struct body *body = &walk->message->body;
    if (document->is_partial) {
        document_fail(document, document->text.length, "");
        document->fault = "the body is too long to list, but filters and search cover all of it";
    }
    if (!document->fault)
        return;
    struct range range = range_at(document, document->fault_at);
    if (!document->is_partial)
        *body_fault(walk->message) = (struct body_fault){document->fault, range.offset};
    extend(&range, data_range(body->offset, body->bytes.length));
    field_yield(
        walk, &(struct field){.kind = FIELD_UNDECODED,
                              .name = text_of(document->is_partial ? "Not listed" : "Not decoded"),
                              .range = range,
                              .value_range = range,
                              .page = document->is_compressed ? NULL : document->cursor.page,
                              .is_compressed = document->is_compressed,
                              .format = &rest_format,
                              .origin = document});
}
