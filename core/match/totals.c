#include "core/match/totals.h"

#include "core/base/sort.h"
#include "core/mq/timestamp.h"

enum { MANY_CLAIMS = 2 };

static void render(void *context, struct message *message, const struct result *result)
{
    const struct match_totals *totals = context;
    *(struct match *)result->data = matching_find(totals->matching, message);
}

static bool deliver(void *context, const struct delivery *delivery)
{
    struct match_totals *totals = context;
    const struct match *match = delivery->data;
    totals->first.messages++;
    totals->first.keyless += !match->has_key;
    totals->first.alone += match->partners.count == 0;
    totals->first.repeated += match->partners.count > 1;
    for (size_t i = 0; i < match->bucket_count; i++)
        if (totals->claims[match->buckets[i]] < MANY_CLAIMS)
            totals->claims[match->buckets[i]]++;
    if (match->partners.has_delay)
        ARRAY_PUSH(&totals->delays, match->partners.delay);
    return true;
}

struct sink match_totals_sink(struct match_totals *totals)
{
    totals->claims = memory_new(matching_contents(totals->matching).bucket_count + 1, 1);
    return (struct sink){totals, render, .deliver = deliver, .data_size = sizeof(struct match)};
}

static void count_partners(struct side_totals *side, uint32_t messages, unsigned partners)
{
    side->alone += partners == 0 ? messages : 0;
    side->repeated += partners >= MANY_CLAIMS ? messages : 0;
}

/* A wider bucket comes before those within it. They count its messages, with its claims added. */
static void total_second(struct match_totals *totals)
{
    struct matching_contents contents = matching_contents(totals->matching);
    bool *is_wider = memory_new(contents.bucket_count + 1, sizeof *is_wider);
    totals->second = (struct side_totals){contents.messages, contents.keyless, contents.keyless, 0};
    for (size_t i = contents.bucket_count; i-- > 0;) {
        const struct bucket *bucket = &contents.buckets[i];
        unsigned claims = totals->claims[i];
        if (bucket->within > 0) {
            is_wider[bucket->within - 1] = true;
            claims += totals->claims[bucket->within - 1];
        }
        if (!is_wider[i])
            count_partners(&totals->second, bucket->count, claims);
    }
    free(is_wider);
}

static int compare_delays(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return COMPARE(a, b);
}

/* The 95th percentile is the least delay that 95% of them do not exceed. */
static struct delay_totals total_delays(int64_t *delays, size_t count)
{
    if (count == 0)
        return (struct delay_totals){0};
    qsort(delays, count, sizeof *delays, compare_delays);
    int64_t middle_two = delays[(count - 1) / 2] + delays[count / 2];
    int64_t percentile = delays[count - 1 - count / 20];
    return (struct delay_totals){count, (double)middle_two / (2.0 * MILLISECONDS_A_SECOND),
                                 (double)percentile / MILLISECONDS_A_SECOND,
                                 (double)delays[count - 1] / MILLISECONDS_A_SECOND};
}

void match_totals_close(struct match_totals *totals)
{
    total_second(totals);
    totals->delay = total_delays(totals->delays.items, totals->delays.count);
}

void match_totals_free(struct match_totals *totals)
{
    free(totals->claims);
    ARRAY_FREE(&totals->delays);
    *totals = (struct match_totals){0};
}
