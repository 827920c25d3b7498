#include "core/report/summary_queues.h"

#include "core/text/safe.h"

static size_t place_of(const struct section *section, const char *name)
{
    for (size_t i = 0; i < section->field_count; i++)
        if (section->fields[i]->structure == &structure_mqdlh &&
            strcmp(section->fields[i]->field->name, name) == 0)
            return i;
    return NOT_FOUND;
}

static struct text name_at(const struct value *values, size_t place)
{
    return place != NOT_FOUND && values[place].type == TYPE_STRING ? values[place].text : TEXT("");
}

/*
 * Counts by QUEUE@QMGR, or by QUEUE alone. There is a limit because this reads all groups, for each
 * reason and each redraw.
 */
static void count_queues(const struct summary *summary, struct value reason, bool has_managers,
                         struct group_table *queues)
{
    const struct section *section = summary->sections; /* the user's only one, or dead letters */
    size_t reason_at = place_of(section, "Reason");
    size_t queue_at = place_of(section, "DestQName");
    size_t manager_at = has_managers ? place_of(section, "DestQMgrName") : NOT_FOUND;
    struct buffer name = {0};
    if (reason_at == NOT_FOUND || queue_at == NOT_FOUND || reason.type == TYPE_NULL ||
        section->table.groups.count > SUMMARY_HISTOGRAM_LIMIT)
        return;
    ARRAY_EACH (group, &section->table.groups) {
        struct value values[SUMMARY_FIELD_LIMIT];
        summary_values(section, *group, values);
        if (values[reason_at].type == TYPE_NULL || values[reason_at].integer != reason.integer)
            continue;
        struct text queue = name_at(values, queue_at), manager = name_at(values, manager_at);
        name.length = 0;
        buffer_add_text(&name, queue.length > 0 ? queue : TEXT("(none)"));
        buffer_add_string(&name, manager.length > 0 ? "@" : "");
        buffer_add_text(&name, manager);
        struct bytes key = buffer_bytes(&name);
        tally_add(&groups_find(queues, key, (uint32_t)hash_bytes(summary->key, key))->tally,
                  &(*group)->tally);
    }
    buffer_free(&name);
}

static void add_first(struct buffer *out, const group_array *queues, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_add_string(out, i > 0 ? ", " : "");
        safe_add(out, text_from_bytes(group_key(queues->items[i])));
        buffer_format(out, " (%lu)", (unsigned long)queues->items[i]->tally.count);
    }
    if (count < queues->count)
        buffer_format(out, " and %zu more", queues->count - count);
}

bool summary_add_queues(struct buffer *out, const struct summary *summary,
                        const struct group *reason, size_t width)
{
    enum { MOST_NAMED = 8 };
    struct group_table plain = {0}, qualified = {0};
    group_array queues = {0};
    size_t start = out->length;
    count_queues(summary, summary_reason_of(reason), false, &plain);
    count_queues(summary, summary_reason_of(reason), true, &qualified);
    groups_rank(qualified.groups.count > plain.groups.count ? &qualified : &plain, &queues);
    for (size_t count = size_min(queues.count, MOST_NAMED); count > 0; count--) {
        out->length = start;
        add_first(out, &queues, count);
        if (safe_width(text_from(buffer_text(out), start)) <= width)
            break;
    }
    ARRAY_FREE(&queues);
    groups_free(&plain);
    groups_free(&qualified);
    return out->length > start;
}
