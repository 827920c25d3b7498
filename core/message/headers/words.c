#include "core/message/headers/words.h"

static size_t word_end(struct text line, size_t from)
{
    return size_min(text_find_char(line, from, ' '), line.length);
}

static void set_fault(struct word *word, enum word_fault fault, size_t at)
{
    word->fault = fault;
    word->fault_at = at;
}

static void read_plain(struct text line, struct word *word)
{
    word->end = word_end(line, word->start);
    word->text = text_slice(line, word->start, word->end - word->start);
    size_t quote = text_find_char(word->text, 0, '"');
    if (quote != NOT_FOUND)
        set_fault(word, WORD_STRAY_QUOTE, word->start + quote);
}

static void read_quoted(struct text line, struct word *word, struct buffer *out)
{
    size_t at = word->start + 1;
    for (;;) {
        size_t quote = text_find_char(line, at, '"');
        if (quote == NOT_FOUND) {
            word->end = size_max(text_unpadded(line).length, at);
            buffer_add_text(out, text_slice(line, at, word->end - at));
            set_fault(word, WORD_UNCLOSED, word->start);
            return;
        }
        buffer_add_text(out, text_slice(line, at, quote - at));
        at = quote + 1;
        if (text_char(line, at) != '"')
            break;
        buffer_add_byte(out, '"');
        at++;
    }
    word->end = word_end(line, at);
    buffer_add_text(out, text_slice(line, at, word->end - at));
    if (word->end > at)
        set_fault(word, WORD_TEXT_AFTER_QUOTE, at);
}

bool words_next(struct text line, size_t *at, struct arena *arena, struct word *word)
{
    while (text_char(line, *at) == ' ')
        ++*at;
    if (*at >= line.length)
        return false;
    *word = (struct word){.start = *at, .quoted = text_char(line, *at) == '"'};
    if (word->quoted) {
        size_t start = arena->draft.length;
        read_quoted(line, word, &arena->draft);
        word->text = arena_finish(arena, start);
    } else {
        read_plain(line, word);
    }
    *at = word->end;
    return true;
}

const char *word_fault_text(enum word_fault fault)
{
    static const char *const texts[] = {
        [WORD_UNCLOSED] = "a quote is never closed",
        [WORD_STRAY_QUOTE] = "an unquoted word has a quote in it",
        [WORD_TEXT_AFTER_QUOTE] = "no blank follows a closing quote",
    };
    return texts[fault];
}

void words_quote(struct buffer *out, struct text text)
{
    if (text.length > 0 && !text_has_char(text, ' ') && !text_has_char(text, '"'))
        buffer_add_text(out, text);
    else
        buffer_add_quoted(out, text, '"');
}
