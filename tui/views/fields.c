/* The field names that the listed messages have, with their commonest values. */
#include "core/report/fields_table.h"
#include "core/text/prose.h"
#include "tui/listing.h"
#include "tui/task.h"

enum { CURSOR_WIDTH = 1, DETAIL_HEIGHT = 1 + COMMON_LIMIT };

struct state {
    struct job job;
    struct field_survey *survey; /* the job's own, until it ends */
    struct scroll scroll;
    struct buffer sought;
};

static void reset(struct browser *browser)
{
    struct state *state = browser->states[VIEW_FIELDS];
    job_stop(&state->job);
    field_survey_free(state->survey);
    buffer_free(&state->sought);
    *state = (struct state){0};
}

static void open_fields(struct browser *browser, const char *argument)
{
    struct state *state = browser->states[VIEW_FIELDS];
    const struct message_list *list = browser->list;
    struct error error;
    (void)argument;
    if (!listing_require_end(browser, "a list of fields"))
        return;
    reset(browser);
    state->survey = field_survey_new(&browser->options);
    struct sink sink = field_survey_sink(state->survey);
    job_start(&state->job, *message_list_query(list),
              message_list_selection(list, message_list_filter(list), &error), &sink);
    panes_show(&browser->panes, VIEW_FIELDS);
}

static const struct job *fields_job(const struct browser *browser)
{
    return &((const struct state *)browser->states[VIEW_FIELDS])->job;
}

/* Closing the view cancels its work. */
static void poll_fields(struct browser *browser)
{
    struct state *state = browser->states[VIEW_FIELDS];
    struct buffer notes = {0};
    if (job_is_running(&state->job) && browser->panes.overlay_count == 0)
        reset(browser);
    if (job_poll(&state->job, NULL))
        fields_add_notes(&notes, state->survey);
    if (notes.length > 0)
        browser_say(browser, "%.*s", TEXT_ARGS(text_trimmed(buffer_text(&notes))));
    buffer_free(&notes);
}

const struct task task_fields = {"surveying", fields_job, .poll = poll_fields,
                                 .cancel = view_cancel, .cancel_scope = "fields"};

static size_t count_of(const struct state *state)
{
    return state->survey && !job_is_running(&state->job) ? state->survey->fields.count : 0;
}

/* NULL if there is none. */
static const struct surveyed_field *chosen_field(const struct browser *browser)
{
    const struct state *state = browser->states[VIEW_FIELDS];
    size_t cursor = state->scroll.cursor;
    return cursor < count_of(state) ? &state->survey->fields.items[cursor] : NULL;
}

static void draw_rows(struct browser *browser, struct area area, struct extent extent)
{
    const struct state *state = browser->states[VIEW_FIELDS];
    struct fields_table table =
        fields_table_fit(state->survey, size_less(area.width, CURSOR_WIDTH + 1));
    for (size_t row = 0; row <= extent.shown; row++) {
        const struct surveyed_field *field =
            row > 0 ? &state->survey->fields.items[extent.first + row - 1] : NULL;
        struct pen pen = pen_on(area, row);
        pen.scrolled = state->scroll.left;
        pen.is_selected = field == chosen_field(browser);
        fields_table_add_row(&browser->scratch.draft, &table, field);
        pen_string(&pen, pen.is_selected ? ">" : " ", STYLE_ACCENT);
        pen_text(&pen, arena_finish(&browser->scratch, 0), field ? STYLE_PLAIN : STYLE_STRONG);
        pen_finish(&pen);
    }
}

static void draw_detail(struct area area, const struct surveyed_field *field, struct arena *arena)
{
    struct pen pen = pen_on(area, 0);
    pen_symbols(&pen, SYMBOL_RULE, 1, STYLE_FAINT);
    pen_format(&pen, STYLE_FAINT, " Commonest values of %s ", field->quoted.at);
    pen_symbols(&pen, SYMBOL_RULE, area.width, STYLE_FAINT);
    for (size_t rank = 0; rank < COMMON_LIMIT && field->tally->common[rank].record; rank++) {
        pen = pen_on(area, 1 + rank);
        pen_blanks(&pen, CURSOR_WIDTH);
        fields_add_common(&arena->draft, field, &field->tally->common[rank], pen_room(&pen));
        pen_text(&pen, arena_finish(arena, 0), STYLE_PLAIN);
    }
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_FIELDS];
    struct area area = frame->area;
    buffer_add_string(&frame->title, "Fields");
    if (count_of(state) == 0) {
        view_draw_empty(area, "%s",
                        job_is_running(&state->job) ? "Reading every field..."
                                                    : "These messages have no fields.");
        return;
    }
    struct area rows = area_take_rows(
        &area, area.height > (size_t)3 * DETAIL_HEIGHT ? area.height - DETAIL_HEIGHT : area.height);
    frame->extent = scroll_fit(&state->scroll, size_less(rows.height, 1), count_of(state));
    prose_add_count(&frame->remark, count_of(state), "name");
    buffer_add_string(&frame->remark, " in ");
    prose_add_count(&frame->remark, state->survey->tallies->messages, "message");
    draw_rows(browser, rows, frame->extent);
    draw_detail(area, chosen_field(browser), &browser->scratch);
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_FIELDS];
    scroll_move(&state->scroll, motion, count_of(state));
}

static void add_name(struct browser *browser, struct buffer *out)
{
    if (chosen_field(browser))
        buffer_add_text(out, chosen_field(browser)->quoted);
}

static void group_by_field(struct browser *browser)
{
    if (chosen_field(browser))
        views[VIEW_SUMMARY]->open(browser, chosen_field(browser)->quoted.at);
}

static void add_column(struct browser *browser)
{
    if (chosen_field(browser))
        listing_add_columns(browser, chosen_field(browser)->quoted.at);
}

static void offer_sought(struct browser *browser, struct buffer *out)
{
    buffer_add_bytes(out, buffer_bytes(&((struct state *)browser->states[VIEW_FIELDS])->sought));
}

static void go_to_name(struct browser *browser, const char *text)
{
    struct state *state = browser->states[VIEW_FIELDS];
    struct search *search = search_new(SEARCH_TEXT, text_of(text), true, &(struct error){0});
    if (!search)
        return;
    struct searcher *searcher = searcher_new(search);
    bool is_found = false;
    for (size_t tried = 0; tried < count_of(state) && !is_found; tried++) {
        state->scroll.cursor = (state->scroll.cursor + 1) % count_of(state);
        is_found = searcher_find(searcher, chosen_field(browser)->quoted, 0, &(struct text_hit){0});
    }
    searcher_free(searcher);
    search_free(search);
    state->sought.length = 0;
    buffer_add_string(&state->sought, text);
    if (!is_found)
        browser_fail_move(browser, "'%s' is in no field's name", text);
}

static void click(struct browser *browser, size_t row, size_t column)
{
    struct state *state = browser->states[VIEW_FIELDS];
    (void)column;
    if (row > 0 && row <= state->scroll.height &&
        scroll_click(&state->scroll, row - 1, count_of(state)))
        group_by_field(browser);
}

const struct action_group actions_fields = {
    "The fields",
    "fields",
    (const struct action[]){
        {"enter", "group by", "group the messages by this field", .run = group_by_field},
        {"add-column", "column", "add this field as a column", .run = add_column},
        {"search", "search", "go to the next name with this text", .run_with = go_to_name,
         .argument = "TEXT", ASKS("Search: ", .initial = offer_sought, .is_suggestion = true)},
        {0},
    },
};

const struct view view_fields = {
    .name = "fields",
    .bar = "enter add-column search copy",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .click = click,
    .value = add_name,
    .open = open_fields,
    .reset = reset,
};
