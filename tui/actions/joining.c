/* Shows the segments of each complete logical message as one. The index is built behind the list.
 */
#include "tui/actions/files.h"
#include "tui/browser.h"
#include "tui/listing.h"
#include "tui/task.h"
#include "tui/unwritten.h"

static struct capture *capture_of(const struct browser *browser)
{
    return message_list_query(browser->list)->capture;
}

/* Lists the capture again, with the sets joined, or with none if `sets` is NULL. */
static void list_again(struct browser *browser, struct segment_sets *sets)
{
    struct capture *capture = capture_of(browser);
    const struct message_ref *ref = message_list_current(browser->list);
    uint32_t number = ref && message_list_cursor(browser->list) > 0 ? ref->number : 0;
    browser_stop(browser);
    capture_join(capture, sets);
    const struct segment_set *set = capture_joined_set(capture, number);
    browser_open(browser, capture);
    message_list_go_to(browser->list, set ? set->members.items->ref.number : number);
}

static const struct job *index_job(const struct browser *browser)
{
    return &browser->joining.job;
}

static void start_index(struct browser *browser)
{
    struct joining *joining = &browser->joining;
    struct capture *capture = capture_of(browser);
    if (!joining->is_wanted || !capture || capture_joined_sets(capture) ||
        job_is_running(&joining->job))
        return;
    joining->index = (struct segment_index){.capture = capture};
    struct sink sink = segment_index_sink(&joining->index);
    struct query all = *message_list_query(browser->list);
    all.rows = ROWS_IGNORED;
    job_start(&joining->job, all, NULL, &sink);
}

static void stop_index(struct browser *browser)
{
    job_stop(&browser->joining.job);
    segment_sets_free(&browser->joining.index.sets);
}

static void poll_index(struct browser *browser)
{
    if (!job_poll(&browser->joining.job, NULL))
        return;
    struct segment_sets sets = browser->joining.index.sets;
    size_t joined = 0;
    size_t faulty = 0;
    browser->joining.index.sets = (struct segment_sets){0};
    ARRAY_EACH (set, &sets.sets) {
        joined += set_is_joinable(set);
        faulty += set->fault != NULL;
    }
    if (sets.sets.count == 0) {
        browser_say(browser, "There are no segments to join.");
        segment_sets_free(&sets);
        return;
    }
    browser_say(browser, "Segmented messages: %zu joined, %zu left in segments%s.", joined, faulty,
                listing_about_marks(browser));
    list_again(browser, &sets);
}

static void cancel_index(struct browser *browser)
{
    browser->joining.is_wanted = false;
    stop_index(browser);
    browser_say(browser, "Joining is cancelled.");
}

/* A key such as the one for export must not act on rows that are about to be replaced. */
static bool blocks_keys(const struct browser *browser)
{
    (void)browser;
    return true;
}

const struct task task_join = {
    "joining",
    index_job,
    .start = start_index,
    .poll = poll_index,
    .stop = stop_index,
    .cancel = cancel_index,
    .cancel_scope = "global",
    .blocks_keys = blocks_keys,
};

static void toggle_joining(struct browser *browser)
{
    struct capture *capture = capture_of(browser);
    bool is_joined = capture && capture_joined_sets(capture);
    if (!files_may_leave(browser) || !listing_require_end(browser, "joining") ||
        !unwritten_may_drop(browser, "join", ""))
        return;
    browser->joining.is_wanted = !is_joined;
    if (is_joined) {
        browser_say(browser, "Segments are shown one by one%s.", listing_about_marks(browser));
        list_again(browser, NULL);
    } else {
        start_index(browser);
    }
}

const struct action_group actions_joining = {
    "Segments",
    "global",
    (const struct action[]){
        {"join", "join", "join segments, or show them apart again", .run = toggle_joining},
        {0},
    },
};
