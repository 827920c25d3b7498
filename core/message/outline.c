#include "core/message/outline.h"

#include "core/text/prose.h"

void outline_start(struct outline *outline, struct message *message, enum naming naming)
{
    outline->message = message;
    outline->naming = naming;
    outline->nodes.count = outline->depth = outline->items = 0;
}

void outline_free(struct outline *outline)
{
    ARRAY_FREE(&outline->nodes);
}

void outline_add(struct outline *outline, struct node node)
{
    node.depth = outline->depth;
    ARRAY_PUSH(&outline->nodes, node);
}

void outline_open(struct outline *outline, struct node node)
{
    outline_add(outline, node);
    outline->depth++;
}

void outline_close(struct outline *outline)
{
    outline->depth--;
}

struct text outline_format(struct outline *outline, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct text text = arena_vformat(&outline->message->arena, format, arguments);
    va_end(arguments);
    return text;
}

struct text outline_count(struct outline *outline, size_t count, const char *noun)
{
    struct arena *arena = &outline->message->arena;
    size_t start = arena->draft.length;
    prose_add_count(&arena->draft, count, noun);
    return arena_finish(arena, start);
}

size_t outline_end_of(const struct outline *outline, size_t index)
{
    const struct node *nodes = outline->nodes.items;
    size_t end = index + 1;
    while (end < outline->nodes.count && nodes[end].depth > nodes[index].depth)
        end++;
    return end;
}

/* Headers and properties are always listed. What a message may hold without end is counted. */
static bool is_counted(const struct field *field)
{
    return field->number > 0 ||
           (field->parent && !field->part && !field->property && field->kind != FIELD_REMARK);
}

/* The first refusal adds a note that stands for all the data from there on. */
static bool has_room_for(struct outline *outline, const struct field *field)
{
    size_t offset = field->range.offset;
    if (outline->items++ == OUTLINE_ITEM_LIMIT)
        outline_add(
            outline,
            (struct node){
                .kind = NODE_NOTE,
                .name = TEXT("Not listed"),
                .meaning = outline_format(outline, "all after %d items, from offset %zu",
                                          OUTLINE_ITEM_LIMIT, offset),
                .range = data_range(offset, size_less(outline->message->data.length, offset)),
            });
    return !outline_has_refused(outline);
}

static void describe_undecoded(struct outline *outline, struct node *node)
{
    enum { SHOWN = 16 };
    struct bytes start = bytes_slice(message_bytes(outline->message, node->range), 0, SHOWN);
    struct text hex = value_as_text(value_bytes(start), &outline->message->arena);
    node->value =
        outline_format(outline, "%.*s%s", TEXT_ARGS(hex), node->range.length > SHOWN ? "..." : "");
    node->meaning = outline_count(outline, node->range.length, "byte");
}

static const struct node *add_node(struct outline *outline, const struct field *field)
{
    struct message *message = outline->message;
    struct node *node = ARRAY_NEXT(&outline->nodes);
    outline->nodes.count++;
    *node = (struct node){
        .kind = field->kind == FIELD_GROUP && !field->parent ? NODE_PART : NODE_FIELD,
        .depth = outline->depth,
        .name = field->name,
        .rpg_name = field->part ? field->alias : NULL,
        .range = field->range,
        .space = field->space,
        .is_derived = field->kind == FIELD_DERIVED,
        .structure = field->part ? field->part->structure : NULL,
        .field = field->fixed,
        .property = field->property,
    };
    if (!outline->omits_references)
        node->reference = field_reference(message, field);
    if (field->kind & (FIELD_VALUE | FIELD_DERIVED))
        node->value = value_as_text(field->value, &message->arena);
    if (field->kind == FIELD_UNDECODED)
        describe_undecoded(outline, node);
    if (field->format && field->format->describe)
        field->format->describe(outline, field, node);
    if (field->is_redacted) {
        node->value = TEXT("");
        node->meaning = TEXT("(redacted)");
    }
    return node;
}

static enum field_action add_field(struct field_walk *walk, struct field *field)
{
    struct outline *outline = walk->context;
    if (field->name.length == 0 && field->syntax == SYNTAX_NONE)
        return WALK_ON;
    if (is_counted(field) && !has_room_for(outline, field))
        return field->space == NAMESPACE_BODY ? WALK_STOP : WALK_SKIP;
    const struct node *node = add_node(outline, field);
    /* A list that has a value of its own shows its elements on that one line. */
    if (field->kind != FIELD_GROUP && (field->kind != FIELD_LIST || node->value.length > 0))
        return WALK_SKIP;
    field->mark = (uint32_t)outline->nodes.count;
    outline->depth++;
    return WALK_ON;
}

static void end_group(struct field_walk *walk, struct field *group)
{
    struct outline *outline = walk->context;
    if (group->mark == 0)
        return;
    outline->nodes.items[group->mark - 1].range = group->range;
    outline->depth--;
}

void outline_add_fields(struct outline *outline, void (*yield)(struct field_walk *walk))
{
    yield(&(struct field_walk){
        .message = outline->message,
        .kinds = FIELD_VALUE | FIELD_DERIVED | FIELD_UNDECODED | FIELD_REMARK,
        .context = outline,
        .enter = add_field,
        .leave = end_group,
        .skips_documents = outline->omits_documents,
        .text_limit = OUTLINE_TEXT_LIMIT,
    });
}
