#include "core/edit/redact/copies.h"

#include "core/base/base64.h"
#include "core/base/hex.h"
#include "core/edit/redact/fold.h"
#include "core/text/utf8.h"

/* Every spelling has at least two bytes. */
static inline size_t start_hash(struct bytes bytes, size_t at)
{
    return ((size_t)bytes_u8(bytes, at) * 43 + bytes_u8(bytes, at + 1)) % START_HASHES;
}

static void add_spelling(struct spellings *spellings, struct message *message, struct bytes bytes,
                         struct codepage *page)
{
    for (size_t i = size_less(spellings->list.count, 8); i < spellings->list.count; i++)
        if (bytes_equal(spellings->list.items[i].bytes, bytes))
            return;
    ARRAY_PUSH(
        &spellings->list,
        (struct copy){text_bytes(arena_copy(&message->arena, text_from_bytes(bytes))), page});
    spellings->may_start[start_hash(bytes, 0)] = true;
}

/* A run of one byte is padding, or an id that is not set. */
static bool is_run(struct bytes bytes)
{
    return bytes_all_equal(bytes, bytes_u8(bytes, 0));
}

static void add_bytes(struct copies *copies, struct message *message, struct bytes bytes,
                      struct codepage *page)
{
    if (bytes.length >= SHORTEST_COPY && (page || !is_run(bytes)))
        add_spelling(&copies->exact, message, bytes, page);
}

static void add_in_page(struct copies *copies, struct message *message, struct text text,
                        struct codepage *page)
{
    size_t start = message->arena.draft.length;
    if (page && codepage_encode(page, text, &message->arena.draft))
        add_bytes(copies, message, text_bytes(arena_finish(&message->arena, start)), page);
}

/* Whether all EBCDIC pages spell it alike, and all ASCII pages too. Katakana pages move a-z. */
static bool is_invariant(struct text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!ascii_is_letter(text.at[i]) && !ascii_is_digit(text.at[i]) &&
            !strchr(" +-./,:_", text.at[i]))
            return false;
    return true;
}

static void add_in_all_pages(struct copies *copies, struct message *message, struct text text)
{
    static const int32_t families[] = {CCSID_UTF8, CCSID_EBCDIC, CCSID_KATAKANA, CCSID_UTF16};
    struct codepages *pages = &message->pages;
    bool needs_all = !is_invariant(text);
    if (utf8_count(text) < SHORTEST_COPY)
        return;
    for (size_t i = 0; i < COUNT_OF(families); i++)
        add_in_page(copies, message, text, codepage_get(pages, families[i], ORDER_BIG));
    add_in_page(copies, message, text, codepage_get(pages, CCSID_UTF16, ORDER_LITTLE));
    for (size_t i = 0; needs_all && i < ccsid_count; i++)
        add_in_page(copies, message, text, codepage_get(pages, ccsids[i].number, ORDER_BIG));
}

/* False if it is too short. Accented letters count, though they fold to nothing. */
static bool add_folded(struct copies *copies, struct message *message, struct text text)
{
    struct buffer *folded = &copies->scratch;
    size_t letters = fold_count_letters(text, SHORTEST_COPY);
    fold_text(folded, text, 0);
    if (letters < SHORTEST_WORD || folded->length < 2)
        return false;
    if (letters < SHORTEST_COPY || folded->length <= SHORTEST_WORD || is_run(buffer_bytes(folded)))
        fold_text(folded, text, FOLD_WORDS);
    copies->has_words |= bytes_u8(buffer_bytes(folded), 0) == ' ';
    add_spelling(&copies->folded, message, buffer_bytes(folded), NULL);
    return true;
}

/* In base64, the spelling depends on where the bytes start in a group of three. */
static void add_hex_and_base64(struct copies *copies, struct message *message, struct bytes bytes)
{
    struct buffer shifted = {0};
    struct buffer spelt = {0};
    if (bytes.length < SHORTEST_COPY || is_run(bytes))
        return;
    hex_encode(&spelt, bytes);
    add_folded(copies, message, buffer_text(&spelt));
    for (size_t shift = 0; shift < 3; shift++) {
        shifted.length = spelt.length = 0;
        buffer_add_repeated(&shifted, 0, shift);
        buffer_add_bytes(&shifted, bytes);
        base64_encode(&spelt, buffer_bytes(&shifted));
        spelt.length = shifted.length * 4 / 3; /* the digits at each end hold other bytes too */
        add_folded(copies, message, text_from(buffer_text(&spelt), shift + (shift > 0)));
    }
    buffer_free(&shifted);
    buffer_free(&spelt);
}

/* A number is also copied without its leading zeros, and packed, with a sign or without. */
static void add_number(struct copies *copies, struct message *message, struct text text)
{
    enum { SHORTEST_PACKED = 8 };
    struct arena *arena = &message->arena;
    fold_text(&copies->scratch, text, 0);
    struct text digits = buffer_text(&copies->scratch);
    for (size_t i = 0; i < digits.length; i++)
        if (!ascii_is_digit(digits.at[i]))
            return;
    while (text_char(digits, 0) == '0')
        digits = text_from(digits, 1);
    digits = arena_copy(arena, digits);
    add_folded(copies, message, digits);
    for (const char *sign = "CDF"; *sign && digits.length >= SHORTEST_PACKED; sign++) {
        struct text packed =
            arena_format(arena, "%s%s%c", digits.length % 2 ? "" : "0", digits.at, *sign);
        copies->scratch.length = 0;
        hex_decode(&copies->scratch, packed);
        add_spelling(&copies->exact, message, buffer_bytes(&copies->scratch), NULL);
    }
    copies->scratch.length = 0;
    hex_decode_run(&copies->scratch, text_bytes(digits));
    add_bytes(copies, message, buffer_bytes(&copies->scratch), NULL);
}

void copies_add_text(struct copies *copies, struct message *message, struct text text)
{
    struct buffer ebcdic = {0};
    bool is_folded = add_folded(copies, message, text);
    copies->has_short_value |= !is_folded && text.length > 0 && utf8_count(text) < SHORTEST_COPY;
    add_in_all_pages(copies, message, text);
    add_number(copies, message, text);
    add_hex_and_base64(copies, message, text_bytes(text));
    if (codepage_encode(codepage_of_family(&message->pages, true), text, &ebcdic))
        add_hex_and_base64(copies, message, buffer_bytes(&ebcdic));
    buffer_free(&ebcdic);
}

/* An id that holds text, as a CorrelId may, is copied without its padding. */
static void add_id(struct copies *copies, struct message *message, struct bytes id)
{
    add_bytes(copies, message, id, NULL);
    add_hex_and_base64(copies, message, id);
    for (int is_ebcdic = 0; is_ebcdic < 2; is_ebcdic++) {
        struct codepage *page = codepage_of_family(&message->pages, is_ebcdic);
        struct text text = codepage_name(page, id, &message->arena);
        if (utf8_count(text) >= SHORTEST_COPY && is_invariant(text))
            copies_add_text(copies, message, text);
    }
}

void copies_add(struct copies *copies, struct message *message, const struct field *field)
{
    struct value value = field->value;
    struct text text = text_trimmed(value_as_text(value, &message->arena));
    if (value.type == TYPE_BOOLEAN || (value.type == TYPE_BYTES && is_run(value.bytes)))
        return;
    if (value.type == TYPE_BYTES)
        add_id(copies, message, value.bytes);
    copies_add_text(copies, message, text);
    /* As it is stored, which for a packed decimal is not its text. */
    if (!field->is_spelled && value.type == TYPE_STRING && utf8_count(text) >= SHORTEST_COPY)
        add_bytes(copies, message, message_bytes(message, field->value_range), field->page);
}

static int compare_copies(const void *first, const void *second)
{
    return bytes_compare(((const struct copy *)first)->bytes, ((const struct copy *)second)->bytes);
}

static bool sort_spellings(struct spellings *spellings)
{
    if (spellings->list.count > 1)
        qsort(spellings->list.items, spellings->list.count, sizeof(struct copy), compare_copies);
    return spellings->list.count > 0;
}

bool copies_sort(struct copies *copies)
{
    bool has_exact = sort_spellings(&copies->exact);
    return sort_spellings(&copies->folded) || has_exact;
}

static const struct copy *last_not_after(const struct spellings *spellings, struct bytes bytes)
{
    size_t low = 0;
    for (size_t high = spellings->list.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (bytes_compare(spellings->list.items[middle].bytes, bytes) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? &spellings->list.items[low - 1] : NULL;
}

/* If the nearest spelling is no prefix, any that is must lie within what the two have in common. */
static const struct copy *longest_prefix(const struct spellings *spellings, struct bytes bytes)
{
    for (const struct copy *copy; bytes.length > 0 && (copy = last_not_after(spellings, bytes));) {
        size_t common = 0;
        while (common < copy->bytes.length &&
               bytes_u8(copy->bytes, common) == bytes_u8(bytes, common))
            common++;
        if (common == copy->bytes.length)
            return copy;
        bytes.length = common;
    }
    return NULL;
}

static const struct copy *find_spelling(const struct spellings *spellings, struct bytes bytes,
                                        size_t *at)
{
    for (size_t place = *at; place + 1 < bytes.length; place++) {
        const struct copy *copy = spellings->may_start[start_hash(bytes, place)]
                                      ? longest_prefix(spellings, bytes_from(bytes, place))
                                      : NULL;
        if (copy) {
            *at = place;
            return copy;
        }
    }
    return NULL;
}

const struct copy *copies_find(const struct copies *copies, struct bytes bytes, size_t *at)
{
    return find_spelling(&copies->exact, bytes, at);
}

/* Folds the text again beside its folded form, to see which characters each match came from. */
static void add_matched_letters(const struct copies *copies, struct text text, unsigned flags,
                                range_array *letters)
{
    struct bytes folded = buffer_bytes(&copies->scratch);
    struct buffer again = {0};
    struct folded_character character = fold_character(&again, TEXT(" "), 0, flags);
    const struct copy *copy;
    character.end = 0;
    for (size_t at = 0; (copy = find_spelling(&copies->folded, folded, &at)); at++) {
        while (again.length < at + copy->bytes.length && character.end < text.length) {
            character = fold_character(&again, text, character.end, flags);
            if (!character.is_letter || again.length <= at)
                continue;
            struct range *last = letters->count > 0 ? ARRAY_LAST(letters) : NULL;
            if (last && last->offset + last->length == character.start)
                last->length = character.end - last->offset;
            else
                ARRAY_PUSH(letters, data_range(character.start, character.end - character.start));
        }
    }
    buffer_free(&again);
}

/* What looks like an escape may be none, as in "100%4111", so the text is read in both ways. */
bool copies_find_folded(struct copies *copies, struct text text, bool with_words,
                        range_array *letters)
{
    unsigned useful = fold_may_have_escapes(text) ? FOLD_ESCAPES : 0;
    if (with_words && copies->has_words)
        useful |= FOLD_WORDS;
    bool is_found = false;
    for (unsigned flags = 0; flags <= useful; flags++) {
        if (flags & ~useful)
            continue;
        fold_text(&copies->scratch, text, flags);
        if (!find_spelling(&copies->folded, buffer_bytes(&copies->scratch), &(size_t){0}))
            continue;
        is_found = true;
        if (letters)
            add_matched_letters(copies, text, flags, letters);
    }
    return is_found;
}

void copies_free(struct copies *copies)
{
    ARRAY_FREE(&copies->exact.list);
    ARRAY_FREE(&copies->folded.list);
    buffer_free(&copies->scratch);
}
