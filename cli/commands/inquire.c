#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/dialogue.h"
#include "cli/form.h"
#include "cli/line_editor.h"
#include "cli/output.h"
#include "cli/session.h"
#include "core/body/body.h"
#include "core/export/result_json.h"
#include "core/property/outcomes.h"

static const struct option_info option_call = {"call", 'e', "CALL",
                                               "make this call; may be repeated", NULL};
static const struct option_info option_to = {"to", 0, "FORMAT", "print results as", form_of_report};
static const struct option_info option_all_messages = {
    "all-messages", 0, NULL, "call on every selected message; group results", NULL};
static const struct option_info option_app_ccsid = {
    "app-ccsid", 0, "N", "the application's CCSID; 1208 by default", NULL};
static const struct option_info option_keep = {"keep-variables", 0, NULL,
                                               "keep MQIMPO and Type between calls", NULL};

struct job {
    struct session *session;
    const struct arguments *arguments;
    bool as_json;
    struct call application; /* the options, as an app call */
    /* For one message. */
    struct message_ref first;
    bool has_more;
    /* For all messages. */
    call_array calls;
    struct outcomes outcomes;
};

static bool read_options(struct job *job, struct error *error)
{
    size_t form = FORM_TEXT;
    if (!arguments_choice(job->arguments, &option_to, &form, error))
        return false;
    job->as_json = form == FORM_JSONL;
    struct arena *arena = &job->session->arena;
    const char *ccsid = arguments_value(job->arguments, &option_app_ccsid);
    struct text line = arena_format(arena, "app ccsid=%s", ccsid ? ccsid : "1208");
    struct call_error mistake;
    if (!call_parse(line, arena, &job->application, &mistake))
        return FAIL(error, "--app-ccsid takes a known CCSID that is not UTF-16, as 37");
    job->application.assigned |= VARIABLE_KEEP;
    job->application.keeps_variables = arguments_have(job->arguments, &option_keep);
    return true;
}

static void open_handle(const struct job *job, struct handle *handle, struct message *message)
{
    struct console_result result;
    handle_open(handle, message);
    console_call(handle, &job->application, &result);
}

static bool message_is_piped(const struct capture *capture)
{
    struct stat input;
    bool is_piped = fstat(STDIN_FILENO, &input) == 0 && capture_holds_file(capture, &input);
    for (size_t i = 0; i < capture_input_count(capture); i++)
        is_piped |= strcmp(capture_input_name(capture, i), "-") == 0;
    return is_piped;
}

static void greet(const struct handle *handle)
{
    struct handle_listing listing = {0};
    struct buffer out = {0};
    handle_list(handle, TEXT("%"), &listing);
    buffer_format(&out, "Message %lu has %zu %s. Try all %%, or help; Tab completes.\n",
                  (unsigned long)handle->message->number, listing.matches.count,
                  listing.matches.count == 1 ? "property" : "properties");
    output_write(buffer_bytes(&out));
    buffer_free(&out);
    handle_listing_free(&listing);
}

/* A mistake at the prompt is reported there, and does not change the exit status. */
static void read_prompt(struct dialogue *dialogue)
{
    struct line_editor editor = {DIALOGUE_PROMPT, dialogue, dialogue_complete};
    greet(&dialogue->handle);
    while (!dialogue->is_over) {
        output_flush();
        char *line = line_editor_read(&editor);
        if (!line) {
            output_write(BYTES("\n"));
            break;
        }
        for (struct text rest = text_of(line); rest.length > 0;) /* a paste may hold several */
            dialogue_take(dialogue, text_take(&rest, '\n'), 0);
        free(line);
    }
    dialogue->has_mistake = false;
}

/* Each answer is sent at once, for a program or a line-mode terminal that waits for it. */
static void read_script(struct dialogue *dialogue)
{
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length;
    if (dialogue->handle.message && isatty(STDIN_FILENO) && !dialogue->as_json) {
        greet(&dialogue->handle);
        output_flush();
    }
    for (size_t number = 1; !dialogue->is_over && (length = getline(&line, &capacity, stdin)) >= 0;
         number++) {
        dialogue_take(dialogue, (struct text){line, (size_t)length}, number);
        output_flush();
    }
    if (ferror(stdin)) {
        complain("cannot read the calls: %s", strerror(errno));
        dialogue->has_mistake = true;
    }
    free(line);
}

static void read_calls(struct dialogue *dialogue, const struct arguments *arguments)
{
    if (arguments_have(arguments, &option_call)) {
        ARRAY_EACH (given, &arguments->options)
            for (struct text rest = text_of(given->value);
                 given->option == &option_call && rest.length > 0 && !dialogue->is_over;)
                dialogue_take(dialogue, text_take(&rest, '\n'), 0);
    } else if (!dialogue->calls && line_editor_is_usable()) {
        read_prompt(dialogue);
    } else {
        read_script(dialogue);
    }
}

static bool take_first(void *context, const struct delivery *delivery)
{
    struct job *job = context;
    job->has_more = job->first.number > 0;
    if (!job->has_more)
        job->first = *delivery->ref;
    return !job->has_more;
}

static enum status report_no_message(const struct session *session)
{
    if (session_outcome(session) == STATUS_TROUBLE)
        return STATUS_TROUBLE;
    complain("there is no message to inquire on");
    return STATUS_NO;
}

static enum status inquire_on_first(struct job *job)
{
    struct session *session = job->session;
    session_scan(session, &session->query, &(struct sink){.context = job, .deliver = take_first});
    if (job->first.number == 0)
        return report_no_message(session);
    if (job->has_more)
        complain("using only message %lu; -n chooses another, and --all-messages uses all",
                 (unsigned long)job->first.number);
    struct message message;
    message_init(&message, &session->options);
    capture_load(session->query.capture, &job->first, &message);
    body_examine(&message);
    session->has_counted_damage = true;
    session->totals.damaged = message.problems.count > 0;
    enum status status = session_outcome(session);
    struct dialogue dialogue = {.as_json = job->as_json};
    open_handle(job, &dialogue.handle, &message);
    read_calls(&dialogue, job->arguments);
    if (dialogue.has_mistake)
        status = STATUS_TROUBLE;
    dialogue_free(&dialogue);
    message_free(&message);
    return status;
}

struct json_writer {
    struct buffer *out;
    uint32_t index;
};

static bool add_json(void *context, const struct console_result *result)
{
    const struct json_writer *writer = context;
    result_json(writer->out, result, writer->index);
    return true;
}

static void render(void *context, struct message *message, const struct result *result)
{
    const struct job *job = context;
    struct handle handle;
    open_handle(job, &handle, message);
    if (job->as_json) {
        ARRAY_EACH (call, &job->calls)
            console_run(&handle, call, add_json,
                        &(struct json_writer){result->out, message->number});
    } else {
        outcomes_render(result->out, &handle, &job->calls);
    }
    handle_close(&handle);
}

static bool add_outcomes(void *context, const struct delivery *delivery)
{
    outcomes_add(&((struct job *)context)->outcomes, delivery->ref->number, delivery->output);
    return true;
}

static enum status scan_all(struct job *job)
{
    struct session *session = job->session;
    struct sink sink = {
        .context = job, .render = render, .deliver = job->as_json ? NULL : add_outcomes};
    session_scan(session, &session->query, &sink);
    struct buffer out = {0};
    outcomes_report(&out, &job->outcomes, &job->calls, output_width(SIZE_MAX) - 1);
    output_write(buffer_bytes(&out));
    buffer_free(&out);
    outcomes_free(&job->outcomes);
    return session->totals.selected > 0 ? session_outcome(session) : report_no_message(session);
}

/* All the calls are read first, so that a mistake in one does not cost a whole scan. */
static enum status inquire_on_all(struct job *job)
{
    struct dialogue dialogue = {.calls = &job->calls};
    enum status status = STATUS_TROUBLE;
    if (arguments_have(job->arguments, &option_call) || !isatty(STDIN_FILENO))
        read_calls(&dialogue, job->arguments);
    if (!dialogue.has_mistake && job->calls.count > 0)
        status = scan_all(job);
    else if (!dialogue.has_mistake)
        complain("--all-messages needs calls, as -e 'all %%'");
    ARRAY_FREE(&job->calls);
    dialogue_free(&dialogue);
    return status;
}

static enum status inquire(struct session *session, const struct arguments *arguments)
{
    struct job job = {.session = session, .arguments = arguments};
    struct error error;
    if (!read_options(&job, &error))
        return complain_of(&error);
    bool has_piped_list = session_has_piped_list(arguments);
    if (!arguments_have(arguments, &option_call) &&
        (has_piped_list || message_is_piped(session->query.capture))) {
        complain("the %s comes from standard input, so give the calls with -e, as -e 'all %%'",
                 has_piped_list ? "list" : "message");
        return STATUS_TROUBLE;
    }
    return arguments_have(arguments, &option_all_messages) ? inquire_on_all(&job)
                                                           : inquire_on_first(&job);
}

const struct command command_inquire = {
    .name = "inquire",
    .operands = "FILE...",
    .summary = "try MQINQMP on one message, or on all",
    .details = "Calls come from -e, from standard input, or from a prompt; help lists them.\n"
               "  mqpeek inquire dlq.dump -n 3 -e 'all %'\n"
               "  mqpeek inquire dlq.dump --all-messages -e 'first Amount IPCTYP type=TYPI32'\n",
    .reads_messages = true,
    .options =
        (const struct option_info *const[]){&option_call, &option_all_messages, &option_app_ccsid,
                                            &option_keep, &option_to, NULL},
    .run_in_session = inquire,
};
