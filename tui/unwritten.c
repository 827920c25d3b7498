#include "tui/unwritten.h"

#include "core/text/prose.h"
#include "tui/script.h"

static void go_on_if_yes(struct browser *browser, const char *answer)
{
    if (!dialog_is_yes(answer)) {
        browser_say(browser, "The changes are kept; %s writes them.",
                    browser_key(browser, "export"));
        return;
    }
    browser->may_drop_changes = true;
    script_run_line(browser, buffer_text(&browser->held_command));
    browser->may_drop_changes = false;
}

static bool has_lost_a_dump(const struct pending_changes *pending)
{
    ARRAY_EACH (dump, &pending->dumps)
        if (dump->is_gone)
            return true;
    return false;
}

void unwritten_note_originals(struct browser *browser)
{
    if (browser->changes.message_count > 0 && browser->notice.length == 0)
        browser_say(browser, "This reads the original messages, not your pending changes.");
}

bool unwritten_may_drop(struct browser *browser, const char *action, const char *argument)
{
    static const struct question question = {.label = "Drop the changes? (y/n, then Enter) "};
    pending_check_dumps(&browser->changes);
    size_t count = pending_count_unwritten(&browser->changes);
    if (count == 0 || browser->may_drop_changes)
        return true;
    struct error remark;
    error_format(
        &remark, "The changes to %zu message%s %s.", count, prose_plural(count),
        has_lost_a_dump(&browser->changes)
            ? "are in no dump; one that was written has since been replaced, moved or removed"
            : "have not been written to a dump");
    browser->held_command.length = 0;
    buffer_format(&browser->held_command, "%s %s", action, argument);
    dialog_ask(browser, &question, go_on_if_yes);
    dialog_remark(browser, &remark);
    return false;
}
