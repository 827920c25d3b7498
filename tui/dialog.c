#include "tui/dialog.h"

#include "core/base/clock.h"
#include "tui/browser.h"
#include "tui/screen/key.h"
#include "tui/screen/pager.h"

enum { PREVIEW_PAUSE_MILLISECONDS = 400, REMARK_ROW_LIMIT = 3 };

static void complete(void *context, struct completions *completions)
{
    struct browser *browser = context;
    if (browser->dialog.question->complete)
        browser->dialog.question->complete(browser, completions);
}

static void check_line(struct browser *browser)
{
    struct dialog *dialog = &browser->dialog;
    const struct question *question = dialog->question;
    if (text_is(buffer_text(&dialog->checked), prompt_line()))
        return;
    dialog->checked.length = 0;
    buffer_add_string(&dialog->checked, prompt_line());
    dialog->fault.at = dialog->fault.length = 0;
    dialog->is_wrong = question->check && !question->check(browser, prompt_line(), &dialog->fault);
    dialog->preview_at = question->preview && !dialog->is_wrong
                             ? clock_milliseconds() + PREVIEW_PAUSE_MILLISECONDS
                             : 0;
}

void dialog_ask(struct browser *browser, const struct question *question,
                void (*answer)(struct browser *browser, const char *line))
{
    struct dialog *dialog = &browser->dialog;
    if (prompt_is_open() || browser->screen.width == 0) {
        browser_fail(browser, "this action needs an argument here");
        return;
    }
    dialog_free(dialog);
    dialog->question = question;
    dialog->answer = answer;
    if (question->initial)
        question->initial(browser, &dialog->initial);
    buffer_add_bytes(&dialog->checked, buffer_bytes(&dialog->initial));
    prompt_open(&(struct prompt_request){question->label, buffer_text(&dialog->initial), complete,
                                         browser});
}

void dialog_remark(struct browser *browser, const struct error *remark)
{
    buffer_add_string(&browser->dialog.remark, remark->message);
}

bool dialog_is_yes(const char *answer)
{
    return text_is_any_case(text_of(answer), "y") || text_is_any_case(text_of(answer), "yes");
}

/* The answer may ask another question, so this one is closed first. */
static void conclude(struct browser *browser, bool is_accepted)
{
    struct dialog dialog = browser->dialog;
    browser->dialog = (struct dialog){0};
    if (is_accepted)
        dialog.answer(browser, arena_copy(&browser->scratch, text_of(prompt_line())).at);
    else if (dialog.has_previewed)
        dialog.question->preview(browser, buffer_string(&dialog.initial));
    dialog_free(&dialog);
}

static void begin_edit(struct dialog *dialog, bool adds_text)
{
    if (adds_text && !dialog->is_edited && dialog->question->is_suggestion)
        prompt_clear();
    dialog->is_edited = true;
}

void dialog_key(struct browser *browser, int key)
{
    if (key == '\r' && browser->dialog.is_wrong)
        return;
    begin_edit(&browser->dialog, key_is_printable(key));
    enum prompt_state state = prompt_key(key);
    if (state == PROMPT_EDITING)
        check_line(browser);
    else
        conclude(browser, state == PROMPT_ACCEPTED);
}

void dialog_paste(struct browser *browser, struct text text)
{
    begin_edit(&browser->dialog, true);
    prompt_paste(text);
    check_line(browser);
}

bool dialog_has_preview_due(const struct dialog *dialog)
{
    return dialog->preview_at != 0;
}

bool dialog_poll(struct browser *browser)
{
    struct dialog *dialog = &browser->dialog;
    if (dialog->preview_at == 0 || clock_milliseconds() < dialog->preview_at ||
        typeahead_peek(&browser->typeahead))
        return false;
    dialog->preview_at = 0;
    dialog->has_previewed = true;
    dialog->question->preview(browser, prompt_line());
    return true;
}

static void draw_rows(struct area *above, struct text text, enum style style, size_t limit)
{
    struct area words = {.left = above->left + 1, .width = size_less(above->width, 1)};
    words.height = size_min(prose_draw(words, text, style), size_min(limit, above->height));
    above->height -= words.height;
    words.top = above->top + above->height;
    area_clear((struct area){words.top, above->left, words.height, above->width});
    prose_draw(words, text, style);
}

static void draw_remark(struct area *above, struct text text, enum style style)
{
    draw_rows(above, text, style, REMARK_ROW_LIMIT);
}

/* A rule separates it from the panes that it covers. */
static void draw_description(struct browser *browser, struct area *above)
{
    struct buffer text = {0};
    browser->dialog.question->describe(browser, prompt_line(), &text);
    draw_rows(above, buffer_text(&text), STYLE_PLAIN, above->height);
    buffer_free(&text);
    if (above->height == 0)
        return;
    struct pen rule = pen_on(*above, above->height - 1);
    pen_symbols(&rule, SYMBOL_RULE, above->width, STYLE_FAINT);
    above->height--;
}

void dialog_draw(struct browser *browser, struct area screen)
{
    const struct dialog *dialog = &browser->dialog;
    struct area above = area_take_rows(&screen, size_less(screen.height, 1));
    if (dialog->is_wrong)
        draw_remark(&above, text_of(dialog->fault.error.message), STYLE_PROBLEM);
    else if (dialog->remark.length > 0)
        draw_remark(&above, buffer_text(&dialog->remark), STYLE_WARNING);
    else if (dialog->question->describe)
        draw_description(browser, &above);
    else
        draw_remark(&above, text_of(dialog->question->hint), STYLE_FAINT);
    prompt_draw_completions(above);
    area_clear(screen);
    prompt_draw(screen, dialog->fault.at, dialog->is_wrong ? dialog->fault.length : 0);
}

void dialog_free(struct dialog *dialog)
{
    buffer_free(&dialog->initial);
    buffer_free(&dialog->checked);
    buffer_free(&dialog->remark);
    *dialog = (struct dialog){0};
}

void dialog_complete_from(struct browser *browser, struct completions *completions, size_t start,
                          void (*complete_rest)(struct browser *, struct completions *))
{
    struct text line = completions->line;
    completions->line = text_from(line, start);
    complete_rest(browser, completions);
    completions->start += start;
    completions->line = line;
}

void dialog_complete_path(struct browser *browser, struct completions *completions)
{
    (void)browser;
    completions_add_files(completions);
}
