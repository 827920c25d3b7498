/* Overwriting what a redaction leaves out, and the copies of it. */
#include "core/body/body.h"
#include "core/body/content.h"
#include "core/edit/redact/copies.h"
#include "core/edit/redact/search.h"
#include "core/edit/redact/shape.h"
#include "core/field/walk.h"
#include "core/message/wire.h"

/* Bytes to overwrite: with one character and then another, or without a page with zeros. */
struct fill {
    struct range range;
    struct codepage *page;
    char first, rest;
    struct bytes exact; /* used instead, unless it is empty */
};

struct eraser {
    struct message *message;
    struct value *wire;       /* the message's own copy, or NULL */
    ARRAY(struct fill) fills; /* they wait for the end of a walk, which reads the bytes */
    struct copies copies;
    bool keeps_shape;
    bool takes_text; /* a text value that holds a copy is left out whole */
    bool takes_body; /* it is to be left out whole */
    bool body_has_fields;
};

static void overwrite(struct message *message, struct fill fill)
{
    struct buffer *buffer = fill.range.in_mqmd ? &message->mqmd : &message->data;
    struct buffer *units = &message->arena.draft;
    size_t length = message_bytes(message, fill.range).length;
    size_t start = units->length;
    if (fill.exact.length > 0) {
        memcpy(buffer->at + fill.range.offset, fill.exact.at, length);
        return;
    }
    if (!fill.page ||
        !codepage_encode(fill.page, (struct text){(char[]){fill.first, fill.rest}, 2}, units))
        buffer_add_repeated(units, 0, 2);
    size_t width = size_max((units->length - start) / 2, 1);
    for (size_t i = 0; i < length; i++)
        buffer->at[fill.range.offset + i] = units->at[start + (i < width ? i : width + i % width)];
    units->length = start;
}

/* What stays must still parse: a pair needs a value, and a typed element a number. */
static struct fill fill_for(const struct eraser *eraser, const struct field *field)
{
    enum value_type type = field->value.type;
    struct fill fill = {field->value_range, field->page, ' ', ' ', {0}};
    if (field->kind == FIELD_UNDECODED)
        return fill;
    if (eraser->keeps_shape)
        fill.exact = shape_bytes(eraser->message, field);
    if (field->syntax == SYNTAX_DELIMITED)
        fill.first = fill.rest = 'X'; /* "*" may be a delimiter */
    else if (!field->is_spelled && type != TYPE_STRING)
        fill.page = NULL;
    else if (field->is_spelled && type == TYPE_STRING && field->syntax != SYNTAX_JSON_BARE)
        fill.first = fill.rest = '*';
    else if (field->is_spelled && type != TYPE_BYTES)
        fill.first = '0';
    return fill;
}

static void redact_property(struct property *property, bool keeps_type)
{
    struct value zero = {.type = property->value.type, .bytes = {0}};
    property->value = keeps_type ? zero : value_redacted(property->value);
    property->is_redacted = true;
}

/* What the network knew, and properties outside the data, have no bytes. */
static void leave_out(struct eraser *eraser, const struct field *field)
{
    struct message *message = eraser->message;
    if (field->is_compressed)
        eraser->takes_body = true;
    else if (field->space == NAMESPACE_WIRE)
        eraser->wire[(const struct value *)field->origin - message->wire] = value_null();
    else if (field->property && field->range.length == 0)
        redact_property(&message->properties.items[field->property - message->properties.items],
                        eraser->keeps_shape);
    else if (field->value_range.length > 0)
        ARRAY_PUSH(&eraser->fills, fill_for(eraser, field));
}

static void take_field(void *context, const struct field *field, enum redaction_cause cause)
{
    struct eraser *eraser = context;
    if (cause == CAUSE_NAME)
        copies_add(&eraser->copies, eraser->message, field);
    leave_out(eraser, field);
}

static void take_keyed_value(void *context, struct text value)
{
    struct eraser *eraser = context;
    copies_add_text(&eraser->copies, eraser->message, value);
}

static void merge_ranges(range_array *ranges)
{
    size_t kept = 0;
    if (ranges->count > 1)
        qsort(ranges->items, ranges->count, sizeof *ranges->items, range_compare);
    ARRAY_EACH (range, ranges) {
        struct range *last = kept > 0 ? &ranges->items[kept - 1] : NULL;
        if (last && last->in_mqmd == range->in_mqmd && range->offset <= last->offset + last->length)
            last->length = size_max(last->length, range->offset + range->length - last->offset);
        else
            ranges->items[kept++] = *range;
    }
    ranges->count = kept;
}

/* The problems stay those of the message that was read. */
static void decode_tails_again(struct message *message)
{
    size_t problems = message->problems.count;
    message->properties.count = message->outside_property_count;
    message->folders.count = 0;
    message->tails_read = false;
    message->body_cache = NULL;
    body_examine(message);
    message->problems.count = problems;
    ARRAY_EACH (property, &message->properties)
        if (property->value_range.length > 0 && message_redacts(message, property->value_range))
            redact_property(property, false);
}

static void apply_fills(struct eraser *eraser)
{
    struct message *message = eraser->message;
    struct body *body = &message->body;
    if (eraser->takes_body && !body->is_left_out) {
        ARRAY_PUSH(
            &eraser->fills,
            (struct fill){data_range(body->offset, body->bytes.length), body->page, ' ', ' ', {0}});
        body->is_left_out = true;
    }
    ARRAY_EACH (fill, &eraser->fills) {
        overwrite(message, *fill);
        ARRAY_PUSH(&message->redacted, fill->range);
    }
    eraser->fills.count = 0;
    merge_ranges(&message->redacted);
}

static bool holds_copy(struct eraser *eraser, struct text text, bool with_words)
{
    return copies_find(&eraser->copies, text_bytes(text), &(size_t){0}) ||
           copies_find_folded(&eraser->copies, text, with_words, NULL);
}

static bool can_hold_asterisks(const struct field *field)
{
    return field->syntax != SYNTAX_JSON_BARE && field->syntax != SYNTAX_DELIMITED &&
           !field->is_compressed;
}

/* What cannot be unpacked here may still be unpacked by others. */
static bool may_pack_copy(struct eraser *eraser)
{
    const struct content *content = body_content(eraser->message, 0);
    return content->compression &&
           (content->fault || holds_copy(eraser, text_from_bytes(content->bytes), true));
}

/* A copy that shows only in the body's own code page has no bytes that were overwritten. */
static bool body_text_holds_copy(struct eraser *eraser)
{
    const struct content *content = body_content(eraser->message, 0);
    struct buffer text = {0};
    if (content->page)
        codepage_decode(content->page, content->bytes, &text);
    bool is_found = holds_copy(eraser, buffer_text(&text), !eraser->body_has_fields);
    buffer_free(&text);
    return is_found;
}

static enum field_action take_copy(struct field_walk *walk, struct field *field)
{
    struct eraser *eraser = walk->context;
    bool is_text = field->value.type == TYPE_STRING && field->value_range.length > 0 &&
                   can_hold_asterisks(field) && !(eraser->keeps_shape && shape_is_number(field));
    bool is_value = field->kind & (FIELD_VALUE | FIELD_POSSIBLE);
    eraser->body_has_fields |= is_value && field->space == NAMESPACE_BODY && field->format;
    if (!is_value || (is_text && !eraser->takes_text) ||
        (field->fixed && field_is_structural(field->part->structure, field->fixed)))
        return WALK_ON;
    struct text text = field->value.type == TYPE_BYTES
                           ? text_from_bytes(field->value.bytes)
                           : value_as_text(field->value, &walk->message->arena);
    if (holds_copy(eraser, text, true))
        leave_out(eraser, field);
    return WALK_ON;
}

static void leave_out_values_with_copies(struct eraser *eraser, bool takes_text)
{
    eraser->takes_text = takes_text;
    message_walk(&(struct field_walk){eraser->message, FIELD_VALUE | FIELD_POSSIBLE, eraser,
                                      .enter = take_copy});
    apply_fills(eraser);
}

static bool overlaps_structural_field(const struct part *part, struct range range)
{
    for (size_t i = 0; part->range.in_mqmd == range.in_mqmd && i < part->structure->field_count;
         i++) {
        const struct fixed_field *field = &part->structure->fields[i];
        size_t start = part->range.offset + field->offset;
        if (start < range.offset + range.length && range.offset < start + field->size &&
            field_is_structural(part->structure, field))
            return true;
    }
    return false;
}

static bool would_break_chain(const struct message *message, struct range range)
{
    if (range.in_mqmd)
        return overlaps_structural_field(&message->descriptor, range);
    for (size_t i = 0; range.offset < message->body.offset && i < message->headers.count; i++)
        if (overlaps_structural_field(&message->headers.items[i], range))
            return true;
    return false;
}

/* The text has a byte for each of the range. Punctuation stays, since it may be markup. */
static void add_folded_fills(struct eraser *eraser, struct range range, struct text text,
                             struct codepage *page, bool with_words)
{
    char filler = eraser->keeps_shape ? 'X' : '*';
    range_array letters = {0};
    copies_find_folded(&eraser->copies, text, with_words, &letters);
    ARRAY_EACH (found, &letters) {
        struct range place = {range.in_mqmd, range.offset + found->offset, found->length};
        if (!would_break_chain(eraser->message, place))
            ARRAY_PUSH(&eraser->fills, (struct fill){place, page, filler, filler, {0}});
    }
    ARRAY_FREE(&letters);
}

/* No label is trusted, so the bytes are read both as UTF-8 and as EBCDIC. */
static void find_folded_in(struct eraser *eraser, struct range range, bool with_words)
{
    struct message *message = eraser->message;
    struct bytes bytes = message_bytes(message, range);
    struct codepage *ebcdic = codepage_of_family(&message->pages, true);
    struct buffer text = {0};
    uint8_t *to = buffer_reserve(&text, bytes.length);
    for (; text.length < bytes.length; text.length++) {
        uint32_t code = codepage_character(ebcdic, bytes_u8(bytes, text.length));
        /* Past ASCII, a sign becomes a blank, and a letter a byte that folds as an accented one. */
        to[text.length] = code < 0x80 ? (uint8_t)code : code < 0xC0 ? ' ' : UINT8_MAX;
    }
    add_folded_fills(eraser, range, text_from_bytes(bytes),
                     codepage_of_family(&message->pages, false), with_words);
    add_folded_fills(eraser, range, buffer_text(&text), ebcdic, with_words);
    buffer_free(&text);
}

/* All are found before any is overwritten, because two copies may overlap. */
static void overwrite_copies_in(struct eraser *eraser, bool in_mqmd)
{
    struct message *message = eraser->message;
    struct bytes bytes = message_bytes(message, (struct range){in_mqmd, 0, SIZE_MAX});
    char filler = eraser->keeps_shape ? 'X' : '*';
    const struct copy *copy;
    find_folded_in(eraser, (struct range){in_mqmd, 0, SIZE_MAX}, false);
    /* Elsewhere a short word could be part of the markup, so only the values are searched. */
    if (!in_mqmd && !eraser->body_has_fields)
        find_folded_in(eraser, data_range(message->body.offset, SIZE_MAX), true);
    for (size_t at = 0, end = 0; (copy = copies_find(&eraser->copies, bytes, &at)); at++) {
        struct range range = {in_mqmd, at, copy->bytes.length};
        if (at + range.length <= end || would_break_chain(message, range))
            continue;
        ARRAY_PUSH(&eraser->fills, (struct fill){range, copy->page, filler, filler, {0}});
        end = at + range.length;
    }
    ARRAY_EACH (fill, &eraser->fills)
        overwrite(message, *fill);
    eraser->fills.count = 0;
}

/*
 * Numbers go first and whole, so that they stay numbers. In text, only the copy is overwritten. A
 * value that still holds one after that, as through an escape, is left out whole.
 */
static void leave_out_copies(struct eraser *eraser)
{
    struct message *message = eraser->message;
    eraser->takes_body |= may_pack_copy(eraser);
    leave_out_values_with_copies(eraser, false);
    overwrite_copies_in(eraser, true);
    overwrite_copies_in(eraser, false);
    decode_tails_again(message);
    leave_out_values_with_copies(eraser, true);
    decode_tails_again(message);
    if (!message->body.is_left_out && body_text_holds_copy(eraser)) {
        eraser->takes_body = true;
        apply_fills(eraser);
        decode_tails_again(message);
    }
    for (size_t i = 0; i < message->outside_property_count; i++)
        if (holds_copy(eraser, message->properties.items[i].name, false))
            message->properties.items[i].name = TEXT("usr.redacted");
    if (holds_copy(eraser, text_of(message->source), false))
        message->source = "";
}

/* Those about the chain give only lengths and labels. Any other may quote from the message. */
static void shorten_problems(struct message *message)
{
    ARRAY_EACH (problem, &message->problems) {
        struct text rule = text_of(problem->rule.name);
        if (!text_starts_with(rule, TEXT("header-")) && !text_starts_with(rule, TEXT("chain-")))
            problem->message = arena_format(&message->arena, "%s (details left out)", rule.at);
    }
}

static void start(struct eraser *eraser, struct message *message)
{
    *eraser = (struct eraser){.message = message};
    body_examine(message);
    message->secrets.count = 0; /* so that no writer can unmask them */
    if (!message->wire)
        return;
    eraser->wire = arena_new(&message->arena, WIRE_FIELD_COUNT, sizeof *eraser->wire);
    memcpy(eraser->wire, message->wire, WIRE_FIELD_COUNT * sizeof *eraser->wire);
    message->wire = eraser->wire;
}

static struct redaction_gaps redact(const struct redaction *redaction, struct message *message,
                                    bool keeps_shape)
{
    struct eraser eraser;
    start(&eraser, message);
    eraser.keeps_shape = keeps_shape;
    bool *has_item = arena_new(&message->arena, redaction->items.count, sizeof *has_item);
    if (redaction_search(
            redaction, message,
            (struct redaction_visitor){take_field, take_keyed_value, &eraser, has_item}))
        eraser.takes_body = true;
    apply_fills(&eraser);
    ARRAY_EACH (header, &message->headers)
        if (header->damaged)
            header->bytes = bytes_slice(header->bytes, 0, header->fixed_length);
    message->is_redacted = true;
    message->redacted_names = redaction->list;
    decode_tails_again(message);
    if (copies_sort(&eraser.copies))
        leave_out_copies(&eraser);
    if (redaction->hides_source)
        message->source = "";
    shorten_problems(message);
    ARRAY_FREE(&eraser.fills);
    copies_free(&eraser.copies);
    return (struct redaction_gaps){eraser.copies.has_short_value,
                                   eraser.takes_body ? NULL
                                                     : redaction_first_lacked(redaction, has_item)};
}

struct redaction_gaps redaction_apply(const struct redaction *redaction, struct message *message)
{
    return redact(redaction, message, false);
}

struct redaction_gaps redaction_apply_keeping_shape(const struct redaction *redaction,
                                                    struct message *message)
{
    return redact(redaction, message, true);
}
