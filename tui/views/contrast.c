/* What sets a group, the marked messages or the filter's messages apart from the others. */
#include "core/report/contrast_rows.h"
#include "tui/listing.h"
#include "tui/task.h"
#include "tui/views/summary.h"

enum { CURSOR_WIDTH = 1, DETAIL_HEIGHT = 4 };

struct state {
    struct job job;
    struct contrast *contrast; /* the job's own, until the last scan ends */
    struct selection *selections[SIDE_COUNT];
    ref_array marked;
    struct buffer subject; /* what the first side is, in words */
    struct buffer filter;  /* the list's, when the view was opened */
    struct buffer applied; /* the filter that Enter set */
    bool is_of_group;
    struct scroll scroll;
};

static void reset(struct browser *browser)
{
    struct state *state = browser->states[VIEW_CONTRAST];
    job_stop(&state->job);
    contrast_free(state->contrast);
    selection_free(state->selections[SIDE_THESE]);
    selection_free(state->selections[SIDE_OTHERS]);
    ARRAY_FREE(&state->marked);
    buffer_free(&state->subject);
    buffer_free(&state->filter);
    buffer_free(&state->applied);
    *state = (struct state){0};
}

static void start_next_scan(struct state *state)
{
    struct query query;
    struct sink sink;
    if (contrast_next_scan(state->contrast, &query, &sink))
        job_start_borrowing(&state->job, query, &sink);
}

/* A group is compared with the rest of the list. Marks and a filter are compared with all else. */
static bool choose_sides(struct state *state, const struct message_list *list, const char *group,
                         struct query queries[SIDE_COUNT], struct error *error)
{
    const struct number_set *marks = message_list_marks(list);
    struct text filter = message_list_filter(list);
    bool uses_marks = !group && marks->count > 0;
    if (!group && !uses_marks && filter.length == 0)
        return FAIL(error, "contrast needs two sides: set a filter, mark messages, or choose a "
                           "group in the summary");
    buffer_add_text(&state->filter, filter);
    buffer_add_text(&state->subject, group        ? text_of(group)
                                     : uses_marks ? TEXT("the marked messages")
                                                  : filter);
    state->selections[SIDE_OTHERS] = message_list_selection(list, group ? filter : TEXT(""), error);
    state->selections[SIDE_THESE] =
        message_list_selection(list, uses_marks ? TEXT("") : filter, error);
    struct selector_error fault;
    if (group && !selection_add_selector(state->selections[SIDE_THESE], text_of(group),
                                         message_list_query(list)->options, &fault))
        return FAIL(error, "%s", fault.error.message);
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        queries[side] = *message_list_query(list);
        queries[side].selection = state->selections[side];
    }
    ARRAY_EACH (ref, message_list_all(list))
        if (uses_marks && number_set_has(marks, ref->number))
            ARRAY_PUSH(&state->marked, *ref);
    queries[SIDE_THESE].refs = uses_marks ? &state->marked : NULL;
    return true;
}

/* `group` is the selector of a summary's group, or NULL. */
static void open_contrast(struct browser *browser, const char *group)
{
    struct state *state = browser->states[VIEW_CONTRAST];
    struct query queries[SIDE_COUNT];
    struct error error;
    if (!listing_require_end(browser, "a contrast"))
        return;
    reset(browser);
    if (!choose_sides(state, browser->list, group, queries, &error)) {
        browser_fail(browser, "%s", error.message);
        return;
    }
    state->is_of_group = group != NULL;
    state->contrast = contrast_new(&queries[SIDE_THESE], &queries[SIDE_OTHERS]);
    start_next_scan(state);
    panes_show(&browser->panes, VIEW_CONTRAST);
}

static const struct job *contrast_job(const struct browser *browser)
{
    return &((const struct state *)browser->states[VIEW_CONTRAST])->job;
}

static bool is_open(const struct panes *panes)
{
    for (size_t i = 0; i < panes->overlay_count; i++)
        if (panes->overlays[i] == VIEW_CONTRAST)
            return true;
    return false;
}

/* Closing the view cancels its work. */
static void poll_contrast(struct browser *browser)
{
    struct state *state = browser->states[VIEW_CONTRAST];
    if (job_is_running(&state->job) && !is_open(&browser->panes))
        reset(browser);
    if (!job_poll(&state->job, NULL))
        return;
    start_next_scan(state);
    if (!job_is_running(&state->job) && contrast_result(state->contrast)->is_incomplete)
        browser_say(browser, "%s", CONTRAST_INCOMPLETE);
}

static void cancel_contrast(struct browser *browser)
{
    panes_close(&browser->panes);
}

const struct task task_contrast = {"comparing", contrast_job, .poll = poll_contrast,
                                   .cancel = cancel_contrast, .cancel_scope = "contrast"};

/* NULL until the work is done. */
static const struct contrast_result *result_of(const struct state *state)
{
    return state->contrast && !job_is_running(&state->job) ? contrast_result(state->contrast)
                                                           : NULL;
}

static size_t count_of(const struct state *state)
{
    return result_of(state) ? result_of(state)->count : 0;
}

/* NULL if there is none. */
static const struct contrast_finding *chosen_finding(const struct browser *browser)
{
    const struct state *state = browser->states[VIEW_CONTRAST];
    return state->scroll.cursor < count_of(state)
               ? &result_of(state)->findings[state->scroll.cursor]
               : NULL;
}

/* In reverse video a bar's blocks would look empty, so only the selector shows the cursor. */
static void draw_row(struct browser *browser, struct pen pen, const struct contrast_result *result,
                     size_t index)
{
    const struct contrast_finding *finding = &result->findings[index];
    bool is_chosen = finding == chosen_finding(browser);
    pen_string(&pen, is_chosen ? ">" : " ", STYLE_ACCENT);
    contrast_add_figures(&browser->scratch.draft, result, finding);
    pen_chart(&pen, arena_finish(&browser->scratch, 0), STYLE_BAR);
    pen.is_selected = is_chosen;
    pen_text(&pen, finding->where, STYLE_PLAIN);
    pen_finish(&pen);
}

static void draw_detail(struct area area, const struct contrast_result *result,
                        const struct contrast_finding *finding, struct arena *arena)
{
    struct pen pen = pen_on(area, 0);
    pen_symbols(&pen, SYMBOL_RULE, area.width, STYLE_FAINT);
    pen = pen_on(area, 1);
    pen_format(&pen, STYLE_STRONG, " %.*s", TEXT_ARGS(finding->where));
    pen = pen_on(area, 2);
    pen_format(
        &pen, STYLE_PLAIN, " holds for %lu of these %lu, and for %lu of the other %lu",
        (unsigned long)finding->matches[SIDE_THESE], (unsigned long)result->totals[SIDE_THESE],
        (unsigned long)finding->matches[SIDE_OTHERS], (unsigned long)result->totals[SIDE_OTHERS]);
    pen = pen_on(area, 3);
    contrast_add_same(&arena->draft, finding);
    pen_format(&pen, STYLE_FAINT, " %s", arena_finish(arena, 0).at);
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_CONTRAST];
    const struct contrast_result *result = result_of(state);
    struct arena *arena = &browser->scratch;
    struct area area = frame->area;
    buffer_format(&frame->title, "Contrast: %.*s", TEXT_ARGS(buffer_text(&state->subject)));
    if (!result) {
        view_draw_empty(area, "Comparing every field...");
        return;
    }
    contrast_add_title(&frame->remark, result);
    if (result->count == 0) {
        contrast_add_nothing(&arena->draft, result);
        view_draw_empty(area, "%s", arena_finish(arena, 0).at);
        return;
    }
    struct pen pen = pen_on(area_take_rows(&area, 1), 0);
    contrast_add_headings(&arena->draft);
    pen_format(&pen, STYLE_STRONG, " %s", arena_finish(arena, 0).at);
    size_t room = size_max(size_less(area.height, DETAIL_HEIGHT), 1);
    struct area rows = area_take_rows(&area, size_min(room, result->count));
    frame->extent = scroll_fit(&state->scroll, rows.height, result->count);
    for (size_t row = 0; row < frame->extent.shown; row++)
        draw_row(browser, pen_on(rows, row), result, frame->extent.first + row);
    draw_detail(area, result, chosen_finding(browser), arena);
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_CONTRAST];
    scroll_move(&state->scroll, motion, count_of(state));
}

static void add_selector(struct browser *browser, struct buffer *out)
{
    if (chosen_finding(browser))
        buffer_add_text(out, chosen_finding(browser)->where);
}

static void apply_finding(struct browser *browser)
{
    struct state *state = browser->states[VIEW_CONTRAST];
    const struct contrast_finding *finding = chosen_finding(browser);
    if (!finding && result_of(state))
        browser_fail(browser, "there is no finding to list");
    if (!finding || !listing_choose(browser, finding->where, message_list_order(browser->list)))
        return;
    state->applied.length = 0;
    buffer_add_text(&state->applied, finding->where);
    panes_show(&browser->panes, VIEW_LIST);
}

static bool resume(struct browser *browser)
{
    struct state *state = browser->states[VIEW_CONTRAST];
    if (state->applied.length == 0 ||
        !text_equal(buffer_text(&state->applied), message_list_filter(browser->list)))
        return false;
    listing_filter(browser, buffer_string(&state->filter));
    state->applied.length = 0;
    if (state->is_of_group)
        summary_view_reopen(browser);
    panes_show(&browser->panes, VIEW_CONTRAST);
    return true;
}

static void click(struct browser *browser, size_t row, size_t column)
{
    struct state *state = browser->states[VIEW_CONTRAST];
    (void)column;
    if (row > 0 && scroll_click(&state->scroll, row - 1, count_of(state)))
        apply_finding(browser);
}

const struct action_group actions_contrast = {
    "The contrast",
    "contrast",
    (const struct action[]){
        {"enter", "list", "list the messages of this finding", .run = apply_finding},
        {0},
    },
};

const struct view view_contrast = {
    .name = "contrast",
    .bar = "enter copy",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .click = click,
    .value = add_selector,
    .open = open_contrast,
    .resume = resume,
    .reset = reset,
};
