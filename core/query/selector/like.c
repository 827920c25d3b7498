#include "core/query/selector/like.h"

#include "core/text/utf8.h"

/* Wildcards and the literal after them. Their order does not matter: "%_" is the same as "_%". */
struct piece {
    size_t skips; /* how many _ */
    bool floats;  /* any % */
    struct text literal;
};

static struct text character_at(struct text text, size_t at)
{
    return text_slice(text, at, utf8_at(text, at).length);
}

static bool is_wildcard_at(struct text text, size_t at, struct text escape)
{
    char c = text_char(text, at);
    return (c == '%' || c == '_') && c != text_char(escape, 0);
}

bool like_compile(struct like_pattern *pattern, struct text text, struct text escape,
                  struct arena *arena)
{
    *pattern = (struct like_pattern){arena_new(arena, text.length + 1, sizeof(struct piece)), 0};
    size_t at = 0;
    while (at < text.length) {
        struct piece *piece = &pattern->pieces[pattern->count++];
        for (; is_wildcard_at(text, at, escape); at++) {
            piece->floats |= text.at[at] == '%';
            piece->skips += text.at[at] == '_';
        }
        size_t start = arena->draft.length;
        while (at < text.length && !is_wildcard_at(text, at, escape)) {
            at += text_equal(character_at(text, at), escape) ? escape.length : 0;
            buffer_add_text(&arena->draft, character_at(text, at));
            at += utf8_at(text, at).length;
        }
        piece->literal = arena_finish(arena, start);
    }
    return at == text.length;
}

static bool skip_characters(struct text text, size_t *at, size_t count)
{
    for (; count > 0 && *at < text.length; count--)
        *at += utf8_at(text, *at).length;
    return count == 0;
}

/* Matches the pieces from `*next` up to one that floats, each just where the last one ended. */
static bool match_fixed(const struct like_pattern *pattern, size_t *next, struct text text,
                        size_t *at)
{
    for (; *next < pattern->count; ++*next) {
        const struct piece *piece = &pattern->pieces[*next];
        if (!skip_characters(text, at, piece->skips))
            return false;
        if (piece->floats)
            return true;
        if (!text_starts_with(text_from(text, *at), piece->literal))
            return false;
        *at += piece->literal.length;
    }
    return *at == text.length;
}

/* The earliest place for what lies between two % is as good as any, so none is tried again. */
bool like_matches(const struct like_pattern *pattern, struct text text)
{
    size_t next = 0;
    size_t at = 0;
    if (!match_fixed(pattern, &next, text, &at))
        return false;
    while (next < pattern->count && pattern->pieces[next].literal.length > 0) {
        size_t floating = next;
        struct bytes literal = text_bytes(pattern->pieces[floating].literal);
        size_t from = at;
        do {
            size_t found = bytes_find(text_bytes(text), from, literal);
            if (found == NOT_FOUND)
                return false;
            from = found + 1;
            at = found + literal.length;
            next = floating + 1;
        } while (!match_fixed(pattern, &next, text, &at));
    }
    return true;
}
