#include "core/contrast/ranking.h"

#include "core/base/sort.h"

#define LEAST_SCORE 0.1
#define SAME_SHARE 0.97 /* of the messages that either of two findings picks, both must pick */

typedef ARRAY(struct candidate) candidate_array;

static int by_score(const void *first, const void *second)
{
    const struct candidate *a = first, *b = second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->where.length != b->where.length)
        return a->where.length < b->where.length ? -1 : 1;
    return bytes_compare(text_bytes(a->where), text_bytes(b->where));
}

static bool pick_the_same(const struct sample_set *a, const struct sample_set *b)
{
    int both = 0, either = 0;
    for (size_t i = 0; i < SAMPLE_WORDS; i++) {
        both += __builtin_popcountll(a->words[i] & b->words[i]);
        either += __builtin_popcountll(a->words[i] | b->words[i]);
    }
    return both >= SAME_SHARE * either;
}

/* Bonferroni's correction: each field gets an equal part of the chance that is allowed. */
static void fold(struct contrast_result *result, const candidate_array *candidates)
{
    const struct candidate *leaders[FINDING_LIMIT];
    size_t count = 0;
    ARRAY_EACH (candidate, candidates) {
        size_t i = 0;
        if (candidate->chance * (double)result->field_count > CHANCE_LIMIT)
            continue;
        while (i < count && !pick_the_same(&leaders[i]->messages, &candidate->messages))
            i++;
        if (i < count) {
            struct contrast_finding *finding = &result->findings[i];
            if (finding->same_count++ < SAME_LIMIT)
                finding->same[finding->same_count - 1] = candidate->field;
        } else if (count < FINDING_LIMIT) {
            leaders[count] = candidate;
            result->findings[count++] =
                (struct contrast_finding){.field = candidate->field, .where = candidate->where};
        }
    }
    result->count = count;
}

/* Counts the field as compared, if it is. Its score is 0 if it is not. */
static struct candidate compare_field(struct contrast_result *result, struct sample *sample,
                                      observation_array *observations, const struct name *name,
                                      const struct exclusion *exclusion)
{
    enum comparison comparison =
        exclusion_allows(exclusion, sample, name, observations, &sample->arena);
    if (comparison == COMPARE_NOTHING)
        return (struct candidate){0};
    result->field_count++;
    return candidate_find(sample, observations, name, comparison, &sample->arena);
}

/* Shared names go first: one of their paths is a finding only if it does better by itself. */
void ranking_find(struct contrast_result *result, struct sample *sample,
                  const struct text *spellings, const struct exclusion *exclusion,
                  const struct decode_options *options)
{
    candidate_array candidates = {0};
    double *scores = memory_new(CATALOG_NONE + 1, sizeof *scores);
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t id = 0; id < CATALOG_LIMIT; id++) {
            uint32_t shared = endings_shared_name(sample->endings, id);
            struct name name;
            struct error error;
            if (sample->fields[id].count == 0 || (shared == id) != (pass == 0) ||
                endings_is_withdrawn(sample->endings, id) ||
                !name_parse(&name, spellings[id], options, &sample->arena, &error))
                continue;
            struct candidate candidate =
                compare_field(result, sample, &sample->fields[id], &name, exclusion);
            if (candidate.score >= LEAST_SCORE && candidate.score > scores[shared])
                ARRAY_PUSH(&candidates, candidate);
            scores[id] = candidate.score;
        }
    }
    ARRAY_SORT(&candidates, by_score);
    fold(result, &candidates);
    free(scores);
    ARRAY_FREE(&candidates);
}
