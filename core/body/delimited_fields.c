/*
 * FIX, X12 and EDIFACT as fields. A FIX field is a value named by its tag. A segment is a group,
 * whose elements are named by their position. An element with components is a group of those, and
 * of its whole text as a value without a name. Empty elements and components are left out.
 */
#include "core/body/delimiters.h"

/* FIX fields that may hold the delimiter, each after the field that gives its length. */
static const struct {
    const char *length_tag, *data_tag;
} fix_data_fields[] = {
    {"90", "91"},   {"93", "89"},   {"95", "96"},   {"212", "213"}, {"348", "349"}, {"350", "351"},
    {"352", "353"}, {"354", "355"}, {"356", "357"}, {"358", "359"}, {"360", "361"}, {"362", "363"},
    {"364", "365"}, {"445", "446"}, {"618", "619"}, {"621", "622"},
};

struct fix_field {
    struct text tag;
    struct span value;
};

/* Where the field ends by the length in the field before it, if a terminator is there too. */
static void apply_length(const struct document *document, struct fix_field *field,
                         const struct fix_field *last, struct text terminator)
{
    int64_t length;
    for (size_t i = 0; i < COUNT_OF(fix_data_fields); i++)
        if (text_is(field->tag, fix_data_fields[i].data_tag) &&
            text_is(last->tag, fix_data_fields[i].length_tag) &&
            text_to_integer(document_slice(document, last->value), &length) && length > 0 &&
            delimiter_is_at(document->text, field->value.start + (size_t)length, terminator))
            field->value.end = field->value.start + (size_t)length;
}

/* False at damage. A last field without its terminator may be cut, unless it is a whole checksum.
 */
static bool read_fix_field(struct document *document, size_t at,
                           const struct delimiters *delimiters, struct fix_field *field)
{
    enum { CHECKSUM_LENGTH = 3 };
    struct text text = document->text;
    struct fix_field last = *field;
    size_t equals = at;
    while (ascii_is_digit(text_char(text, equals)))
        equals++;
    *field = (struct fix_field){text_slice(text, at, equals - at),
                                delimited_segment(text, equals + 1, delimiters)};
    if (equals < text.length && (equals == at || text_char(text, equals) != '='))
        return document_fail(document, at, "a FIX tag is expected");
    apply_length(document, field, &last, delimiters->terminator);
    if (field->value.end < text.length)
        return true;
    field->value.end = field->value.start + CHECKSUM_LENGTH;
    return (text_is(field->tag, "10") && field->value.end <= text.length &&
            document_ends_at(document, field->value.end)) ||
           document_fail(document, at, "the FIX field is cut short");
}

void fix_walk(struct field_walk *walk)
{
    struct document document;
    document_start(&document, walk, SYNTAX_DELIMITED);
    struct delimiters delimiters = delimiters_of_fix(body_opening(walk->message));
    struct fix_field field = {0};
    for (size_t at = view_content_start(document.text);
         document_goes_on(&document) && !document_ends_at(&document, at) &&
         read_fix_field(&document, at, &delimiters, &field);
         at = view_skip_space(document.text, field.value.end + delimiters.terminator.length))
        if (document_wants(&document, field.tag))
            document_yield(&document,
                           &(struct scalar){field.tag,
                                            0,
                                            value_text(document_slice(&document, field.value)),
                                            SYNTAX_DELIMITED,
                                            {at, field.value.end},
                                            field.value});
    document_finish(&document);
}

/* The name of an element or component. */
static struct text position_name(struct document *document, size_t position)
{
    static const char digits[] = "0123456789";
    struct arena *arena = &document->walk->message->arena;
    if (position < sizeof digits - 1)
        return (struct text){digits + position, 1};
    return value_as_text(value_integer(TYPE_INT64, (int64_t)position), arena);
}

static struct text without_releases(struct text text, struct text release, struct arena *arena)
{
    if (release.length == 0 || bytes_find(text_bytes(text), 0, text_bytes(release)) == NOT_FOUND)
        return text;
    size_t start = arena->draft.length;
    for (size_t at = 0; at < text.length; at++) {
        at += delimiter_is_at(text, at, release) ? release.length : 0;
        buffer_add_text(&arena->draft, text_slice(text, at, 1));
    }
    return arena_finish(arena, start);
}

/* Blanks at the end only pad a value, as in the fixed-width ISA segment. */
static void yield_value(struct document *document, struct text name, struct span span,
                        const struct delimiters *delimiters)
{
    if (span.start == span.end || !document_wants(document, name))
        return;
    struct text text = without_releases(document_slice(document, span), delimiters->release,
                                        &document->walk->message->arena);
    document_yield(document, &(struct scalar){name, 0, value_text(text_unpadded(text)),
                                              SYNTAX_DELIMITED, span, span});
}

static void walk_element(struct document *document, struct text name, struct span rest,
                         const struct delimiters *delimiters)
{
    struct text text = document->text;
    struct level level;
    if (delimited_piece(text, rest, delimiters->component, delimiters->release).end == rest.end) {
        yield_value(document, name, rest, delimiters);
        return;
    }
    if (!document_enter(document, &level, FIELD_GROUP, name, 0, rest.start))
        return;
    yield_value(document, TEXT(""), rest, delimiters);
    for (size_t position = 1; rest.start < rest.end && document_goes_on(document); position++) {
        struct span piece = delimited_piece(text, rest, delimiters->component, delimiters->release);
        yield_value(document, position_name(document, position), piece, delimiters);
        rest.start = piece.end + delimiters->component.length;
    }
    document_leave(document, rest.end);
}

static void walk_repeats(struct document *document, struct text name, struct span rest,
                         const struct delimiters *delimiters)
{
    while (rest.start < rest.end && document_goes_on(document)) {
        struct span piece =
            delimited_piece(document->text, rest, delimiters->repetition, delimiters->release);
        walk_element(document, name, piece, delimiters);
        rest.start = piece.end + delimiters->repetition.length;
    }
}

/* From the delimiter after the tag. An element that runs to the end of the body may be cut. */
static void walk_elements(struct document *document, struct span rest,
                          const struct delimiters *delimiters)
{
    struct text text = document->text;
    for (size_t position = 1; rest.start < rest.end && document_goes_on(document); position++) {
        rest.start += delimiters->element.length;
        struct span piece = delimited_piece(text, rest, delimiters->element, delimiters->release);
        if (piece.end < text.length)
            walk_repeats(document, position_name(document, position), piece, delimiters);
        else
            document_fail(document, piece.start, "the segment is cut short");
        rest.start = piece.end;
    }
}

/* Returns the offset after its terminator. */
static size_t walk_segment(struct document *document, size_t at, struct delimiters delimiters)
{
    enum { SHORTEST_TAG = 2 };
    struct text text = document->text;
    struct span segment = delimited_segment(text, at, &delimiters);
    size_t end = size_min(segment.end + delimiters.terminator.length, text.length);
    struct span tag = {at, at};
    while (ascii_is_alphanumeric(text_char(text, tag.end)))
        tag.end++;
    struct text name = document_slice(document, tag);
    struct level level;
    if (text_is(name, "ISA")) /* It holds these two delimiters as values. */
        delimiters.component = delimiters.repetition = TEXT("");
    if (name.length < SHORTEST_TAG || tag.end == text.length ||
        (tag.end != segment.end && !delimiter_is_at(text, tag.end, delimiters.element))) {
        document_fail(document, at, "a segment's tag is expected");
    } else if (document_enter(document, &level, FIELD_GROUP, name, 0, at)) {
        walk_elements(document, (struct span){tag.end, segment.end}, &delimiters);
        document_leave(document, end);
    }
    return end;
}

static void walk_segments(struct field_walk *walk, size_t skipped, struct delimiters delimiters)
{
    struct document document;
    document_start(&document, walk, SYNTAX_DELIMITED);
    size_t at = view_content_start(document.text) + skipped;
    while (document_goes_on(&document) && !document_ends_at(&document, at))
        at = walk_segment(&document, view_skip_space(document.text, at), delimiters);
    document_finish(&document);
}

void x12_walk(struct field_walk *walk)
{
    walk_segments(walk, 0, delimiters_of_x12(body_opening(walk->message)));
}

void edifact_walk(struct field_walk *walk)
{
    size_t advice_length;
    struct delimiters delimiters =
        delimiters_of_edifact(body_opening(walk->message), &advice_length);
    walk_segments(walk, advice_length, delimiters);
}
