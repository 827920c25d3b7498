#include "cli/exporting.h"
#include "cli/following.h"
#include "cli/output.h"
#include "cli/writing.h"

static const char *format_name(size_t index)
{
    return index < export_format_count ? export_formats[index].name : NULL;
}

static const struct option_info option_to = {"to", 0, "FORMAT", "what to write", format_name};

static const struct option_info *table_option(size_t index)
{
    return index < EXPORT_OPTION_COUNT ? EXPORT_OPTION(index) : NULL;
}

static enum status export_messages(struct session *session, const struct arguments *arguments)
{
    struct error error;
    size_t format = 0;
    if (!arguments_have(arguments, &option_to)) {
        struct buffer names = {0};
        option_add_choices(&names, &option_to);
        complain("export needs --to %s", buffer_string(&names));
        buffer_free(&names);
        return STATUS_TROUBLE;
    }
    if (!arguments_choice(arguments, &option_to, &format, &error))
        return complain_of(&error);
    return exporting_run(session, arguments, &export_formats[format]);
}

const struct command command_export = {
    .name = "export",
    .operands = "FILE...",
    .summary = "write messages as JSON, CSV, text, a loadable dump or bytes",
    .details = "To make a file that can be put back for each destination of dead letters:\n"
               "  mqpeek export --to dmpmqmsg --strip-dlh --split-by MQDLH.DestQName \\\n"
               "    -o DIR FILE\n"
               "--to rules writes a table for the dead-letter handler, and --to removal a\n"
               "script that moves the messages off their queue.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_to, &option_output, &option_sort,
                                                   &option_each, &option_follow, NULL},
    .table_option = table_option,
    .run_in_session = export_messages,
};
