#include "core/body/layout/pick.h"

static const struct member *source_of(const struct builder *builder)
{
    return builder->members->all.items[0];
}

static bool is_own(const struct builder *builder, const struct declared_record *record)
{
    return record->line <= source_of(builder)->lines.count;
}

void pick_name_unnamed(struct builder *builder, record_array *records)
{
    size_t unnamed = 0;
    const struct member *previous = NULL;
    ARRAY_EACH (record, records) {
        if (record->name.length > 0)
            continue;
        const struct member *member = members_at_line(builder->members, record->line);
        const char *slash = strrchr(member->path, '/');
        struct text stem = text_before(text_of(slash ? slash + 1 : member->path), '.');
        size_t number = is_own(builder, record) ? ++unnamed : 1 + (member == previous);
        previous = member;
        record->name = number == 1
                           ? arena_copy(builder->arena, stem.length > 0 ? stem : TEXT("record"))
                           : arena_format(builder->arena, "%.*s%zu", TEXT_ARGS(stem), number);
    }
}

static bool has_own(const struct builder *builder, const record_array *records)
{
    ARRAY_EACH (record, records)
        if (is_own(builder, record))
            return true;
    return false;
}

static struct text full_name(struct arena *arena, const struct declared_record *record)
{
    if (record->procedure.length == 0)
        return record->name;
    return arena_format(arena, "%.*s.%.*s", TEXT_ARGS(record->procedure), TEXT_ARGS(record->name));
}

static bool shares_name(const record_array *records, const struct declared_record *record)
{
    ARRAY_EACH (other, records)
        if (other != record && text_equal_any_case(other->name, record->name))
            return true;
    return false;
}

void pick_list(struct builder *builder, const record_array *records, text_array *names)
{
    enum { LISTED_LIMIT = 1000 }; /* more than an error message has room for */
    bool only_own = has_own(builder, records);
    ARRAY_EACH (record, records)
        if ((!only_own || is_own(builder, record)) && names->count < LISTED_LIMIT)
            ARRAY_PUSH(names, shares_name(records, record) ? full_name(builder->arena, record)
                                                           : record->name);
}

static const char *listed(struct builder *builder, const record_array *records)
{
    struct arena *arena = builder->arena;
    text_array names = {0};
    pick_list(builder, records, &names);
    size_t start = arena->draft.length;
    ARRAY_EACH (name, &names)
        buffer_format(&arena->draft, "%s%.*s", name > names.items ? ", " : "", TEXT_ARGS(*name));
    ARRAY_FREE(&names);
    return arena_finish(arena, start).at;
}

/* 0 is no match. The source's own records come before copied ones, and global before local. */
static int score_of(struct builder *builder, const struct declared_record *record,
                    const char *wanted)
{
    int score = is_own(builder, record) ? 3 : 1;
    if (!wanted)
        return score;
    if (text_is_any_case(full_name(builder->arena, record), wanted))
        return score + 1;
    return text_is_any_case(record->name, wanted) ? score : 0;
}

const struct declared_record *pick_record(struct builder *builder, const record_array *records,
                                          const char *wanted)
{
    const char *path = source_of(builder)->path;
    record_array best = {0};
    const struct declared_record *found = NULL;
    int best_score = 1;
    ARRAY_EACH (record, records) {
        int score = score_of(builder, record, wanted);
        if (score < best_score)
            continue;
        best.count = score > best_score ? 0 : best.count;
        best_score = score;
        ARRAY_PUSH(&best, *record);
        found = record;
    }
    if (best.count == 0)
        error_format(builder->error, "%s: has no record %s, only: %s", path, wanted,
                     listed(builder, records));
    else if (best.count > 1 && !wanted)
        error_format(builder->error, "%s: has %zu records; pick one by name: %s", path, best.count,
                     listed(builder, records));
    else if (best.count > 1)
        error_format(builder->error, "%s: %zu records are named %s: %s", path, best.count, wanted,
                     listed(builder, &best));
    found = best.count == 1 ? found : NULL;
    ARRAY_FREE(&best);
    return found;
}
