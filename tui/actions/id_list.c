/* Listing only the messages whose id, or other value, is a line of a file. */
#include "tui/actions/files.h"
#include "tui/advice.h"
#include "tui/listing.h"
#include "tui/unwritten.h"

/* The request with its path expanded, as the command line would get it from a shell. */
static struct text expanded(struct browser *browser, struct text request)
{
    struct text given = value_list_path(request);
    char *path = prompt_expand_path(arena_copy(&browser->scratch, given).at);
    struct text whole =
        arena_format(&browser->scratch, "%.*s%s",
                     TEXT_ARGS(text_slice(request, 0, request.length - given.length)), path);
    free(path);
    return whole;
}

/* NULL, after showing why, if the file cannot be used. */
static struct value_list *load(struct browser *browser, struct text request)
{
    struct error error = {"name a file, since the keys come from standard input"};
    struct text path = value_list_path(request);
    struct value_list *values =
        text_is(path, "-") ? NULL : value_list_load(request, &browser->options, &error);
    if (values)
        browser_protect(browser, path.at);
    else
        advice_warn(browser, text_of(error.message));
    return values;
}

/* The capture is listed again, so the marks and the changes go, as in a reload. */
static void set_values(struct browser *browser, const char *argument)
{
    struct message_list *list = browser->list;
    struct capture *capture = message_list_query(list)->capture;
    struct text request = expanded(browser, text_trimmed(text_of(argument)));
    if (request.length + message_list_values(list).length == 0)
        return;
    struct value_list *values = request.length > 0 ? load(browser, request) : NULL;
    if ((request.length > 0 && !values) || !files_may_leave(browser) ||
        !unwritten_may_drop(browser, "in", values ? argument : "\"\"")) {
        value_list_free(values);
        return;
    }
    if (message_list_marks(list)->count > 0)
        browser_say(browser, "The marks are dropped.");
    browser_stop(browser);
    message_list_set_values(list, values, request);
    if (capture)
        browser_open(browser, capture);
}

static void offer_request(struct browser *browser, struct buffer *out)
{
    struct text request = message_list_values(browser->list);
    buffer_add_text(out, request.length > 0 ? request : TEXT("MQMD.MsgId="));
}

static void complete(struct browser *browser, struct completions *completions)
{
    struct text line = completions->line;
    if (text_find_char(line, 0, '=') == NOT_FOUND) {
        listing_complete_fields(browser, completions);
        return;
    }
    completions->start = line.length - value_list_path(line).length;
    completions_add_files(completions);
}

const struct action_group actions_id_list = {
    "A list of ids",
    "browse",
    (const struct action[]){
        {"in", "id list", "list only those whose value is in a file", .run_with = set_values,
         .argument = "FIELD=FILE",
         ASKS("Only in: ", "FIELD=FILE, with one value on each line of the file; empty for none.",
              offer_request, complete)},
        {0},
    },
};
