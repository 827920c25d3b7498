/* PCF as nodes of the tree. */
#include "core/message/outline.h"
#include "core/message/pcf.h"

/* A list of so few plain numbers, as a statistic's persistent and other counts, takes one line. */
enum { INLINE_LIST_LIMIT = 4 };

/* A parameter being added. */
struct entry {
    struct outline *outline;
    const struct pcf_reader *reader;
    struct pcf_parameter parameter;
    const struct constant *id;
};

static void add_header(struct outline *outline, const struct pcf_reader *reader)
{
    const struct part *header = &reader->header;
    const struct constant *command = pcf_command(reader);
    const struct constant *type = constant_find("MQCFT", part_integer(header, "Type"));
    const struct constant *reason = constant_find("MQRC+MQRCCF", part_integer(header, "Reason"));
    const struct constant *first = reason && reason->value != 0 ? reason : type;
    size_t fields = outline->nodes.count + 1;
    outline_open(outline,
                 (struct node){
                     .name = TEXT("MQCFH"),
                     .meaning = reader->failed
                                    ? TEXT("damaged")
                                    : outline_format(outline, "%s%s%s", first ? first->c_name : "",
                                                     first && command ? ": " : "",
                                                     command ? command->c_name : ""),
                     .range = header->range,
                     .structure = header->structure,
                 });
    outline_fields(outline, header);
    for (; !command && fields < outline->nodes.count; fields++)
        if (text_is(outline->nodes.items[fields].name, "Command"))
            outline->nodes.items[fields].meaning = TEXT("");
    outline_close(outline);
}

static void set_value(const struct entry *entry, size_t index, struct node *node)
{
    struct value value = pcf_value(entry->reader, &entry->parameter, index);
    node->value = value_as_text(value, &entry->outline->message->arena);
    node->meaning = pcf_meaning(entry->reader, entry->id, value, entry->outline->naming);
}

static struct text joined_values(const struct entry *entry)
{
    struct arena *arena = &entry->outline->message->arena;
    size_t start = arena->draft.length;
    for (size_t i = 0; i < entry->parameter.count; i++) {
        buffer_add_string(&arena->draft, i > 0 ? ", " : "");
        value_format(&arena->draft, pcf_value(entry->reader, &entry->parameter, i));
    }
    return arena_finish(arena, start);
}

static void add_list(const struct entry *entry, struct node node)
{
    const struct pcf_parameter *list = &entry->parameter;
    if (type_is_integer(list->layout->item_type) && list->count > 0 &&
        list->count <= INLINE_LIST_LIMIT && !(entry->id && entry->id->values)) {
        node.value = joined_values(entry);
        outline_add(entry->outline, node);
        return;
    }
    node.meaning = outline_count(entry->outline, list->count, "value");
    outline_open(entry->outline, node);
    size_t first = list->range.offset + list->layout->fixed_length;
    for (size_t i = 0; i < list->count; i++) {
        struct range range = data_range(first + i * list->item_size, list->item_size);
        if (!outline_admit(entry->outline, range.offset))
            break;
        struct node item = {.name = outline_format(entry->outline, "[%zu]", i + 1), .range = range};
        set_value(entry, i, &item);
        outline_add(entry->outline, item);
    }
    outline_close(entry->outline);
}

static void add_single(const struct entry *entry, struct node node)
{
    struct text comparison = pcf_operator(entry->reader, &entry->parameter);
    set_value(entry, 0, &node);
    if (comparison.length > 0)
        node.value = outline_format(entry->outline, "%.*s %.*s", TEXT_ARGS(comparison),
                                    TEXT_ARGS(node.value));
    if (!entry->parameter.layout)
        node.meaning =
            outline_format(entry->outline, "unknown Type %d", (int)entry->parameter.type);
    outline_add(entry->outline, node);
}

static void add_parameter(const struct entry *entry)
{
    const struct pcf_parameter *parameter = &entry->parameter;
    struct node node = {
        .name = entry->id ? text_of(entry->id->c_name)
                          : outline_format(entry->outline, "Parameter %d", (int)parameter->id),
        .range = parameter->range,
    };
    if (pcf_is_group(parameter)) {
        node.meaning = outline_count(entry->outline, parameter->members, "parameter");
        outline_open(entry->outline, node);
    } else if (pcf_is_list(parameter)) {
        add_list(entry, node);
    } else {
        add_single(entry, node);
    }
}

/* A group's bytes take in its members, and a string that opens it says what it is about. */
static void note_member(struct outline *outline, size_t group_index,
                        const struct pcf_parameter *member)
{
    struct node *group = &outline->nodes.items[group_index];
    group->range.length = member->range.offset + member->range.length - group->range.offset;
    if (outline->nodes.count == group_index + 2 && member->layout &&
        member->layout->item_type == TYPE_STRING)
        group->value = ARRAY_LAST(&outline->nodes)->value;
}

void pcf_outline(struct outline *outline, struct pcf_reader *reader)
{
    size_t groups[PCF_DEPTH_LIMIT + 1] = {0}; /* the node of the open group at each depth */
    size_t base = outline->depth;
    struct entry entry = {.outline = outline, .reader = reader};
    add_header(outline, reader);
    while (pcf_next(reader, &entry.parameter)) {
        size_t depth = entry.parameter.depth;
        outline->depth = base + depth;
        if (!outline_admit(outline, entry.parameter.range.offset))
            break;
        groups[depth] = outline->nodes.count;
        entry.id = pcf_id(reader, &entry.parameter);
        add_parameter(&entry);
        for (size_t outer = 0; outer < depth; outer++)
            note_member(outline, groups[outer], &entry.parameter);
    }
    outline->depth = base;
    if (reader->at < reader->bytes.length && !outline_has_refused(outline))
        outline_undecoded(outline, data_range(reader->header.range.offset + reader->at,
                                              reader->bytes.length - reader->at));
}

void pcf_embedded_outline(struct outline *outline, const struct part *part)
{
    struct pcf_reader reader = pcf_open_embedded(outline->message, part);
    pcf_outline(outline, &reader);
}
