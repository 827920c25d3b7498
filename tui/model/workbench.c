#include "tui/model/workbench.h"

#include "core/property/report.h"

enum { LOGGED_LENGTH = 200 };

void workbench_attach(struct workbench *bench, struct reading *reading)
{
    if (bench->serial == reading->serial)
        return;
    if (!bench->call.name.at)
        bench->call = call_of(VERB_FIRST, TEXT("%"));
    handle_close(&bench->handle);
    handle_open(&bench->handle, &reading->message);
    bench->serial = reading->serial;
    bench->has_result = false;
    bench->log.count = 0;
    workbench_set_up(bench, &bench->call);
}

void workbench_free(struct workbench *bench)
{
    handle_close(&bench->handle);
    handle_listing_free(&bench->matches);
    ARRAY_FREE(&bench->log);
    arena_free(&bench->arena);
    *bench = (struct workbench){0};
}

bool workbench_parse(struct workbench *bench, struct text line, struct call *call,
                     struct call_error *error)
{
    return call_parse(arena_copy(&bench->arena, line), &bench->arena, call, error);
}

void workbench_set_up(struct workbench *bench, const struct call *call)
{
    if (verb_inquires(call->verb))
        bench->call = *call;
    handle_list(&bench->handle, bench->call.name, &bench->matches);
}

static struct text finish_briefly(struct arena *arena)
{
    arena->draft.length = size_min(arena->draft.length, LOGGED_LENGTH);
    return arena_finish(arena, 0);
}

static bool take_result(void *context, const struct console_result *result)
{
    struct workbench *bench = context;
    struct buffer *draft = &bench->arena.draft;
    struct log_entry entry = {.cc = result->cc};
    bench->result = *result;
    bench->has_result = true;
    call_format(draft, &result->call);
    entry.call = finish_briefly(&bench->arena);
    if (result->reason != RC_NONE)
        buffer_format(draft, "RC%d ", (int)result->reason);
    buffer_add_text(draft, result->reply.is_described ? result->reply.match.name : TEXT(""));
    entry.outcome = finish_briefly(&bench->arena);
    ARRAY_PUSH(&bench->log, entry);
    return true;
}

void workbench_run(struct workbench *bench, const struct call *call)
{
    console_run(&bench->handle, call, take_result, bench);
    workbench_set_up(bench, call);
}

const struct handle_match *workbench_current(const struct workbench *bench)
{
    const struct handle_listing *matches = &bench->matches;
    bool is_on = matches->cursor == CURSOR_ON || matches->cursor == CURSOR_UNDELIVERED;
    return is_on && matches->at < matches->matches.count ? &matches->matches.items[matches->at]
                                                         : NULL;
}
