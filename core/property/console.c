#include "core/property/console.h"

/* Whether the call reached a property, and then failed in converting it. */
static bool conversion_failed(const struct handle *handle, const struct console_result *result)
{
    if (result->reply.is_described)
        return result->cc == CC_FAILED && handle->cursor.state != CURSOR_UNDELIVERED;
    return result->reason == RC_PROP_CONV_NOT_SUPPORTED ||
           result->reason == RC_PROP_NUMBER_FORMAT_ERROR;
}

/* `is_renamed` says that the call's Name made the cursor start again. */
static void add_cursor(struct buffer *out, const struct handle *handle, struct handle_cursor before,
                       bool is_renamed)
{
    const struct handle_cursor *now = &handle->cursor;
    const struct store_slot *slot = handle_current(handle);
    buffer_add_string(out, is_renamed ? "; the new Name resets the cursor" : "; the cursor");
    if (now->state == CURSOR_UNSET) {
        if (!is_renamed)
            buffer_add_string(out, before.state == CURSOR_UNSET ? " is not set" : " is reset");
    } else if (!slot) {
        buffer_add_string(out, " is where a deleted property was");
    } else {
        bool stays = !is_renamed && before.slot == slot && before.state != CURSOR_ON_DELETED;
        buffer_add_string(out, is_renamed ? ", which" : "");
        buffer_add_string(out, stays ? " stays on " : " moves to ");
        buffer_add_text(out, property_returned_name(&slot->property));
        if (now->state == CURSOR_UNDELIVERED)
            buffer_add_string(out, stays ? ", undelivered"
                                         : ", undelivered: a short buffer still moves it");
    }
}

/* Settings that do nothing without an option are a common slip, in programs too. */
static void add_idle_settings(struct buffer *out, const struct call *call)
{
    struct call usual = call_of(call->verb, call->name);
    if (call->type != usual.type && !(call->options & IMPO_CONVERT_TYPE))
        buffer_add_string(out, " Without IPCTYP, Type is ignored.");
    else if ((call->ccsid != usual.ccsid || call->encoding != usual.encoding) &&
             !(call->options & (IMPO_CONVERT_TYPE | IMPO_CONVERT_VALUE)))
        buffer_add_string(out, " Without IPCVAL, nothing is converted.");
}

static struct handle_outcome perform(struct handle *handle, const struct call *call,
                                     struct console_result *result)
{
    if (call->verb == VERB_SET)
        return handle_set(handle, call->name, call->value, call->place);
    if (call->verb == VERB_DELETE)
        return handle_delete(handle, call->name, call->place);
    if (call->verb == VERB_RESET) {
        handle_reset(handle);
        return (struct handle_outcome){.why = TEXT("The handle holds the file's properties")};
    }
    struct inquiry inquiry = call_inquiry(call);
    result->before = inquiry.impo;
    struct handle_outcome outcome = handle_inquire(handle, &inquiry, &result->reply);
    result->after = inquiry.impo;
    return outcome;
}

void console_call(struct handle *handle, const struct call *call, struct console_result *result)
{
    struct handle_cursor before = handle->cursor;
    bool had_name = text_equal(call->name, buffer_text(&before.name));
    *result = (struct console_result){.call = *call, .before = impo_initial, .after = impo_initial};
    if (call->verb == VERB_ALL)
        result->call.verb = VERB_FIRST;
    struct handle_outcome outcome = perform(handle, &result->call, result);
    result->cc = outcome.cc;
    result->reason = outcome.reason;
    struct buffer *why = &handle->scratch.draft;
    buffer_add_text(why, outcome.why);
    bool is_renamed = verb_inquires(call->verb) && before.state != CURSOR_UNSET && !had_name &&
                      text_equal(call->name, buffer_text(&handle->cursor.name));
    add_cursor(why, handle, before, is_renamed);
    if (!is_renamed && conversion_failed(handle, result))
        buffer_add_string(why, ": a failed conversion does not move it");
    buffer_add_byte(why, '.');
    if (result->reply.is_described)
        add_idle_settings(why, &result->call);
    result->why = arena_finish(&handle->scratch, 0);
}

void console_run(struct handle *handle, const struct call *call,
                 bool (*take)(void *context, const struct console_result *result), void *context)
{
    for (struct call step = *call;; step.verb = VERB_NEXT) {
        struct console_result result;
        console_call(handle, &step, &result);
        /* After any other ending, IPINQN would meet the same property for ever. */
        bool goes_on =
            call->verb == VERB_ALL && result.cc != CC_FAILED && result.reply.is_described;
        result.ends_all =
            call->verb == VERB_ALL && !goes_on && result.reason != RC_PROPERTY_NOT_AVAILABLE;
        if (!take(context, &result) || !goes_on)
            return;
    }
}
