/* Random calls, against a model that keeps the properties in a plain array. */
#include "tests/support/calls.h"

enum { STEPS = 150, NONE = -1 };

static const char *const names[] = {"usr.A", "usr.AB", "usr.B", "own.A", "own.B"};
static const char *const patterns[] = {"%", "%", "%", "usr.%", "usr.A%", "own.%", "usr.A", "own.B"};

struct model {
    struct {
        const char *name;
        int value;
    } rows[STEPS];
    int count;
    const char *pattern;
    bool has_cursor, is_deleted, is_undelivered;
    int at; /* the row under the cursor; once that is deleted, the row that followed */
};

struct answer {
    int cc, reason, value;
};

static const struct answer done = {0, 0, NONE};
static const struct answer unavailable = {2, 2471, NONE};

static int find(const struct model *model, const char *pattern, int from)
{
    size_t length = strcspn(pattern, "%");
    for (int i = from; i < model->count; i++)
        if (strncmp(model->rows[i].name, pattern, length + !pattern[length]) == 0)
            return i;
    return NONE;
}

static int current(const struct model *model)
{
    return model->has_cursor && !model->is_deleted ? model->at : NONE;
}

static struct answer model_inquire(struct model *model, const struct call *call)
{
    if (strcmp(model->pattern, call->name.at) != 0)
        model->has_cursor = false;
    model->pattern = call->name.at;
    int row = find(model, model->pattern, 0);
    if (call->verb == VERB_CURRENT)
        row = current(model);
    else if (call->verb == VERB_NEXT && model->has_cursor)
        row =
            find(model, model->pattern, model->at + !(model->is_deleted || model->is_undelivered));
    if (row == NONE)
        return unavailable;
    if (call->type == TYPE_INT8)
        return (struct answer){2, 2470, NONE};
    if (call->type == TYPE_INT64)
        return (struct answer){2, 2469, NONE};
    model->has_cursor = true;
    model->is_deleted = false;
    model->at = row;
    model->is_undelivered = call->value_length == 0;
    return model->is_undelivered ? (struct answer){2, 2469, NONE}
                                 : (struct answer){0, 0, model->rows[row].value};
}

static int end_of_folder(const struct model *model, const char *name)
{
    for (int i = model->count; i-- > 0;)
        if (model->rows[i].name[0] == name[0])
            return i + 1;
    return model->count;
}

static struct answer model_set(struct model *model, const struct call *call)
{
    enum property_place place = call->place;
    if (place != AT_FIRST && place != AT_APPEND && current(model) == NONE)
        return unavailable;
    int row = place == AT_FIRST    ? find(model, call->name.at, 0)
              : place == AT_CURSOR ? model->at
                                   : NONE;
    if (row == NONE) {
        row = place == AT_BEFORE  ? model->at
              : place == AT_AFTER ? model->at + 1
                                  : end_of_folder(model, call->name.at);
        for (int i = model->count++; i > row; i--)
            model->rows[i] = model->rows[i - 1];
        model->rows[row].name = call->name.at;
        model->at += row < model->at || (row == model->at && !model->is_deleted);
    }
    model->rows[row].value = (int)call->value.integer;
    return done;
}

static struct answer model_delete(struct model *model, const struct call *call)
{
    int row = call->place == AT_CURSOR ? current(model) : find(model, call->name.at, 0);
    if (row == NONE)
        return (struct answer){call->place == AT_CURSOR ? 2 : 1, 2471, NONE};
    model->is_deleted |= row == model->at;
    model->at -= row < model->at;
    model->count--;
    for (int i = row; i < model->count; i++)
        model->rows[i] = model->rows[i + 1];
    return done;
}

static struct call random_inquiry(uint64_t *seed, const struct model *model)
{
    static const enum verb mix[] = {VERB_FIRST, VERB_NEXT, VERB_NEXT, VERB_NEXT, VERB_CURRENT};
    bool keeps_name = fixture_random(seed, 8) > 0;
    const char *pattern = patterns[fixture_random(seed, COUNT_OF(patterns))];
    struct call call = call_of(mix[fixture_random(seed, COUNT_OF(mix))],
                               text_of(keeps_name ? model->pattern : pattern));
    uint32_t trouble = fixture_random(seed, 10);
    call.options = IMPO_CONVERT_TYPE;
    call.type = trouble == 0 ? TYPE_INT8 : trouble == 1 ? TYPE_INT64 : TYPE_AS_SET;
    call.value_length = trouble == 2 ? 0 : 4;
    return call;
}

static struct call random_call(uint64_t *seed, const struct model *model, int step)
{
    uint32_t kind = fixture_random(seed, 10);
    if (kind >= 5)
        return random_inquiry(seed, model);
    struct call call = call_of(kind < 3 ? VERB_SET : VERB_DELETE,
                               text_of(names[fixture_random(seed, COUNT_OF(names))]));
    call.place =
        call_places[fixture_random(seed, kind < 3 ? PLACE_COUNT : DELETE_PLACE_COUNT)].place;
    call.value = value_integer(TYPE_INT32, step);
    return call;
}

static bool agrees(struct handle *handle, struct model *model, const struct call *call)
{
    struct answer expected = call->verb == VERB_SET      ? model_set(model, call)
                             : call->verb == VERB_DELETE ? model_delete(model, call)
                                                         : model_inquire(model, call);
    struct console_result result;
    console_call(handle, call, &result);
    return (int)result.cc == expected.cc && (int)result.reason == expected.reason &&
           (expected.value == NONE || result.reply.match.value.integer == expected.value);
}

Test(cursor_model, random_inquires_sets_and_deletes_agree_with_it)
{
    struct message *message = fixture_folder("<usr/>");
    for (uint64_t round = 1; round <= 400; round++) {
        struct handle *handle = calls_open(message);
        struct model model = {.pattern = "%"};
        uint64_t seed = round;
        int step = 0;
        for (; step < STEPS; step++) {
            struct call call = random_call(&seed, &model, step);
            if (!agrees(handle, &model, &call))
                break;
        }
        cr_assert_eq(step, STEPS, "seed %d differs at step %d", (int)round, step);
    }
}
