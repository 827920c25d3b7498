/* Enterprise COBOL Language Reference, "Data description entry". */
#include "core/body/layout/cobol/entry.h"

#include "core/base/decimal.h"
#include "core/base/hex.h"

/* COMPUTATIONAL is looked up as COMP. */
static const struct usage usages[] = {
    {"DISPLAY", ITEM_ZONED, 0}, {"COMP", ITEM_BINARY, 0},
    {"COMP-1", ITEM_FLOAT, 4},  {"COMP-2", ITEM_FLOAT, 8},
    {"COMP-3", ITEM_PACKED, 0}, {"COMP-4", ITEM_BINARY, 0},
    {"COMP-5", ITEM_BINARY, 0}, {"PACKED-DECIMAL", ITEM_PACKED, 0},
    {"BINARY", ITEM_BINARY, 0}, {"INDEX", ITEM_BINARY, 4},
    {"NATIONAL", ITEM_TEXT, 0}, {"DISPLAY-1", ITEM_TEXT, 0},
    {"POINTER", ITEM_BYTES, 4}, {"PROCEDURE-POINTER", ITEM_BYTES, 8},
    {"COMP-6", ITEM_GROUP, 0},  {"FUNCTION-POINTER", ITEM_BYTES, 4},
    {"COMP-X", ITEM_GROUP, 0},
};

static const struct {
    const char *spellings[3];
    struct literal literal;
} figuratives[] = {
    {{"SPACE", "SPACES"}, {{" ", 1}, false, true}},
    {{"ZERO", "ZEROS", "ZEROES"}, {{"0", 1}, false, true}},
    {{"QUOTE", "QUOTES"}, {{"\"", 1}, false, true}},
    {{"LOW-VALUE", "LOW-VALUES"}, {{"\0", 1}, true, true}},
    {{"HIGH-VALUE", "HIGH-VALUES"}, {{"\xFF", 1}, true, true}},
};

struct parser {
    struct builder *builder;
    const struct cobol_word *word; /* never moves past the period */
    struct cobol_entry *entry;
};

struct clause {
    const char *word;
    bool (*parse)(struct parser *parser); /* what follows the word; NULL where nothing does */
};

static const struct clause *clause_of(struct text word);

static struct text take(struct parser *parser)
{
    return parser->word->text.length > 0 ? parser->word++->text : TEXT("");
}

static bool accept(struct parser *parser, const char *word)
{
    bool is_there = text_is_any_case(parser->word->text, word);
    parser->word += is_there;
    return is_there;
}

static bool expected(const struct parser *parser, const char *what)
{
    struct text found = parser->word->text.length > 0 ? parser->word->text : TEXT("the period");
    return FAIL_AT(parser->builder, parser->word->line, "expected %s, not %.*s", what,
                   TEXT_ARGS(found));
}

static const struct usage *usage_of(struct text word)
{
    const struct text in_full = TEXT("COMPUTATIONAL");
    bool is_long = text_starts_with_any_case(word, in_full);
    for (size_t i = 0; i < COUNT_OF(usages); i++) {
        const char *name = usages[i].name;
        if (!is_long ? text_is_any_case(word, name)
                     : strncmp(name, "COMP", 4) == 0 &&
                           text_is_any_case(text_from(word, in_full.length), name + 4))
            return &usages[i];
    }
    return NULL;
}

static bool at_name(const struct parser *parser)
{
    struct text word = parser->word->text;
    return word.length > 0 && !decimal_is_valid(word) && !clause_of(word) && !usage_of(word);
}

static bool parse_usage(struct parser *parser)
{
    accept(parser, "IS");
    const struct cobol_word *word = parser->word;
    parser->entry->usage = usage_of(take(parser));
    return (parser->entry->usage && parser->entry->usage->kind != ITEM_GROUP) ||
           FAIL_AT(parser->builder, word->line, "USAGE %s is not supported", word->text.at);
}

static bool parse_picture(struct parser *parser)
{
    accept(parser, "IS");
    parser->entry->picture = take(parser);
    /* "X (5)" is not COBOL, but compilers have let it pass. */
    if (text_char(parser->word->text, 0) == '(')
        parser->entry->picture = arena_format(parser->builder->arena, "%s%s",
                                              parser->entry->picture.at, take(parser).at);
    return parser->entry->picture.length > 0 || expected(parser, "a picture");
}

static bool parse_redefines(struct parser *parser)
{
    parser->entry->redefines = take(parser);
    return parser->entry->redefines.length > 0 || expected(parser, "a name");
}

static bool parse_sign(struct parser *parser)
{
    accept(parser, "IS");
    bool leads = accept(parser, "LEADING");
    if (!leads && !accept(parser, "TRAILING"))
        return expected(parser, "LEADING or TRAILING");
    if (accept(parser, "SEPARATE"))
        parser->entry->sign = leads ? SIGN_LEADING_SEPARATE : SIGN_TRAILING_SEPARATE;
    else
        parser->entry->sign = leads ? SIGN_LEADING : SIGN_TRAILING;
    accept(parser, "CHARACTER");
    return true;
}

/* The word SIGN may be left out. */
static bool parse_bare_sign(struct parser *parser)
{
    parser->word--;
    return parse_sign(parser);
}

static bool take_count(struct parser *parser)
{
    if (!size_from_text(parser->word->text, &parser->entry->occurs))
        return expected(parser, "a number of occurrences");
    parser->word++;
    return true;
}

static bool parse_occurs(struct parser *parser)
{
    if (!take_count(parser) || (accept(parser, "TO") && !take_count(parser)))
        return false;
    accept(parser, "TIMES");
    return parser->entry->occurs > 0 ||
           FAIL_AT(parser->builder, parser->entry->line, "a table must have room for an element");
}

static bool parse_depending(struct parser *parser)
{
    accept(parser, "ON");
    if (!at_name(parser))
        return expected(parser, "a name");
    parser->entry->counter = parser->word++;
    while (cobol_is_qualifier(parser->word)) {
        parser->word++;
        if (take(parser).length == 0)
            return expected(parser, "a name");
    }
    return true;
}

/* Keys and indexes take no room in the record. */
static bool skip_names(struct parser *parser)
{
    accept(parser, "KEY");
    accept(parser, "IS");
    while (at_name(parser))
        parser->word++;
    return true;
}

static bool parse_synchronized(struct parser *parser)
{
    if (!accept(parser, "LEFT"))
        accept(parser, "RIGHT");
    return parser->entry->is_synchronized = true;
}

static bool parse_justified(struct parser *parser)
{
    accept(parser, "RIGHT");
    return true;
}

static bool parse_blank(struct parser *parser)
{
    accept(parser, "WHEN");
    take(parser);
    return parser->entry->is_blank_when_zero = true;
}

/* 'IT''S', X'C1' or N'A': `open` is the place of the first quote. */
static struct literal unquoted(struct text word, size_t open, struct arena *arena)
{
    struct text inner = text_slice(word, open + 1, size_less(word.length, open + 2));
    bool is_hex = open > 0 && ascii_upper(word.at[open - 1]) == 'X';
    size_t start = arena->draft.length;
    if (is_hex)
        hex_decode(&arena->draft, inner);
    for (size_t i = 0; !is_hex && i < inner.length; i += inner.at[i] == word.at[open] ? 2 : 1)
        buffer_add_byte(&arena->draft, (uint8_t)inner.at[i]);
    return (struct literal){arena_finish(arena, start), is_hex, false};
}

static bool accept_figurative(struct parser *parser, struct literal *literal)
{
    for (size_t i = 0; i < COUNT_OF(figuratives); i++) {
        const char *const *spellings = figuratives[i].spellings;
        for (size_t k = 0; k < COUNT_OF(figuratives[i].spellings) && spellings[k]; k++) {
            if (accept(parser, spellings[k])) {
                *literal = figuratives[i].literal;
                return true;
            }
        }
    }
    return false;
}

static bool take_literal(struct parser *parser, struct literal *literal)
{
    bool is_all = accept(parser, "ALL");
    if (accept_figurative(parser, literal))
        return true;
    if (parser->word->text.length == 0)
        return expected(parser, "a value");
    struct text word = take(parser);
    size_t open = strcspn(word.at, "'\"");
    *literal = open < word.length ? unquoted(word, open, parser->builder->arena)
                                  : (struct literal){.text = word};
    literal->is_filler = is_all;
    return true;
}

/* Not a name: that would be the next entry's, after a period that was left out. */
static bool at_literal(struct parser *parser)
{
    struct parser ahead = *parser;
    struct literal literal;
    struct text word = parser->word->text;
    return decimal_is_valid(word) || strpbrk(word.at, "'\"") || accept(&ahead, "ALL") ||
           accept_figurative(&ahead, &literal);
}

static bool parse_conditions(struct parser *parser)
{
    struct condition **end = &parser->entry->conditions;
    do {
        struct condition *condition = arena_new(parser->builder->arena, 1, sizeof *condition);
        condition->name = parser->entry->name;
        if (!take_literal(parser, &condition->low))
            return false;
        condition->high = condition->low;
        if ((accept(parser, "THRU") || accept(parser, "THROUGH")) &&
            !take_literal(parser, &condition->high))
            return false;
        *end = condition;
        end = &condition->next;
    } while (at_literal(parser));
    return true;
}

static bool parse_value(struct parser *parser)
{
    struct literal initial;
    if (!accept(parser, "IS"))
        accept(parser, "ARE");
    return parser->entry->level == LEVEL_CONDITION ? parse_conditions(parser)
                                                   : take_literal(parser, &initial);
}

/* "WHEN SET TO FALSE IS 'N'" names no value. */
static bool parse_false(struct parser *parser)
{
    struct literal unnamed;
    accept(parser, "IS");
    return take_literal(parser, &unnamed);
}

static const struct clause clauses[] = {
    {"PIC", parse_picture},
    {"PICTURE", parse_picture},
    {"USAGE", parse_usage},
    {"VALUE", parse_value},
    {"VALUES", parse_value},
    {"REDEFINES", parse_redefines},
    {"OCCURS", parse_occurs},
    {"DEPENDING", parse_depending},
    {"ASCENDING", skip_names},
    {"DESCENDING", skip_names},
    {"INDEXED", skip_names},
    {"SIGN", parse_sign},
    {"LEADING", parse_bare_sign},
    {"TRAILING", parse_bare_sign},
    {"SYNC", parse_synchronized},
    {"SYNCHRONIZED", parse_synchronized},
    {"JUST", parse_justified},
    {"JUSTIFIED", parse_justified},
    {"BLANK", parse_blank},
    {"FALSE", parse_false},
    {"WHEN", NULL},
    {"SET", NULL},
    {"TO", NULL},
    {"IS", NULL},
    {"GLOBAL", NULL},
    {"EXTERNAL", NULL},
    {"VOLATILE", NULL},
};

static const struct clause *clause_of(struct text word)
{
    for (size_t i = 0; i < COUNT_OF(clauses); i++)
        if (text_is_any_case(word, clauses[i].word))
            return &clauses[i];
    return NULL;
}

static bool parse_clause(struct parser *parser)
{
    const struct cobol_word *word = parser->word;
    if (usage_of(word->text))
        return parse_usage(parser);
    const struct clause *clause = clause_of(take(parser));
    if (clause)
        return !clause->parse || clause->parse(parser);
    if (cobol_level(word->text) > 0)
        return FAIL_AT(parser->builder, word[-1].line, "the entry lacks its period");
    return FAIL_AT(parser->builder, word->line, "the clause %s is not supported", word->text.at);
}

bool cobol_entry_parse(struct builder *builder, const struct cobol_word *words,
                       struct cobol_entry *entry)
{
    struct parser parser = {builder, words, entry};
    *entry = (struct cobol_entry){.level = cobol_level(words->text), .line = words->line};
    const struct cobol_word *end = words;
    while (end->text.length > 0)
        end++;
    if (end->note)
        entry->note = *end->note;
    if (entry->note.missing)
        return FAIL_AT(builder, end->line, "%s", entry->note.missing);
    if (accept(&parser, "EXEC") || accept(&parser, "REPLACE"))
        return FAIL_AT(builder, entry->line, "%s is not supported: put the text in its place",
                       words->text.at);
    if (entry->level == 0)
        return expected(&parser, "a level number");
    parser.word++;
    /* A DDS field may have a name that is reserved in COBOL. */
    if (!accept(&parser, "FILLER") && (at_name(&parser) || entry->note.field))
        entry->name = take(&parser);
    while (parser.word->text.length > 0 && entry->level != LEVEL_RENAMES)
        if (!parse_clause(&parser))
            return false;
    return true;
}
