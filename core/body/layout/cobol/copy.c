/* Enterprise COBOL Language Reference, "COPY statement". */
#include "core/body/layout/cobol/copy.h"

#include "core/body/layout/cobol/copy_dds.h"
#include "core/body/layout/cobol/replacing.h"
#include "core/body/layout/keyword.h"

/* A member that is being copied, and those that led to it. */
struct nesting {
    const struct member *member;
    const struct nesting *outer;
    size_t depth;
};

static bool expand(struct builder *builder, const struct nesting *nesting, word_array *out);

/* Returns NULL, or why the member is not copied. */
static const char *copy_member(struct builder *builder, const struct nesting *outer, size_t line,
                               struct text name, word_array *out)
{
    const char *fault = NULL;
    struct nesting nesting = {builder_find_member(builder, line, MEMBER_COBOL, name, &fault), outer,
                              outer->depth + 1};
    if (!nesting.member)
        return fault;
    for (const struct nesting *each = outer; each; each = each->outer)
        if (each->member == nesting.member)
            return arena_format(builder->arena, "%s copies itself", each->member->path).at;
    if (nesting.depth > COPY_DEPTH_LIMIT)
        builder_error(builder, line, "COPY is nested more than %d deep", COPY_DEPTH_LIMIT);
    else
        expand(builder, &nesting, out);
    return NULL;
}

/* The cursor is after the word COPY, and moves past the statement's period. */
static void copy(struct builder *builder, const struct nesting *nesting,
                 struct cobol_cursor *cursor, word_array *out)
{
    size_t line = cursor->word[-1].line, start = out->count;
    struct text name = text_unquoted(cobol_take(cursor)), library = {0};
    if (cobol_accept(cursor, "OF") || cobol_accept(cursor, "IN"))
        library = text_unquoted(cobol_take(cursor));
    const char *missing;
    if (library.length > 0 && cobol_names_dds(name)) {
        missing = cobol_copy_dds(builder, line, name, library, cursor, out);
    } else {
        cobol_accept(cursor, "SUPPRESS");
        missing = copy_member(
            builder, nesting, line,
            arena_format(builder->arena, "%.*s/%.*s", TEXT_ARGS(library), TEXT_ARGS(name)), out);
    }
    if (cobol_accept(cursor, "REPLACING"))
        cobol_replace(builder, cursor, out, start);
    struct text extra = cobol_take(cursor);
    if (extra.length > 0)
        builder_error(builder, line, "COPY %.*s: expected a period, not %.*s", TEXT_ARGS(name),
                      TEXT_ARGS(extra));
    cursor->word += cursor->word < cursor->end;
    if (!missing)
        return;
    struct cobol_note *note = arena_new(builder->arena, 1, sizeof *note);
    note->missing = arena_format(builder->arena, "COPY %.*s: %s", TEXT_ARGS(name), missing).at;
    ARRAY_PUSH(out, (struct cobol_word){TEXT(""), line, note});
}

static bool expand(struct builder *builder, const struct nesting *nesting, word_array *out)
{
    word_array words = {0};
    ARRAY_RESERVE(&words, 1);
    cobol_words_read(builder, nesting->member, &words);
    struct cobol_cursor cursor = {words.items, words.items + words.count};
    while (cursor.word < cursor.end && !builder->has_failed) {
        if (cobol_accept(&cursor, "COPY"))
            copy(builder, nesting, &cursor, out);
        else
            ARRAY_PUSH(out, *cursor.word++);
    }
    ARRAY_FREE(&words);
    return !builder->has_failed;
}

bool cobol_expand(struct builder *builder, const struct member *source, word_array *words)
{
    bool is_read = expand(builder, &(struct nesting){.member = source}, words);
    /* The last entry may lack its period. */
    ARRAY_PUSH(words, (struct cobol_word){.text = TEXT(""), .line = source->lines.count});
    return is_read;
}
