/* The listed messages in groups, with advice on each group and when it began. */
#include "tui/views/summary.h"

#include "core/field/admin_names.h"
#include "core/query/summary/selector.h"
#include "core/report/summary_table.h"
#include "core/text/prose.h"
#include "tui/advice.h"
#include "tui/listing.h"
#include "tui/task.h"
#include "tui/views/summary_detail.h"

enum {
    CURSOR_WIDTH = 1,
    MEASURED_GROUPS = 50,
    CHART_HEIGHT = 3,
};

/* The summary is made again for each span that the user zooms into. */
struct zoom {
    struct time_span span;
    char *condition;
};

/* What it takes to make a summary again, with the cursor on the same group. */
struct saved_summary {
    struct summary_request request;
    struct text filter, drilled, key;
    size_t ranking;
};

struct state {
    struct grouping grouping;
    struct scroll scroll;
    struct buffer by, stats;
    struct buffer filter, drilled; /* the one that it sums up, and the last made from it */
    struct time_choice choice;
    ARRAY(struct zoom) zooms;
    /* The group that the cursor returns to, when the summary has been made again. */
    struct buffer wanted_key;
    size_t wanted_ranking;
    ARRAY(struct saved_summary) outer; /* those whose listed group was summed up in turn */
    struct arena outer_texts;
};

static void drop_zoom(struct state *state)
{
    free(state->zooms.items[--state->zooms.count].condition);
}

static void reset(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    grouping_free(&state->grouping);
    buffer_free(&state->by);
    buffer_free(&state->stats);
    buffer_free(&state->filter);
    buffer_free(&state->drilled);
    buffer_free(&state->wanted_key);
    while (state->zooms.count > 0)
        drop_zoom(state);
    ARRAY_FREE(&state->zooms);
    ARRAY_FREE(&state->outer);
    arena_free(&state->outer_texts);
}

static const struct job *summary_job(const struct browser *browser)
{
    return &((const struct state *)browser->states[VIEW_SUMMARY])->grouping.job;
}

/* The cursor rests on a group, never on a heading. */
static struct grouping_row chosen_row(struct state *state)
{
    struct grouping_row row = grouping_row(&state->grouping, state->scroll.cursor);
    while (row.ranking && !row.group)
        row = grouping_row(&state->grouping, ++state->scroll.cursor);
    return row;
}

static void add_condition(struct buffer *out, const char *condition)
{
    buffer_format(out, "%s%s", out->length > 0 ? " AND " : "", condition);
}

static void add_zooms(struct buffer *out, const struct state *state)
{
    ARRAY_EACH (zoom, &state->zooms)
        add_condition(out, zoom->condition);
}

static void replace(struct buffer *buffer, struct text text)
{
    buffer->length = 0;
    buffer_add_text(buffer, text);
}

/* The request must not point into the state. On an error, the summary stays as it was. */
static bool start(struct browser *browser, struct summary_request request, bool keeps_zooms)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    struct text listed = message_list_filter(browser->list);
    struct buffer filter = {0};
    struct error error;
    if (keeps_zooms && state->zooms.count > 0 && listed.length > 0)
        buffer_format(&filter, "(%.*s)", TEXT_ARGS(listed));
    else
        buffer_add_text(&filter, listed);
    if (keeps_zooms)
        add_zooms(&filter, state);
    bool has_started =
        grouping_start(&state->grouping, browser->list, buffer_text(&filter), request, &error);
    buffer_free(&filter);
    if (!has_started) {
        advice_warn(browser, text_of(error.message));
        return false;
    }
    while (!keeps_zooms && state->zooms.count > 0)
        drop_zoom(state);
    replace(&state->by, request.by);
    replace(&state->stats, request.stats);
    replace(&state->filter, listed);
    state->drilled.length = state->wanted_key.length = 0;
    state->scroll = (struct scroll){0};
    state->choice = (struct time_choice){0};
    return true;
}

static struct summary_request request_of(const struct state *state, struct arena *arena)
{
    return (struct summary_request){arena_copy(arena, buffer_text(&state->by)),
                                    arena_copy(arena, buffer_text(&state->stats))};
}

static struct summary_request present_request(struct browser *browser)
{
    return request_of(browser->states[VIEW_SUMMARY], &browser->scratch);
}

static struct saved_summary save(struct state *state, struct arena *arena)
{
    struct saved_summary saved = {request_of(state, arena),
                                  .filter = arena_copy(arena, buffer_text(&state->filter)),
                                  .drilled = arena_copy(arena, buffer_text(&state->drilled))};
    job_lock(&state->grouping.job);
    struct grouping_row row = chosen_row(state);
    if (row.group) {
        saved.key = arena_copy(arena, text_from_bytes(group_key(row.group)));
        saved.ranking = (size_t)(row.ranking - state->grouping.rankings.items);
    }
    job_unlock(&state->grouping.job);
    return saved;
}

static bool start_saved(struct browser *browser, struct saved_summary saved, bool keeps_zooms)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    if (!start(browser, saved.request, keeps_zooms))
        return false;
    replace(&state->wanted_key, saved.key);
    state->wanted_ranking = saved.ranking;
    return true;
}

static bool restart(struct browser *browser)
{
    return start_saved(browser, save(browser->states[VIEW_SUMMARY], &browser->scratch), true);
}

static bool is_listed(const struct browser *browser, struct text drilled)
{
    return drilled.length > 0 && text_equal(drilled, message_list_filter(browser->list));
}

static void open_summary(struct browser *browser, const char *by)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    bool is_inner = is_listed(browser, buffer_text(&state->drilled));
    struct saved_summary outer =
        is_inner ? save(state, &state->outer_texts) : (struct saved_summary){0};
    if (!start(browser, (struct summary_request){.by = text_of(by)}, false))
        return;
    if (is_inner)
        ARRAY_PUSH(&state->outer, outer);
    name_check_start(&browser->name_check, browser->list, text_of(by), FIRST_VALUE_USED);
    panes_show(&browser->panes, VIEW_SUMMARY);
}

static void group_by(struct browser *browser, const char *by)
{
    if (start(browser, (struct summary_request){text_of(by), present_request(browser).stats}, true))
        name_check_start(&browser->name_check, browser->list, text_of(by), FIRST_VALUE_USED);
}

static void set_statistics(struct browser *browser, const char *stats)
{
    if (start(browser, (struct summary_request){present_request(browser).by, text_of(stats)}, true))
        name_check_start(&browser->name_check, browser->list, text_of(stats), ALL_VALUES_USED);
}

void summary_view_reopen(struct browser *browser)
{
    const struct state *state = browser->states[VIEW_SUMMARY];
    if (state->grouping.summary &&
        text_equal(buffer_text(&state->filter), message_list_filter(browser->list)))
        panes_show(&browser->panes, VIEW_SUMMARY);
}

static bool resume_outer(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    if (state->outer.count == 0 || !is_listed(browser, ARRAY_LAST(&state->outer)->drilled))
        return false;
    struct saved_summary outer = state->outer.items[--state->outer.count];
    listing_filter(browser, outer.filter.at);
    if (start_saved(browser, outer, false))
        panes_show(&browser->panes, VIEW_SUMMARY);
    return true;
}

static bool resume(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    if (!is_listed(browser, buffer_text(&state->drilled)))
        return resume_outer(browser);
    listing_filter(browser, buffer_string(&state->filter));
    state->drilled.length = 0;
    panes_show(&browser->panes, VIEW_SUMMARY);
    return true;
}

static void finish(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    const struct grouping *grouping = &state->grouping;
    struct buffer lines = {0};
    if (state->wanted_key.length > 0)
        state->scroll.cursor =
            grouping_find(grouping, state->wanted_ranking, buffer_bytes(&state->wanted_key));
    buffer_add_string(&lines, grouping->fault.message);
    if (lines.length == 0)
        statistics_report(&grouping->summary->statistics, &lines);
    advice_warn(browser, buffer_text(&lines));
    buffer_free(&lines);
}

/* Closing the view cancels its work. */
static void poll_summary(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    if (job_is_running(&state->grouping.job) && browser->panes.overlay_count == 0)
        reset(browser);
    const struct summary *summary = state->grouping.summary;
    if (summary && summary->is_local != browser->options.local_time &&
        panes_top(&browser->panes) == VIEW_SUMMARY && !restart(browser))
        panes_close(&browser->panes);
    if (job_is_running(&state->grouping.job) && !grouping_poll(&state->grouping))
        finish(browser);
}

const struct task task_summary = {"grouping", summary_job, .poll = poll_summary,
                                  .cancel = view_cancel, .cancel_scope = "summary"};

/* With no group, it draws the headings. */
static void draw_row(struct pen pen, const struct summary_table *table, const struct group *group,
                     struct arena *arena)
{
    bool is_selected = pen.is_selected;
    pen_string(&pen, is_selected ? ">" : " ", STYLE_ACCENT);
    for (size_t i = 0; i < table->column_count; i++) {
        struct summary_column column = table->columns[i];
        struct text cell = summary_table_cell(table, column, group, arena);
        enum style style = !group ? STYLE_STRONG
                           : column.kind == SUMMARY_FIRST || column.kind == SUMMARY_LAST
                               ? STYLE_FAINT
                               : STYLE_PLAIN;
        pen_blanks(&pen, column.gap);
        if (group && column.kind == SUMMARY_BAR) {
            pen.is_selected = false; /* in reverse video, its blocks would look empty */
            pen_chart(&pen, cell, STYLE_BAR);
            pen.is_selected = is_selected;
        } else {
            (column.is_right_aligned ? pen_cell_right : pen_cell)(&pen, cell, column.width, style);
        }
    }
    pen_finish(&pen);
}

static void draw_section_rule(struct pen pen, const struct section *section)
{
    pen_symbols(&pen, SYMBOL_RULE, 1, STYLE_FAINT);
    pen_format(&pen, STYLE_PLAIN, " %s ", section->title);
    pen_symbols(&pen, SYMBOL_RULE, pen.width, STYLE_FAINT);
}

/* The top row is always a heading: that of the section which is scrolled beneath it. */
static void draw_rows(struct browser *browser, struct area area, struct extent extent)
{
    const struct state *state = browser->states[VIEW_SUMMARY];
    struct summary_table table = {0};
    for (size_t i = 0; i < extent.shown; i++) {
        struct grouping_row row = grouping_row(&state->grouping, extent.first + i);
        if (i == 0 || table.section != row.ranking->section) {
            table = (struct summary_table){row.ranking->summary, row.ranking->section,
                                           &row.ranking->groups, .measured = MEASURED_GROUPS};
            summary_table_for_screen(&table, size_less(area.width, CURSOR_WIDTH));
        }
        struct pen pen = pen_on(area, i);
        pen.scrolled = state->scroll.left;
        pen.is_selected = extent.first + i == state->scroll.cursor;
        row.group = i == 0 && !pen.is_selected ? NULL : row.group;
        if (row.is_title)
            draw_section_rule(pen, row.ranking->section);
        else
            draw_row(pen, &table, row.group, &browser->scratch);
    }
}

static void describe(struct frame *frame, const struct state *state)
{
    const struct grouping *grouping = &state->grouping;
    size_t groups = 0;
    for (size_t i = 0; i < grouping->summary->section_count; i++)
        groups += grouping->summary->sections[i].table.groups.count;
    buffer_add_string(&frame->title, "Summary");
    if (state->zooms.count > 0) {
        buffer_add_string(&frame->title, ", ");
        summary_detail_add_span(&frame->title, ARRAY_LAST(&state->zooms)->span,
                                grouping->summary->is_local);
    }
    size_t reasons = grouping_reason_count(grouping);
    prose_add_count(&frame->remark, grouping->summary->message_count, "message");
    buffer_add_string(&frame->remark, ", ");
    if (grouping->summary->tally.count != grouping->summary->message_count)
        buffer_format(&frame->remark, "%lu rows, ", (unsigned long)grouping->summary->tally.count);
    if (reasons > 0)
        buffer_format(&frame->remark, "%zu reason%s, ", reasons, prose_plural(reasons));
    buffer_format(&frame->remark, "%zu group%s", groups, prose_plural(groups));
}

/* The chart gives way if that lets the second table show a few groups. */
static size_t height_of_rows(const struct grouping *grouping, size_t height)
{
    enum { HEADING_ROWS = 2, FEWEST_GROUPS = 3 };
    size_t chart = CHART_HEIGHT + 1 + size_less(height, 24) / 4;
    size_t detail = 1 + SUMMARY_NOTE_HEIGHT + chart;
    if (height <= 2 * detail)
        return height;
    size_t usual = height - detail;
    for (size_t row = 1; row < usual; row++)
        if (grouping_row(grouping, row).is_title)
            return size_max(usual,
                            size_min(row + HEADING_ROWS + FEWEST_GROUPS, grouping_count(grouping)));
    return usual;
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    struct area area = frame->area;
    job_lock(&state->grouping.job);
    struct area rows = area_take_rows(&area, height_of_rows(&state->grouping, area.height));
    struct grouping_row row = chosen_row(state);
    frame->extent = scroll_fit(&state->scroll, rows.height, grouping_count(&state->grouping));
    describe(frame, state);
    draw_rows(browser, rows, frame->extent);
    if (row.group)
        summary_detail_draw(area, &state->grouping, row, &state->choice, &browser->scratch);
    job_unlock(&state->grouping.job);
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    job_lock(&state->grouping.job);
    chosen_row(state);
    state->choice = (struct time_choice){0};
    state->wanted_key.length = 0;
    scroll_move(&state->scroll, motion, grouping_count(&state->grouping));
    while (motion.count < 0 && state->scroll.cursor > 0 &&
           !grouping_row(&state->grouping, state->scroll.cursor).group)
        state->scroll.cursor--;
    job_unlock(&state->grouping.job);
}

/* Call it under the job's lock. */
static struct histogram chosen_histogram(struct state *state)
{
    struct grouping_row row = chosen_row(state);
    return row.group ? summary_histogram(row.ranking->section, row.group) : (struct histogram){0};
}

static void add_selector(struct browser *browser, struct buffer *out)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    job_lock(&state->grouping.job);
    struct grouping_row row = chosen_row(state);
    struct error error;
    if (row.group &&
        !summary_add_selector(row.ranking->summary, row.ranking->section, row.group, out, &error)) {
        out->length = 0;
        browser_fail(browser, "%s", error.message);
    }
    struct histogram histogram = chosen_histogram(state);
    struct picked_places picked = time_choice_places(&state->choice, &histogram);
    if (out->length > 0 && row.group && picked.count > 0) {
        buffer_add_string(out, " AND ");
        summary_add_span_selector(&row.group->tally, picked.total.span, out);
    }
    if (out->length > 0)
        add_zooms(out, state);
    job_unlock(&state->grouping.job);
}

/* False, after an error, if the group has no chart. */
static bool find_chart(struct browser *browser, struct histogram *histogram)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    job_lock(&state->grouping.job);
    *histogram = chosen_histogram(state);
    job_unlock(&state->grouping.job);
    if (histogram->used == 0)
        browser_fail(browser, "this group has no chart of times");
    return histogram->used > 0;
}

static void move_in_chart(struct browser *browser, bool is_back)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    struct histogram histogram;
    if (!find_chart(browser, &histogram))
        return;
    time_choice_move(&state->choice, &histogram, is_back);
    browser_say(browser, "%s lists them, %s zooms in, and %s starts a longer span.",
                browser_key(browser, "enter"), browser_key(browser, "zoom-in"),
                browser_key(browser, "mark-span"));
}

static void next_bar(struct browser *browser)
{
    move_in_chart(browser, false);
}

static void previous_bar(struct browser *browser)
{
    move_in_chart(browser, true);
}

static void mark_span(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    struct histogram histogram;
    if (!find_chart(browser, &histogram))
        return;
    time_choice_anchor(&state->choice, &histogram);
    if (state->choice.is_anchored)
        browser_say(browser, "Now move to the other end of the span, with %s or %s.",
                    browser_key(browser, "previous-bar"), browser_key(browser, "next-bar"));
}

static void zoom_in(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    struct histogram histogram;
    if (!find_chart(browser, &histogram))
        return;
    struct picked_places picked = time_choice_places(&state->choice, &histogram);
    if (picked.count == 0) {
        browser_fail(browser, "first pick a bar of the chart, with %s",
                     browser_key(browser, "next-bar"));
        return;
    }
    struct buffer condition = {0};
    job_lock(&state->grouping.job);
    summary_add_span_selector(&state->grouping.summary->tally, picked.total.span, &condition);
    job_unlock(&state->grouping.job);
    ARRAY_PUSH(&state->zooms, (struct zoom){picked.total.span, buffer_string(&condition)});
    if (restart(browser))
        browser_say(browser, "Only this span is counted; %s zooms out.",
                    browser_key(browser, "zoom-out"));
    else
        drop_zoom(state);
}

static void zoom_out(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    state->choice = (struct time_choice){0};
    if (state->zooms.count == 0)
        return;
    drop_zoom(state);
    restart(browser);
}

static bool counts_items(struct state *state)
{
    job_lock(&state->grouping.job);
    struct grouping_row row = chosen_row(state);
    bool has_items = row.group && row.ranking->section->goes_by_item &&
                     summary_counts_rows(row.ranking->section);
    job_unlock(&state->grouping.job);
    return has_items;
}

static void drill(struct browser *browser)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    struct buffer condition = {0};
    add_selector(browser, &condition);
    if (condition.length > 0 && !browser->options.each && counts_items(state))
        listing_each(browser, ADMIN_ITEM_NAME);
    if (condition.length > 0 && listing_narrow(browser, buffer_text(&condition))) {
        replace(&state->drilled, message_list_filter(browser->list));
        panes_show(&browser->panes, VIEW_LIST);
    }
    buffer_free(&condition);
}

static void contrast_group(struct browser *browser)
{
    struct buffer condition = {0};
    add_selector(browser, &condition);
    if (condition.length > 0)
        views[VIEW_CONTRAST]->open(browser, buffer_string(&condition));
    buffer_free(&condition);
}

static void click(struct browser *browser, size_t row, size_t column)
{
    struct state *state = browser->states[VIEW_SUMMARY];
    (void)column;
    if (state->scroll.top + row != state->scroll.cursor)
        state->choice = (struct time_choice){0};
    if (row < state->scroll.height &&
        scroll_click(&state->scroll, row, grouping_count(&state->grouping)))
        drill(browser);
}

static void present_fields(struct browser *browser, struct buffer *out)
{
    buffer_add_bytes(out, buffer_bytes(&((struct state *)browser->states[VIEW_SUMMARY])->by));
}

static void present_statistics(struct browser *browser, struct buffer *out)
{
    buffer_add_text(out, present_request(browser).stats);
}

const struct action_group actions_summary = {
    "The summary",
    "summary",
    (const struct action[]){
        {"enter", "list", "list the messages of this group", .run = drill},
        {"contrast", "contrast", "what sets this group apart", .run = contrast_group},
        {"group-by", "group by", "group by other fields", .run_with = group_by,
         .argument = "FIELD,...",
         ASKS("Group by: ",
              .hint = "Field names with commas, as Region,Message.DeadTime:hour. Tab completes.",
              .initial = present_fields, .complete = listing_complete_fields)},
        {"stats", "stats", "add the sum, mean and more of some fields", .run_with = set_statistics,
         .argument = "FIELD,...",
         ASKS("Statistics of: ", .hint = FIELD_LIST_HINT, .initial = present_statistics,
              .complete = listing_complete_fields)},
        {"next-bar", "time", "pick the next bar of the chart", .run = next_bar},
        {"previous-bar", "earlier", "pick the previous bar", .run = previous_bar},
        {"mark-span", "span", "start a span of several bars here", .run = mark_span},
        {"zoom-in", "zoom in", "count only the picked span of time", .run = zoom_in},
        {"zoom-out", "zoom out", "return to the span before", .run = zoom_out},
        {0},
    },
};

const struct view view_summary = {
    .name = "summary",
    .bar = "enter contrast export group-by next-bar times stats copy",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .click = click,
    .value = add_selector,
    .open = open_summary,
    .resume = resume,
    .reset = reset,
};
