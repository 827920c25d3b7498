#include "core/report/field_survey.h"

#include "core/report/column_sample.h"

enum { SAMPLE_BYTES = 2 * 1024 * 1024 };

/* What differs most between captures comes first. */
static const enum namespace_id order[] = {NAMESPACE_BODY, NAMESPACE_PROPERTY, NAMESPACE_WIRE,
                                          NAMESPACE_MESSAGE, NAMESPACE_HEADER};

struct field_survey *field_survey_new(const struct decode_options *options)
{
    struct field_survey *survey = memory_new(1, sizeof *survey);
    survey->options = *options;
    value_reader_init(&survey->reader, options);
    survey->tallies = tally_table_new(TALLY_ROOM);
    survey->tallies->endings = endings_new(survey->reader.catalog, options);
    return survey;
}

void field_survey_free(struct field_survey *survey)
{
    if (!survey)
        return;
    endings_free(survey->tallies->endings);
    value_reader_free(&survey->reader);
    tally_table_free(survey->tallies);
    ARRAY_FREE(&survey->fields);
    arena_free(&survey->arena);
    free(survey);
}

/* Text is called a number only if all of it spells numbers. Null is named only if it is alone. */
static struct text type_name(unsigned types, struct arena *arena)
{
    struct buffer *out = &arena->draft;
    size_t start = out->length;
    if ((types & TYPE_NUMBER) || ((types & TYPE_NUMERIC_TEXT) && !(types & TYPE_STRING)))
        buffer_add_string(out, "number");
    for (const struct type_info *info = value_types; info < value_types + value_type_count; info++)
        if ((types & info->type) && (info->type != TYPE_NULL || types == TYPE_NULL))
            buffer_format(out, "%s%s", out->length > start ? "|" : "", info->name);
    return arena_finish(arena, start);
}

/*
 * Shared names come first, since they read the most messages. A few fields have no name that reads
 * them, such as a property with a % in its name.
 */
static void finish(void *context)
{
    struct field_survey *survey = context;
    const struct decode_options *options = &survey->options;
    struct arena *arena = &survey->arena;
    const struct text *spellings = catalog_spellings(survey->reader.catalog, options, arena);
    const struct endings *endings = survey->tallies->endings;
    ARRAY(struct surveyed_field) found = {0};
    ARRAY_EACH (id, &survey->tallies->order) {
        struct surveyed_field field = {.tally = &survey->tallies->fields[*id]};
        struct error error;
        if (!field.tally->is_stored || endings_is_withdrawn(endings, *id) ||
            !name_parse(&field.name, spellings[*id], options, arena, &error))
            continue;
        field.quoted = name_quoted(spellings[*id], arena);
        field.type = type_name(field.tally->types, arena);
        if (endings_shared_name(endings, *id) == *id)
            ARRAY_PUSH(&survey->fields, field);
        else
            ARRAY_PUSH(&found, field);
    }
    for (size_t i = 0; i < COUNT_OF(order); i++)
        ARRAY_EACH (field, &found)
            if (field->name.space == order[i])
                ARRAY_PUSH(&survey->fields, *field);
    ARRAY_FREE(&found);
}

static void render(void *survey, struct message *message, const struct result *result)
{
    values_render(&((const struct field_survey *)survey)->reader, message, result->out);
}

static bool deliver(void *survey, const struct delivery *delivery)
{
    tally_table_add(((struct field_survey *)survey)->tallies, delivery->output);
    return true;
}

struct sink field_survey_sink(struct field_survey *survey)
{
    return (struct sink){survey, render, deliver, .finish = finish};
}

struct sample {
    struct field_survey *survey;
    uint64_t bytes;
};

static void render_sample(void *sample, struct message *message, const struct result *result)
{
    if (message->data.length <= SAMPLE_BYTES)
        render(((struct sample *)sample)->survey, message, result);
}

static bool deliver_sample(void *context, const struct delivery *delivery)
{
    struct sample *sample = context;
    deliver(sample->survey, delivery);
    sample->bytes += delivery->ref->length;
    return delivery->ref->number < COLUMN_SAMPLE_LIMIT && sample->bytes < SAMPLE_BYTES;
}

void field_survey_sample(const struct query *query, spelling_array *names, struct arena *arena)
{
    struct sample sample = {.survey = field_survey_new(query->options)};
    column_sample_scan(query, &(struct sink){&sample, render_sample, .deliver = deliver_sample});
    finish(sample.survey);
    ARRAY_EACH (field, &sample.survey->fields)
        if (name_is_unchecked(&field->name))
            ARRAY_PUSH(names, arena_copy(arena, field->name.spelling));
    field_survey_free(sample.survey);
}
