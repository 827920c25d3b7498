#include "cli/form.h"
#include "cli/output.h"
#include "cli/session.h"
#include "core/export/fields_output.h"
#include "core/report/fields_table.h"
#include "core/text/prose.h"

static void add_text(struct buffer *out, const struct field_survey *survey)
{
    struct fields_table table = fields_table_fit(survey, output_width(PROSE_WIDTH));
    for (size_t row = 0; survey->fields.count > 0 && row <= survey->fields.count; row++) {
        fields_table_add_row(out, &table, row > 0 ? &survey->fields.items[row - 1] : NULL);
        buffer_add_byte(out, '\n');
    }
}

static void (*const writers[])(struct buffer *out, const struct field_survey *survey) = {
    [FORM_TEXT] = add_text, [FORM_JSONL] = fields_add_jsonl, [FORM_CSV] = fields_add_csv};

static enum status list_fields(struct session *session, const struct arguments *arguments)
{
    struct error error;
    size_t form = FORM_TEXT;
    if (!arguments_choice(arguments, &option_table_to, &form, &error))
        return complain_of(&error);
    struct field_survey *survey = field_survey_new(&session->options);
    struct sink sink = field_survey_sink(survey);
    session_scan(session, &session->query, &sink);
    struct buffer out = {0};
    if (!session_read_nothing(session))
        writers[form](&out, survey);
    output_write(buffer_bytes(&out));
    out.length = 0;
    fields_add_notes(&out, survey);
    complain_of_each(buffer_text(&out));
    buffer_free(&out);
    field_survey_free(survey);
    return session_outcome(session);
}

const struct command command_fields = {
    .name = "fields",
    .operands = "FILE...",
    .summary = "list the field names that occur, with their commonest values",
    .details = "Count is the number of messages that have the field. Each name works in --where,\n"
               "--by, --columns and --sort.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_table_to, NULL},
    .run_in_session = list_fields,
};
