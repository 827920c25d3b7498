#include "core/report/excerpt.h"

#include "core/body/body.h"
#include "core/body/layout/record.h"
#include "core/text/safe.h"
#include "core/text/utf8.h"

/* Each run of white space becomes one blank. */
static struct text shortened(struct text text, bool has_more, size_t room, struct arena *arena)
{
    const struct text ellipsis = TEXT("...");
    struct buffer *out = &arena->draft;
    size_t start = out->length;
    size_t cut = start;
    size_t width = 0;
    for (text = text_trimmed(text); text.length > 0 && width <= room;) {
        size_t blanks = 0;
        while (ascii_is_space(text_char(text, blanks)))
            blanks++;
        struct text kept = blanks > 0 ? TEXT(" ") : text_slice(text, 0, utf8_at(text, 0).length);
        buffer_add_text(out, kept);
        text = text_from(text, size_max(blanks, kept.length));
        width += safe_width(kept);
        cut = width + ellipsis.length <= room ? out->length : cut;
    }
    if (has_more || width > room) {
        out->length = cut;
        buffer_add_text(out, ellipsis);
    }
    return arena_finish(arena, start);
}

static struct text in_brackets(const char *words, struct arena *arena)
{
    size_t start = arena->draft.length;
    buffer_add_byte(&arena->draft, '(');
    buffer_add_string(&arena->draft, words);
    buffer_add_byte(&arena->draft, ')');
    return arena_finish(arena, start);
}

struct record_excerpt {
    struct buffer values;
    size_t limit; /* in bytes */
};

static enum field_action add_record_value(struct field_walk *walk, struct field *field)
{
    struct record_excerpt *excerpt = walk->context;
    if (field->kind != FIELD_VALUE || field->name.length == 0)
        return WALK_ON;
    buffer_add_string(&excerpt->values, excerpt->values.length > 0 ? " | " : "");
    if (field->value.type == TYPE_NULL)
        buffer_add_byte(&excerpt->values, '?');
    value_format(&excerpt->values, field->value);
    return excerpt->values.length > excerpt->limit ? WALK_STOP : WALK_ON;
}

/* The values of the layout's fields. Empty where the body is no record of it. */
static struct text record_excerpt(struct message *message, size_t room)
{
    struct record_excerpt excerpt = {.limit = room * UTF8_LONGEST};
    struct field_walk walk = {message, FIELD_VALUE, &excerpt, .enter = add_record_value};
    record_walk_fields(&walk, false);
    struct text text =
        shortened(buffer_text(&excerpt.values), walk.is_stopped, room, &message->arena);
    buffer_free(&excerpt.values);
    return text;
}

/* Decodes no more of the body than could show. */
struct text excerpt_of_body(struct message *message, size_t room)
{
    const struct body *body = &message->body;
    if (body->bytes.length == 0)
        return TEXT("");
    struct text values = message->options->layout ? record_excerpt(message, room) : TEXT("");
    if (values.length > 0)
        return values;
    if (!body_is_text(message))
        return shortened(in_brackets(body_title(message), &message->arena), false, room,
                         &message->arena);
    struct bytes start = bytes_slice(body->bytes, 0, 2 * room * UTF8_LONGEST);
    return shortened(codepage_text(body->page, start, &message->arena, NULL),
                     start.length < body->bytes.length, room, &message->arena);
}
