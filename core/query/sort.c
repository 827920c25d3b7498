#include "core/query/sort.h"

#include <math.h>

#include "core/base/decimal.h"

/*
 * The first byte of a value's key. None is 0 or 255, so null is last even when they are inverted.
 */
enum rank {
    RANK_BOOLEAN = 1,
    RANK_NEGATIVE,
    RANK_ZERO,
    RANK_NUMBER,
    RANK_NOT_A_NUMBER,
    RANK_TEXT,
    RANK_BYTES,
    RANK_NULL = UINT8_MAX,
};

enum { BIAS = 0x8000 }; /* makes a small signed number order as two unsigned bytes */

struct criterion {
    struct name name;
    bool descending;
};

struct sort {
    struct arena arena;
    ARRAY(struct criterion) criteria;
    struct cache_gap from_the_renderers;
    struct sorter sorter;
};

struct sort *sort_new(struct text list, const struct decode_options *options, struct error *error)
{
    struct sort *sort = memory_new(1, sizeof *sort);
    sort->sorter.room = SORTER_ROOM;
    do {
        struct text item = name_list_take(&list);
        struct criterion criterion = {.descending = text_char(item, 0) == '-'};
        item = text_from(item, criterion.descending || text_char(item, 0) == '+');
        if (!name_parse_item(&criterion.name, item, options, &sort->arena, error)) {
            sort_free(sort);
            return NULL;
        }
        ARRAY_PUSH(&sort->criteria, criterion);
    } while (list.length > 0);
    return sort;
}

void sort_free(struct sort *sort)
{
    if (!sort)
        return;
    arena_free(&sort->arena);
    ARRAY_FREE(&sort->criteria);
    sorter_free(&sort->sorter);
    free(sort);
}

void sort_track(const struct sort *sort, struct tracker *tracker)
{
    ARRAY_EACH (criterion, &sort->criteria) {
        tracker_add_unchecked(tracker, &criterion->name);
        tracker_add_key(tracker, &criterion->name);
    }
}

static void invert_from(struct buffer *out, size_t start)
{
    for (size_t i = start; i < out->length; i++)
        out->at[i] ^= UINT8_MAX;
}

/* Two NULs end it, and a NUL inside it is followed by 1, so that a prefix comes first. */
static void add_run(struct buffer *out, enum rank rank, struct bytes bytes)
{
    buffer_add_byte(out, (uint8_t)rank);
    for (size_t nul; (nul = bytes_find_byte(bytes, 0, 0)) != NOT_FOUND;) {
        buffer_add_bytes(out, bytes_slice(bytes, 0, nul + 1));
        buffer_add_byte(out, 1);
        bytes = bytes_from(bytes, nul + 1);
    }
    buffer_add_bytes(out, bytes);
    buffer_add_repeated(out, 0, 2);
}

/* What a large integer loses in becoming a double: at most 512 either way. */
static int64_t rounding_loss(int64_t integer)
{
    double rounded = (double)integer;
    return rounded >= 0x1p63 ? integer - INT64_MAX - 1 : integer - (int64_t)rounded;
}

/* The bits of positive doubles order as the doubles do. */
static void add_number(struct buffer *out, double real, int64_t loss)
{
    if (real == 0 || isnan(real)) {
        buffer_add_byte(out, real == 0 ? RANK_ZERO : RANK_NOT_A_NUMBER);
        return;
    }
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    buffer_add_byte(out, real < 0 ? RANK_NEGATIVE : RANK_NUMBER);
    buffer_add_binary(out, real < 0 ? ~bits : bits, sizeof bits, ORDER_BIG);
    buffer_add_binary(out, (uint64_t)(loss + BIAS), sizeof(uint16_t), ORDER_BIG);
}

static void add_decimal(struct buffer *out, struct text number)
{
    buffer_add_byte(out, RANK_NUMBER);
    decimal_add_key(out, number);
}

/* In a field of any type, numbers and text that spells one are ordered together. */
static bool add_as_decimal(struct buffer *out, struct value value)
{
    char digits[sizeof "-1.7976931348623157e+308"];
    struct text text = text_trimmed(value.type == TYPE_STRING ? value.text : TEXT(""));
    if (type_is_integer(value.type) || type_is_real(value.type)) {
        size_t start = out->length;
        value_format(out, value);
        text = (struct text){digits, size_min(out->length - start, sizeof digits)};
        memcpy(digits, out->at + start, text.length);
        out->length = start;
    }
    if (decimal_is_valid(text))
        add_decimal(out, text);
    return decimal_is_valid(text);
}

static void add_typed(struct buffer *out, const struct name *name, struct value value)
{
    if (value.type == TYPE_NULL)
        buffer_add_byte(out, RANK_NULL);
    else if (type_is_integer(value.type))
        add_number(out, (double)value.integer, rounding_loss(value.integer));
    else if (type_is_real(value.type))
        add_number(out, value.real, 0);
    else if (value.type == TYPE_BOOLEAN)
        add_run(out, RANK_BOOLEAN, value.integer ? BYTES("1") : BYTES("0"));
    else if (value.type == TYPE_BYTES)
        add_run(out, RANK_BYTES, value.bytes);
    else if (name->kind == NAME_DECIMAL)
        add_decimal(out, value.text);
    else
        add_run(out, RANK_TEXT, text_bytes(value.text));
}

void sort_add_value_key(struct buffer *out, const struct name *name, struct value value,
                        bool descending)
{
    size_t start = out->length;
    if (name->kind != NAME_ANY || !add_as_decimal(out, value))
        add_typed(out, name, value);
    if (descending && value.type != TYPE_NULL)
        invert_from(out, start);
}

void sort_add_key(const struct sort *sort, struct message *message, struct buffer *out)
{
    ARRAY_EACH (criterion, &sort->criteria)
        sort_add_value_key(out, &criterion->name, name_value(&criterion->name, message),
                           criterion->descending);
}

struct sorter *sort_sorter(struct sort *sort)
{
    return &sort->sorter;
}

bool sort_collect(struct sort *sort, const struct message_ref *ref, struct bytes key)
{
    return sorter_put(&sort->sorter, key, (struct bytes){(const uint8_t *)ref, sizeof *ref});
}

static bool take_ref(void *context, struct bytes item)
{
    ref_array *refs = context;
    memcpy(ARRAY_NEXT(refs), item.at, item.length);
    refs->count++;
    return true;
}

bool sort_finish(struct sort *sort, ref_array *refs)
{
    return sorter_give(&sort->sorter, take_ref, refs);
}
