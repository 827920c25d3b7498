#include "tui/model/grouping.h"

/* More groups than this are ranked only at the end, by the job, so that keys never wait. */
enum { LIVE_GROUP_LIMIT = 2000 };

static void render(void *context, struct message *message, struct buffer *out)
{
    summary_render(((struct grouping *)context)->summary, message, out);
}

static bool add(void *context, const struct message_ref *ref, struct bytes rendered)
{
    (void)ref;
    summary_add(((struct grouping *)context)->summary, rendered);
    return true;
}

static void rank_finally(void *context)
{
    struct grouping *grouping = context;
    for (size_t i = 0; i < grouping->summary->section_count; i++)
        groups_rank(&grouping->summary->sections[i].table, &grouping->final[i]);
}

void grouping_free(struct grouping *grouping)
{
    job_stop(&grouping->job);
    if (grouping->summary)
        summary_free(grouping->summary);
    grouping->summary = NULL;
    for (size_t i = 0; i < SUMMARY_SECTION_LIMIT; i++) {
        ARRAY_FREE(&grouping->ranked[i]);
        ARRAY_FREE(&grouping->final[i]);
    }
}

bool grouping_start(struct grouping *grouping, const struct catalog *catalog, struct text by,
                    struct error *error)
{
    struct summary *summary = summary_new(by, catalog->query.options, error);
    if (!summary)
        return false;
    grouping_free(grouping);
    grouping->summary = summary;
    job_start(&grouping->job, catalog->query,
              catalog_selection(catalog, buffer_text(&catalog->filter), error),
              &(struct sink){grouping, render, add, .finish = rank_finally});
    return true;
}

bool grouping_tick(struct grouping *grouping)
{
    if (!job_is_running(&grouping->job))
        return false;
    bool has_ended = job_poll(&grouping->job, NULL);
    job_lock(&grouping->job);
    for (size_t i = 0; i < grouping->summary->section_count; i++) {
        const struct group_table *table = &grouping->summary->sections[i].table;
        if (has_ended) {
            ARRAY_FREE(&grouping->ranked[i]);
            grouping->ranked[i] = grouping->final[i];
            grouping->final[i] = (group_array){0};
        } else if (table->groups.count <= LIVE_GROUP_LIMIT || grouping->ranked[i].count == 0) {
            groups_rank(table, &grouping->ranked[i]);
        }
    }
    job_unlock(&grouping->job);
    return !has_ended;
}

static size_t rows_of(const group_array *ranked)
{
    return ranked->count > 0 ? ranked->count + 1 : 0;
}

size_t grouping_count(const struct grouping *grouping)
{
    size_t count = 0;
    for (size_t i = 0; i < SUMMARY_SECTION_LIMIT; i++)
        count += rows_of(&grouping->ranked[i]);
    return count;
}

struct grouping_row grouping_row(const struct grouping *grouping, size_t index)
{
    for (size_t i = 0; i < SUMMARY_SECTION_LIMIT; i++) {
        const group_array *ranked = &grouping->ranked[i];
        if (index < rows_of(ranked))
            return (struct grouping_row){&grouping->summary->sections[i], ranked,
                                         index > 0 ? ranked->items[index - 1] : NULL};
        index -= rows_of(ranked);
    }
    return (struct grouping_row){0};
}
