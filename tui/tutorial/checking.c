#include "tui/tutorial/checking.h"

#include "core/base/clock.h"
#include "core/lesson/grade.h"
#include "tui/tutorial.h"
#include "tui/tutorial/keys.h"
#include "tui/tutorial/state.h"
#include "tui/tutorial/step_setup.h"

/* This is longer than the pause between keys while someone moves through the tree. */
enum { REST_MILLISECONDS = 700 };

/* A student who types one letter that is a key has probably tried to use that key. */
static void explain_wrong_answer(struct browser *browser, const char *typed)
{
    struct chord chord = {typed[0], 0};
    if (ascii_is_letter(typed[0]) && typed[1] == '\0' &&
        keymap_lookup(&browser->keymap, browser_scopes(browser), chord))
        browser_say(browser, "That is not the answer. To use %s as a key here, press Esc first.",
                    typed);
    else
        tutorial_say(browser, TEXT("Not quite. Type another answer, or press {hint} for a hint."));
}

void checking_answer(struct browser *browser, const char *typed)
{
    const struct step *step = tutorial_step(browser->tutorial);
    struct text explanation;
    enum grade grade = grade_answer(step, text_of(typed), &explanation);
    if (grade == GRADE_RIGHT) {
        if (step->outcomes.count > 0)
            step_setup_outcome(browser);
        tutorial_pass(browser->tutorial);
    } else if (grade == GRADE_NEAR) {
        browser_say(browser, "Nearly: capital letters matter here. Type it again.");
    } else if (explanation.length > 0) {
        tutorial_say(browser,
                     arena_format(&browser->scratch, "Not quite. %.*s", TEXT_ARGS(explanation)));
    } else if (*typed) {
        explain_wrong_answer(browser, typed);
    }
}

void tutorial_start_answer(struct browser *browser, struct text start)
{
    static const struct question question = {
        .label = "Answer: ",
        .hint = "Enter checks your answer. For a command, press Esc twice and then its key."};
    dialog_ask(browser, &question, checking_answer);
    if (prompt_is_open())
        dialog_paste(browser, start);
}

/* The current message, if the open task is to move the cursor and it can be done there. */
static const struct current_message *watched_message(struct browser *browser)
{
    if (!tutorial_is_at_task(browser->tutorial))
        return NULL;
    enum step_kind kind = tutorial_step(browser->tutorial)->kind;
    return kind == STEP_FIND     ? step_setup_current(browser)
           : kind == STEP_EXPECT ? browser_current(browser)
                                 : NULL;
}

/* Looking around is no mistake, so this speaks only if the student has tried to change something.
 */
static void explain_wrong_change(struct browser *browser, const struct current_message *current)
{
    const struct tutorial *tutorial = browser->tutorial;
    struct error why;
    if (browser_shows_other_page(browser)) {
        tutorial_say(browser, TEXT("Not yet: {ccsid} changes only how the body is shown, not the "
                                   "message. {change} changes a field."));
    } else if (browser->changes.history.count > tutorial->earlier_changes) {
        grade_explain_value(tutorial_step(tutorial), &current->outline, &why);
        browser_say(browser, "Not yet: %s. %s undoes your change.", why.message,
                    browser_key(browser, "undo"));
    }
}

void checking_cursor(struct browser *browser)
{
    struct tutorial *tutorial = browser->tutorial;
    const struct current_message *current = watched_message(browser);
    struct text explanation;
    tutorial->cursor.check_at = 0;
    if (!current)
        return;
    if (grade_cursor(tutorial_step(tutorial), &current->outline, current_node_index(current),
                     &explanation) == GRADE_RIGHT)
        tutorial_pass(tutorial);
    else if (explanation.length > 0)
        tutorial_say(browser,
                     arena_format(&browser->scratch, "Not this one. %.*s", TEXT_ARGS(explanation)));
    else if (tutorial_step(tutorial)->kind == STEP_EXPECT)
        explain_wrong_change(browser, current);
}

static void watch_cursor(struct browser *browser)
{
    struct cursor_watch *cursor = &browser->tutorial->cursor;
    const struct current_message *current = watched_message(browser);
    if (current &&
        (current->serial != cursor->serial || current_node_index(current) != cursor->node))
        *cursor = (struct cursor_watch){current->serial, current_node_index(current),
                                        clock_milliseconds() + REST_MILLISECONDS};
}

bool tutorial_has_check_due(const struct browser *browser)
{
    return browser->tutorial && browser->tutorial->cursor.check_at != 0;
}

/* A search moves the cursor some time after its key, so the cursor is watched here too. */
bool tutorial_poll(struct browser *browser)
{
    if (browser->tutorial)
        watch_cursor(browser);
    if (!tutorial_has_check_due(browser) ||
        clock_milliseconds() < browser->tutorial->cursor.check_at)
        return false;
    checking_cursor(browser);
    return true;
}

/* After a wrong delete, no call is right until the handle has that property again. */
static enum grade grade_in_sequence(struct tutorial *tutorial, const struct console_result *result,
                                    struct error *why)
{
    if (tutorial->has_wrong_delete && result->call.verb != VERB_RESET) {
        error_format(why, "an earlier call deleted the wrong property");
        return GRADE_WRONG;
    }
    enum grade grade = grade_call(tutorial_step(tutorial), result, why);
    tutorial->has_wrong_delete =
        grade == GRADE_WRONG && result->call.verb == VERB_DELETE && result->reason == RC_NONE;
    return grade;
}

static void check_new_call(struct browser *browser)
{
    struct tutorial *tutorial = browser->tutorial;
    const struct inquiry_state *inquiry = browser_inquiry(browser);
    bool is_new = inquiry->serial != tutorial->serial || inquiry->log.count != tutorial->calls_seen;
    struct error why;
    if (inquiry->serial != tutorial->serial)
        tutorial->has_wrong_delete = false;
    tutorial->serial = inquiry->serial;
    tutorial->calls_seen = inquiry->log.count;
    if (!is_new || !inquiry->has_result)
        return;
    enum grade grade = grade_in_sequence(tutorial, &inquiry->result, &why);
    if (grade == GRADE_RIGHT)
        tutorial_pass(tutorial);
    else if (grade == GRADE_NEAR)
        browser_say(browser, "So far, so good. Keep going.");
    else
        browser_say(browser, "Not yet: %s. %s starts the step again.", why.message,
                    browser_key(browser, "step-again"));
}

/* A new student may open a page by mistake, and not know where the lesson has gone. */
static void watch_pages(struct browser *browser)
{
    struct tutorial *tutorial = browser->tutorial;
    bool is_under_page = browser->panes.overlay_count > 0;
    if (is_under_page && !tutorial->was_under_page && tutorial_is_at_task(tutorial) &&
        browser->notice.length == 0 && !prompt_is_open())
        browser_say(browser, "The lesson is behind this page. %s goes back to it.",
                    browser_key(browser, "close"));
    tutorial->was_under_page = is_under_page;
}

void tutorial_observe(struct browser *browser)
{
    const struct tutorial *tutorial = browser->tutorial;
    watch_pages(browser);
    if (message_list_query(browser->list)->capture != tutorial->capture) {
        tutorial_stop(browser);
        browser_say(browser, "The tutorial has closed with its messages.");
    } else if (tutorial_is_at_task(tutorial) && tutorial_step(tutorial)->kind == STEP_CALL &&
               step_setup_current(browser)) {
        check_new_call(browser);
    }
}
