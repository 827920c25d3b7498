/* Two messages compared. */
#include "core/report/diff_cells.h"
#include "core/text/prose.h"
#include "tui/browser.h"

struct state {
    struct message messages[2];
    struct diff diff;
    bool shows_all;
    bool shows_changes; /* the first message is the original of the second */
    bool is_with_other; /* the second message is from the other capture */
    struct scroll scroll;
};

static void reset(struct browser *browser)
{
    struct state *state = browser->states[VIEW_DIFF];
    diff_free(&state->diff);
    message_free(&state->messages[0]);
    message_free(&state->messages[1]);
    *state = (struct state){0};
}

static void compare(struct browser *browser)
{
    struct state *state = browser->states[VIEW_DIFF];
    diff_build(&state->diff, &state->messages[0], &state->messages[1],
               (struct diff_options){state->shows_all, browser_naming(browser)});
    state->scroll = (struct scroll){0};
}

static bool choose_pair(const struct message_list *list, const struct message_ref *pair[2])
{
    size_t cursor = message_list_cursor(list);
    size_t marked = 0;
    pair[0] = message_list_ref(list, size_less(cursor, 1));
    pair[1] = message_list_ref(list, size_max(cursor, message_list_marks(list)->count == 0));
    ARRAY_EACH (ref, message_list_all(list))
        if (marked < 2 && number_set_has(message_list_marks(list), ref->number))
            pair[marked++] = ref;
    return message_list_marks(list)->count <= 2 && pair[0] && pair[1] &&
           pair[0]->number != pair[1]->number;
}

/* A message of the open capture is compared as the panes show it, with its changes. */
static void load(struct browser *browser, const struct capture *capture,
                 const struct message_ref *ref, struct message *message)
{
    struct error error;
    message_init(message, &browser->options);
    if (capture != message_list_query(browser->list)->capture)
        capture_load(capture, ref, message);
    else if (!pending_load(&browser->changes, capture, ref, message, &error))
        browser_fail(browser, "the changes are not shown: %s", error.message);
}

static void load_changes(struct browser *browser)
{
    struct state *state = browser->states[VIEW_DIFF];
    const struct capture *capture = message_list_query(browser->list)->capture;
    const struct message_ref *ref = message_list_current(browser->list);
    reset(browser);
    message_init(&state->messages[0], &browser->options);
    capture_load(capture, ref, &state->messages[0]);
    load(browser, capture, ref, &state->messages[1]);
    state->shows_all = state->shows_changes = true;
}

static bool load_pair(struct browser *browser, const char *argument)
{
    struct state *state = browser->states[VIEW_DIFF];
    const struct capture *capture = message_list_query(browser->list)->capture;
    struct partner_place partner = {0};
    if (message_list_marks(browser->list)->count == 0 || text_is(text_of(argument), "partner"))
        partner =
            partner_state_find(&browser->partners, capture, &browser_current(browser)->message);
    const struct message_ref *pair[2] = {message_list_current(browser->list), &partner.ref};
    if (!partner.capture && !choose_pair(browser->list, pair)) {
        browser_fail(browser, "a diff needs two messages: mark one or two with %s",
                     browser_key(browser, "mark"));
        return false;
    }
    reset(browser);
    state->is_with_other = partner.capture && partner.capture != capture;
    bool is_reply = partner.capture == capture && pair[0]->number == browser->partners.reply.number;
    for (size_t i = 0; i < 2; i++)
        load(browser, i == 1 && partner.capture ? partner.capture : capture,
             pair[is_reply ? 1 - i : i], &state->messages[i]);
    return true;
}

/* "partner" compares with that even if messages are marked, and "changes" with the original. */
static void open_diff(struct browser *browser, const char *argument)
{
    if (text_is(text_of(argument), "changes"))
        load_changes(browser);
    else if (!load_pair(browser, argument))
        return;
    compare(browser);
    panes_show(&browser->panes, VIEW_DIFF);
}

struct row_pen {
    struct pen pen;
    enum style change;
};

static void draw_piece(void *context, struct text text, enum diff_role role)
{
    struct row_pen *row = context;
    const enum style styles[] = {
        [DIFF_ROLE_PLAIN] = STYLE_PLAIN,
        [DIFF_ROLE_HEADING] = STYLE_STRONG,
        [DIFF_ROLE_CHANGE] = row->change,
        [DIFF_ROLE_CONTEXT] = STYLE_FAINT,
    };
    pen_text(&row->pen, text, styles[role]);
}

/* The end of a long value is kept, since the user can scroll to it. */
static void draw_row(struct pen pen, const struct diff_row *row)
{
    enum { LINE_INDENT = 11, FIELD_INDENT = 25 };
    size_t room = size_less(pen.width, row->is_line ? LINE_INDENT : FIELD_INDENT);
    pen_blanks(&pen, 1);
    struct row_pen context = {pen, row->kind == DIFF_FIRST ? STYLE_PROBLEM : STYLE_GOOD};
    diff_lay_out_row(&(struct diff_layout){room, true, draw_piece, &context}, row);
}

/* The advice names an option of the command line, and no key of this view does the same. */
static void drop_advice(struct diff_row *row)
{
    size_t at = bytes_find(text_bytes(row->value), 0, BYTES("; try --"));
    row->value = text_slice(row->value, 0, at);
    row->changed_start = size_min(row->changed_start, at);
    row->changed_end = size_min(row->changed_end, at);
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_DIFF];
    const struct diff *diff = &state->diff;
    buffer_add_string(&frame->title, "Diff");
    if (state->shows_changes)
        buffer_format(&frame->remark, "- original, + changed message %lu",
                      (unsigned long)state->messages[0].number);
    else
        buffer_format(&frame->remark, "- message %lu, + message %lu%s",
                      (unsigned long)state->messages[0].number,
                      (unsigned long)state->messages[1].number,
                      state->is_with_other ? " of the other capture" : "");
    buffer_format(&frame->remark, ": %zu difference%s", diff->differences,
                  prose_plural(diff->differences));
    if (diff->folded > 0)
        buffer_format(&frame->remark, ", %zu folded", diff->folded);
    frame->extent = scroll_fit(&state->scroll, frame->area.height, diff->rows.count);
    for (size_t i = 0; i < frame->extent.shown; i++) {
        struct pen pen = pen_on(frame->area, i);
        pen.scrolled = state->scroll.left;
        struct diff_row row = diff->rows.items[frame->extent.first + i];
        if (!row.is_line && text_is(row.name, "Problem"))
            drop_advice(&row);
        draw_row(pen, &row);
    }
    if (diff->rows.count == 0)
        view_draw_empty(frame->area, "The messages are alike%s.",
                        diff->folded ? ", but for ids and times" : "");
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_DIFF];
    scroll_slide(&state->scroll, motion, state->diff.rows.count);
}

static void toggle_folded(struct browser *browser)
{
    struct state *state = browser->states[VIEW_DIFF];
    state->shows_all = !state->shows_all;
    compare(browser);
}

const struct action_group actions_diff = {
    "The diff",
    "diff",
    (const struct action[]){
        {"ids-and-times", "ids and times", "show or fold away ids and times", .run = toggle_folded},
        {0},
    },
};

const struct view view_diff = {
    .name = "diff",
    .bar = "ids-and-times scroll-right",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .open = open_diff,
    .reset = reset,
};
