/* Enterprise COBOL Language Reference, "Reference format" and "Separators". */
#include "core/body/layout/cobol/words.h"

#include "core/text/utf8.h"

enum { INDICATOR_COLUMN = 7, LAST_COLUMN = 72 };

/* Lines that only shape the compiler's listing. */
static const char *const listing_words[] = {"EJECT", "SKIP1", "SKIP2", "SKIP3", "TITLE", "*CBL"};

struct margins {
    bool left;  /* columns 1 to 7 hold sequence numbers and indicators */
    bool right; /* columns from 73 hold remarks */
};

struct code {
    struct text text;
    bool continues; /* the line before */
};

size_t cobol_level(struct text word)
{
    size_t level;
    return word.length <= 2 && size_from_text(word, &level) ? level : 0;
}

bool cobol_is_qualifier(const struct cobol_word *word)
{
    return text_is_any_case(word->text, "OF") || text_is_any_case(word->text, "IN");
}

static struct text first_word(struct text text)
{
    return text_before(text_before(text_trimmed(text), ' '), '.');
}

/* A number that another number follows is a sequence number, not a level number. */
static bool starts_entry(struct text text)
{
    struct text level = first_word(text);
    struct text next = first_word(text_from(text_trimmed(text), level.length));
    return cobol_level(level) > 0 && cobol_level(next) == 0 && text_char(next, 0) != '*';
}

/* A title may start with "Copy of", but a COPY statement has one name and then a keyword. */
static bool starts_copy(struct text text)
{
    static const char *const keywords[] = {"", "OF", "IN", "REPLACING", "SUPPRESS"};
    text = text_trimmed(text);
    if (!text_is_any_case(text_take_word(&text), "COPY"))
        return false;
    struct text name = text_take_word(&text), next = text_take_word(&text);
    return text_is_among(next, keywords, COUNT_OF(keywords)) || text_last(name) == '.';
}

static struct text before_remark(struct text text)
{
    char quote = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!quote && text_starts_with(text_from(text, i), TEXT("*>")))
            return text_slice(text, 0, i);
        if (text.at[i] == quote)
            quote = 0;
        else if (!quote && (text.at[i] == '"' || text.at[i] == '\''))
            quote = text.at[i];
    }
    return text;
}

static struct code code_of(struct text line, struct margins margins)
{
    int indicator = margins.left ? ascii_upper(line_column(line, INDICATOR_COLUMN)) : ' ';
    struct text text = before_remark(line_columns(line, margins.left ? INDICATOR_COLUMN + 1 : 1,
                                                  margins.right ? LAST_COLUMN : SIZE_MAX));
    char first = text_char(text_trimmed(text), 0);
    bool is_comment = strchr("*/D", indicator) || first == '*' ||
                      text_is_among(first_word(text), listing_words, COUNT_OF(listing_words));
    return (struct code){is_comment ? TEXT("") : text, indicator == '-'};
}

static bool ends_entry(struct code code)
{
    struct text text = text_unpadded(code.text);
    return text_last(text) == '.';
}

/* Finds the first line that `starts` accepts, which shows whether the source has margins. */
static size_t find_first(const line_array *lines, bool (*starts)(struct text),
                         struct margins *margins)
{
    for (size_t i = 0; i < lines->count; i++) {
        struct text line = lines->items[i];
        bool is_free = line_indent(line) < INDICATOR_COLUMN && starts(line);
        if (is_free || starts(code_of(line, (struct margins){true, false}).text)) {
            *margins = (struct margins){!is_free, !is_free};
            return i;
        }
    }
    return NOT_FOUND;
}

/* A copied member may hold only clauses, or have placeholders for its level numbers. */
static bool starts_with_word(struct text text)
{
    char first = text_char(text_trimmed(text), 0);
    return first == ':' || ascii_is_letter(first);
}

static size_t find_first_entry(const line_array *lines, struct margins *margins)
{
    *margins = (struct margins){true, true};
    size_t word = find_first(lines, starts_with_word, margins);
    size_t copy = find_first(lines, starts_copy, margins);
    struct margins of_copy = *margins;
    size_t first = size_min(copy, find_first(lines, starts_entry, margins));
    if (first == copy && !of_copy.left)
        *margins = of_copy;
    return first == NOT_FOUND ? word : first;
}

static bool runs_past_margin(const line_array *lines)
{
    ARRAY_EACH (line, lines)
        if (ends_entry(code_of(*line, (struct margins){true, false})) &&
            !ends_entry(code_of(*line, (struct margins){true, true})))
            return true;
    return false;
}

bool cobol_detect(const line_array *lines)
{
    struct margins margins;
    return find_first(lines, starts_entry, &margins) != NOT_FOUND ||
           find_first(lines, starts_copy, &margins) != NOT_FOUND;
}

static bool starts_process(struct text text)
{
    return text_is_any_case(first_word(text), "PROCESS");
}

struct cobol_options cobol_options_of(const line_array *lines)
{
    struct cobol_options options = {0};
    struct margins margins;
    size_t end = size_min(find_first_entry(lines, &margins), lines->count);
    for (size_t i = find_first(lines, starts_process, &margins); i < end; i++) {
        struct text rest = text_trimmed(code_of(lines->items[i], margins).text);
        while (rest.length > 0) {
            for (struct text list = text_take_word(&rest); list.length > 0;) {
                struct text option = first_word(text_take(&list, ','));
                options.comp_is_binary |= text_is_any_case(option, "COMPASBIN");
                options.synchronizes |= text_is_any_case(option, "SYNC");
            }
        }
    }
    return options;
}

struct splitter {
    struct builder *builder;
    word_array *words;
    struct buffer word; /* open until a separator, as the next line may continue it */
    size_t line;
    char quote;
};

/* A period, comma or semicolon is a separator only at the end of a word. */
static void end_word(struct splitter *splitter)
{
    struct text text = buffer_text(&splitter->word);
    char last = text_last(text);
    text.length -= last == '.' || last == ',' || last == ';';
    if (text.length > 0)
        ARRAY_PUSH(splitter->words, (struct cobol_word){arena_copy(splitter->builder->arena, text),
                                                        splitter->line, NULL});
    if (last == '.')
        ARRAY_PUSH(splitter->words, (struct cobol_word){TEXT(""), splitter->line, NULL});
    splitter->word.length = 0;
}

static void split_text(struct splitter *splitter, struct text text, size_t line)
{
    for (size_t i = 0; i < text.length; i++) {
        char c = text.at[i];
        if (c == ' ' && !splitter->quote) {
            if (line_indent(text_from(text, i)) == text.length - i)
                return;
            end_word(splitter);
            i += line_indent(text_from(text, i)) - 1;
            continue;
        }
        if (splitter->word.length == 0)
            splitter->line = line;
        if (c == splitter->quote)
            splitter->quote = 0;
        else if (!splitter->quote && (c == '"' || c == '\''))
            splitter->quote = c;
        buffer_add_byte(&splitter->word, (uint8_t)c);
    }
}

static bool refuse_open_literal(const struct splitter *splitter)
{
    return FAIL_AT(splitter->builder, splitter->line, "a literal is not closed");
}

/* A continued literal runs to the margin, and resumes after the next line's first quote. */
static bool split_line(struct splitter *splitter, struct code code, size_t line)
{
    struct text text = text_from(code.text, line_indent(code.text));
    if (text.length == 0)
        return true;
    if (splitter->quote && (!code.continues || text.at[0] != splitter->quote))
        return refuse_open_literal(splitter);
    if (!code.continues)
        end_word(splitter);
    split_text(splitter, text_from(text, splitter->quote != 0), line);
    if (splitter->quote)
        buffer_add_repeated(&splitter->word, ' ',
                            size_less(LAST_COLUMN - INDICATOR_COLUMN, utf8_count(code.text)));
    return true;
}

static bool split_lines(struct splitter *splitter, const struct member *member, size_t first,
                        struct margins margins)
{
    for (size_t i = first; i < member->lines.count; i++) {
        struct text line = member->lines.items[i];
        struct code code = code_of(line, margins);
        size_t number = member->line_base + i + 1;
        if (text_is_any_case(first_word(code.text), "PROCEDURE")) {
            end_word(splitter);
            ARRAY_PUSH(splitter->words, (struct cobol_word){TEXT("PROCEDURE"), number, NULL});
            break;
        }
        if (margins.left && !strchr(" -*/Dd", line_column(line, INDICATOR_COLUMN)) &&
            text_char(text_trimmed(line), 0) != '*')
            return FAIL_AT(splitter->builder, number,
                           "the text starts before column 8, unlike that of line %zu", first + 1);
        if (!split_line(splitter, code, number))
            return false;
    }
    if (splitter->quote)
        return refuse_open_literal(splitter);
    end_word(splitter);
    return true;
}

bool cobol_words_read(struct builder *builder, const struct member *member, word_array *words)
{
    struct margins margins;
    size_t first = find_first_entry(&member->lines, &margins);
    margins.right = margins.right && !runs_past_margin(&member->lines);
    /* A copied member may start in the middle of an entry, so none of it is left out. */
    if (member->line_base > 0)
        first = 0;
    struct splitter splitter = {.builder = builder, .words = words};
    bool is_split = split_lines(&splitter, member, first, margins);
    buffer_free(&splitter.word);
    return is_split;
}
