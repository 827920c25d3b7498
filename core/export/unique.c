#include "core/export/unique.h"

#include "core/message/segment.h"
#include "core/query/value_key.h"
#include "core/text/prose.h"

bool unique_configure(struct unique *unique, struct text list, const struct decode_options *options,
                      struct tracker *tracker, struct arena *arena, struct error *error)
{
    if (!name_parse_list(&unique->names, list, options, arena, error))
        return FAIL(error, "--unique: %s", error->message);
    ARRAY_EACH (name, &unique->names) {
        tracker_add(tracker, name, TYPES_ALL);
        ARRAY_LAST(&tracker->names)->is_required = name_is_unchecked(name);
    }
    return true;
}

/* Leaving out one segment would break its message, so only the same segment is its duplicate. */
static void add_segment_place(struct buffer *key, const struct message *message)
{
    struct segment_place place = segment_place_of(message);
    if (!flags_say_segment(place.flags) || message->joined_count > 0)
        return;
    buffer_add_bytes(key, place.group_id);
    buffer_add_binary(key, (uint32_t)place.sequence, sizeof place.sequence, ORDER_BIG);
    buffer_add_binary(key, (uint32_t)place.offset, sizeof place.offset, ORDER_BIG);
}

static bool add_occurrence(void *context, const struct field *field)
{
    struct buffer *key = context;
    if (!value_key_add(key, NAME_ANY, field->value))
        buffer_add_byte(key, UINT8_MAX);
    return true;
}

/* A duplicate must have all the same values. False if those of a property cannot be compared. */
static bool add_repeats(struct buffer *key, const name_list *names, struct message *message)
{
    ARRAY_EACH (name, names) {
        if (name->kind == NAME_PROPERTY && name_repeats(name, message))
            return false;
        if (name->may_repeat && name_repeats(name, message))
            name->each(name, message, (struct field_visitor){add_occurrence, key, false});
        if (name->may_repeat)
            buffer_add_byte(key, UINT8_MAX - 1);
    }
    return true;
}

struct bytes unique_key(const struct unique *unique, struct message *message, struct arena *arena)
{
    size_t start = arena->draft.length;
    if (unique->names.count == 0 || !value_key_add_fields(&arena->draft, &unique->names, message))
        return BYTES("");
    bool is_comparable = add_repeats(&arena->draft, &unique->names, message);
    add_segment_place(&arena->draft, message);
    struct bytes key = text_bytes(arena_finish(arena, start));
    return is_comparable ? key : BYTES("");
}

bool unique_keeps(struct unique *unique, struct bytes key, size_t *index)
{
    size_t next = key_set_count(&unique->seen);
    *index = key_set_add(&unique->seen, key);
    bool is_first = *index == next;
    unique->dropped += !is_first;
    return is_first;
}

void unique_report(const struct unique *unique, struct buffer *notes)
{
    if (unique->names.count > 0)
        buffer_format(notes, "left out %zu duplicate%s\n", unique->dropped,
                      prose_plural(unique->dropped));
}

void unique_free(struct unique *unique)
{
    ARRAY_FREE(&unique->names);
    key_set_free(&unique->seen);
}
