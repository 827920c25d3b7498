#include "tui/tutorial/stage.h"

#include "core/lesson/judge.h"
#include "tui/actions/inquiring.h"
#include "tui/tutorial/progress.h"
#include "tui/views/inquiry.h"

struct reading *stage_reading(struct browser *browser)
{
    struct reading *reading = browser_reading(browser);
    return reading && reading->ref.number == tutorial_step(browser->tutorial)->message ? reading
                                                                                       : NULL;
}

/* The field goes near the top, with what follows it in sight. */
static void place_cursor(struct reading *reading, struct text name)
{
    size_t index = name.length > 0 ? judge_find_node(&reading->outline, name) : 0;
    reading_fold_all(reading, true);
    reading_select(reading, index == NOT_FOUND ? 0 : index);
    reading->scroll.top = size_less(reading->scroll.cursor, 2);
    reading->scroll.left = 0;
}

static void play_cues(struct browser *browser, size_t end)
{
    struct tutorial *tutorial = browser->tutorial;
    struct workbench *bench = inquiry_workbench(browser);
    struct call call = call_of(VERB_FIRST, TEXT("%"));
    struct call_error error;
    workbench_set_up(bench, &call);
    for (size_t i = tutorial_step(tutorial)->first_cue; i < end; i++) {
        const struct cue *cue = &tutorial_lesson(tutorial)->cues.items[i];
        /* The workbench outlives the course, so it reads each line into texts of its own. */
        if (cue->kind != CUE_PREPARE)
            inquiring_run_line(browser, cue->source);
        else if (workbench_parse(bench, cue->source, &call, &error))
            workbench_set_up(bench, &call);
    }
    tutorial->serial = bench->serial;
    tutorial->calls_seen = bench->log.count;
}

/* Reading the message anew also gives it a new handle. */
static void set_scene(struct browser *browser, struct reading *reading, size_t end_cue)
{
    const struct step *step = tutorial_step(browser->tutorial);
    reading->options = browser->options;
    browser_reread(browser);
    place_cursor(reading, step->start.name);
    play_cues(browser, end_cue);
    browser->panes = (struct panes){
        .focus = step->scene == SCENE_INQUIRY ? VIEW_INQUIRY : VIEW_TREE,
        .shows_bytes = step->scene == SCENE_BYTES,
        .shows_inquiry = step->scene == SCENE_INQUIRY,
    };
    browser->bar_start = 0;
}

static void await_message(struct browser *browser, int direction)
{
    struct tutorial *tutorial = browser->tutorial;
    if (!tutorial || tutorial->phase != PHASE_STAGING)
        return;
    struct reading *reading = stage_reading(browser);
    if (reading) {
        set_scene(browser, reading, tutorial_step(tutorial)->task_cue);
        tutorial->phase = PHASE_TASK;
    } else if (catalog_work(&browser->catalog)) {
        browser->errand = (struct errand){await_message, direction};
    } else {
        browser_fail(browser, "the step's message is not in the list");
    }
}

void stage_step(struct browser *browser)
{
    struct catalog *catalog = &browser->catalog;
    struct error error;
    if (catalog->filter.length + catalog->order.length > 0)
        catalog_choose(catalog, TEXT(""), TEXT(""), &error);
    catalog->awaited = tutorial_step(browser->tutorial)->message;
    browser->tutorial->phase = PHASE_STAGING;
    browser->errand = (struct errand){await_message, 0};
}

void stage_outcome(struct browser *browser)
{
    struct reading *reading = stage_reading(browser);
    if (reading)
        set_scene(browser, reading, tutorial_step(browser->tutorial)->end_cue);
}
