/* The inquiry pane: the MQINQMP call, its result, and the matching properties. */
#include "core/base/hex.h"
#include "core/property/report.h"
#include "tui/browser.h"

enum {
    ALL_PANELS_WIDTH = 120,
    IMPO_COLUMN_WIDTH = 34,
    WHY_ROWS = 2,
    WHY_ROW_LIMIT = 4,
    BYTES_SHOWN = 128
};

struct state {
    const struct inquiry_state *inquiry; /* as last drawn */

    bool shows_log;
    struct scroll matches, panel;
    bool is_panel_moved; /* by the user, since the last call */
    size_t calls_seen;
};

static void turn_panel(struct browser *browser)
{
    struct state *state = browser->states[VIEW_INQUIRY];
    state->shows_log = !state->shows_log;
    state->is_panel_moved = false;
}

/* Returns the settings that are not the default, as the console spells them. */
static struct text changed_settings(const struct inquiry_state *inquiry, struct arena *arena)
{
    const struct application *application = &inquiry->handle.application;
    struct call settings = inquiry->call;
    settings.name = TEXT("%");
    settings.options = 0;
    settings.assigned = 0;
    settings.type = console_inquiry(&inquiry->handle, &inquiry->call).type;
    call_format(&arena->draft, &settings);
    if (application->ccsid != CCSID_UTF8)
        buffer_format(&arena->draft, " CSAPL=%d", (int)application->ccsid);
    if (application->keeps_variables)
        buffer_add_string(&arena->draft, " keep=on");
    struct text words = arena_finish(arena, 0);
    text_take_word(&words);
    text_take_word(&words);
    return words;
}

/* Draws the switches and the keys. Settings get a row of their own, so that the keys stay. */
static void draw_set_up(struct browser *browser, struct area *area,
                        const struct inquiry_state *inquiry, bool has_focus)
{
    struct pen pen = pen_on(area_take_rows(area, 1), 0);
    for (size_t i = 0; i < SWITCH_COUNT; i++) {
        bool is_on = inquiry->call.options & (int32_t)call_switches[i].option;
        pen_format(&pen, is_on ? STYLE_ACCENT : STYLE_PLAIN, "[%c]%s ", is_on ? 'x' : ' ',
                   constant_find("MQIMPO", call_switches[i].option)->rpg_name);
    }
    if (has_focus)
        pen_format(&pen, STYLE_FAINT, " %s type  %s buffer  %s CCSID  %s set  %s delete",
                   browser_key(browser, "call-type"), browser_key(browser, "value-length"),
                   browser_key(browser, "call-ccsid"), browser_key(browser, "set"),
                   browser_key(browser, "delete"));
    struct text settings = changed_settings(inquiry, &browser->scratch);
    pen = pen_on(area_take_rows(area, settings.length > 0), 0);
    pen_text(&pen, settings, STYLE_ACCENT);
}

static enum style style_of(enum property_completion cc)
{
    return cc == CC_OK ? STYLE_GOOD : cc == CC_WARNING ? STYLE_WARNING : STYLE_PROBLEM;
}

static void draw_codes(struct pen pen, const struct console_result *result, struct arena *arena)
{
    if (verb_inquires(result->call.verb))
        impo_add_options(&arena->draft, result->before.options, "+", NAMING_RPG);
    else
        call_format(&arena->draft, &result->call);
    pen_text(&pen, arena_finish(arena, 0), STYLE_STRONG);
    pen_blanks(&pen, 2);
    report_codes(&arena->draft, result);
    pen_text(&pen, arena_finish(arena, 0), style_of(result->cc));
    if (!result->reply.has_bytes || result->reply.value_bytes.length == 0)
        return;
    hex_encode(&arena->draft, bytes_slice(result->reply.value_bytes, 0, BYTES_SHOWN));
    pen_format(&pen, STYLE_FAINT, "  bytes %s", arena_finish(arena, 0).at);
}

static void draw_result(struct browser *browser, struct area area,
                        const struct inquiry_state *inquiry)
{
    struct arena *arena = &browser->scratch;
    if (!inquiry->has_result) {
        prose_draw(area,
                   arena_format(arena,
                                "No call yet. %s calls MQINQMP with IPINQF, then %s with IPINQN, "
                                "and %s with IPINQC. %s changes the name.",
                                browser_key(browser, "first"), browser_key(browser, "next"),
                                browser_key(browser, "current"), browser_key(browser, "name")),
                   STYLE_FAINT);
        return;
    }
    draw_codes(pen_on(area_take_rows(&area, 1), 0), &inquiry->result, arena);
    report_property(&arena->draft, &inquiry->result);
    struct pen pen = pen_on(area_take_rows(&area, arena->draft.length > 0), 0);
    pen_text(&pen, arena_finish(arena, 0), STYLE_STRONG);
    const struct call *last = &inquiry->result.call;
    struct text why = inquiry->result.why;
    if (verb_inquires(last->verb) && !text_equal(last->name, inquiry->call.name))
        why = arena_format(arena, "%s starts on the new name. That call was for %.*s",
                           browser_key(browser, "first"), TEXT_ARGS(last->name));
    prose_draw(area, why, STYLE_PLAIN);
}

/* The height is steady from call to call, but grows for a long explanation. */
static size_t result_height(const struct inquiry_state *inquiry, struct area area, bool is_wide)
{
    size_t needed = 0;
    area.height = 0; /* Nothing is drawn, so this only counts rows. */
    if (inquiry->has_result)
        needed = 1 + inquiry->result.reply.is_described +
                 size_min(prose_draw(area, inquiry->result.why, STYLE_PLAIN), WHY_ROW_LIMIT);
    return size_max(needed, 2 + WHY_ROWS - is_wide);
}

static void draw_heading(struct area *area, struct text title)
{
    struct pen pen = pen_on(area_take_rows(area, 1), 0);
    pen_text(&pen, title, STYLE_FAINT);
    pen_blanks(&pen, 1);
    pen_symbols(&pen, SYMBOL_RULE, size_less(pen_room(&pen), 1), STYLE_FAINT);
    area->width = size_less(area->width, 1);
}

static void draw_match(struct pen pen, const struct handle_match *match, bool is_current,
                       struct arena *arena)
{
    pen_symbols(&pen, SYMBOL_POINTER, is_current, STYLE_ACCENT);
    pen_move_to(&pen, 2);
    pen_text(&pen, match->name, is_current ? STYLE_ACCENT : STYLE_NAME);
    pen_move_to(&pen, size_max(pen.at + 1, size_min(pen.width / 2, 20)));
    pen_string(&pen, match->is_pair ? "pair " : "", STYLE_FAINT);
    struct value value = match->value;
    if (value.type == TYPE_BYTES)
        value.bytes = bytes_slice(value.bytes, 0, BYTES_SHOWN);
    pen_text(&pen, value_as_text(value, arena), STYLE_PLAIN);
}

/* If the property under the cursor is deleted, an extra row shows where it was. */
static void draw_matches(struct state *state, struct area area, struct arena *arena)
{
    static const char *const remarks[] = {[CURSOR_UNSET] = ", no cursor",
                                          [CURSOR_ON] = "",
                                          [CURSOR_UNDELIVERED] = ", not delivered",
                                          [CURSOR_ON_DELETED] = ""};
    const struct handle_listing *list = &state->inquiry->matches;
    bool has_gap = list->cursor == CURSOR_ON_DELETED;
    size_t count = list->matches.count;
    draw_heading(&area, arena_format(arena, "%zu match%s%s", count, count == 1 ? "" : "es",
                                     remarks[list->cursor]));
    state->matches.cursor = list->cursor == CURSOR_UNSET ? 0 : list->at;
    struct extent extent = scroll_fit(&state->matches, area.height, count + has_gap);
    for (size_t i = 0; i < extent.shown; i++) {
        size_t at = extent.first + i;
        struct pen pen = pen_on(area, i);
        if (has_gap && at == list->at) {
            pen_symbols(&pen, SYMBOL_POINTER, 1, STYLE_ACCENT);
            pen_string(&pen, " (deleted)", STYLE_WARNING);
        } else {
            const struct handle_match *match =
                &list->matches.items[at - (has_gap && at > list->at)];
            draw_match(pen, match, match == inquiry_state_current(state->inquiry), arena);
        }
    }
}

/* If the rows do not all fit, they are shown from `first` until the user scrolls them. */
static struct extent fit_panel(struct state *state, bool is_scrolled, size_t height, size_t total,
                               size_t first)
{
    struct scroll fixed = {0};
    struct scroll *scroll = is_scrolled ? &state->panel : &fixed;
    scroll->slides = true;
    if (!is_scrolled || !state->is_panel_moved)
        scroll->top = scroll->cursor = size_min(first, size_less(total, height));
    return scroll_fit(scroll, height, total);
}

/* If the fields do not all fit, the output fields come first. */
static const struct impo_field *impo_field_at(size_t index, bool puts_outputs_first)
{
    for (int wants_output = 1; puts_outputs_first && wants_output >= 0; wants_output--)
        for (const struct impo_field *field = impo_fields; field < impo_fields + IMPO_FIELD_COUNT;
             field++)
            if ((strcmp(field->use, "output") == 0) == wants_output && index-- == 0)
                return field;
    return &impo_fields[index];
}

static void draw_impo(struct browser *browser, struct area area)
{
    struct state *state = browser->states[VIEW_INQUIRY];
    const struct inquiry_state *inquiry = state->inquiry;
    struct arena *arena = &browser->scratch;
    bool is_after = inquiry->has_result && verb_inquires(inquiry->result.call.verb);
    struct mqimpo before =
        is_after ? inquiry->result.before : console_inquiry(&inquiry->handle, &inquiry->call).impo;
    const struct mqimpo *after = is_after ? &inquiry->result.after : &before;
    draw_heading(&area, is_after ? TEXT("MQIMPO after the call, * changed") : TEXT("MQIMPO"));
    size_t columns =
        area.width >= 2 * IMPO_COLUMN_WIDTH - 4 && area.height < IMPO_FIELD_COUNT ? 2 : 1;
    struct extent extent =
        fit_panel(state, !state->shows_log, area.height * columns, IMPO_FIELD_COUNT, 0);
    for (size_t i = 0; i < extent.shown; i++) {
        const struct impo_field *field =
            impo_field_at(extent.first + i, extent.shown < IMPO_FIELD_COUNT);
        bool is_changed = impo_differs(&before, after, field);
        struct area column = {area.top, area.left + i / area.height * area.width / columns,
                              area.height, area.width / columns};
        struct pen pen = pen_on(column, i % area.height);
        bool is_rpg = browser->prefers[PREFER_RPG_NAMES] || column.width < IMPO_COLUMN_WIDTH + 4;
        pen_string(&pen, is_changed ? "* " : "  ", STYLE_ACCENT);
        pen_cell(&pen, text_of(is_rpg ? field->rpg_name : field->name), is_rpg ? 13 : 23,
                 STYLE_PLAIN);
        impo_format(&arena->draft, after, field, NAMING_RPG);
        pen_text(&pen, arena_finish(arena, 0), is_changed ? STYLE_ACCENT : STYLE_PLAIN);
    }
}

static void draw_log(struct state *state, struct area area)
{
    draw_heading(&area, TEXT("Calls"));
    struct extent extent =
        fit_panel(state, state->shows_log, area.height, state->inquiry->log.count, SIZE_MAX);
    for (size_t i = 0; i < extent.shown; i++) {
        const struct log_entry *entry = &state->inquiry->log.items[extent.first + i];
        struct pen pen = pen_on(area, i);
        size_t room = size_less(area.width, text_columns(entry->outcome, area.width / 2) + 1);
        pen_cell(&pen, entry->call, size_min(room, size_max(text_columns(entry->call, room), 12)),
                 STYLE_PLAIN);
        pen_blanks(&pen, 1);
        pen_text(&pen, entry->outcome, entry->cc == CC_OK ? STYLE_NAME : style_of(entry->cc));
    }
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_INQUIRY];
    const struct inquiry_state *inquiry = browser_inquiry(browser);
    struct area area = frame->area;
    state->inquiry = inquiry;
    bool has_all = area.width >= ALL_PANELS_WIDTH;
    state->is_panel_moved &= state->calls_seen == inquiry->log.count;
    state->calls_seen = inquiry->log.count;
    buffer_format(&frame->title, "Inquire %.*s", TEXT_ARGS(inquiry->call.name));
    if (inquiry->handle.is_changed)
        buffer_format(&frame->remark, "the handle differs from the file; %s resets it",
                      browser_key(browser, "reset"));
    area_take_columns(&area, 1);
    draw_set_up(browser, &area, inquiry, frame->has_focus);
    draw_result(browser, area_take_rows(&area, result_height(inquiry, area, has_all)), inquiry);
    size_t quarter = area.width / 4;
    draw_matches(state, area_take_columns(&area, has_all ? quarter + 4 : 2 * quarter),
                 &browser->scratch);
    if (has_all || !state->shows_log)
        draw_impo(browser, area_take_columns(&area, has_all ? 2 * quarter + 2 : area.width));
    if (has_all || state->shows_log)
        draw_log(state, area);
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_INQUIRY];
    if (motion.unit == BY_COLUMN) {
        turn_panel(browser);
        return;
    }
    scroll_slide(&state->panel, motion,
                 state->shows_log ? browser->inquiry.log.count : IMPO_FIELD_COUNT);
    state->is_panel_moved = true;
}

static void value(struct browser *browser, struct buffer *out)
{
    const struct handle_match *match = inquiry_state_current(browser_inquiry(browser));
    if (match)
        value_format(out, match->value);
}

static void reset(struct browser *browser)
{
    inquiry_state_free(&browser->inquiry);
}

const struct view view_inquiry = {
    .name = "inquiry",
    .bar = "first next current name convert-type convert-value query-length source call-type "
           "value-length "
           "name-length call-ccsid call-encoding app-ccsid keep-variables set delete reset log",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .value = value,
    .reset = reset,
};
