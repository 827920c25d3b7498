#include "core/body/layout/walk.h"

struct walk {
    const struct layout_record *record;
    const struct record_visitor *visitor;
    uint32_t subscripts[SUBSCRIPT_LIMIT];
    size_t dimensions;
};

static bool walk_children(struct walk *walk, const struct item *group, size_t offset);

static struct record_step step_at(const struct walk *walk, const struct item *item, size_t offset,
                                  size_t size)
{
    const struct layout_record *record = walk->record;
    struct bytes bytes = bytes_slice(record->bytes, offset, size);
    size_t start = record->decoder.message->body.offset + record->start;
    return (struct record_step){
        .record = record,
        .kind = item->storage.kind == ITEM_GROUP ? STEP_GROUP : STEP_FIELD,
        .item = item,
        .subscripts = walk->subscripts,
        .range = data_range(start + offset, bytes.length),
        .bytes = bytes,
    };
}

static bool enter(const struct walk *walk, const struct record_step *step)
{
    return walk->visitor->enter(walk->visitor->context, step);
}

static void leave(const struct walk *walk, const struct record_step *step)
{
    if (walk->visitor->leave)
        walk->visitor->leave(walk->visitor->context, step);
}

/* An empty table is there even at the very end. */
static bool is_there(const struct walk *walk, size_t offset, size_t size)
{
    return bytes_has(walk->record->bytes, offset, size > 0);
}

static bool walk_element(struct walk *walk, const struct item *item, size_t offset, size_t number)
{
    size_t size = item->storage.size - record_element_shrinkage(walk->record, item);
    struct record_step step = step_at(walk, item, offset, size);
    step.number = number;
    if (!enter(walk, &step))
        return false;
    if (step.kind == STEP_FIELD)
        return true;
    bool go_on = walk_children(walk, item, offset);
    leave(walk, &step);
    return go_on;
}

static bool walk_table(struct walk *walk, const struct item *table, size_t offset, size_t size)
{
    size_t stride = table->stride - record_element_shrinkage(walk->record, table);
    size_t count = record_count_of(walk->record, table);
    struct record_step step = step_at(walk, table, offset, size);
    step.kind = STEP_TABLE;
    if (!enter(walk, &step))
        return false;
    bool go_on = true;
    uint32_t *subscript = &walk->subscripts[walk->dimensions++];
    for (size_t i = 0; go_on && i < count && stride > 0 && is_there(walk, offset, stride); i++) {
        *subscript = (uint32_t)i;
        go_on = walk_element(walk, table, offset, i + 1);
        offset += stride;
    }
    walk->dimensions--;
    leave(walk, &step);
    return go_on;
}

static bool walk_children(struct walk *walk, const struct item *group, size_t offset)
{
    size_t shrunk = 0;
    for (const struct item *item = group->first; item; item = item->next) {
        size_t shrinkage = group->holds_counted ? record_shrinkage(walk->record, item) : 0;
        size_t start = offset + item->offset - shrunk, size = item_extent(item) - shrinkage;
        shrunk += shrinkage;
        if (!is_there(walk, start, size))
            continue;
        if (item->count > 0 ? !walk_table(walk, item, start, size)
                            : !walk_element(walk, item, start, 0))
            return false;
    }
    return true;
}

bool record_walk(const struct layout_record *record, const struct record_visitor *visitor)
{
    struct walk walk = {.record = record, .visitor = visitor};
    return walk_children(&walk, record->layout->record, 0);
}
