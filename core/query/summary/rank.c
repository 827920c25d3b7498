#include "core/query/summary/rank.h"

#include "core/query/selector/arithmetic.h"
#include "core/query/summary/group_key.h"

/* The first totals of a section count messages. */
enum { TRAFFIC_TOTALS = 3 };

/* Messages without the time come last. */
static int64_t start_of(const struct group *group)
{
    struct bytes key = group_key(group);
    struct value start = group_key_take(&key);
    return start.type == TYPE_INT64 ? start.integer : INT64_MAX;
}

static int compare_periods(const void *left, const void *right)
{
    const struct group *a = *(const struct group *const *)left;
    const struct group *b = *(const struct group *const *)right;
    if (start_of(a) != start_of(b))
        return start_of(a) < start_of(b) ? -1 : 1;
    return groups_compare(left, right);
}

struct busy_group {
    const struct group *group;
    double traffic;
};

static int compare_traffic(const void *left, const void *right)
{
    const struct busy_group *a = left;
    const struct busy_group *b = right;
    if (a->traffic != b->traffic)
        return a->traffic > b->traffic ? -1 : 1;
    return groups_compare(&a->group, &b->group);
}

/* Every queue is in every interval, so the counts would say little. */
static void rank_by_traffic(const struct section *section, group_array *ranked)
{
    struct busy_group *groups = memory_new(ranked->count, sizeof *groups);
    for (size_t i = 0; i < ranked->count; i++) {
        groups[i].group = ranked->items[i];
        for (size_t total = 0; total < TRAFFIC_TOTALS; total++) {
            struct value value = summary_total(section, ranked->items[i], total);
            groups[i].traffic += is_number(value) ? number_as_real(value) : 0;
        }
    }
    qsort(groups, ranked->count, sizeof *groups, compare_traffic);
    for (size_t i = 0; i < ranked->count; i++)
        ranked->items[i] = groups[i].group;
    free(groups);
}

void summary_rank(const struct section *section, size_t top, group_array *ranked)
{
    groups_rank(&section->table, ranked);
    if (section->totals.count > 0 && ranked->count > 0)
        rank_by_traffic(section, ranked);
    if (section->periods[0] && ranked->count > 0)
        qsort(ranked->items, size_min(ranked->count, top), sizeof(const struct group *),
              compare_periods);
}
