#include "tui/tutorial.h"

#include "tui/actions/files.h"
#include "tui/tutorial/checking.h"
#include "tui/tutorial/keys.h"
#include "tui/tutorial/lesson_list.h"
#include "tui/tutorial/state.h"
#include "tui/tutorial/step_setup.h"
#include "tui/unwritten.h"

static bool knows_action(struct text name)
{
    return action_home(name) != NULL;
}

bool tutorial_load(struct course *course, const char *path)
{
    course->knows_action = knows_action;
    return course_load(course, path);
}

void tutorial_stop(struct browser *browser)
{
    if (browser->tutorial)
        course_free(&browser->tutorial->course);
    free(browser->tutorial);
    browser->tutorial = NULL;
}

/* The browser that `mqpeek --keys` sets up runs the config too, but it writes no files. */
static void save(struct browser *browser, struct position position)
{
    if (browser->temp_files)
        progress_save(browser->tutorial->progress_path, position, browser->temp_files);
}

/* Undoes the student's changes, except for the first `kept`. False if an export is using them. */
static bool undo_changes(struct browser *browser, size_t kept)
{
    if (browser->changes.history.count <= kept)
        return true;
    if (!files_may_leave(browser))
        return false;
    while (browser->changes.history.count > kept)
        pending_undo(&browser->changes);
    browser_show_changes(browser);
    return true;
}

/* The student's changes are kept only while the lesson goes forward. */
static void go_to(struct browser *browser, struct position position)
{
    struct position from = browser->tutorial->position;
    bool is_forward = position.lesson == from.lesson && position.step > from.step;
    if (!is_forward && !undo_changes(browser, 0))
        return;
    browser->tutorial->earlier_changes = browser->changes.history.count;
    browser->tutorial->position = position;
    save(browser, position);
    step_setup_begin(browser);
}

static bool read_position(struct browser *browser, const struct course *course, struct text text,
                          struct position *position)
{
    if (position_parse(course, text, position))
        return true;
    browser_fail(browser, "there is no lesson or step '%.*s'; the lessons go from 1 to %zu",
                 TEXT_ARGS(text), course->lessons.count);
    return false;
}

/* Takes ownership of the course, which was loaded from that path. */
static void open_course(struct browser *browser, const struct course *course, const char *path)
{
    if (path)
        browser_protect(browser, path);
    tutorial_stop(browser);
    struct tutorial *tutorial = browser->tutorial = memory_new(1, sizeof *tutorial);
    struct arena *arena = &tutorial->course.arena;
    tutorial->course = *course;
    tutorial->progress_path = progress_path(path, arena);
    tutorial->results = arena_new(arena, course->lessons.count, sizeof *tutorial->results);
    for (size_t i = 0; i < course->lessons.count; i++)
        tutorial->results[i] =
            arena_new(arena, course->lessons.items[i].steps.count, sizeof **tutorial->results);
}

static void resume(struct browser *browser)
{
    struct tutorial *tutorial = browser->tutorial;
    struct position saved = progress_load(&tutorial->course, tutorial->progress_path);
    tutorial->resumed = saved;
    go_to(browser, saved);
    if (saved.lesson > 0 || saved.step > 0)
        browser_say(browser, "This is where you stopped. :lessons chooses another lesson.");
}

static void report_errors(struct browser *browser, const struct course *course)
{
    size_t logged = browser->log.length;
    buffer_add_bytes(&browser->log, buffer_bytes(&course->errors));
    if (course->errors.length > 0)
        browser_announce(browser, logged);
}

/* A warning is not a failure, which would end the script or command line that asked for the file.
 */
static void report_warnings(struct browser *browser, const struct course *course)
{
    struct text warnings = buffer_text(&course->warnings);
    buffer_add_text(&browser->log, warnings);
    if (warnings.length > 0)
        browser_say(browser, "%.*s (:notices lists all)", TEXT_ARGS(text_before(warnings, '\n')));
}

static void start(struct browser *browser, const char *argument)
{
    if (!files_may_leave(browser) || !unwritten_may_drop(browser, "tutorial", argument))
        return;
    struct text rest = text_of(argument);
    struct text number = text_take(&rest, ' ');
    if (!position_is_written(number)) {
        rest = text_of(argument);
        number = TEXT("");
    }
    char *path = rest.length > 0 ? prompt_expand_path(rest.at) : NULL;
    struct course course = {0};
    struct position position;
    if (tutorial_load(&course, path) &&
        (number.length == 0 || read_position(browser, &course, number, &position))) {
        open_course(browser, &course, path);
        if (number.length == 0)
            resume(browser);
        else
            go_to(browser, position);
        report_warnings(browser, &browser->tutorial->course);
    } else {
        report_errors(browser, &course);
        course_free(&course);
    }
    free(path);
}

/* Returns NULL, and says so, if no tutorial is running. */
static struct tutorial *running(struct browser *browser)
{
    if (!browser->tutorial)
        browser_fail(browser, "that is for the tutorial, which :tutorial starts");
    return browser->tutorial;
}

static void answer(struct browser *browser, const char *typed)
{
    const struct tutorial *tutorial = running(browser);
    if (!tutorial)
        return;
    if (tutorial->phase == PHASE_DONE)
        tutorial_say(browser, TEXT("This step is done. {skip} goes on."));
    else if (tutorial_step(tutorial)->kind != STEP_QUESTION)
        browser_say(browser, "There is nothing to type: this step is checked as you do it.");
    else if (*typed)
        checking_answer(browser, typed);
    else
        tutorial_start_answer(browser, TEXT(""));
}

static void hint(struct browser *browser)
{
    struct tutorial *tutorial = running(browser);
    if (!tutorial)
        return;
    if (!tutorial_is_at_task(tutorial))
        tutorial_say(browser, TEXT("There is nothing to do in this step now. {skip} goes on."));
    else if (tutorial_step(tutorial)->hint.length == 0)
        tutorial_say(browser, TEXT("This step has no hint. {skip} skips it."));
    else
        tutorial->phase = tutorial->phase == PHASE_HINT ? PHASE_TASK : PHASE_HINT;
}

static void choose_lesson(struct browser *browser, const char *typed)
{
    struct text number = text_trimmed(text_of(typed));
    struct position position;
    if (number.length == 0)
        panes_close(&browser->panes);
    else if (read_position(browser, &browser->tutorial->course, number, &position))
        go_to(browser, position);
}

static void lessons(struct browser *browser, const char *number)
{
    static const struct question question = {
        .label = "Lesson: ",
        .hint = "A lesson, as 7, or one step, as 7.2. Leave it empty to stay where you are."};
    if (!running(browser))
        return;
    if (*number) {
        choose_lesson(browser, number);
        return;
    }
    lesson_list_show(browser);
    dialog_ask(browser, &question, choose_lesson);
}

/* The next run starts at the first step again. */
static void finish(struct browser *browser)
{
    save(browser, (struct position){0});
    struct styled_text *page = lesson_list_show(browser);
    buffer_format(&page->text,
                  "\nThat was the last lesson. %s leaves mqpeek. To go back to a step, "
                  "press %s. To open messages of your own, run mqpeek FILE.\n",
                  browser_key(browser, "quit"), tutorial_key(browser, TEXT("lessons")).at);
}

static void go_on(struct browser *browser)
{
    struct tutorial *tutorial = browser->tutorial;
    struct position at = tutorial->position;
    if (*tutorial_result(tutorial) != RESULT_PASSED)
        *tutorial_result(tutorial) = RESULT_SKIPPED;
    if (at.step + 1 < tutorial_lesson(tutorial)->steps.count)
        go_to(browser, (struct position){at.lesson, at.step + 1});
    else if (at.lesson + 1 < tutorial->course.lessons.count)
        go_to(browser, (struct position){at.lesson + 1, 0});
    else
        finish(browser);
}

static void confirm_skip(struct browser *browser, const char *reply)
{
    if (dialog_is_yes(reply))
        go_on(browser);
}

/* Its key is easily pressed by mistake, so it asks before it leaves a task that is not done. */
static void skip(struct browser *browser)
{
    static const struct question question = {
        .label = "This step is not done. Skip it? (y/n, then Enter) "};
    struct tutorial *tutorial = running(browser);
    if (!tutorial)
        return;
    bool was_at_task = tutorial_is_at_task(tutorial);
    if (tutorial_has_check_due(browser))
        checking_cursor(browser);
    if (!was_at_task)
        go_on(browser);
    else if (tutorial_is_at_task(tutorial))
        dialog_ask(browser, &question, confirm_skip);
}

static void step_back(struct browser *browser)
{
    const struct tutorial *tutorial = running(browser);
    if (!tutorial)
        return;
    struct position at = tutorial->position;
    if (at.step == 0 && at.lesson > 0)
        at.step = tutorial->course.lessons.items[--at.lesson].steps.count;
    go_to(browser, (struct position){at.lesson, size_less(at.step, 1)});
}

static void step_again(struct browser *browser)
{
    if (running(browser) && undo_changes(browser, browser->tutorial->earlier_changes))
        step_setup_begin(browser);
}

static void leave(struct browser *browser)
{
    if (running(browser))
        tutorial_stop(browser);
}

const struct action_group actions_tutorial = {
    "The tutorial",
    "browse",
    (const struct action[]){
        {"tutorial", "tutorial", "start the lessons, or a file of them", .run_with = start,
         .argument = "[N] [FILE]"},
        {"answer", "answer", "type the answer to the step", .run_with = answer,
         .argument = "[TEXT]"},
        {"hint", "hint", "switch between the task and its hint", .run = hint},
        {"skip", "go on", "go to the next step, or skip this one", .run = skip},
        {"step-back", "step back", "go to the step before", .run = step_back},
        {"step-again", "again", "set this step up again", .run = step_again},
        {"lessons", "lessons", "list the lessons, and choose one", .run_with = lessons,
         .argument = "[N]"},
        {"end-tutorial", "end", "close the lessons; keep the messages", .run = leave},
        {0},
    },
};
