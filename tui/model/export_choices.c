#include "tui/model/export_choices.h"

/* An option that the user must complete comes last, where the cursor will be. */
static const struct {
    const char *purpose, *words;
} choices[] = {
    {"files to replay dead letters, one for each destination",
     "dmpmqmsg replay strip-dlh split-by=MQDLH.DestQName"},
    {"a dump with all headers", "dmpmqmsg messages.dump"},
    {"a rules table that makes the dead-letter handler retry them", "rules retry.rules"},
    {"a script that moves them to a holding queue", "removal move.sh hold="},
    {"text of the headers and properties, without the bodies", "text headers.txt headers-only"},
    {"a dump for a vendor, with the fields that you name blanked", "dmpmqmsg vendor.dump redact="},
    {"a table for a spreadsheet (CSV)", "csv messages.csv"},
    {"JSON Lines, for a script; add redact=NAME to blank a field", "jsonl messages.jsonl"},
    {"the bodies, a file for each", "body bodies split-by=Message.Index"},
};

void export_choices_list(struct buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        buffer_format(out, "%2zu  %s\n", i + 1, choices[i].purpose);
}

const char *export_choice_words(struct text number)
{
    int64_t value;
    bool is_choice =
        text_to_integer(number, &value) && value >= 1 && (uint64_t)value <= COUNT_OF(choices);
    return is_choice ? choices[value - 1].words : NULL;
}
