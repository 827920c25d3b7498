#include "tui/screen/prompt.h"

#include <curses.h>
#include <stdio.h>
#include <sys/stat.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "core/text/safe.h"
#include "core/text/spelling.h"
#include "core/text/utf8.h"
#include "tui/screen/key.h"

enum { OFFER_ROW_LIMIT = 8 };

/* Curses' codes mean nothing to readline, so it gets the sequences that it knows. */
static const struct {
    int code;
    const char *sequence;
} sequences[] = {
    {KEY_UP, "\033[A"},   {KEY_DOWN, "\033[B"}, {KEY_RIGHT, "\033[C"}, {KEY_LEFT, "\033[D"},
    {KEY_HOME, "\033[H"}, {KEY_END, "\033[F"},  {KEY_DC, "\033[3~"},
};

struct history {
    const char *label;
    HISTORY_STATE state;
};

/* Readline's callbacks take no context. */
static struct {
    struct prompt_request request;
    enum prompt_state state;
    bool is_open;
    struct buffer accepted;
    struct buffer queue; /* of bytes for readline */
    size_t queue_at;
    struct completions completions;
    ARRAY(struct history) histories;
} prompt;

void completions_add(struct completions *completions, struct text word)
{
    if (text_starts_with_any_case(word, text_from(completions->line, completions->start)))
        ARRAY_PUSH(&completions->words, arena_copy(&completions->arena, word));
}

char *prompt_expand_path(const char *path)
{
    return tilde_expand(path);
}

void completions_add_files(struct completions *completions)
{
    const char *typed =
        arena_copy(&completions->arena, text_from(completions->line, completions->start)).at;
    char *path;
    for (int count = 0; (path = rl_filename_completion_function(typed, count)); count++) {
        struct stat status;
        char *expanded = prompt_expand_path(path);
        bool is_folder = stat(expanded, &status) == 0 && S_ISDIR(status.st_mode);
        completions_add(completions,
                        arena_format(&completions->arena, "%s%s", path, is_folder ? "/" : ""));
        free(expanded);
        free(path);
    }
}

static struct text shared_start(const struct completions *completions)
{
    struct text first = completions->words.items[0];
    size_t length = 0;
    while (length < first.length &&
           text_char(first, length) == text_char(*ARRAY_LAST(&completions->words), length))
        length++;
    while (length > 0 && utf8_is_continuation(text_char(first, length)))
        length--;
    return text_slice(first, 0, length);
}

/* Bound to Tab. Readline's own completion would print over the screen. */
static int complete(int count, int key)
{
    struct completions *completions = &prompt.completions;
    (void)count;
    (void)key;
    arena_reset(&completions->arena);
    completions->line = (struct text){rl_line_buffer, (size_t)rl_point};
    completions->start = 0;
    if (prompt.request.complete)
        prompt.request.complete(prompt.request.context, completions);
    if (completions->words.count == 0)
        return 0;
    completions->words.count = text_sort_unique(completions->words.items, completions->words.count);
    struct text shared = shared_start(completions);
    if (completions->words.count == 1 ||
        shared.length > completions->line.length - completions->start) {
        rl_delete_text((int)completions->start, rl_point);
        rl_point = (int)completions->start;
        rl_insert_text(arena_copy(&completions->arena, shared).at);
    }
    if (completions->words.count == 1)
        completions->words.count = 0;
    return 0;
}

static int has_queued(void)
{
    return prompt.queue_at < prompt.queue.length;
}

static int next_queued(FILE *stream)
{
    (void)stream;
    return has_queued() ? prompt.queue.at[prompt.queue_at++] : KEY_CONTROL('G');
}

static void draw_nothing(void)
{
}

void prompt_start(void)
{
    rl_readline_name = "mqpeek";
    rl_catch_signals = rl_catch_sigwinch = rl_change_environment = 0;
    rl_prep_term_function = NULL;
    rl_deprep_term_function = NULL;
    rl_instream = fopen("/dev/null", "r");
    rl_outstream = fopen("/dev/null", "w");
    rl_getc_function = next_queued;
    rl_input_available_hook = has_queued;
    rl_redisplay_function = draw_nothing;
    rl_initialize();
    rl_variable_bind("editing-mode", "emacs");
    rl_variable_bind("revert-all-at-newline", "on");
    rl_variable_bind("convert-meta", "off");
    rl_bind_key('\t', complete);
    rl_bind_key('\r', rl_newline);
    rl_bind_keyseq("\\e[3~", rl_delete);
}

static struct history *history_of(const char *label)
{
    ARRAY_EACH (history, &prompt.histories)
        if (strcmp(history->label, label) == 0)
            return history;
    ARRAY_PUSH(&prompt.histories, (struct history){.label = label});
    return ARRAY_LAST(&prompt.histories);
}

static void save_history(const char *label)
{
    HISTORY_STATE *state = history_get_history_state();
    history_of(label)->state = *state;
    free(state);
}

void prompt_remember(const char *label, const char *line)
{
    history_set_history_state(&history_of(label)->state);
    using_history();
    const HIST_ENTRY *last = previous_history();
    if (!last || strcmp(last->line, line) != 0)
        add_history(line);
    save_history(label);
}

/* Ctrl-D on an empty line gives NULL. */
static void take_line(char *line)
{
    if (prompt.state == PROMPT_EDITING)
        prompt.state = line ? PROMPT_ACCEPTED : PROMPT_CANCELLED;
    prompt.accepted.length = 0;
    buffer_add_text(&prompt.accepted, text_of(line));
    if (prompt.state == PROMPT_ACCEPTED && prompt.accepted.length > 0)
        add_history(line);
    free(line);
    rl_callback_handler_remove();
    save_history(prompt.request.label);
    prompt.is_open = false;
}

void prompt_open(const struct prompt_request *request)
{
    prompt.request = *request;
    prompt.state = PROMPT_EDITING;
    prompt.is_open = true;
    prompt.completions.words.count = 0;
    history_set_history_state(&history_of(request->label)->state);
    using_history();
    rl_callback_handler_install(request->label, take_line);
    prompt_paste(request->initial);
}

bool prompt_is_open(void)
{
    return prompt.is_open;
}

static void queue_key(int key)
{
    buffer_add_string(&prompt.queue, key & KEY_IS_META ? "\033" : "");
    if (!(key & KEY_IS_FUNCTION))
        utf8_add(&prompt.queue, (uint32_t)(key & ~KEY_IS_META));
    for (size_t i = 0; i < COUNT_OF(sequences); i++)
        if (key == (KEY_IS_FUNCTION | sequences[i].code))
            buffer_add_string(&prompt.queue, sequences[i].sequence);
}

/*
 * To cancel, end whatever readline is in the middle of, and let it finish a line that is dropped.
 */
enum prompt_state prompt_key(int key)
{
    prompt.queue.length = prompt.queue_at = 0;
    prompt.completions.words.count = 0;
    if (key == KEY_ESCAPE) {
        prompt.state = PROMPT_CANCELLED;
        rl_callback_sigcleanup();
        key = '\r';
    }
    queue_key(key);
    while (prompt.is_open && (has_queued() || rl_pending_input))
        rl_callback_read_char();
    return prompt.state;
}

void prompt_paste(struct text text)
{
    struct buffer string = {0};
    buffer_add_text(&string, text);
    rl_insert_text(buffer_string(&string));
    buffer_free(&string);
}

void prompt_clear(void)
{
    rl_replace_line("", 0);
}

const char *prompt_line(void)
{
    return prompt.is_open ? rl_line_buffer : buffer_string(&prompt.accepted);
}

void prompt_draw(struct area area, size_t fault_at, size_t fault_length)
{
    struct text label = text_of(rl_display_prompt);
    struct text line = {rl_line_buffer, (size_t)rl_end};
    struct pen pen =
        pen_on(area_take_columns(&area, size_min(1 + safe_width(label), area.width * 2 / 3)), 0);
    size_t cursor = safe_width(text_slice(line, 0, (size_t)rl_point));
    pen_blanks(&pen, 1);
    pen_text(&pen, label, STYLE_ACCENT);
    pen = pen_on(area, 0);
    pen.scrolled = size_less(cursor + 2, area.width);
    pen_text(&pen, text_slice(line, 0, fault_at), STYLE_PLAIN);
    pen_text(&pen, text_slice(line, fault_at, fault_length), STYLE_ESCAPE);
    pen_text(&pen, text_from(line, fault_at + fault_length), STYLE_PLAIN);
    screen_place_cursor(area.top, area.left + cursor - pen.scrolled);
}

/* Only the last part of a path is shown. */
static struct text offer_label(struct text word)
{
    for (size_t at = size_less(word.length, 1); at > 0; at--)
        if (text_char(word, at - 1) == '/')
            return text_from(word, at);
    return word;
}

void prompt_draw_completions(struct area area)
{
    const struct completions *completions = &prompt.completions;
    size_t width = 0;
    ARRAY_EACH (word, &completions->words)
        width = size_max(width, text_columns(offer_label(*word), area.width) + 2);
    if (width == 0 || area.height < 2)
        return;
    size_t across = size_max((area.width - 1) / width, 1);
    size_t rows = size_min((completions->words.count + across - 1) / across,
                           size_min(OFFER_ROW_LIMIT, area.height - 1));
    area_take_rows(&area, area.height - rows - 1);
    area_clear(area);
    struct pen rule = pen_on(area, 0);
    pen_symbols(&rule, SYMBOL_RULE, 1, STYLE_FAINT);
    pen_format(&rule, STYLE_FAINT, " %zu choices%s ", completions->words.count,
               completions->words.count > rows * across ? "; type more to see the rest" : "");
    pen_symbols(&rule, SYMBOL_RULE, area.width, STYLE_FAINT);
    for (size_t i = 0; i < size_min(completions->words.count, rows * across); i++) {
        struct pen pen = pen_on(area, 1 + i % rows);
        pen_blanks(&pen, 1 + i / rows * width);
        pen_text(&pen, offer_label(completions->words.items[i]), STYLE_PLAIN);
    }
}
