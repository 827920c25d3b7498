#include "cli/exporting.h"
#include "cli/output.h"
#include "cli/writing.h"

static const char *format_name(size_t index)
{
    return index < export_format_count ? export_formats[index].name : NULL;
}

static const struct option_info option_to = {"to", 0, "FORMAT", "what to write", format_name};
static const struct option_info option_columns = {"columns", 0, "FIELD,...", "the columns of csv",
                                                  NULL};
static const struct option_info option_strip_dlh = {
    "strip-dlh", 0, NULL, "remove the MQDLH, so that the message can be put again", NULL};
static const struct option_info option_strip_xqh = {
    "strip-xqh", 0, NULL, "remove the MQXQH, and restore the MQMD inside it", NULL};
static const struct option_info option_split_by = {
    "split-by", 0, "FIELD", "a file for each value, in the folder of -o", NULL};
static const struct option_info option_allow_inexact = {
    "allow-inexact", 0, NULL, "write even what the input holds only in part", NULL};

static bool read_format(const struct arguments *arguments, struct export_options *options,
                        struct error *error)
{
    size_t index = 0;
    if (!arguments_have(arguments, &option_to)) {
        struct buffer names = {0};
        option_add_choices(&names, &option_to);
        error_format(error, "export needs --to %s", buffer_string(&names));
        buffer_free(&names);
        return false;
    }
    if (!arguments_choice(arguments, &option_to, &index, error))
        return false;
    options->format = &export_formats[index];
    return true;
}

static enum status export(struct session *session, const struct arguments *arguments) {
    struct error error;
    struct export_options options =
        {
            .columns = arguments_list(arguments, &option_columns, &session->arena),
            .split_by = arguments_value(arguments, &option_split_by),
            .strip_dlh = arguments_have(arguments, &option_strip_dlh),
            .strip_xqh = arguments_have(arguments, &option_strip_xqh),
            .allow_inexact = arguments_have(arguments, &option_allow_inexact),
        };
    if (!read_format(arguments, &options, &error) ||
        !writing_target(arguments, &options.target, &error)) return complain_of(&error);
    return exporting_run(session, arguments, options);
}

static enum status run(const struct arguments *arguments)
{
    return session_run(arguments, export);
}

const struct command command_export = {
    .name = "export",
    .operands = "FILE...",
    .summary = "write messages as JSON, CSV, text, a loadable dump or bytes",
    .details = "To make a file that can be put back for each destination of dead letters:\n"
               "  mqpeek export --to dmpmqmsg --strip-dlh --split-by MQDLH.DestQName \\\n"
               "    -o DIR FILE\n",
    .reads_messages = true,
    .options =
        (const struct option_info *const[]){
            &option_to, &option_output, &option_force, &option_columns, &option_sort,
            &option_headers_only, &option_redact, &option_strip_dlh, &option_strip_xqh,
            &option_split_by, &option_target, &option_allow_inexact, NULL},
    .run = run,
};
