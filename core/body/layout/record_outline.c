/* A body's records as nodes of the tree. */
#include "core/body/layout/condition.h"
#include "core/body/layout/field_name.h"
#include "core/body/layout/finding.h"

struct drawing {
    struct outline *outline;
    size_t node_limit;
    size_t reached;    /* the offset of the last node */
    bool can_be_named; /* Body.NAME means this record */
    bool is_doubted;   /* the body is taken for something else, so nothing in it is a problem */
};

static struct text name_of(struct outline *outline, const struct record_step *step)
{
    struct text name = step->item->name.length > 0 ? step->item->name : TEXT("FILLER");
    if (step->number == 0)
        return name;
    return outline_format(outline, "%.*s(%zu)", TEXT_ARGS(name), step->number);
}

static struct text reference_to(struct outline *outline, const struct record_step *step)
{
    struct arena *arena = &outline->message->arena;
    size_t start = arena->draft.length;
    buffer_add_string(&arena->draft, "Body.");
    field_name_add(&arena->draft, step->item, step->subscripts);
    return arena_finish(arena, start);
}

static struct text both(struct outline *outline, struct text first, struct text second)
{
    if (first.length == 0 || second.length == 0)
        return first.length > 0 ? first : second;
    return outline_format(outline, "%.*s; %.*s", TEXT_ARGS(first), TEXT_ARGS(second));
}

static void add_field(const struct drawing *drawing, const struct record_step *step,
                      struct node node)
{
    struct outline *outline = drawing->outline;
    const struct item *item = step->item;
    struct field_reading reading =
        decode_field(&step->record->decoder, &item->storage, step->bytes);
    struct text remark = TEXT("cut short");
    if (step->bytes.length == item->storage.size)
        remark = reading.value.type == TYPE_NULL && !reading.fault
                     ? TEXT("masked")
                     : condition_names(step, reading.value);
    node.value = value_as_text(reading.value, &outline->message->arena);
    if (reading.value.type == TYPE_STRING && node.value.length == 0)
        remark = both(outline, TEXT("empty"), remark);
    if (reading.fault) {
        node.value = finding_bytes(step);
        remark = both(outline, finding_fault(step, reading.fault), remark);
        if (item->is_alternative)
            remark = both(outline, remark, TEXT("redefined"));
        else if (item->name.length > 0 && !drawing->is_doubted)
            node.kind = NODE_PROBLEM;
    }
    node.meaning = both(outline, remark, item->storage.declared);
    if (drawing->can_be_named && item->name.length > 0)
        node.reference = reference_to(outline, step);
    outline_add(outline, node);
}

static struct text table_meaning(struct outline *outline, const struct record_step *step)
{
    const struct item *table = step->item;
    struct text count = outline_count(outline, record_count_of(step->record, table), "element");
    if (!table->counter)
        return count;
    return outline_format(outline, "%s, by %.*s", count.at, TEXT_ARGS(table->counter->name));
}

static bool enter(void *context, const struct record_step *step)
{
    struct drawing *drawing = context;
    struct outline *outline = drawing->outline;
    drawing->reached = step->range.offset;
    if (outline->nodes.count >= drawing->node_limit)
        return false;
    struct node node = {.name = name_of(outline, step), .range = step->range};
    if (step->kind == STEP_FIELD) {
        add_field(drawing, step, node);
        return true;
    }
    node.meaning = step->kind == STEP_TABLE ? table_meaning(outline, step)
                                            : condition_names(step, value_null());
    outline_open(outline, node);
    return true;
}

static void leave(void *context, const struct record_step *step)
{
    (void)step;
    outline_close(((struct drawing *)context)->outline);
}

static struct text record_meaning(struct outline *outline, const struct layout_record *record)
{
    struct text size = outline_count(outline, record->size, "byte");
    if (outline->message->body.page)
        return size;
    return outline_format(outline, "%s; text guessed to be CCSID %d", size.at,
                          (int)codepage_ccsid(record->decoder.page)->number);
}

/* `number` is 0 for a record that stands alone. False at the limit of nodes. */
static bool add_record(struct drawing *drawing, const struct layout_record *record, size_t number)
{
    struct outline *outline = drawing->outline;
    const struct record_visitor visitor = {enter, leave, drawing};
    size_t offset = outline->message->body.offset + record->start;
    struct record_step step = {record, STEP_GROUP, record->layout->record, number,
                               .bytes = record->bytes};
    outline_open(outline, (struct node){
                              .name = name_of(outline, &step),
                              .meaning = both(outline, condition_names(&step, value_null()),
                                              record_meaning(outline, record)),
                              .range = data_range(offset, record->bytes.length),
                          });
    bool whole = record_walk(record, &visitor);
    outline_close(outline);
    return whole;
}

static void add_records(struct drawing *drawing, struct layout_record record, size_t count)
{
    struct outline *outline = drawing->outline;
    const struct body *body = &outline->message->body;
    bool whole = add_record(drawing, &record, count > 1);
    drawing->can_be_named = false;
    for (size_t number = 2; whole && number <= count; number++) {
        record_next(&record);
        whole = add_record(drawing, &record, number);
    }
    if (whole)
        return;
    size_t rest = body->offset + body->bytes.length - drawing->reached;
    outline_add(outline, (struct node){
                             .kind = NODE_NOTE,
                             .name = TEXT("Not listed"),
                             .meaning = outline_format(
                                 outline, "all after %d fields (%s in all); JSON has them",
                                 OUTLINE_ITEM_LIMIT, outline_count(outline, count, "record").at),
                             .range = data_range(drawing->reached, rest),
                         });
}

static void add_finding(struct outline *outline, struct record_finding finding)
{
    if (finding.rule)
        outline_add(outline, (struct node){
                                 .kind = finding.rule->is_advice ? NODE_NOTE : NODE_PROBLEM,
                                 .name = TEXT("Layout"),
                                 .meaning = finding.text,
                                 .range = finding.range,
                             });
}

/* An unrelated body gets its fields too: they show where a wrong layout goes astray. */
void record_outline(struct outline *outline)
{
    struct layout_record record;
    if (!record_first(&record, outline->message))
        return;
    bool is_unrelated = record_is_unrelated(&record);
    struct drawing drawing = {outline, outline->nodes.count + OUTLINE_ITEM_LIMIT, 0, !is_unrelated,
                              is_unrelated};
    if (is_unrelated) {
        add_finding(outline, finding_of_unrelated(&record));
        add_records(&drawing, record, 1);
        return;
    }
    struct division division = record_divide(&record);
    add_records(&drawing, record, division.count);
    add_finding(outline, finding_of_length(&record, division));
}
