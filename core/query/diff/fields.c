#include "core/query/diff/fields.h"

#include "core/base/sort.h"
#include "core/body/content.h"
#include "core/field/tree.h"
#include "core/query/diff/paths.h"
#include "core/query/diff/rows.h"

/* Longer documents are compared by line. These cannot have more fields than a tree lists. */
enum { DOCUMENT_SIZE_LIMIT = 128 * 1024 };

enum stage { STAGE_HEADERS, STAGE_PROPERTIES, STAGE_BODY };

/* One value of a message. The second of a repeated name is paired with the other's second. */
struct entry {
    enum stage stage;
    struct text section, name;
    const struct node *node;
    const struct entry *partner;
};

struct side {
    struct outline outline;
    ARRAY(struct entry) entries;
    enum stage stage; /* of those being added */
    bool is_damaged;  /* part of its document has no fields */
};

/* Ids and times outside the structures' own fields. */
static const char *const id_and_time_names[] = {"jms.Tms", "jms.Exp", "jms.Cid", "Wire.Time",
                                                "Wire.Frame"};

static bool is_id_or_time(const struct node *node)
{
    enum field_sense sense = node->field ? node->field->sense : SENSE_PLAIN;
    for (size_t i = 0; i < COUNT_OF(id_and_time_names); i++)
        if (text_is(node->reference, id_and_time_names[i]))
            return true;
    return sense == SENSE_ID || sense == SENSE_DATE || sense == SENSE_TIME;
}

/* A folder's length only repeats what its properties show. */
static bool is_left_out(const struct node *node)
{
    return node->kind == NODE_NOTE || node->is_derived;
}

static void add_entry(struct side *side, struct text section, struct text name,
                      const struct node *node)
{
    ARRAY_PUSH(&side->entries, (struct entry){side->stage, section, name, node, NULL});
}

/* Adds the values under a node, each named by its path. Properties are added elsewhere. */
static void add_children(struct side *side, size_t parent, struct text section, struct text path)
{
    struct outline *outline = &side->outline;
    for (size_t at = parent + 1, end = outline_end_of(outline, parent); at < end;) {
        const struct node *node = &outline->nodes.items[at];
        size_t next = outline_end_of(outline, at);
        if (node->is_in_document) {
            at = next;
            continue;
        }
        struct text name = path.length == 0 ? node->name
                                            : outline_format(outline, "%.*s.%.*s", TEXT_ARGS(path),
                                                             TEXT_ARGS(node->name));
        bool has_value = node->value.length > 0 || (next == at + 1 && node->field);
        if (has_value && !node->property && !is_left_out(node))
            add_entry(side, section, node->is_exact_reference ? node->reference : name, node);
        add_children(side, at, section, name);
        at = next;
    }
}

/* An empty object or array is a value too. */
static void add_document(struct side *side, size_t body)
{
    struct outline *outline = &side->outline;
    const struct text *paths = diff_paths(outline, body);
    for (size_t at = body + 1, end = outline_end_of(outline, body); at < end; at++) {
        const struct node *node = &outline->nodes.items[at];
        side->is_damaged |= node->is_undecoded;
        if (node->is_in_document && !node->is_undecoded && outline_end_of(outline, at) == at + 1)
            add_entry(side, DIFF_BODY, paths[at], node);
    }
}

static void add_properties(struct side *side)
{
    ARRAY_EACH (node, &side->outline.nodes)
        if (node->property)
            add_entry(side, TEXT("Properties"), node->property->name, node);
}

/* A header that is not the first of its kind is "MQRFH2 (2)". */
static struct text section_name(struct outline *outline, const struct node *top)
{
    size_t place = 0;
    if (top->kind == NODE_PROBLEM)
        return TEXT("Problems");
    ARRAY_EACH (header, &outline->message->headers)
        place += header->range.offset <= top->range.offset && text_is(top->name, header->name);
    return place > 1 ? outline_format(outline, "%.*s (%zu)", TEXT_ARGS(top->name), place)
                     : top->name;
}

static void add_section(struct side *side, size_t at)
{
    const struct node *top = &side->outline.nodes.items[at];
    struct text section = section_name(&side->outline, top);
    if (top->kind == NODE_PROBLEM)
        add_entry(side, section, top->name, top);
    add_children(side, at, section, TEXT(""));
}

/* The body's fields come last, since its lines will follow them. */
static void side_read(struct side *side, struct message *message, enum naming naming)
{
    struct outline *outline = &side->outline;
    size_t body = 0;
    tree_build(outline, message, naming);
    for (size_t at = 0; at < outline->nodes.count; at = outline_end_of(outline, at)) {
        if (outline->nodes.items[at].kind == NODE_BODY)
            body = at;
        else if (outline->nodes.items[at].kind != NODE_NOTE)
            add_section(side, at);
    }
    side->stage = STAGE_PROPERTIES;
    add_properties(side);
    side->stage = STAGE_BODY;
    add_section(side, body);
    add_document(side, body);
}

static int compare_names(const struct entry *a, const struct entry *b)
{
    int order = bytes_compare(text_bytes(a->section), text_bytes(b->section));
    return order ? order : bytes_compare(text_bytes(a->name), text_bytes(b->name));
}

static int compare_entries(const void *first, const void *second)
{
    const struct entry *a = *(const struct entry *const *)first;
    const struct entry *b = *(const struct entry *const *)second;
    int order = compare_names(a, b);
    return order ? order : COMPARE(a, b);
}

static struct entry **sorted_entries(const struct side *side, struct arena *arena)
{
    struct entry **sorted = arena_new(arena, side->entries.count + 1, sizeof(struct entry *));
    for (size_t i = 0; i < side->entries.count; i++)
        sorted[i] = &side->entries.items[i];
    qsort(sorted, side->entries.count, sizeof(struct entry *), compare_entries);
    return sorted;
}

static void find_partners(struct side sides[2], struct arena *arena)
{
    struct entry **a = sorted_entries(&sides[0], arena);
    struct entry **b = sorted_entries(&sides[1], arena);
    while (*a && *b) {
        int order = compare_names(*a, *b);
        if (order == 0) {
            (*a)->partner = *b;
            (*b)->partner = *a;
        }
        a += order <= 0;
        b += order >= 0;
    }
}

static bool are_alike(const struct node *a, const struct node *b)
{
    return text_equal(a->value, b->value) &&
           (!a->is_in_document || text_equal(a->meaning, b->meaning)) &&
           (!a->property || !b->property || a->property->value.type == b->property->value.type);
}

static void add_row(struct diff *diff, enum diff_row_kind kind, const struct entry *entry)
{
    diff_enter(diff, entry->section);
    diff_add(diff, (struct diff_row){.kind = kind,
                                     .name = entry->name,
                                     .value = entry->node->value,
                                     .meaning = entry->node->meaning});
}

static void compare_pair(struct diff *diff, const struct entry *entry, bool shows_all)
{
    if (are_alike(entry->node, entry->partner->node))
        return;
    if (!shows_all && is_id_or_time(entry->node)) {
        diff->folded++;
        return;
    }
    diff->differences++;
    add_row(diff, DIFF_FIRST, entry);
    add_row(diff, DIFF_SECOND, entry->partner);
    diff_pair(ARRAY_LAST(&diff->rows) - 1, ARRAY_LAST(&diff->rows));
}

static void add_if_alone(struct diff *diff, enum diff_row_kind kind, const struct entry *entry)
{
    if (entry->partner)
        return;
    diff->differences++;
    add_row(diff, kind, entry);
}

/* In the first message's order; what only the second has stands where the second has it. */
static void add_rows(struct diff *diff, const struct side sides[2], bool shows_all)
{
    const struct entry *seconds = sides[1].entries.items;
    size_t count = sides[1].entries.count;
    size_t next = 0;
    struct text section = {0};
    ARRAY_EACH (entry, &sides[0].entries) {
        bool leaves_section = !text_equal(section, entry->section);
        while (next < count && (seconds[next].stage < entry->stage ||
                                (entry->partner && &seconds[next] <= entry->partner) ||
                                (leaves_section && text_equal(seconds[next].section, section))))
            add_if_alone(diff, DIFF_SECOND, &seconds[next++]);
        section = entry->section;
        add_if_alone(diff, DIFF_FIRST, entry);
        if (entry->partner)
            compare_pair(diff, entry, shows_all);
    }
    while (next < count)
        add_if_alone(diff, DIFF_SECOND, &seconds[next++]);
}

/* Whether both bodies are documents of one format, and short enough to compare by field. */
static bool are_like_documents(struct message *const messages[2])
{
    for (size_t i = 0; i < 2; i++)
        if (body_content(messages[i], DOCUMENT_SIZE_LIMIT)->bytes.length > DOCUMENT_SIZE_LIMIT)
            return false;
    const struct body_view *view = body_best_view(messages[0]);
    return view->initials && view == body_best_view(messages[1]);
}

/* Rows of fields show nothing of what follows damage, or of a change of order. */
static bool covers_documents(const struct side sides[2])
{
    const struct entry *last = NULL;
    bool differs = false;
    for (size_t i = 0; i < 2; i++)
        ARRAY_EACH (entry, &sides[i].entries)
            differs |= entry->node->is_in_document &&
                       !(entry->partner && are_alike(entry->node, entry->partner->node));
    ARRAY_EACH (entry, &sides[0].entries) {
        if (!entry->node->is_in_document || !entry->partner)
            continue;
        if (last && entry->partner < last)
            return false;
        last = entry->partner;
    }
    return differs && !sides[0].is_damaged && !sides[1].is_damaged;
}

void diff_fields(struct diff *diff, struct message *const messages[2], struct diff_options options)
{
    struct side sides[2] = {0};
    sides[0].outline.omits_documents = sides[1].outline.omits_documents =
        !are_like_documents(messages);
    for (size_t i = 0; i < 2; i++)
        side_read(&sides[i], messages[i], options.naming);
    find_partners(sides, &diff->arena);
    add_rows(diff, sides, options.shows_all);
    diff->covers_documents = covers_documents(sides);
    for (size_t i = 0; i < 2; i++) {
        diff->lacks_fields |= outline_has_refused(&sides[i].outline);
        outline_free(&sides[i].outline);
        ARRAY_FREE(&sides[i].entries);
    }
}
