#include "tests/support/records.h"

#include "core/base/hex.h"
#include "core/body/layout/model.h"
#include "core/export/record_json.h"

/* Keeps the layouts reachable until the test's process ends. */
static ARRAY(struct layout *) layouts;

struct text records_map(struct bytes source, const char *record)
{
    struct error error;
    struct layout *layout =
        layout_read(&(struct layout_request){"dir/FILE.src", source, .record = record}, &error);
    if (!layout)
        return arena_copy(fixture_arena(),
                          text_from(text_of(error.message), strlen("dir/FILE.src:")));
    return records_map_of(layout);
}

struct text records_map_of(struct layout *layout)
{
    struct buffer *map = fixture_buffer();
    ARRAY_EACH (each, &layout->items) {
        size_t offset = (*each)->offset;
        for (const struct item *item = (*each)->parent; item; item = item->parent)
            offset += item->offset;
        if (item_is_named_field(*each))
            buffer_format(map, "%.*s:%zu+%zu ", TEXT_ARGS((*each)->name), offset,
                          (*each)->storage.size);
    }
    buffer_format(map, "=%zu", layout->record->storage.size);
    if (layout_warning(layout))
        buffer_format(map, " (%s)", layout_warning(layout));
    layout_free(layout);
    return text_of(buffer_string(map));
}

struct message *records_message(const char *source, struct coding coding, const char *hex)
{
    struct error error = {""};
    struct layout *layout = layout_read(
        &(struct layout_request){"FILE", .source = text_bytes(text_of(source))}, &error);
    cr_assert_not_null(layout, "%s", error.message);
    ARRAY_PUSH(&layouts, layout);
    struct decode_options *options = arena_new(fixture_arena(), 1, sizeof *options);
    options->layout = layout;
    struct buffer *body = fixture_buffer();
    for (struct text rest = text_of(hex); rest.length > 0;)
        cr_assert(hex_decode(body, text_take(&rest, ' ')));
    return fixture_message(options, coding, "", buffer_bytes(body));
}

static bool take_first(void *first, struct value value)
{
    *(struct value *)first = value;
    return false;
}

struct value records_first(const struct record_field *field, struct message *message)
{
    struct value first = value_null();
    record_field_each(field, message, take_first, &first);
    return first;
}

struct text records_json(struct message *message)
{
    struct buffer *out = fixture_buffer();
    record_json_add(out, message);
    return buffer_text(out);
}
