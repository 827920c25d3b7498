/* The input is RPG, COBOL or DDS source, then perhaps a vertical tab, a label and a body. */
#include "core/body/layout/layout.h"
#include "core/body/layout/record.h"
#include "tests/fuzz/support/exercise.h"
#include "tests/fuzz/support/sample.h"

/* Of the first record, if the source has several. */
static struct layout *parse(struct bytes source)
{
    struct arena arena = {0};
    text_array names = {0};
    struct error error = {0};
    struct layout_request request = {"source", .source = source.at ? source : BYTES("")};
    layout_record_names(&request, &arena, &names);
    request.record = names.count > 1 ? arena_copy(&arena, names.items[0]).at : NULL;
    struct layout *layout = layout_read(&request, &error);
    REQUIRE(layout || error.message[0]);
    ARRAY_FREE(&names);
    arena_free(&arena);
    return layout;
}

static bool stop_at_first(void *context, struct value value)
{
    (void)context;
    (void)value;
    return false;
}

/* Each name that completion offers must find its field, unless the source repeats it. */
static void read_fields(const struct layout *layout, struct message *message)
{
    for (size_t i = 0; i < layout_field_count(layout); i++) {
        struct record_field field;
        struct error error;
        if (record_field_find(layout, layout_field_name(layout, i), &field, &error))
            record_field_each(&field, message, stop_at_first, NULL);
        else
            REQUIRE(strstr(error.message, "is ambiguous"));
    }
}

void fuzz(struct bytes input)
{
    struct bytes source = tight_copy(text_bytes(input_take(&input, '\v')));
    struct layout *layout = parse(source);
    tight_free(source);
    if (!layout)
        return;
    struct sample *sample = sample_start(&input);
    sample->options.layout = layout;
    buffer_add_bytes(&sample->message.data, input);
    struct message *message = sample_finish(sample);
    read_fields(layout, message);
    exercise_message(message);
    layout_free(layout);
}
