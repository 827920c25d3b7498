/* The actions of the view that was in focus, with their keys. */
#include "tui/browser.h"
#include "tui/reference.h"
#include "tui/script.h"

struct state {
    enum view_id subject;
    struct reference reference;
    struct search *search;
    struct searcher *searcher;
    struct scroll scroll;
};

static void drop_search(struct state *state)
{
    searcher_free(state->searcher);
    search_free(state->search);
    state->searcher = NULL;
    state->search = NULL;
}

static void reset(struct browser *browser)
{
    struct state *state = browser->states[VIEW_HELP];
    drop_search(state);
    reference_free(&state->reference);
}

static bool is_found(struct searcher *searcher, const struct reference_row *row)
{
    struct text_hit hit;
    return searcher_find(searcher, row->keys, 0, &hit) ||
           searcher_find(searcher, row->command, 0, &hit) ||
           searcher_find(searcher, row->help, 0, &hit);
}

/* Keeps the rows of every view that contain the text, with their headings. */
static void narrow(struct browser *browser, const char *text)
{
    struct state *state = browser->states[VIEW_HELP];
    struct error error;
    drop_search(state);
    reference_build(&state->reference, browser, state->subject,
                    *text ? REFERENCE_ALL_VIEWS : REFERENCE_THIS_VIEW);
    state->scroll = (struct scroll){0};
    state->search = search_new(SEARCH_TEXT, text_of(text), true, &error);
    if (!state->search)
        return;
    state->searcher = searcher_new(state->search);
    struct reference_row *rows = state->reference.rows.items;
    size_t kept = 0;
    ARRAY_EACH (row, &state->reference.rows) {
        kept -= row->is_heading && kept > 0 && rows[kept - 1].is_heading;
        if (row->is_heading || is_found(state->searcher, row))
            rows[kept++] = *row;
    }
    state->reference.rows.count = kept - (kept > 0 && rows[kept - 1].is_heading);
}

static void open_help(struct browser *browser, const char *argument)
{
    (void)argument;
    struct state *state = browser->states[VIEW_HELP];
    if (panes_top(&browser->panes) == VIEW_HELP) {
        panes_close(&browser->panes);
        return;
    }
    state->subject = panes_top(&browser->panes);
    narrow(browser, "");
    panes_show(&browser->panes, VIEW_HELP);
}

static void draw_row(struct pen pen, const struct reference_row *row)
{
    pen_blanks(&pen, 1);
    if (!row->is_heading) {
        pen_blanks(&pen, 1);
        pen_text(&pen, row->keys, STYLE_ACCENT);
        pen_move_to(&pen, size_max(pen.at + 1, 3 + REFERENCE_KEYS_WIDTH));
        pen_text(&pen, row->command, STYLE_FAINT);
        pen_move_to(&pen, size_max(pen.at + 1, 4 + REFERENCE_KEYS_WIDTH + REFERENCE_COMMAND_WIDTH));
    }
    pen_text(&pen, row->help, row->is_heading ? STYLE_STRONG : STYLE_PLAIN);
    pen_finish(&pen);
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_HELP];
    buffer_add_string(&frame->title, "Help");
    buffer_format(&frame->remark, "for the %s; %s runs any action by name",
                  views[state->subject]->name, browser_key(browser, "command"));
    frame->extent = scroll_fit(&state->scroll, frame->area.height, state->reference.rows.count);
    for (size_t i = 0; i < frame->extent.shown; i++) {
        struct pen pen = pen_on(frame->area, i);
        pen.searcher = state->searcher;
        pen.scrolled = state->scroll.left;
        pen.is_selected =
            frame->extent.first + i == state->scroll.cursor && state->scroll.cursor > 0;
        draw_row(pen, &state->reference.rows.items[frame->extent.first + i]);
    }
    if (state->reference.rows.count == 0)
        view_draw_empty(frame->area, "No action matches. %s searches again.",
                        browser_key(browser, "search"));
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_HELP];
    scroll_move(&state->scroll, motion, state->reference.rows.count);
}

static void run_chosen(struct browser *browser)
{
    const struct state *state = browser->states[VIEW_HELP];
    if (state->scroll.cursor >= state->reference.rows.count)
        return;
    struct text name = text_before(state->reference.rows.items[state->scroll.cursor].command, ' ');
    if (!action_find(scopes_of_view(state->subject), name))
        return;
    panes_close(&browser->panes);
    script_run_line(browser, arena_copy(&browser->scratch, name));
}

const struct action_group actions_help = {
    "Help",
    "help",
    (const struct action[]){
        {"search", "search", "show only the lines that contain a text", .run_with = narrow,
         .argument = "TEXT", ASKS("Help on: ", .preview = narrow)},
        {"enter", "run it", "run the action under the cursor", .run = run_chosen},
        {0},
    },
};

const struct view view_help = {
    .name = "help",
    .bar = "search enter",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .open = open_help,
    .reset = reset,
};
