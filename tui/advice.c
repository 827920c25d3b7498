#include "tui/advice.h"

/* In `words`, each name in braces is an action, and stands for its key. */
static const struct rewrite {
    const char *advice, *words;
    bool takes_clause; /* it also replaces what follows, up to a semicolon or the line's end */
} rewrites[] = {
    {"try --ccsid ", "{ccsid} previews, {change} repairs", true},
    {"try --encoding ", "{ccsid} previews, {change} repairs", true},
    {"--ccsid to read it", "{ccsid} to read it", false},
    {"try --ccsid", "try {ccsid}", false},
    {"name it with --with", "press {match} to open one", true},
    {"--rules FILE", "press {rules} to load one", false},
    {"--include DIR", "include=DIR", false},
    {"use --each", "use {each} with", false},
    {"rows of --each", "the rows that {each} lists", false},
    {"and mqpeek show prints", "and the tree shows", false},
    {"--join", "{join}", false},
    {"--body-file replaces the body", "{edit-body} edits a text body", false},
    {"put --set ", "use {change} with ", false},
    {"--redact blanks", "redact= blanks", false},
    {"--to removal", "the format removal", false},
    {"--to dmpmqmsg has", "the format dmpmqmsg has", false},
    {": -o DIR", "", false},
};

static void add_words(struct buffer *out, struct browser *browser, struct text words)
{
    while (words.length > 0) {
        buffer_add_text(out, text_take(&words, '{'));
        if (words.length > 0)
            buffer_add_string(
                out,
                browser_key(browser, arena_copy(&browser->scratch, text_take(&words, '}')).at));
    }
}

static struct text rewritten(struct browser *browser, struct text text,
                             const struct rewrite *rewrite)
{
    struct text advice = text_of(rewrite->advice);
    struct buffer out = {0};
    size_t at = bytes_find(text_bytes(text), 0, text_bytes(advice));
    if (at == NOT_FOUND)
        return text;
    for (; at != NOT_FOUND; at = bytes_find(text_bytes(text), 0, text_bytes(advice))) {
        buffer_add_text(&out, text_slice(text, 0, at));
        add_words(&out, browser, text_of(rewrite->words));
        text = text_from(text, at + advice.length);
        if (rewrite->takes_clause)
            text = text_from(text, text_before(text_before(text, '\n'), ';').length);
    }
    buffer_add_text(&out, text);
    text = arena_copy(&browser->scratch, buffer_text(&out));
    buffer_free(&out);
    return text;
}

struct text advice_with_keys(struct browser *browser, struct text text)
{
    for (size_t i = 0; i < COUNT_OF(rewrites); i++)
        text = rewritten(browser, text, &rewrites[i]);
    return text;
}

void advice_warn(struct browser *browser, struct text lines)
{
    struct text text = advice_with_keys(browser, text_trimmed(lines));
    if (text.length > 0)
        browser_fail(browser, "%.*s", TEXT_ARGS(text));
}
