#include "core/export/fields_output.h"

#include "core/export/csv.h"
#include "core/export/json_member.h"

static const char *const figure_names[] = {"name", "type", "count", "distinct", "exact"};

struct figures {
    struct value values[COUNT_OF(figure_names)];
};

static struct figures figures_of(const struct surveyed_field *field)
{
    return (struct figures){{
        value_text(field->quoted),
        value_text(field->type),
        value_integer(TYPE_INT64, field->tally->count),
        value_integer(TYPE_INT64, (int64_t)field_tally_distinct(field->tally)),
        value_integer(TYPE_BOOLEAN, field_tally_is_exact(field->tally)),
    }};
}

static void add_flag(struct buffer *out, const char *key, bool is_set)
{
    if (is_set)
        json_member(out, key, value_integer(TYPE_BOOLEAN, true));
}

static void add_commonest(struct buffer *out, const struct field_tally *tally)
{
    json_member_open(out, "commonest", '[');
    for (const struct common_value *common = tally->common;
         common < tally->common + COMMON_LIMIT && common->record; common++) {
        json_open(out, '{');
        json_member(out, "value", value_of_record(common->record));
        json_member_integer(out, "count", common->counted.count);
        add_flag(out, "at_least", common->is_lower_bound);
        add_flag(out, "cut", common->record->is_cut);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void fields_add_jsonl(struct buffer *out, const struct field_survey *survey)
{
    ARRAY_EACH (field, &survey->fields) {
        struct figures figures = figures_of(field);
        json_open(out, '{');
        for (size_t i = 0; i < COUNT_OF(figure_names); i++) {
            json_member(out, figure_names[i], figures.values[i]);
        }
        add_commonest(out, field->tally);
        json_close(out, '}');
        buffer_add_byte(out, '\n');
    }
}

void fields_add_csv(struct buffer *out, const struct field_survey *survey)
{
    struct csv_row row = {.out = out};
    for (size_t i = 0; i < COUNT_OF(figure_names); i++)
        csv_text(&row, text_of(figure_names[i]));
    csv_end(&row);
    ARRAY_EACH (field, &survey->fields) {
        struct figures figures = figures_of(field);
        for (size_t i = 0; i < COUNT_OF(figure_names); i++)
            csv_value(&row, figures.values[i]);
        csv_end(&row);
    }
}
