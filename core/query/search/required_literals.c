/* Only common syntax is understood. Any other could change the meaning, and gives no literals. */
#include "core/query/search/required_literals.h"

#include "core/base/memory.h"
#include "core/text/utf8.h"

enum { UNKNOWN = 0 }; /* as the length of a piece of syntax */

static size_t span_of(struct text text, size_t from, const char *characters)
{
    size_t end = from;
    while (ascii_is_one_of(text_char(text, end), characters))
        end++;
    return end - from;
}

static size_t escape_length(struct text rest)
{
    char c = text_char(rest, 1);
    bool is_sign = c >= ' ' && c <= '~' && !ascii_is_letter(c) && !ascii_is_digit(c);
    return is_sign || ascii_is_one_of(c, "dDwWsShHvVRbBAzZnrt") ? 2 : UNKNOWN;
}

/* As [:alpha:], inside a class. */
static size_t named_class_length(struct text rest)
{
    size_t end = 2 + span_of(rest, 2, "^abcdefghijklmnopqrstuvwxyz");
    bool is_named = text_char(rest, 1) == ':' && text_starts_with(text_from(rest, end), TEXT(":]"));
    return is_named ? end + 2 : UNKNOWN;
}

static size_t class_length(struct text rest)
{
    size_t at = text_char(rest, 1) == '^' ? 2 : 1;
    do { /* a "]" that comes first is a member */
        char c = text_char(rest, at);
        size_t length = c == '\\'  ? escape_length(text_from(rest, at))
                        : c == '[' ? named_class_length(text_from(rest, at))
                                   : 1;
        if (length == UNKNOWN || at >= rest.length)
            return UNKNOWN;
        at += length;
    } while (text_char(rest, at) != ']');
    return at + 1;
}

/* Of what opens a group that is matched like any other text; or else UNKNOWN. */
static size_t plain_opening_length(struct text rest)
{
    if (text_starts_with(rest, TEXT("(?:")))
        return strlen("(?:");
    return ascii_is_one_of(text_char(rest, 1), "?*") ? UNKNOWN : 1;
}

static size_t syntax_length(struct text rest)
{
    switch (text_char(rest, 0)) {
    case '\\':
        return escape_length(rest);
    case '[':
        return class_length(rest);
    case '(': /* a lookaround, or a group that is named, atomic or renumbered */
        return text_char(rest, 1) == '?' && ascii_is_one_of(text_char(rest, 2), "=!<>|") ? 3
                                                                                         : UNKNOWN;
    case '{':
        return 1 + span_of(rest, 1, "0123456789, \t");
    default:
        return 1;
    }
}

/* Takes plain characters off `*rest`, and gives them without one that a quantifier governs. */
static struct text take_run(struct text *rest)
{
    size_t length = 0;
    while (length < rest->length && !ascii_is_one_of(text_char(*rest, length), "\\^$.|[()*+?{}"))
        length++;
    struct text run = text_slice(*rest, 0, length);
    *rest = text_from(*rest, length);
    if (run.length > 0 && ascii_is_one_of(text_char(*rest, 0), "*+?{"))
        while (--run.length > 0 && utf8_is_continuation(run.at[run.length]))
            continue;
    return run;
}

static size_t shortest_text(const struct required_literals *literals)
{
    size_t shortest = literals->count > 0 ? SIZE_MAX : 0;
    for (size_t i = 0; i < literals->count; i++)
        shortest = size_min(shortest, literals->texts[i].length);
    return shortest;
}

/* Beyond a few letters, a longer text is worth less than having fewer. */
static void keep_better(struct required_literals *best, const struct required_literals *other)
{
    enum { RARE_LENGTH = 6 };
    size_t length = shortest_text(other);
    size_t best_length = shortest_text(best);
    bool are_rare = size_min(length, best_length) >= RARE_LENGTH;
    if (are_rare && other->count != best->count ? other->count < best->count : length > best_length)
        *best = *other;
}

struct parser {
    struct text rest;
    bool has_unknown_syntax;
};

static struct required_literals take_branches(struct parser *parser);

/* Takes what is no plain character: a group, a class, an escape or a sign. */
static struct required_literals take_syntax(struct parser *parser)
{
    bool is_group = text_char(parser->rest, 0) == '(';
    size_t plain_opening = is_group ? plain_opening_length(parser->rest) : UNKNOWN;
    size_t length = plain_opening != UNKNOWN ? plain_opening : syntax_length(parser->rest);
    parser->has_unknown_syntax |= length == UNKNOWN;
    parser->rest = text_from(parser->rest, parser->has_unknown_syntax ? SIZE_MAX : length);
    if (!is_group)
        return (struct required_literals){0};
    struct required_literals inner = take_branches(parser);
    parser->rest = text_from(parser->rest, strlen(")"));
    bool is_optional = ascii_is_one_of(text_char(parser->rest, 0), "*+?{");
    return plain_opening != UNKNOWN && !is_optional ? inner : (struct required_literals){0};
}

static bool ends_branch(struct text rest)
{
    return rest.length == 0 || ascii_is_one_of(text_char(rest, 0), "|)");
}

static struct required_literals take_branch(struct parser *parser)
{
    struct required_literals best = {0};
    while (!ends_branch(parser->rest)) {
        struct required_literals part = {{take_run(&parser->rest)}, .count = 1};
        keep_better(&best, &part);
        if (!ends_branch(parser->rest)) {
            part = take_syntax(parser);
            keep_better(&best, &part);
        }
    }
    return best;
}

/* PCRE2's limit on nested groups bounds the recursion. */
static struct required_literals take_branches(struct parser *parser)
{
    struct required_literals all = take_branch(parser);
    while (text_char(parser->rest, 0) == '|') {
        parser->rest = text_from(parser->rest, 1);
        struct required_literals branch = take_branch(parser);
        if (all.count == 0 || branch.count == 0 ||
            all.count + branch.count > REQUIRED_LITERALS_LIMIT)
            all.count = branch.count = 0;
        for (size_t i = 0; i < branch.count; i++)
            all.texts[all.count++] = branch.texts[i];
    }
    return all;
}

struct required_literals required_literals_of(struct text expression)
{
    const struct text any_case = TEXT("(?i)");
    bool ignores_case = text_starts_with(expression, any_case);
    struct parser parser = {.rest = text_from(expression, ignores_case ? any_case.length : 0)};
    struct required_literals literals = take_branches(&parser);
    literals.ignores_case = ignores_case;
    return parser.has_unknown_syntax ? (struct required_literals){0} : literals;
}
