#include "core/query/value_list.h"

#include "core/base/decimal.h"
#include "core/base/file.h"
#include "core/base/flag.h"
#include "core/base/hex.h"
#include "core/base/key_set.h"
#include "core/query/value_key.h"

struct value_list {
    struct name name;
    const char *path;
    struct arena arena;
    struct buffer contents;
    struct key_set keys;
    atomic_bool *is_found; /* for each key */
    atomic_bool has_met_field;
};

/* Null if the text is not hex. */
static struct value read_hex(struct text text, struct arena *arena)
{
    text = text_unquoted(hex_without_marks(text));
    size_t start = arena->draft.length;
    bool is_hex = true;
    while (is_hex && text.length > 0)
        is_hex = hex_decode(&arena->draft, text_take_word(&text));
    struct bytes bytes = text_bytes(arena_finish(arena, start));
    return is_hex ? value_bytes(bytes) : value_null();
}

/* A number as a field gives it: without a plus sign or leading zeros. */
static struct value read_number(struct text text, struct arena *arena)
{
    bool is_negative = text_char(text, 0) == '-';
    if (!decimal_is_valid(text) || text_has_char(text, 'e') || text_has_char(text, 'E'))
        return value_null();
    text = text_from(text, is_negative || text_char(text, 0) == '+');
    while (text_char(text, 0) == '0' && ascii_is_digit(text_char(text, 1)))
        text = text_from(text, 1);
    return value_text(arena_format(arena, "%s%.*s", is_negative ? "-" : "", TEXT_ARGS(text)));
}

enum { READING_LIMIT = 3 };

/* The keys that a line may stand for. A property has no fixed type, so there may be several. */
struct readings {
    struct bytes keys[READING_LIMIT];
    size_t count;
};

static void add_reading(struct readings *readings, enum name_kind kind, struct value value,
                        struct arena *arena)
{
    size_t start = arena->draft.length;
    if (value_key_add(&arena->draft, kind, value))
        readings->keys[readings->count++] = text_bytes(arena_finish(arena, start));
}

static struct readings read_line(enum name_kind kind, struct text line, struct arena *arena)
{
    struct readings readings = {0};
    struct text bare = line;
    if (text_last(bare) == ',')
        bare.length--;
    bare = text_unquoted(bare);
    if (kind == NAME_NUMBER || kind == NAME_DECIMAL) {
        add_reading(&readings, NAME_DECIMAL, read_number(bare, arena), arena);
        return readings;
    }
    if (kind == NAME_BYTES || kind == NAME_PROPERTY || kind == NAME_ANY)
        add_reading(&readings, kind, read_hex(bare, arena), arena);
    if (kind != NAME_BYTES)
        add_reading(&readings, kind, value_text(line), arena);
    if (kind != NAME_BYTES && bare.length < line.length)
        add_reading(&readings, kind, value_text(bare), arena);
    return readings;
}

static struct text take_line(struct text *rest)
{
    return text_trimmed(text_take(rest, '\n'));
}

static bool add_lines(struct value_list *list, struct error *error)
{
    struct arena scratch = {0};
    bool has_lines = false;
    for (struct text rest = file_text(buffer_bytes(&list->contents)); rest.length > 0;) {
        struct text line = take_line(&rest);
        struct readings readings = read_line(list->name.kind, line, &scratch);
        for (size_t i = 0; i < readings.count; i++)
            key_set_add(&list->keys, readings.keys[i]);
        has_lines |= line.length > 0;
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    list->is_found = memory_new(key_set_count(&list->keys) + 1, sizeof *list->is_found);
    return !has_lines || key_set_count(&list->keys) > 0 ||
           FAIL(error, "no line of %s is a value of %s; write one %s a line", list->path,
                list->name.spelling.at,
                list->name.kind == NAME_BYTES ? "id in hex, not all zeros," : "value");
}

static bool read_contents(struct value_list *list, struct error *error)
{
    if (strcmp(list->path, "-") != 0)
        return file_read_text(list->path, VALUE_LIST_SIZE_LIMIT, &list->contents, error);
    list->path = "standard input";
    return file_read_standard_input(VALUE_LIST_SIZE_LIMIT, &list->contents, error);
}

struct text value_list_path(struct text request)
{
    name_take_before(&request, '=');
    return request;
}

struct value_list *value_list_load(struct text request, const struct decode_options *options,
                                   struct error *error)
{
    struct value_list *list = memory_new(1, sizeof *list);
    struct text field = name_take_before(&request, '=');
    list->path = arena_copy(&list->arena, request).at;
    if ((request.length > 0 || FAIL(error, "write FIELD=FILE, as MQMD.MsgId=ids.txt")) &&
        name_parse_item(&list->name, field, options, &list->arena, error) &&
        read_contents(list, error) && add_lines(list, error))
        return list;
    value_list_free(list);
    return NULL;
}

void value_list_free(struct value_list *list)
{
    if (!list)
        return;
    arena_free(&list->arena);
    buffer_free(&list->contents);
    key_set_free(&list->keys);
    free(list->is_found);
    free(list);
}

bool value_list_has(struct value_list *list, struct message *message)
{
    struct value value = name_value(&list->name, message);
    size_t start = message->arena.draft.length;
    if (value.type != TYPE_NULL)
        flag_set(&list->has_met_field);
    if (value.type == TYPE_STRING)
        value.text = text_trimmed(value.text); /* as the lines are */
    if (!value_key_add(&message->arena.draft, list->name.kind, value))
        return false;
    size_t key = key_set_find(&list->keys, text_bytes(arena_finish(&message->arena, start)));
    if (key != NOT_FOUND)
        flag_set(&list->is_found[key]);
    return key != NOT_FOUND;
}

static bool was_found(const struct value_list *list, struct text line, struct arena *scratch)
{
    struct readings readings = read_line(list->name.kind, line, scratch);
    bool is_found = false;
    for (size_t i = 0; i < readings.count; i++)
        is_found |= atomic_load(&list->is_found[key_set_find(&list->keys, readings.keys[i])]);
    arena_reset(scratch);
    return is_found;
}

void value_list_report(const struct value_list *list, const char *nowhere, struct buffer *out)
{
    struct arena scratch = {0};
    struct text rest = file_text(buffer_bytes(&list->contents));
    if (!atomic_load(&list->has_met_field))
        buffer_format(out, "the field %s occurs in %s\n", list->name.spelling.at, nowhere);
    for (size_t number = 1; rest.length > 0; number++) {
        struct text line = take_line(&rest);
        if (line.length > 0 && !was_found(list, line, &scratch))
            buffer_format(out, "%s:%zu: %s has %.*s\n", list->path, number, nowhere,
                          TEXT_ARGS(line));
    }
    arena_free(&scratch);
}
