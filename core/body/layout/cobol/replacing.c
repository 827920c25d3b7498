/* Enterprise COBOL Language Reference, "Comparison and replacement rules". */
#include "core/body/layout/cobol/replacing.h"

enum { OPERAND_TOKEN_LIMIT = 1000 };

/* The unit that is compared. Colons, parentheses and quotes divide a word into several. */
struct token {
    struct cobol_word word;
    bool is_joined; /* no blank is before it */
};

typedef ARRAY(struct token) token_array;

/* Some of the operands' tokens. */
struct operand {
    size_t first, count;
};

struct replacement {
    enum { MATCH_WHOLE, MATCH_LEADING, MATCH_TRAILING } match;
    struct operand old, new;
};

struct replacer {
    struct builder *builder;
    size_t line;
    token_array operands;
    ARRAY(struct replacement) replacements;
    word_array *out;
    struct buffer text;     /* of the word that is being joined */
    struct cobol_word word; /* its line */
};

static size_t token_length(struct text text)
{
    if (text.at[0] == '\'' || text.at[0] == '"') {
        size_t end = text_find_char(text, 1, text.at[0]);
        return end == NOT_FOUND ? text.length : end + 1;
    }
    size_t length = 0;
    while (length < text.length && !strchr(":()'\"", text.at[length]))
        length++;
    return size_max(length, 1);
}

static void add_tokens(token_array *tokens, struct cobol_word word)
{
    struct text rest = word.text;
    bool is_joined = false;
    do {
        word.text = text_slice(rest, 0, rest.length > 0 ? token_length(rest) : 0);
        rest = text_from(rest, word.text.length);
        ARRAY_PUSH(tokens, (struct token){word, is_joined});
        is_joined = true;
    } while (rest.length > 0);
}

static bool take_ending(struct text *text, struct text ending)
{
    bool is_there = text_ends_with(*text, ending);
    text->length -= is_there ? ending.length : 0;
    return is_there;
}

/* ==any words==, which may hold periods. */
static bool take_pseudo_text(struct cobol_cursor *cursor, token_array *tokens)
{
    for (size_t opening = strlen("=="); cursor->word < cursor->end; opening = 0) {
        struct cobol_word word = *cursor->word++;
        bool has_period = word.text.length == 0;
        word.text = text_from(word.text, opening);
        bool is_last = take_ending(&word.text, TEXT("=="));
        has_period |= is_last && take_ending(&word.text, TEXT("."));
        if (word.text.length > 0)
            add_tokens(tokens, word);
        if (has_period)
            add_tokens(tokens, (struct cobol_word){.text = TEXT(""), .line = word.line});
        if (is_last)
            return true;
    }
    return false;
}

static bool at_word(const struct cobol_cursor *cursor)
{
    return cursor->word < cursor->end && cursor->word->text.length > 0;
}

static bool take_operand(struct replacer *replacer, struct cobol_cursor *cursor,
                         struct operand *operand)
{
    token_array *tokens = &replacer->operands;
    operand->first = tokens->count;
    if (!at_word(cursor))
        return false;
    if (!text_starts_with(cursor->word->text, TEXT("==")))
        add_tokens(tokens, *cursor->word++);
    else if (!take_pseudo_text(cursor, tokens))
        return false;
    operand->count = tokens->count - operand->first;
    return true;
}

static bool read_replacements(struct replacer *replacer, struct cobol_cursor *cursor)
{
    do {
        struct replacement each = {.match = cobol_accept(cursor, "LEADING")    ? MATCH_LEADING
                                            : cobol_accept(cursor, "TRAILING") ? MATCH_TRAILING
                                                                               : MATCH_WHOLE};
        if (!take_operand(replacer, cursor, &each.old) || !cobol_accept(cursor, "BY") ||
            !take_operand(replacer, cursor, &each.new) || each.old.count == 0 ||
            (each.match != MATCH_WHOLE && (each.old.count > 1 || each.new.count > 1)))
            return FAIL_AT(replacer->builder, replacer->line,
                           "REPLACING is not written like ==OLD== BY ==NEW==");
        if (replacer->operands.count > OPERAND_TOKEN_LIMIT)
            return FAIL_AT(replacer->builder, replacer->line, "REPLACING has more than %d words",
                           OPERAND_TOKEN_LIMIT);
        ARRAY_PUSH(&replacer->replacements, each);
    } while (at_word(cursor));
    return true;
}

static void end_word(struct replacer *replacer)
{
    if (replacer->text.length == 0)
        return;
    replacer->word.text = arena_copy(replacer->builder->arena, buffer_text(&replacer->text));
    ARRAY_PUSH(replacer->out, replacer->word);
    replacer->text.length = 0;
}

static void emit(struct replacer *replacer, struct token token)
{
    builder_spend(replacer->builder, replacer->line, token.word.text.length + sizeof token.word);
    if (!token.is_joined || token.word.text.length == 0)
        end_word(replacer);
    if (token.word.text.length == 0)
        ARRAY_PUSH(replacer->out, token.word);
    replacer->word.line = token.word.line;
    buffer_add_text(&replacer->text, token.word.text);
}

/* The new text takes the place of `old`, so it is joined to what `old` was joined to. */
static void emit_new(struct replacer *replacer, struct operand new, struct token old)
{
    if (!old.is_joined)
        end_word(replacer);
    for (size_t i = 0; i < new.count; i++) {
        struct token token = replacer->operands.items[new.first + i];
        token.is_joined |= i == 0;
        token.word.line = old.word.line;
        emit(replacer, token);
    }
}

static bool replace_part(struct replacer *replacer, const struct replacement *replacement,
                         struct token token)
{
    struct text old = replacer->operands.items[replacement->old.first].word.text;
    struct text whole = token.word.text;
    size_t at = replacement->match == MATCH_LEADING ? 0 : size_less(whole.length, old.length);
    if (old.length == 0 || !text_equal_any_case(text_slice(whole, at, old.length), old))
        return false;
    token.word.text = text_slice(whole, 0, at);
    if (at > 0)
        emit(replacer, token);
    token.is_joined |= at > 0;
    emit_new(replacer, replacement->new, token);
    buffer_add_text(&replacer->text, text_from(whole, at + old.length));
    return true;
}

/* Returns how many tokens it replaced. A period with a note is never replaced. */
static size_t replace(struct replacer *replacer, const struct replacement *replacement,
                      const struct token *tokens, size_t count)
{
    const struct token *old = replacer->operands.items + replacement->old.first;
    if (replacement->match != MATCH_WHOLE)
        return replace_part(replacer, replacement, tokens[0]);
    for (size_t i = 0; i < replacement->old.count; i++)
        if (i == count || tokens[i].word.note ||
            !text_equal_any_case(tokens[i].word.text, old[i].word.text))
            return 0;
    emit_new(replacer, replacement->new, tokens[0]);
    return replacement->old.count;
}

static void replace_all(struct replacer *replacer, size_t start)
{
    token_array tokens = {0};
    for (size_t i = start; i < replacer->out->count; i++)
        add_tokens(&tokens, replacer->out->items[i]);
    replacer->out->count = start;
    for (size_t at = 0; at < tokens.count && !replacer->builder->has_failed;) {
        size_t used = 0;
        for (size_t i = 0; used == 0 && i < replacer->replacements.count; i++)
            used = replace(replacer, &replacer->replacements.items[i], &tokens.items[at],
                           tokens.count - at);
        if (used == 0)
            emit(replacer, tokens.items[at]);
        else
            builder_spend(replacer->builder, replacer->line, used * sizeof(struct cobol_word));
        at += size_max(used, 1);
    }
    end_word(replacer);
    ARRAY_FREE(&tokens);
}

bool cobol_replace(struct builder *builder, struct cobol_cursor *cursor, word_array *words,
                   size_t start)
{
    struct replacer replacer = {builder, cursor->word[-1].line, .out = words};
    if (read_replacements(&replacer, cursor))
        replace_all(&replacer, start);
    ARRAY_FREE(&replacer.operands);
    ARRAY_FREE(&replacer.replacements);
    buffer_free(&replacer.text);
    return !builder->has_failed;
}
