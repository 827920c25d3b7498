#include "core/query/summary.h"

#include "core/field/admin_names.h"
#include "core/field/each.h"
#include "core/message/part.h"
#include "core/mq/timestamp.h"
#include "core/query/summary/group_key.h"

/* The first groups keep their times in more detail. There may be many others. */
enum { DETAILED_GROUPS = 64, DETAILED_BUCKETS = 2048, OTHER_BUCKETS = 2 * HISTOGRAM_BUCKETS };

/* A message goes in the first section whose first field it has, or else in the last. */
static const struct {
    const char *title, *fields, *totals;
} default_sections[SUMMARY_SECTION_LIMIT] = {
    {"Dead letters", "MQDLH.Reason,MQDLH.DestQName,MQDLH.DestQMgrName,MQMD.PutApplName", NULL},
    {"For transmission", "MQXQH.RemoteQName,MQXQH.RemoteQMgrName,MQMD.PutApplName", NULL},
    {"On the network", "Wire.Call,Wire.Queue,Wire.Reason", NULL},
    {"Events", "Admin.Event,Admin.Detail,Admin.User,Admin.Application,Admin.Object", NULL},
    {"Traced calls", "Admin.Call,Admin.Result,Admin.Application,Admin.Object", NULL},
    {"Statistics and accounting", "Admin.Kind,Admin.Application,Admin.Object",
     "Admin.Puts,Admin.Gets,Admin.Messages,Admin.PutBytes,Admin.GetBytes,Admin.Bytes,Admin."
     "MaxDepth"},
    {"Other messages", "MQMD.PutApplName,MQMD.Format", NULL},
};

static bool name_fields(struct summary *summary, struct text list, const char *title,
                        const struct decode_options *options, struct error *error)
{
    struct section *section = &summary->sections[summary->section_count++];
    section->title = title;
    while (list.length > 0) {
        struct name *name = arena_new(&summary->arena, 1, sizeof *name);
        if (section->field_count == SUMMARY_FIELD_LIMIT)
            return FAIL(error, "a summary groups by at most %d fields", SUMMARY_FIELD_LIMIT);
        struct text item = name_list_take(&list);
        const struct period *period = period_take(&item);
        if (!name_parse_item(name, item, options, &summary->arena, error))
            return false;
        if (period && name->kind != NAME_TIME && name->space != NAMESPACE_BODY &&
            name->space != NAMESPACE_PROPERTY)
            return FAIL(error,
                        ":%s needs a time such as Message.Time, and %s is not one; if the "
                        "colon is part of the name, put the name in backticks",
                        period->name, name->spelling.at);
        section->goes_by_item |= admin_name_varies(name);
        section->periods[section->field_count] = period;
        section->fields[section->field_count++] = name;
        if (name->structure == &structure_mqdlh && name->field->sense == SENSE_REASON)
            summary->reasons = (struct section){.fields = {name}, .field_count = 1};
    }
    return true;
}

static bool name_defaults(struct summary *summary, const struct decode_options *options,
                          struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(default_sections); i++) {
        const char *totals = default_sections[i].totals;
        if (!name_fields(summary, text_of(default_sections[i].fields), default_sections[i].title,
                         options, error) ||
            (totals && !name_parse_list(&summary->sections[i].totals, text_of(totals), options,
                                        &summary->arena, error)))
            return false;
    }
    return true;
}

struct summary *summary_new(struct summary_request request, const struct decode_options *options,
                            struct error *error)
{
    static const struct decode_options lenient; /* the defaults hold under --strict too */
    struct summary *summary = memory_new(1, sizeof *summary);
    struct text by = request.by;
    summary->key = hash_key_new();
    summary->is_local = options->local_time;
    summary->items = each_new(TEXT(ADMIN_ITEM_NAME), &lenient, error);
    bool is_named = by.length > 0 ? name_fields(summary, by, NULL, options, error)
                                  : name_defaults(summary, &lenient, error);
    if (is_named && (request.stats.length == 0 ||
                     statistics_open(&summary->statistics, request.stats, options, error)))
        return summary;
    summary_free(summary);
    return NULL;
}

static void section_free(struct section *section)
{
    groups_free(&section->table);
    ARRAY_EACH (times, &section->times)
        time_counts_free(times);
    ARRAY_FREE(&section->times);
    ARRAY_FREE(&section->statistics_rows);
    ARRAY_FREE(&section->typed_keys);
    ARRAY_FREE(&section->totals);
    ARRAY_FREE(&section->total_values);
}

void summary_free(struct summary *summary)
{
    if (!summary)
        return;
    for (size_t i = 0; i < summary->section_count; i++)
        section_free(&summary->sections[i]);
    section_free(&summary->reasons);
    for (size_t clock = 0; clock < CLOCK_COUNT; clock++)
        time_counts_free(&summary->times[clock]);
    changes_free(&summary->changes);
    each_free(summary->items);
    statistics_free(&summary->statistics);
    arena_free(&summary->arena);
    free(summary);
}

static struct summary_entry figures_of(struct message *message)
{
    const struct part *dead = message_part(message, &structure_mqdlh);
    const struct part *timed = dead ? dead : message_part(message, &structure_mqmd);
    struct summary_entry entry = {.tally = {.count = 1,
                                            .clocks = dead ? 1U << CLOCK_DEAD : 1U << CLOCK_PUT,
                                            .bytes = message->data.length}};
    entry.tally.has_times = timed && part_put_time(timed, &message->arena, &entry.tally.first);
    entry.tally.last = entry.tally.first;
    return entry;
}

static uint32_t hash_from(const struct summary *summary, const struct buffer *out, size_t start)
{
    return (uint32_t)hash_bytes(summary->key, bytes_from(buffer_bytes(out), start));
}

static struct value grouped_value(const struct summary *summary, const struct period *period,
                                  struct value value, struct arena *arena)
{
    int64_t start;
    if (!period || value.type == TYPE_NULL)
        return value;
    return period_start_of_text(period, value_as_text(value, arena), summary->is_local, &start)
               ? value_integer(TYPE_INT64, start)
               : value_text(TEXT("(not a time)"));
}

/* Appends the group's key. If that has lost a value's type, the key with the types follows. */
static void render_keys(const struct summary *summary, const struct value *values,
                        struct summary_entry *entry, struct buffer *out, struct arena *arena)
{
    const struct section *section = &summary->sections[entry->section];
    size_t start = out->length;
    for (size_t i = 0; i < section->field_count; i++) {
        struct value value = values[i];
        bool goes_by_text =
            section->fields[i]->kind == NAME_ANY && !section->periods[i] && value.type != TYPE_NULL;
        if (goes_by_text && value.type == TYPE_STRING) {
            entry->with_text |= (uint16_t)(1U << i);
        } else if (goes_by_text) {
            entry->with_others |= (uint16_t)(1U << i);
            value = value_text(value_as_text(group_key_normalised(value), arena));
        }
        group_key_add(out, value);
    }
    entry->hash = hash_from(summary, out, start);
    entry->key_length = (uint32_t)(out->length - start);
    for (size_t i = 0; entry->with_others && i < section->field_count; i++)
        group_key_add(out, values[i]);
    entry->typed_length = (uint32_t)(out->length - start - entry->key_length);
}

/* `first` is the value of the section's first field, unless that is null. */
static void render_row(const struct summary *summary, struct message *message, struct value first,
                       struct summary_entry *entry, struct buffer *out, struct arena *arena)
{
    const struct section *section = &summary->sections[entry->section];
    size_t start = out->length;
    entry->is_occurrence = message->occurrence > 0;
    if (summary->reasons.field_count > 0) {
        group_key_add(out, name_value(summary->reasons.fields[0], message));
        entry->reason_length = (uint8_t)(out->length - start);
        entry->reason_hash = hash_from(summary, out, start);
    }
    struct value values[SUMMARY_FIELD_LIMIT];
    for (size_t i = 0; i < section->field_count; i++) {
        struct value value =
            i == 0 && first.type != TYPE_NULL ? first : name_value(section->fields[i], message);
        values[i] = grouped_value(summary, section->periods[i], value, &message->arena);
    }
    render_keys(summary, values, entry, out, &message->arena);
    start = out->length;
    if (section->title && section->fields[0]->space == NAMESPACE_ADMIN && message->occurrence <= 1)
        changes_render(message, out);
    entry->change_length = (uint32_t)(out->length - start);
    statistics_render(&summary->statistics, message, out);
    entry->statistics_length = (uint32_t)(out->length - start - entry->change_length);
    if (section->totals.count > 0)
        entry->totals = arena_new(arena, section->totals.count, sizeof *entry->totals);
    for (size_t i = 0; i < section->totals.count; i++)
        entry->totals[i] = name_value(&section->totals.items[i], message);
}

/* Each item is read as --each would read it. */
static void render_items(const struct summary *summary, struct message *message,
                         struct summary_entry *entry, struct buffer *out, struct arena *arena)
{
    const struct summary_entry blank = *entry;
    const struct decode_options *options = message->options;
    struct decode_options by_item = *options;
    size_t count = admin_item_count(admin_of(message));
    by_item.each = summary->items;
    message->options = &by_item;
    for (message->occurrence = 1; message->occurrence <= count; message->occurrence++) {
        if (message->occurrence > 1) {
            entry = entry->next = arena_take(arena, sizeof *entry);
            *entry = blank;
        }
        render_row(summary, message, value_null(), entry, out, arena);
    }
    message->occurrence = 0;
    message->options = options;
}

void summary_render(const struct summary *summary, struct message *message,
                    struct summary_entry *entry, struct buffer *out, struct arena *arena)
{
    const struct section *section = summary->sections;
    struct value first = value_null();
    for (; section + 1 < summary->sections + summary->section_count; section++)
        if ((first = name_value(section->fields[0], message)).type != TYPE_NULL)
            break;
    *entry = figures_of(message);
    entry->number = message->number;
    entry->section = (uint8_t)(section - summary->sections);
    if (section->goes_by_item && !message->options->each && admin_of(message))
        render_items(summary, message, entry, out, arena);
    else
        render_row(summary, message, first, entry, out, arena);
}

static struct group *section_add(struct section *section, struct bytes key, uint32_t hash,
                                 const struct tally *tally)
{
    struct group *group = groups_find(&section->table, key, hash);
    tally_add(&group->tally, tally);
    tally_add(&section->tally, tally);
    section->largest = (uint32_t)size_max(section->largest, group->tally.count);
    if (group->index == section->times.count && group->index < SUMMARY_HISTOGRAM_LIMIT)
        ARRAY_PUSH(&section->times, (struct time_counts){0});
    if (tally->has_times && group->index < section->times.count)
        time_counts_add(&section->times.items[group->index], tally->first,
                        group->index < DETAILED_GROUPS ? DETAILED_BUCKETS : OTHER_BUCKETS);
    return group;
}

struct value summary_reason_of(const struct group *group)
{
    struct bytes key = group_key(group);
    return group_key_take(&key);
}

static void add_totals(struct section *section, const struct group *group,
                       const struct value *values)
{
    for (size_t i = 0; i < section->totals.count; i++) {
        if (group->tally.count == 1)
            ARRAY_PUSH(&section->total_values, value_null());
        struct value *total =
            &section->total_values.items[group->index * section->totals.count + i];
        *total = admin_name_combine(&section->totals.items[i], *total, values[i]);
        section->has_total[i] |= total->type != TYPE_NULL;
    }
}

/* The rows of a message come one after another. */
static void count_row(struct summary *summary, const struct summary_entry *entry)
{
    struct tally tally = entry->tally;
    bool is_new = !entry->is_occurrence || entry->number != summary->last_number;
    summary->last_number = entry->number;
    summary->message_count += is_new;
    summary->reasons.message_count += is_new;
    summary->sections[entry->section].message_count += is_new;
    tally.bytes = is_new ? tally.bytes : 0;
    tally_add(&summary->tally, &tally);
    if (tally.has_times)
        time_counts_add(&summary->times[__builtin_ctz(tally.clocks)], tally.first,
                        DETAILED_BUCKETS);
}

/* A group is shown with the types that its first row had. */
static void keep_types(struct section *section, const struct group *group, struct bytes typed_key)
{
    if (typed_key.length == 0 || group->tally.count > 1)
        return;
    while (section->typed_keys.count < group->index)
        ARRAY_PUSH(&section->typed_keys, (struct bytes){0});
    ARRAY_PUSH(&section->typed_keys,
               text_bytes(arena_copy(&section->table.arena, text_from_bytes(typed_key))));
}

static void add_row(struct summary *summary, const struct summary_entry *entry, struct bytes *keys)
{
    struct section *section = &summary->sections[entry->section];
    if (entry->reason_length > 0)
        section_add(&summary->reasons, bytes_take(keys, entry->reason_length), entry->reason_hash,
                    &entry->tally);
    struct group *group =
        section_add(section, bytes_take(keys, entry->key_length), entry->hash, &entry->tally);
    keep_types(section, group, bytes_take(keys, entry->typed_length));
    section->with_text |= entry->with_text;
    section->with_others |= entry->with_others;
    count_row(summary, entry);
    add_totals(section, group, entry->totals);
    if (entry->change_length > 0)
        changes_add(&summary->changes, group, entry->number,
                    bytes_take(keys, entry->change_length));
    if (summary->statistics.fields.count == 0)
        return;
    if (group->index == section->statistics_rows.count)
        ARRAY_PUSH(&section->statistics_rows, statistics_new_row(&summary->statistics));
    statistics_add(&summary->statistics, summary_statistics_row(section, group),
                   bytes_take(keys, entry->statistics_length));
}

void summary_add(struct summary *summary, const struct summary_entry *entry, struct bytes keys)
{
    for (; entry; entry = entry->next)
        add_row(summary, entry, &keys);
}

bool summary_close(struct summary *summary, struct error *error)
{
    for (size_t i = 0; i < summary->section_count; i++)
        groups_close(&summary->sections[i].table);
    return statistics_close(&summary->statistics, error);
}

struct text summary_field_title(const struct section *section, size_t field, struct arena *arena)
{
    struct text name = section->fields[field]->spelling;
    const struct period *period = section->periods[field];
    return period ? arena_format(arena, "%s:%s", name.at, period->name) : name;
}

void summary_values(const struct section *section, const struct group *group,
                    struct value values[SUMMARY_FIELD_LIMIT])
{
    struct bytes key = group_key(group);
    if (group->index < section->typed_keys.count && section->typed_keys.items[group->index].at)
        key = section->typed_keys.items[group->index];
    for (size_t i = 0; i < section->field_count; i++)
        values[i] = group_key_take(&key);
}

struct histogram summary_histogram(const struct section *section, const struct group *group)
{
    return group->index < section->times.count ? histogram_of(&section->times.items[group->index])
                                               : (struct histogram){0};
}
