#include "core/capture/segments/sets.h"

#include "core/base/sort.h"
#include "core/capture/segments/judge.h"
#include "core/message/segment.h"

/* By all that makes a group but the destination. A GroupId of zeros links nothing. */
static int compare_ids(const struct set_member *a, const struct set_member *b)
{
    int order = memcmp(a->group_id, b->group_id, MQ_ID_SIZE);
    order = order ? order : COMPARE(a->is_report, b->is_report);
    order = order ? order : COMPARE(a->feedback, b->feedback);
    order = order ? order : COMPARE(a->file, b->file);
    if (order == 0 && bytes_all_equal((struct bytes){a->group_id, MQ_ID_SIZE}, 0))
        return COMPARE(a->ref.number, b->ref.number);
    return order;
}

static int compare_groups(const struct set_member *a, const struct set_member *b)
{
    int order = compare_ids(a, b);
    return order ? order : COMPARE(a->destination, b->destination);
}

static int compare_sets(const struct set_member *a, const struct set_member *b)
{
    return COMPARE(a->sequence, b->sequence);
}

static int compare_places(const struct set_member *a, const struct set_member *b)
{
    int order = compare_sets(a, b);
    order = order ? order : COMPARE(a->offset, b->offset);
    return order ? order : COMPARE(a->ref.number, b->ref.number);
}

static int by_id_and_place(const void *a, const void *b)
{
    int order = compare_ids(a, b);
    return order ? order : compare_places(a, b);
}

static int by_group_and_place(const void *a, const void *b)
{
    int order = compare_groups(a, b);
    return order ? order : compare_places(a, b);
}

static int by_number(const void *left, const void *right)
{
    const struct set_member *const *a = left;
    const struct set_member *const *b = right;
    return COMPARE((*a)->ref.number, (*b)->ref.number);
}

/* Of a dead letter that was cut after it got its MQDLH, only the first segment names the queue. */
static void share_destinations(struct member_run all)
{
    bool is_needed = false;
    ARRAY_EACH (member, &all)
        is_needed |= member->continues_dlh;
    if (!is_needed)
        return;
    ARRAY_SORT(&all, by_id_and_place);
    for (struct set_member *member = all.items + 1; member < all.items + all.count; member++)
        if (member->continues_dlh && compare_ids(member - 1, member) == 0 &&
            compare_sets(member - 1, member) == 0)
            member->destination = member[-1].destination;
}

/* Takes the first member of `rest`, and those after it that compare equal. */
static struct member_run take_run(struct member_run *rest,
                                  int (*compare)(const struct set_member *,
                                                 const struct set_member *))
{
    struct member_run run = {rest->items, 1};
    while (run.count < rest->count && compare(run.items, run.items + run.count) == 0)
        run.count++;
    *rest = (struct member_run){rest->items + run.count, rest->count - run.count};
    return run;
}

static void add_group(struct segment_sets *sets, struct member_run members)
{
    size_t first_set = sets->sets.count;
    for (struct member_run rest = members; rest.count > 0;) {
        struct segment_set set = judge_set(sets, take_run(&rest, compare_sets));
        ARRAY_EACH (member, &set.members)
            member->set = (uint32_t)sets->sets.count;
        ARRAY_PUSH(&sets->sets, set);
    }
    struct message_group group = judge_group(sets, members, first_set);
    ARRAY_PUSH(&sets->groups, group);
}

void segment_sets_finish(struct segment_sets *sets)
{
    struct member_run rest = {sets->members.items, sets->members.count};
    if (rest.count == 0)
        return;
    share_destinations(rest);
    ARRAY_SORT(&rest, by_group_and_place);
    while (rest.count > 0)
        add_group(sets, take_run(&rest, compare_groups));
    ARRAY_EACH (member, &sets->members)
        ARRAY_PUSH(&sets->by_number, member);
    ARRAY_SORT(&sets->by_number, by_number);
}

void segment_sets_free(struct segment_sets *sets)
{
    ARRAY_FREE(&sets->members);
    ARRAY_FREE(&sets->sets);
    ARRAY_FREE(&sets->groups);
    ARRAY_FREE(&sets->findings);
    ARRAY_FREE(&sets->by_number);
    arena_free(&sets->arena);
}

static int number_against(const void *number, const void *member)
{
    return COMPARE(*(const uint32_t *)number,
                   (*(const struct set_member *const *)member)->ref.number);
}

const struct segment_set *segment_sets_find(const struct segment_sets *sets, uint32_t number)
{
    if (sets->by_number.count == 0)
        return NULL;
    const struct set_member *const *found =
        bsearch(&number, sets->by_number.items, sets->by_number.count,
                sizeof(const struct set_member *), number_against);
    return found ? &sets->sets.items[(*found)->set] : NULL;
}

bool set_is_joinable(const struct segment_set *set)
{
    return !set->fault && set->members.count > 1 && flags_say_segment(set->members.items->flags);
}

const char *measure_name(enum measure measure)
{
    static const char *const names[MEASURE_COUNT] = {
        [MEASURE_PAYLOAD] = "their data",
        [MEASURE_BODY] = "their data without its headers",
        [MEASURE_WITH_DLH] = "their data with the MQDLH of the first",
        [MEASURE_ORIGINAL] = "their OriginalLength",
    };
    return names[measure];
}

static int by_ref_number(const void *a, const void *b)
{
    return COMPARE(((const struct message_ref *)a)->number,
                   ((const struct message_ref *)b)->number);
}

struct message_ref *set_refs_in_file_order(const struct segment_set *set, struct arena *arena)
{
    struct message_ref *refs = arena_new(arena, set->members.count, sizeof *refs);
    for (size_t i = 0; i < set->members.count; i++)
        refs[i] = set->members.items[i].ref;
    qsort(refs, set->members.count, sizeof *refs, by_ref_number);
    return refs;
}
