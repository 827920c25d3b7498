#include "core/rules/lexer.h"

#include "core/rules/notes.h"
#include "core/text/spelling.h"
#include "core/text/utf8.h"

/* Takes the next line that is neither blank nor a comment. Its number is then `next_line`. */
static bool take_line(struct rules_lexer *lexer, struct text *line)
{
    do {
        if (lexer->next_line == lexer->lines->count)
            return false;
        *line = lexer->lines->items[lexer->next_line++];
    } while (line->length == 0 || text_char(*line, 0) == '*');
    if (utf8_count(*line) > RULES_PORTABLE_WIDTH)
        rules_advise(lexer->table,
                     (struct rules_place){(uint32_t)lexer->next_line, RULES_PORTABLE_WIDTH + 1},
                     "some platforms read only %d characters of a line; continue it with +",
                     RULES_PORTABLE_WIDTH);
    return true;
}

bool lexer_next_entry(struct rules_lexer *lexer)
{
    struct buffer *joined = &lexer->table->arena.draft;
    struct rules_place sign_place = {0};
    struct text line;
    char sign = '+';
    lexer->pieces.count = lexer->at = 0;
    while (sign && take_line(lexer, &line)) {
        uint32_t number = (uint32_t)lexer->next_line;
        size_t indent = sign == '+' ? line_indent(line) : 0;
        sign = text_last(line);
        if (sign != '+' && sign != '-')
            sign = '\0';
        sign_place = (struct rules_place){number, (uint32_t)utf8_count(line)};
        line.length -= sign != '\0';
        ARRAY_PUSH(&lexer->pieces,
                   (struct entry_piece){joined->length, {number, (uint32_t)indent + 1}});
        buffer_add_text(joined, text_from(line, indent));
    }
    lexer->entry = arena_finish(&lexer->table->arena, 0);
    if (sign && lexer->pieces.count > 0)
        return rules_refuse(lexer->table, sign_place,
                            "the last character continues the entry, but no line follows");
    return lexer->pieces.count > 0;
}

struct rules_place lexer_place(const struct rules_lexer *lexer)
{
    const struct entry_piece *piece = ARRAY_LAST(&lexer->pieces);
    while (piece->offset > lexer->at)
        piece--;
    struct text before = text_slice(lexer->entry, piece->offset, lexer->at - piece->offset);
    return (struct rules_place){piece->place.line,
                                piece->place.column + (uint32_t)utf8_count(before)};
}

static char peek(const struct rules_lexer *lexer)
{
    return text_char(lexer->entry, lexer->at);
}

/* An entry has a NUL after it and none in it, so these may use the string functions. */
static void skip_any(struct rules_lexer *lexer, const char *characters)
{
    lexer->at += strspn(lexer->entry.at + lexer->at, characters);
}

static struct text take_until(struct rules_lexer *lexer, const char *stops)
{
    size_t start = lexer->at;
    lexer->at += strcspn(lexer->entry.at + start, stops);
    return text_slice(lexer->entry, start, lexer->at - start);
}

bool lexer_has_item(struct rules_lexer *lexer)
{
    skip_any(lexer, " ,");
    return lexer->at < lexer->entry.length;
}

/* The first line of the input of runmqdlq -u is a password, so it is never quoted. */
static bool refuse_keyword(struct rules_lexer *lexer, struct text word, struct rules_place place)
{
    struct error error;
    struct spelling spelling = {.word = word};
    for (size_t id = 0; peek(lexer) == '(' && id < KEYWORD_COUNT; id++)
        spelling_offer(&spelling, text_of(keywords[id].name));
    struct text shown = rules_excerpt(lexer->table, word);
    if (text_char(word, 0) == '*')
        error_format(&error, "a comment must have a line of its own, with * in column 1");
    else if (place.line == 1)
        error_format(&error, "a keyword is expected (the first line is not quoted, since it may "
                             "be a password for runmqdlq -u)");
    else if (word.length == 0)
        error_format(&error, "a keyword is expected before %c", peek(lexer));
    else
        error_format(&error, "there is no keyword %.*s", TEXT_ARGS(shown));
    spelling_add_hint(&spelling, &error);
    return rules_refuse(lexer->table, place, "%s", error.message);
}

/* Inside quotes, two quotes stand for one. */
static bool take_quoted(struct rules_lexer *lexer, struct written_item *item)
{
    struct arena *arena = &lexer->table->arena;
    bool is_closed = false;
    while (peek(lexer) == '\'') {
        if (is_closed)
            buffer_add_byte(&arena->draft, '\'');
        lexer->at++;
        buffer_add_text(&arena->draft, take_until(lexer, "'"));
        is_closed = peek(lexer) == '\'';
        lexer->at += is_closed;
    }
    item->value = arena_finish(arena, 0);
    return is_closed || rules_refuse(lexer->table, item->value_place, "the quote is not closed");
}

static bool take_value(struct rules_lexer *lexer, struct written_item *item)
{
    const char *name = keywords[item->keyword].name;
    skip_any(lexer, " ");
    item->value_place = lexer_place(lexer);
    item->is_quoted = peek(lexer) == '\'';
    if (!item->is_quoted)
        item->value = take_until(lexer, " ()");
    else if (!take_quoted(lexer, item))
        return false;
    skip_any(lexer, " ");
    if (peek(lexer) != ')')
        return rules_refuse(lexer->table, lexer_place(lexer), "a ) must end the value of %s%s",
                            name,
                            item->is_quoted || !peek(lexer)
                                ? ""
                                : "; a value with blanks or parentheses needs single quotes");
    lexer->at++;
    return item->value.length > 0 ||
           rules_refuse(lexer->table, item->value_place,
                        "%s needs a value; a blank one is written ' '", name);
}

bool lexer_take_item(struct rules_lexer *lexer, struct written_item *item)
{
    item->place = lexer_place(lexer);
    struct text word = take_until(lexer, " ,()");
    skip_any(lexer, " ");
    item->keyword = keyword_named(word);
    if (item->keyword == KEYWORD_COUNT ||
        (item->place.line == 1 && peek(lexer) != '(' && word.at == lexer->entry.at))
        return refuse_keyword(lexer, word, item->place);
    if (peek(lexer) != '(')
        return rules_refuse(lexer->table, item->place, "%s needs a value in parentheses",
                            keywords[item->keyword].name);
    lexer->at++;
    if (!take_value(lexer, item))
        return false;
    return !peek(lexer) || peek(lexer) == ' ' || peek(lexer) == ',' ||
           rules_refuse(lexer->table, lexer_place(lexer), "a blank or a comma must follow )");
}

void lexer_free(struct rules_lexer *lexer)
{
    ARRAY_FREE(&lexer->pieces);
}
