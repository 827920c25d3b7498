#include "core/export/record_json.h"

#include "core/body/layout/walk.h"
#include "core/export/json_member.h"

/* Filler has no key. The fields of a filler group join its parent's, unless it is a table. */
static bool is_written(const struct item *item)
{
    return item->name.length > 0 || (item->count > 0 && item->storage.kind == ITEM_GROUP);
}

static bool enter(void *out, const struct record_step *step)
{
    const struct item *item = step->item;
    if (!is_written(item))
        return true;
    if (step->number == 0)
        json_text_key(out, item->name.length > 0 ? item->name : TEXT("FILLER"));
    if (step->kind == STEP_FIELD)
        json_value(out, decode_field(&step->record->decoder, &item->storage, step->bytes).value);
    else
        json_open(out, step->kind == STEP_TABLE ? '[' : '{');
    return true;
}

static void leave(void *out, const struct record_step *step)
{
    if (is_written(step->item))
        json_close(out, step->kind == STEP_TABLE ? ']' : '}');
}

static void add_record(struct buffer *out, const struct layout_record *record)
{
    json_open(out, '{');
    record_walk(record, &(struct record_visitor){enter, leave, out});
    json_close(out, '}');
}

void record_json_add(struct buffer *out, struct message *message)
{
    struct layout_record record;
    if (!record_first(&record, message) || record_is_unrelated(&record))
        return;
    const struct layout *list = message->options->layout;
    if (list->earlier || list->condition.holds) {
        json_member_text(out, "layout", layout_name(record.layout));
    }
    if (record.layout->dialect != DIALECT_AUTO) {
        json_member_text(out, "dialect", text_of(layout_dialect_word(record.layout->dialect)));
    }
    json_key(out, "fields");
    add_record(out, &record);
    size_t count = record_divide(&record).count;
    if (count == 1)
        return;
    json_member_open(out, "records", '[');
    for (size_t i = 0; i < count; i++, record_next(&record))
        add_record(out, &record);
    json_close(out, ']');
}
