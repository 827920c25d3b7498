#include "tui/loop.h"

#include <signal.h>

#include "core/base/clock.h"
#include "tui/actions/exporting.h"
#include "tui/draw.h"
#include "tui/screen/key.h"
#include "tui/screen/terminal.h"
#include "tui/script.h"
#include "tui/task.h"
#include "tui/tutorial.h"
#include "tui/unwritten.h"

enum {
    REDRAW_MILLISECONDS = 100,
    NEW_JOB_MILLISECONDS = 30,      /* how long the screen waits for a job's first results */
    WAIT_NOTICE_MILLISECONDS = 300, /* how long keys wait before the screen says so */
    PASTE_GAP_MILLISECONDS = 20,    /* pasted characters come faster than this, typed ones do not */
    POLL_NANOSECONDS = 100000,
    WHEEL_ROWS = 3,
};

struct loop {
    struct browser *browser;
    int64_t drawn_at, handled_at; /* by the clock */
    bool has_news;                /* something has happened since the screen was drawn */
    bool shows_wait;              /* the screen says that keys are waiting */
};

/* With Alt, these keys edit the line. */
static bool edits_line(int key)
{
    key &= ~KEY_IS_META;
    return key == 'b' || key == 'f' || key == 'd' || key == KEY_RUBOUT;
}

static bool binds_interrupt(const struct keymap *keymap)
{
    ARRAY_EACH (binding, &keymap->bindings)
        if (binding->chord.first == KEY_CONTROL('C') || binding->chord.second == KEY_CONTROL('C'))
            return true;
    return false;
}

static struct chord chord_of(const struct browser *browser, int key)
{
    return browser->first_key ? (struct chord){browser->first_key, key} : (struct chord){key, 0};
}

static void run_binding(struct browser *browser, int key)
{
    struct chord chord = chord_of(browser, key);
    const struct binding *binding = keymap_lookup(&browser->keymap, browser_scopes(browser), chord);
    enum view_id view = panes_top(&browser->panes);
    browser->first_key = binding && binding->chord.second && !chord.second ? key : 0;
    if (!binding && key == KEY_CONTROL('C')) {
        if (unwritten_may_drop(browser, "quit", ""))
            raise(SIGINT);
        return;
    }
    if (!binding) {
        chord_format(&browser->scratch.draft, chord);
        const char *keys = arena_finish(&browser->scratch, 0).at;
        browser_say(browser, "%s does nothing here; %s lists the keys.", keys,
                    browser_key(browser, "help"));
    }
    if (!binding || browser->first_key)
        return;
    script_run_line(browser, arena_copy(&browser->scratch, text_of(binding->command)));
    if (view != panes_top(&browser->panes))
        browser->bar_start = 0;
}

/* Whether a function key or Ctrl-G is bound to the action. The prompt has no other use for them. */
static bool is_exit_key(const struct browser *browser, int key, const char *action)
{
    const struct binding *binding =
        keymap_lookup(&browser->keymap, browser_scopes(browser), (struct chord){key, 0});
    return (key_function_number(key) > 0 || key == KEY_CONTROL('G')) && binding &&
           strcmp(binding->command, action) == 0;
}

/* A terminal sends the same for Alt with a key as for Esc and, soon after it, that key. */
static bool is_escape_then_key(const struct browser *browser, int key)
{
    if (!(key & KEY_IS_META))
        return false;
    if (prompt_is_open())
        return !edits_line(key);
    return !keymap_lookup(&browser->keymap, browser_scopes(browser), (struct chord){key, 0});
}

static void press(struct browser *browser, int key)
{
    if (is_escape_then_key(browser, key)) {
        press(browser, KEY_ESCAPE);
        key &= ~KEY_IS_META;
        if (browser->is_quitting) { /* The key is for the browser that Esc returns to. */
            typeahead_put_back(&browser->typeahead, key);
            return;
        }
    }
    browser->notice.length = 0;
    browser->has_failed = false;
    if (prompt_is_open() && (key == KEY_CONTROL('C') || is_exit_key(browser, key, "quit")))
        dialog_key(browser, KEY_ESCAPE);
    if (prompt_is_open())
        dialog_key(browser, is_exit_key(browser, key, "back") ? KEY_ESCAPE : key);
    else if (!tutorial_take_key(browser, key))
        run_binding(browser, key);
}

static void handle_mouse(struct browser *browser, struct event event)
{
    for (size_t id = 0; id < VIEW_COUNT && !prompt_is_open(); id++) {
        enum view_id view = (enum view_id)id;
        struct area inner = draw_inner_area(browser, view);
        size_t row = (size_t)event.row;
        size_t column = (size_t)event.column;
        if (!area_holds(browser->panes.areas[view], row, column))
            continue;
        if (event.kind == EVENT_WHEEL) {
            views[view]->move(browser, (struct motion){BY_ROW, event.wheel * WHEEL_ROWS});
            return;
        }
        panes_show(&browser->panes, view);
        if (views[view]->click && area_holds(inner, row, column))
            views[view]->click(browser, row - inner.top, column - inner.left);
    }
}

/* A paste outside the prompt is dropped, because its letters would run as keys. */
static void handle(struct browser *browser, struct event event)
{
    unsigned last_job = job_last_serial();
    if (event.kind == EVENT_KEY)
        press(browser, event.key);
    else if (event.kind == EVENT_PASTE && prompt_is_open())
        dialog_paste(browser, event.pasted);
    else if (event.kind == EVENT_PASTE && tutorial_takes_typing(browser))
        tutorial_start_answer(browser, event.pasted);
    else if (event.kind == EVENT_CLICK || event.kind == EVENT_WHEEL)
        handle_mouse(browser, event);
    if (job_last_serial() != last_job && task_in_progress(browser) && !exporting_job(browser))
        unwritten_note_originals(browser);
    if (browser->tutorial)
        tutorial_observe(browser);
}

/* None of these can be part of the text that waiting keys are typing. */
static bool is_cancel_key(const struct browser *browser, int key)
{
    return key == KEY_ESCAPE || key == KEY_CONTROL('C') || is_exit_key(browser, key, "back") ||
           is_exit_key(browser, key, "quit");
}

/* Once the screen has said that keys are waiting, a cancel key drops them. */
static void add_event(struct loop *loop, struct event event)
{
    struct browser *browser = loop->browser;
    if (loop->shows_wait && is_escape_then_key(browser, event.key)) {
        add_event(loop, (struct event){.kind = EVENT_KEY, .key = KEY_ESCAPE});
        event.key &= ~KEY_IS_META;
    }
    if (loop->shows_wait && is_cancel_key(browser, event.key)) {
        loop->shows_wait = false;
        typeahead_drop(&browser->typeahead);
        typeahead_note_screen(&browser->typeahead, job_last_serial());
    }
    typeahead_add(&browser->typeahead, event);
}

/* Waits that long for the first event, and then reads all that have arrived. */
static void read_events(struct loop *loop, int milliseconds)
{
    struct browser *browser = loop->browser;
    for (struct event event; (event = terminal_event(milliseconds)).kind != EVENT_NONE;) {
        milliseconds = 0;
        loop->has_news = true;
        if (event.kind == EVENT_HANGUP) {
            typeahead_drop(&browser->typeahead);
            browser->is_quitting = true;
            return;
        }
        if (event.kind != EVENT_REDRAW)
            add_event(loop, event);
    }
}

static bool skips_wait(const struct browser *browser, int key)
{
    if (is_cancel_key(browser, key))
        return true;
    struct chord chord = chord_of(browser, key);
    const struct binding *binding = keymap_lookup(&browser->keymap, browser_scopes(browser), chord);
    if (!binding || prompt_is_open())
        return false;
    const struct action *action = action_find(browser_scopes(browser), text_of(binding->command));
    return (binding->chord.second && !chord.second) || (action && action->skips_wait);
}

/* A silent pipe may never end, so keys use the results so far. A sort has none until it ends. */
static bool has_more_results(const struct browser *browser, const struct job *job)
{
    return !job_is_stalled(job) || message_list_is_sorting(browser->list);
}

static struct activity activity_for(const struct browser *browser, int key)
{
    bool is_pending = panes_top(&browser->panes) == VIEW_LIST && !prompt_is_open() &&
                      message_list_count(browser->list) == 0 && message_list_work(browser->list);
    unsigned newest = 0;
    for (const struct task *const *task = tasks; *task; task++) {
        const struct job *job = (*task)->doing ? task_job(*task, browser) : NULL;
        if (job && has_more_results(browser, job) && job->serial > newest)
            newest = job->serial;
        is_pending |= job && (*task)->blocks_keys && (*task)->blocks_keys(browser);
    }
    return (struct activity){newest, is_pending && !skips_wait(browser, key)};
}

static bool take_event(struct browser *browser, struct event *event)
{
    const struct event *next = typeahead_peek(&browser->typeahead);
    return next && !browser->is_quitting &&
           typeahead_take(&browser->typeahead, activity_for(browser, next->key), event);
}

static bool has_result_due(const struct browser *browser)
{
    for (const struct task *const *task = tasks; *task; task++) {
        const struct job *job = (*task)->doing ? task_job(*task, browser) : NULL;
        if (job && clock_milliseconds() - job->started_at < NEW_JOB_MILLISECONDS &&
            (job->progress.seen == 0 || job->progress.fraction >= 1))
            return true;
    }
    return false;
}

/* Gives a new job a moment to deliver, so that quick work causes no flicker. */
static void poll_work(struct loop *loop)
{
    loop->has_news |= dialog_poll(loop->browser);
    loop->has_news |= tutorial_poll(loop->browser);
    for (browser_poll(loop->browser); has_result_due(loop->browser); browser_poll(loop->browser))
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
}

/* A terminal without bracketed paste sends pasted text as keys, and any Q in it would quit. */
static void refuse_pasted_quit(struct loop *loop, int key)
{
    struct browser *browser = loop->browser;
    read_events(loop, PASTE_GAP_MILLISECONDS);
    if (!typeahead_is_in_text(&browser->typeahead, key))
        return;
    browser->is_quitting = browser->is_returning = false;
    typeahead_drop(&browser->typeahead);
    browser_fail(browser, "that looked like pasted text, so the rest of it was dropped");
}

/*
 * Handles every event that need not wait before the screen is drawn, so that a held key never lags.
 * Without threads a poll does a slice of the work, so a key that is ready goes first.
 */
static void handle_events(struct loop *loop)
{
    struct browser *browser = loop->browser;
    struct event event;
    for (bool has_polled = false;; has_polled = true) {
        if (take_event(browser, &event)) {
            handle(browser, event);
            if (browser->is_quitting)
                refuse_pasted_quit(loop, event.key);
            loop->handled_at = clock_milliseconds();
            loop->has_news = true;
            loop->shows_wait = false;
        } else if (has_polled) {
            return;
        }
        poll_work(loop);
        read_events(loop, 0);
    }
}

static bool is_busy(const struct browser *browser)
{
    return tasks_are_running(browser) || dialog_has_preview_due(&browser->dialog) ||
           tutorial_has_check_due(browser);
}

static void draw(struct loop *loop)
{
    struct browser *browser = loop->browser;
    int64_t now = clock_milliseconds();
    if (!loop->has_news && is_busy(browser) && now - loop->drawn_at < REDRAW_MILLISECONDS)
        return;
    loop->shows_wait =
        typeahead_peek(&browser->typeahead) && now - loop->handled_at >= WAIT_NOTICE_MILLISECONDS;
    if (loop->shows_wait)
        browser_say(browser, "Your keys are waiting for the work to finish. Esc cancels.");
    draw_browser(browser);
    typeahead_note_screen(&browser->typeahead, job_last_serial());
    loop->drawn_at = clock_milliseconds();
    loop->has_news = false;
}

/* Half of the time that the job will probably still take. */
static int64_t half_of_rest(const struct job *job, int64_t now)
{
    double done = job->progress.fraction;
    return done > 0 && done < 1 ? (int64_t)((double)(now - job->started_at) * (1 - done) / done / 2)
                                : INT64_MAX;
}

/* Work that is new or nearly done is polled often, and work that has no thread at once. */
static int time_to_next_poll(const struct loop *loop)
{
    int64_t now = clock_milliseconds();
    int64_t pause = (now - loop->handled_at) / 16;
    for (const struct task *const *task = tasks; *task; task++) {
        const struct job *job = task_job(*task, loop->browser);
        if (job && job->needs_polling)
            return 0;
        if (job && half_of_rest(job, now) < pause)
            pause = half_of_rest(job, now);
    }
    return pause < REDRAW_MILLISECONDS / 2 ? (int)pause + 1 : REDRAW_MILLISECONDS / 2;
}

void loop_run(struct browser *browser)
{
    struct loop loop = {browser, .handled_at = clock_milliseconds(), .has_news = true};
    browser->screen = screen_begin();
    for (handle_events(&loop); !browser->is_quitting; handle_events(&loop)) {
        terminal_pass_interrupt(binds_interrupt(&browser->keymap) ||
                                pending_count_unwritten(&browser->changes) > 0);
        draw(&loop);
        read_events(&loop, is_busy(browser) ? time_to_next_poll(&loop) : -1);
    }
}
