#include "core/contrast/candidate.h"

#include <math.h>

#include "core/base/decimal.h"
#include "core/base/sort.h"
#include "core/contrast/chance.h"
#include "core/query/condition.h"

/* A condition that is fitted to the sample, or is harder to read, must be this much better. */
#define HANDICAP 0.02

struct search {
    const struct sample *sample;
    const struct name *name;
    struct arena *arena;
    struct sample_set present;
    uint32_t present_counts[SIDE_COUNT];
    uint32_t sizes[SIDE_COUNT]; /* of the messages that are compared */
    double tries;
    struct candidate best;
    uint32_t best_hits[SIDE_COUNT];
};

static double score_of(const struct search *search, const uint32_t hits[SIDE_COUNT])
{
    return (double)hits[SIDE_THESE] / search->sizes[SIDE_THESE] -
           (double)hits[SIDE_OTHERS] / search->sizes[SIDE_OTHERS];
}

/* That one of the conditions tried so far does as well, among sides of those sizes. */
static double chance_of(const struct search *search, const uint32_t hits[SIDE_COUNT],
                        const uint32_t sizes[SIDE_COUNT])
{
    return search->tries * chance_of_at_least(hits[SIDE_THESE], sizes[SIDE_THESE],
                                              hits[SIDE_OTHERS], sizes[SIDE_OTHERS]);
}

/* Takes the selector at the end of the arena's draft, and its messages, if it is the best so far.
 */
static void offer(struct search *search, size_t start, const struct sample_set *messages,
                  double handicap)
{
    uint32_t hits[SIDE_COUNT] = {0};
    struct text where = arena_finish(search->arena, start);
    for (uint32_t i = 0; i < sample_size(search->sample); i++)
        hits[sample_side(search->sample, i)] += sample_set_has(messages, i);
    double score = score_of(search, hits) - handicap;
    if (score <= search->best.score)
        return;
    /* A fitted condition must not take the credit for the field's mere presence. */
    if (handicap > 0 && chance_of(search, hits, search->present_counts) > CHANCE_LIMIT)
        return;
    search->best = (struct candidate){search->name->spelling, where, *messages, score, 1};
    memcpy(search->best_hits, hits, sizeof hits);
}

/* Starts a selector with the field's name, and returns where it starts in the draft. */
static size_t start_with_name(struct search *search, const char *after)
{
    size_t start = search->arena->draft.length;
    name_add_quoted(&search->arena->draft, search->name->spelling);
    buffer_add_string(&search->arena->draft, after);
    return start;
}

static void try_presence(struct search *search)
{
    struct sample_set absent = {0};
    for (uint32_t i = 0; i < sample_size(search->sample); i++)
        if (!sample_set_has(&search->present, i))
            sample_set_add(&absent, i);
    search->tries += 2;
    offer(search, start_with_name(search, " IS NULL"), &absent, 0);
    offer(search, start_with_name(search, " IS NOT NULL"), &search->present, 0);
}

static int by_value(const void *first, const void *second)
{
    const struct observation *a = first, *b = second;
    if (a->record->hash != b->record->hash)
        return a->record->hash < b->record->hash ? -1 : 1;
    return COMPARE(a->message, b->message);
}

/* The observations of one value. */
struct run {
    const struct observation *first, *end;
    double score;
};

static void offer_value(struct search *search, struct run run, bool is_negated)
{
    struct buffer *draft = &search->arena->draft;
    struct sample_set messages = {0};
    struct error error;
    size_t start = draft->length;
    if (!run.first)
        return;
    for (const struct observation *each = run.first; each < run.end; each++)
        sample_set_add(&messages, each->message);
    for (size_t i = 0; is_negated && i < SAMPLE_WORDS; i++)
        messages.words[i] = search->present.words[i] & ~messages.words[i];
    buffer_add_string(draft, is_negated ? "NOT (" : "");
    if (!condition_add_any_equal(draft, search->name, value_of_record(run.first->record), &error)) {
        draft->length = start;
        return;
    }
    buffer_add_string(draft, is_negated ? ")" : "");
    offer(search, start, &messages, is_negated ? HANDICAP : 0);
}

/* The value that the first side has most of, and the one that it lacks most. */
static void try_values(struct search *search, observation_array *observations)
{
    const struct observation *end = observations->items + observations->count;
    struct run most = {0}, least = {0};
    ARRAY_SORT(observations, by_value);
    for (struct run run = {.first = observations->items}; run.first < end; run.first = run.end) {
        uint32_t hits[SIDE_COUNT] = {0};
        for (run.end = run.first; run.end < end && run.end->record->hash == run.first->record->hash;
             run.end++)
            if (run.end == run.first || run.end[-1].message != run.end->message)
                hits[sample_side(search->sample, run.end->message)]++;
        if (run.first->record->is_cut || hits[SIDE_THESE] + hits[SIDE_OTHERS] < 2)
            continue;
        search->tries += 2;
        run.score = score_of(search, hits);
        most = run.score > most.score ? run : most;
        least = run.score < least.score ? run : least;
    }
    offer_value(search, most, false);
    offer_value(search, least, true);
}

/* A message's place in the order of a field: by a number, or by the text of a time. */
struct point {
    double number;
    struct text text;
    uint32_t message;
};

typedef ARRAY(struct point) point_array;

static int by_place(const void *first, const void *second)
{
    const struct point *a = first, *b = second;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return bytes_compare(text_bytes(a->text), text_bytes(b->text));
}

/* What a message adds to the score of a condition that picks it. */
static double weight_of(const struct search *search, const struct point *point)
{
    enum side side = sample_side(search->sample, point->message);
    return (side == SIDE_THESE ? 1.0 : -1.0) / search->sizes[side];
}

/* The points from `start` up to `end`. */
struct span {
    size_t start, end;
    double score;
};

/* Kadane's search for the largest sum. It never parts equal points, which no selector could. */
static struct span best_span(struct search *search, point_array *points, bool must_start_first)
{
    struct span best = {0}, open = {0};
    double places = 0;
    ARRAY_SORT(points, by_place);
    while (open.end < points->count) {
        if (open.score <= 0 && !must_start_first)
            open = (struct span){open.end, open.end, 0};
        do
            open.score += weight_of(search, &points->items[open.end++]);
        while (open.end < points->count &&
               by_place(&points->items[open.end - 1], &points->items[open.end]) == 0);
        best = open.score > best.score ? open : best;
        places++;
    }
    search->tries += must_start_first ? places : places * places / 2;
    return best;
}

static void offer_span(struct search *search, size_t start, const point_array *points,
                       struct span span)
{
    struct sample_set messages = {0};
    for (size_t i = span.start; i < span.end; i++)
        sample_set_add(&messages, points->items[i].message);
    offer(search, start, &messages, HANDICAP);
}

/* A selector orders a property only if its type is a number, and a body's text if it spells one. */
static bool read_number(const struct search *search, const struct value_record *record,
                        double *number)
{
    struct value value = value_of_record(record);
    bool may_spell = search->name->kind == NAME_ANY || search->name->kind == NAME_DECIMAL;
    if (value.type == TYPE_STRING && may_spell && !record->is_cut &&
        decimal_is_valid(text_trimmed(value.text))) {
        char digits[VALUE_KEPT_LIMIT + 1] = {0};
        *number = strtod(memcpy(digits, record->bytes, record->length), NULL);
    } else if (type_is_integer(value.type) || type_is_real(value.type)) {
        *number = number_as_real(value);
    } else {
        return false;
    }
    return isfinite(*number);
}

/* The number with the fewest digits that is at least `low` and below `high`. */
static double round_between(double low, double high)
{
    int largest = (int)ceil(log10(fmax(fabs(low), fabs(high))));
    for (int power = largest; power > largest - 15; power--) {
        double rounded = ceil(low / pow(10, power)) * pow(10, power);
        if (rounded < high)
            return rounded;
    }
    return low;
}

/* With a sign of -1 the largest numbers come first. Any occurrence may pass the threshold. */
static void try_threshold(struct search *search, const observation_array *observations, int sign)
{
    point_array points = {0};
    ARRAY_EACH (each, observations) {
        struct point point = {.message = each->message};
        if (!read_number(search, each->record, &point.number))
            continue;
        point.number *= sign;
        if (points.count == 0 || ARRAY_LAST(&points)->message != point.message)
            ARRAY_PUSH(&points, point);
        ARRAY_LAST(&points)->number = fmin(ARRAY_LAST(&points)->number, point.number);
    }
    struct span span = best_span(search, &points, true);
    if (span.end > 0 && span.end < points.count) {
        double limit =
            round_between(points.items[span.end - 1].number, points.items[span.end].number);
        size_t start = start_with_name(search, sign < 0 ? " >= " : " <= ");
        buffer_format(&search->arena->draft, "%.15g", limit == 0 ? 0 : limit * sign);
        offer_span(search, start, &points, span);
    }
    ARRAY_FREE(&points);
}

/* The start of a time stands for all of that minute or second. This cuts it as far as it can. */
static void add_time_limit(struct buffer *out, struct text inside, struct text outside)
{
    static const size_t lengths[] = {sizeof "2026-11-30T09:35" - 1,
                                     sizeof "2026-11-30T09:35:59" - 1};
    size_t length = text_before(inside, 'Z').length;
    for (size_t i = COUNT_OF(lengths); i-- > 0;)
        if (!text_starts_with(outside, text_slice(inside, 0, lengths[i])))
            length = lengths[i];
    buffer_format(out, "'%.*sZ'", TEXT_ARGS(text_slice(inside, 0, length)));
}

static void try_time_span(struct search *search, const observation_array *observations)
{
    point_array points = {0};
    ARRAY_EACH (each, observations)
        ARRAY_PUSH(&points, (struct point){0, value_of_record(each->record).text, each->message});
    struct span span = best_span(search, &points, false);
    if (span.end > 0) {
        struct buffer *draft = &search->arena->draft;
        size_t start = start_with_name(search, " BETWEEN ");
        add_time_limit(draft, points.items[span.start].text,
                       span.start > 0 ? points.items[span.start - 1].text : TEXT(""));
        buffer_add_string(draft, " AND ");
        add_time_limit(draft, points.items[span.end - 1].text,
                       span.end < points.count ? points.items[span.end].text : TEXT(""));
        offer_span(search, start, &points, span);
    }
    ARRAY_FREE(&points);
}

/* The numbers of a field whose values have names, such as reason codes, have no order. */
static void try_contents(struct search *search, observation_array *observations)
{
    if (search->name->kind == NAME_TIME) {
        try_time_span(search, observations);
        return;
    }
    if (!search->name->groups) {
        try_threshold(search, observations, -1);
        try_threshold(search, observations, 1);
    }
    try_values(search, observations);
}

struct candidate candidate_find(const struct sample *sample, observation_array *observations,
                                const struct name *name, enum comparison comparison,
                                struct arena *arena)
{
    struct search search = {.sample = sample, .name = name, .arena = arena};
    ARRAY_EACH (each, observations) {
        search.present_counts[sample_side(sample, each->message)] +=
            !sample_set_has(&search.present, each->message);
        sample_set_add(&search.present, each->message);
    }
    memcpy(search.sizes, comparison == COMPARE_VALUES ? search.present_counts : sample->sizes,
           sizeof search.sizes);
    if (search.sizes[SIDE_THESE] == 0 || search.sizes[SIDE_OTHERS] == 0)
        return search.best;
    if (comparison != COMPARE_PRESENCE)
        try_contents(&search, observations);
    if (comparison != COMPARE_VALUES)
        try_presence(&search);
    if (search.best.where.length > 0)
        search.best.chance = chance_of(&search, search.best_hits, search.sizes);
    return search.best;
}
