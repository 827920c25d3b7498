#include "tui/model/grouping.h"

#include "core/query/summary/rank.h"

/* More groups than this are ranked only at the end, by the job, so that keys never wait. */
enum { LIVE_GROUP_LIMIT = 2000 };

static void render(void *context, struct message *message, const struct result *result)
{
    summary_render(((const struct grouping *)context)->summary, message, result->data, result->out,
                   result->arena);
}

static bool add(void *context, const struct delivery *delivery)
{
    summary_add(((struct grouping *)context)->summary, delivery->data, delivery->output);
    return true;
}

static void rank_finally(void *context)
{
    struct grouping *grouping = context;
    summary_close(grouping->summary, &grouping->fault);
    ARRAY_EACH (ranking, &grouping->rankings)
        summary_rank(ranking->section, SIZE_MAX, &ranking->final);
}

void grouping_free(struct grouping *grouping)
{
    job_stop(&grouping->job);
    summary_free(grouping->summary);
    ARRAY_EACH (ranking, &grouping->rankings) {
        ARRAY_FREE(&ranking->groups);
        ARRAY_FREE(&ranking->final);
    }
    ARRAY_FREE(&grouping->rankings);
    grouping->summary = NULL;
}

bool grouping_start(struct grouping *grouping, const struct message_list *list, struct text filter,
                    struct summary_request request, struct error *error)
{
    struct summary *summary = summary_new(request, message_list_query(list)->options, error);
    struct selection *selection = summary ? message_list_selection(list, filter, error) : NULL;
    if (!selection) {
        summary_free(summary);
        return false;
    }
    grouping_free(grouping);
    grouping->summary = summary;
    grouping->fault = (struct error){0};
    if (request.by.length == 0 && request.stats.length == 0)
        ARRAY_PUSH(&grouping->rankings,
                   (struct ranking){.summary = summary, .section = &summary->reasons});
    for (size_t i = 0; i < summary->section_count; i++)
        ARRAY_PUSH(&grouping->rankings,
                   (struct ranking){.summary = summary, .section = &summary->sections[i]});
    grouping->job.setup.is_watched = true;
    job_start(&grouping->job, message_list_row_query(list), selection,
              &(struct sink){grouping, render, add, .finish = rank_finally,
                             .data_size = sizeof(struct summary_entry)});
    return true;
}

bool grouping_poll(struct grouping *grouping)
{
    if (!job_is_running(&grouping->job))
        return false;
    bool has_ended = job_poll(&grouping->job, NULL);
    job_lock(&grouping->job);
    ARRAY_EACH (ranking, &grouping->rankings) {
        const struct group_table *table = &ranking->section->table;
        if (has_ended) {
            ARRAY_FREE(&ranking->groups);
            ranking->groups = ranking->final;
            ranking->final = (group_array){0};
        } else if (table->groups.count <= LIVE_GROUP_LIMIT || ranking->groups.count == 0) {
            summary_rank(ranking->section, SIZE_MAX, &ranking->groups);
        }
    }
    job_unlock(&grouping->job);
    return !has_ended;
}

size_t grouping_reason_count(const struct grouping *grouping)
{
    const struct ranking *ranking = grouping->rankings.items;
    size_t count = 0;
    if (grouping->summary && ranking->section == &grouping->summary->reasons)
        ARRAY_EACH (group, &ranking->groups)
            count += summary_reason_of(*group).type != TYPE_NULL;
    return count;
}

static size_t heading_rows(const struct ranking *ranking)
{
    return ranking->section->title ? 2 : 1;
}

/* Where there is no dead letter, there is nothing to say of reasons. */
static size_t rows_of(const struct grouping *grouping, const struct ranking *ranking)
{
    bool is_moot =
        ranking->section == &grouping->summary->reasons && grouping_reason_count(grouping) == 0;
    return ranking->groups.count > 0 && !is_moot ? ranking->groups.count + heading_rows(ranking)
                                                 : 0;
}

size_t grouping_count(const struct grouping *grouping)
{
    size_t count = 0;
    ARRAY_EACH (ranking, &grouping->rankings)
        count += rows_of(grouping, ranking);
    return count;
}

size_t grouping_find(const struct grouping *grouping, size_t place, struct bytes key)
{
    const struct ranking *ranking = &grouping->rankings.items[place];
    size_t row = heading_rows(ranking);
    for (size_t i = 0; i < place; i++)
        row += rows_of(grouping, &grouping->rankings.items[i]);
    for (size_t i = 0; i < ranking->groups.count && rows_of(grouping, ranking) > 0; i++)
        if (bytes_equal(group_key(ranking->groups.items[i]), key))
            return row + i;
    return 0;
}

struct grouping_row grouping_row(const struct grouping *grouping, size_t index)
{
    ARRAY_EACH (ranking, &grouping->rankings) {
        size_t heading = heading_rows(ranking);
        if (index < rows_of(grouping, ranking))
            return (struct grouping_row){
                ranking, index >= heading ? ranking->groups.items[index - heading] : NULL,
                index + 1 < heading};
        index -= rows_of(grouping, ranking);
    }
    return (struct grouping_row){0};
}
