/* Enterprise COBOL Language Reference, "Condition-name condition". */
#include "core/body/layout/condition.h"

#include "core/base/decimal.h"

/* Text compares as the program would: in its own code page, the shorter padded with blanks. */
static bool compare_bytes(const struct record_step *step, const struct literal *literal, int *order)
{
    const struct decoder *decoder = &step->record->decoder;
    struct arena *arena = &decoder->message->arena;
    size_t start = arena->draft.length;
    if (!literal->is_bytes && !codepage_encode(decoder->page, literal->text, &arena->draft))
        return false;
    struct bytes encoded = text_bytes(arena_finish(arena, start));
    struct bytes wanted = literal->is_bytes ? text_bytes(literal->text) : encoded;
    uint8_t blank = codepage_blank(decoder->page);
    bool repeats = literal->is_filler && wanted.length > 0;
    *order = 0;
    for (size_t i = 0; *order == 0 && i < size_max(step->bytes.length, wanted.length); i++) {
        size_t at = repeats ? i % wanted.length : i;
        *order = (i < step->bytes.length ? bytes_u8(step->bytes, i) : blank) -
                 (at < wanted.length ? bytes_u8(wanted, at) : blank);
    }
    return true;
}

/* False where the two cannot be compared. */
static bool compare(const struct record_step *step, struct value value,
                    const struct literal *literal, int *order)
{
    const struct storage *storage = &step->item->storage;
    struct text text = value_as_text(value, &step->record->decoder.message->arena);
    enum record_type type = storage_type(storage);
    if (storage->is_wide && !literal->is_bytes) {
        *order = bytes_compare(text_bytes(text), text_bytes(text_unpadded(literal->text)));
        return true;
    }
    if (type == RECORD_TEXT || type == RECORD_BYTES || literal->is_bytes ||
        !decimal_is_valid(literal->text))
        return compare_bytes(step, literal, order);
    if (!decimal_is_valid(text))
        return false;
    *order = decimal_compare(text, literal->text);
    return true;
}

static bool holds(const struct record_step *step, struct value value,
                  const struct condition *condition)
{
    int low, high;
    return compare(step, value, &condition->low, &low) && low >= 0 &&
           compare(step, value, &condition->high, &high) && high <= 0;
}

struct text condition_names(const struct record_step *step, struct value value)
{
    struct arena *arena = &step->record->decoder.message->arena;
    size_t start = arena->draft.length;
    struct text last = {0};
    for (const struct condition *each = step->item->conditions; each; each = each->next) {
        if (text_equal(each->name, last) || !holds(step, value, each))
            continue;
        buffer_add_string(&arena->draft, last.length > 0 ? ", " : "");
        buffer_add_text(&arena->draft, last = each->name);
    }
    return arena_finish(arena, start);
}
