/* Searching, and stepping through hits and problems, within a message and on to the next. */
#include <wctype.h>

#include "core/text/utf8.h"
#include "tui/advice.h"
#include "tui/draw.h"
#include "tui/task.h"

/* The pane grows when it gets the focus, so the hit is placed using its new size. */
static void show_text_place(struct browser *browser, struct current_message *current, size_t offset)
{
    struct pager *pager = current_pager(current);
    panes_show(&browser->panes, VIEW_BODY);
    panes_arrange(&browser->panes, browser->panes.whole);
    struct area area = draw_inner_area(browser, VIEW_BODY);
    pager->width = size_less(area.width, !browser->panes.is_zoomed);
    pager->height = area.height;
    pager_show(pager, offset);
}

static bool show_next_place(struct browser *browser, int direction)
{
    struct current_message *current = browser_current(browser);
    const struct hit_place *place =
        current ? search_state_next_place(&browser->search, current, direction) : NULL;
    if (!place)
        return false;
    if (place->kind == HIT_IN_NODE) {
        current_select(current, place->at);
        panes_show(&browser->panes, VIEW_TREE);
    } else if (place->kind == HIT_IN_TEXT) {
        show_text_place(browser, current, place->at);
    } else {
        current_select_byte(current, place->at);
        panes_show(&browser->panes, VIEW_BYTES);
    }
    return true;
}

/* Moves to the finder's next row. If that row is not known yet, the jump is tried again later. */
static enum finding go_to_next_row(struct browser *browser, struct pending_jump jump)
{
    size_t row = message_list_cursor(browser->list);
    enum finding finding = finder_next_row(jump.finder, browser->list, jump.direction, &row);
    message_list_go_to_row(browser->list, row);
    if (finding == FINDING_NOT_YET)
        browser->pending_jump = jump;
    if (finding == FINDING_ROW_AFTER_WRAP && jump.finder->found.count > 1)
        browser_say(browser, "Continued from the %s.", jump.direction > 0 ? "top" : "bottom");
    return finding;
}

static void report_no_hit(struct browser *browser)
{
    struct search_state *search = &browser->search;
    bool is_filtered_out = search->finder.found.count > 0;
    struct buffer cause = {0};
    search_explain(search->compiled, &cause);
    if (cause.length > 0 && !is_filtered_out)
        browser_fail(browser, "%.*s", TEXT_ARGS(text_trimmed(buffer_text(&cause))));
    else
        browser_fail_move(browser, "'%s' is in no %s", buffer_string(&search->pattern),
                          is_filtered_out ? "listed message" : "message");
    buffer_free(&cause);
}

static void step_to_hit(struct browser *browser, int direction)
{
    struct search_state *search = &browser->search;
    if (!search->compiled) {
        browser_fail(browser, "there is no search yet: %s starts one",
                     browser_key(browser, "search"));
        return;
    }
    if (show_next_place(browser, direction))
        return;
    enum finding finding =
        go_to_next_row(browser, (struct pending_jump){step_to_hit, direction, &search->finder});
    if (finding == FINDING_NONE) {
        report_no_hit(browser);
    } else if (finding != FINDING_NOT_YET) {
        search->place = NOT_FOUND;
        show_next_place(browser, direction);
    }
}

static bool has_capital(struct text text)
{
    for (size_t at = 0; at < text.length; at += utf8_at(text, at).length)
        if (iswupper((wint_t)utf8_at(text, at).code))
            return true;
    return false;
}

static void search_for(struct browser *browser, enum search_kind kind, const char *pattern)
{
    struct error error;
    bool ignores_case = !browser->prefers[PREFER_MATCH_CASE] && !has_capital(text_of(pattern));
    browser->is_marking = false;
    if (!*pattern) {
        search_state_clear(&browser->search);
    } else if (search_state_set(&browser->search, kind, text_of(pattern), ignores_case, &error)) {
        search_state_start(&browser->search, browser->list);
        step_to_hit(browser, 1);
    } else {
        browser_fail(browser, "%s", error.message);
    }
}

static void search_text(struct browser *browser, const char *pattern)
{
    search_for(browser, SEARCH_TEXT, pattern);
}

static void search_regex(struct browser *browser, const char *pattern)
{
    search_for(browser, SEARCH_REGEX, pattern);
}

static void search_hex(struct browser *browser, const char *pattern)
{
    search_for(browser, SEARCH_HEX, pattern);
}

static void next_hit(struct browser *browser)
{
    step_to_hit(browser, 1);
}

static void previous_hit(struct browser *browser)
{
    step_to_hit(browser, -1);
}

/* The cursor stops at a bad field, and skips the line that repeats it at the end of the tree. */
static bool is_stop(const struct outline *outline, const struct node *node)
{
    if (node->kind != NODE_PROBLEM || node->depth > 0)
        return node->kind == NODE_PROBLEM;
    ARRAY_EACH (field, &outline->nodes)
        if (field->depth > 0 && field->kind == NODE_PROBLEM &&
            field->range.offset == node->range.offset)
            return false;
    return true;
}

/* Selects the first problem from that node on, going in that direction. */
static bool show_problem(struct browser *browser, size_t from, int direction)
{
    struct current_message *current = browser_current(browser);
    for (size_t at = from; at < current->outline.nodes.count; at += (size_t)direction) {
        const struct node *node = &current->outline.nodes.items[at];
        if (is_stop(&current->outline, node)) {
            current_select(current, at);
            panes_show(&browser->panes,
                       browser->panes.focus == VIEW_BYTES ? VIEW_BYTES : VIEW_TREE);
            struct text value = node->depth ? node->value : advice_with_keys(browser, node->value);
            browser_fail(browser, "%.*s %.*s %.*s", TEXT_ARGS(node->name), TEXT_ARGS(value),
                         TEXT_ARGS(node->meaning));
            return true;
        }
    }
    return false;
}

static void step_to_problem(struct browser *browser, int direction)
{
    const struct current_message *current = browser_current(browser);
    if (!current ||
        show_problem(browser, current_node_index(current) + (size_t)direction, direction))
        return;
    enum finding finding = go_to_next_row(
        browser, (struct pending_jump){step_to_problem, direction, &browser->damage});
    if (finding == FINDING_NONE)
        browser_say(browser, "No listed message has a problem.");
    else if (finding != FINDING_NOT_YET)
        show_problem(browser, direction > 0 ? 0 : browser_current(browser)->outline.nodes.count - 1,
                     direction);
}

static void next_problem(struct browser *browser)
{
    step_to_problem(browser, 1);
}

static void previous_problem(struct browser *browser)
{
    step_to_problem(browser, -1);
}

static const struct job *search_job(const struct browser *browser)
{
    return &browser->search.finder.job;
}

static void start_search(struct browser *browser)
{
    search_state_start(&browser->search, browser->list);
}

static void poll_search(struct browser *browser)
{
    finder_poll(&browser->search.finder);
    job_take_notices(&browser->search.finder.job, &browser->log);
}

static void stop_search(struct browser *browser)
{
    finder_stop(&browser->search.finder);
}

static void cancel_search(struct browser *browser)
{
    search_state_clear(&browser->search);
    browser_say(browser, "The search is cancelled.");
}

const struct task task_search = {
    "searching",
    search_job,
    start_search,
    poll_search,
    stop_search,
    cancel_search,
    .cancel_scope = "browse",
};

static const struct job *damage_job(const struct browser *browser)
{
    return &browser->damage.job;
}

/* Nobody is waiting for this count, so it starts only after the list has been read. */
static void poll_damage(struct browser *browser)
{
    const struct query *query = message_list_query(browser->list);
    const struct job *work = message_list_work(browser->list);
    if (!browser->damage.is_started && query->capture && (!work || job_reads_stream(work))) {
        struct decode_options options = browser->options;
        struct selector_error fault;
        options.strict = false;
        struct selection *selection = message_list_selection(browser->list, TEXT(""), &fault.error);
        selection_add_selector(selection, TEXT("Message.Problems > 0"), &options, &fault);
        finder_start(&browser->damage, *query, selection);
    }
    finder_poll(&browser->damage);
}

static void reset_damage(struct browser *browser)
{
    finder_stop(&browser->damage);
}

const struct task task_damage = {
    .job = damage_job, .start = reset_damage, .poll = poll_damage, .stop = reset_damage};

static bool is_jumping(const struct browser *browser)
{
    return browser->pending_jump.step || message_list_is_jumping(browser->list);
}

static const struct job *jump_job(const struct browser *browser)
{
    const struct pending_jump *jump = &browser->pending_jump;
    if (jump->step && jump->finder && job_is_running(&jump->finder->job))
        return &jump->finder->job;
    return is_jumping(browser) ? message_list_work(browser->list) : NULL;
}

static void poll_jump(struct browser *browser)
{
    struct pending_jump jump = browser->pending_jump;
    browser->pending_jump.step = NULL;
    if (jump.step)
        jump.step(browser, jump.direction);
}

static void stop_jump(struct browser *browser)
{
    browser->pending_jump.step = NULL;
    message_list_go_to(browser->list, 0);
}

static void cancel_jump(struct browser *browser)
{
    if (browser->pending_jump.step == step_to_hit)
        cancel_search(browser);
    else
        browser_say(browser, "The jump is cancelled.");
    stop_jump(browser);
}

const struct task task_jump = {
    "searching",
    jump_job,
    .poll = poll_jump,
    .stop = stop_jump,
    .cancel = cancel_jump,
    .cancel_scope = "global",
    .blocks_keys = is_jumping,
};

#define EMPTY_HINT "Empty clears the search."

const struct action_group actions_searching = {
    "Finding",
    "browse",
    (const struct action[]){
        {"search", "search", "find text or an id, in any code page", .run_with = search_text,
         .argument = "TEXT",
         ASKS("Search: ", "Text or an id, in any header, property or body. " EMPTY_HINT),
         .needs_message = true},
        {"search-regex", "regex", "find a regular expression", .run_with = search_regex,
         .argument = "RE", ASKS("Regex: ", "A PCRE2 expression, such as ORD-[0-9]+. " EMPTY_HINT),
         .needs_message = true},
        {"search-hex", "find bytes", "find bytes", .run_with = search_hex, .argument = "BYTES",
         ASKS("Hex: ", "Bytes in hex, such as C1C2C3."), .needs_message = true},
        {"next-hit", "next hit", "go to the next hit, in any message", .run = next_hit,
         .needs_message = true},
        {"previous-hit", "previous hit", "go to the previous hit", .run = previous_hit,
         .needs_message = true},
        {"next-problem", "problem", "go to the next problem, in any message", .run = next_problem,
         .needs_message = true},
        {"previous-problem", "problem back", "go to the previous problem", .run = previous_problem,
         .needs_message = true},
        {0},
    },
};
