#include "core/query/search/sieve.h"

#include "core/base/hex.h"
#include "core/text/utf8.h"

enum spelling_state {
    SPELLING_UNTRIED,
    SPELLING_NONE,    /* the page cannot hold the text */
    SPELLING_ONE,     /* for UTF-16, one in each byte order */
    SPELLING_SEVERAL, /* shifts or twin characters: only decoding can tell */
};

/* The text in small letters and in capitals; the same twice where case matters. */
struct cases {
    struct bytes small, capital;
};

struct spelling {
    enum spelling_state state;
    struct cases bytes, reversed;
};

struct sieve {
    struct cases text;
    bool may_be_reworded; /* a property may hold it though its header spells it otherwise */
    bool is_digits;
    struct spelling *spellings; /* one for each of `ccsids` */
    struct arena arena;
};

static bool text_holds(struct text text, struct text part)
{
    return bytes_find(text_bytes(text), 0, text_bytes(part)) != NOT_FOUND;
}

static bool is_all_digits(struct text text)
{
    size_t at = 0;
    while (ascii_is_digit(text_char(text, at)))
        at++;
    return at == text.length;
}

/* As in 2.5E4, the one way for a value to have digits that its folder does not. */
static bool has_exponent(struct bytes bytes)
{
    for (const char *letter = "Ee"; *letter; letter++)
        for (size_t at = 0; (at = bytes_find_byte(bytes, at + 1, (uint8_t)*letter)) != NOT_FOUND;)
            if (ascii_is_digit(bytes_u8(bytes, at - 1)))
                return true;
    return false;
}

/* Markup is escaped, quotes are doubled, dots join names, and typed values are written afresh. */
static bool may_be_reworded(struct text text)
{
    bool is_numeric = true;
    for (size_t i = 0; i < text.length; i++) {
        char c = text_char(text, i);
        if (strchr("<>&\"'.", c))
            return true;
        is_numeric &= hex_digit(c) >= 0 || c == '+' || c == '-';
    }
    return is_numeric || text_holds(TEXT("true false -inf nan"), text);
}

static struct bytes in_case(struct text text, bool is_small, struct arena *arena)
{
    for (size_t i = 0; i < text.length; i++) {
        int capital = ascii_upper(text_char(text, i));
        buffer_add_byte(
            &arena->draft,
            (uint8_t)(is_small && ascii_is_letter(capital) ? capital - 'A' + 'a' : capital));
    }
    return text_bytes(arena_finish(arena, 0));
}

struct sieve *sieve_new(struct text text, bool ignores_case)
{
    if (text_holds(text, TEXT("\uFFFD"))) /* any byte that is no character decodes to it */
        return NULL;
    struct sieve *sieve = memory_new(1, sizeof *sieve);
    sieve->text = (struct cases){text_bytes(text), text_bytes(text)};
    if (ignores_case)
        sieve->text =
            (struct cases){in_case(text, true, &sieve->arena), in_case(text, false, &sieve->arena)};
    sieve->is_digits = is_all_digits(text);
    sieve->may_be_reworded =
        !sieve->is_digits && may_be_reworded(text_from_bytes(sieve->text.small));
    sieve->spellings = memory_new(ccsid_count, sizeof *sieve->spellings);
    return sieve;
}

void sieve_free(struct sieve *sieve)
{
    if (!sieve)
        return;
    arena_free(&sieve->arena);
    free(sieve->spellings);
    free(sieve);
}

static struct bytes with_pairs_swapped(struct bytes bytes, struct arena *arena)
{
    for (size_t i = 0; i < bytes.length; i++)
        buffer_add_byte(&arena->draft, bytes_u8(bytes, i ^ 1));
    return text_bytes(arena_finish(arena, 0));
}

/* Whether a character of these bytes has a second byte in the single-byte page. */
static bool has_twin(const struct codepage *page, struct bytes bytes)
{
    for (size_t i = 0; i < bytes.length; i++) {
        uint8_t byte = bytes_u8(bytes, i);
        for (unsigned other = 0; other <= UINT8_MAX; other++)
            if (other != byte &&
                codepage_character(page, (uint8_t)other) == codepage_character(page, byte))
                return true;
    }
    return false;
}

static bool encode(struct sieve *sieve, struct codepage *page, struct bytes text,
                   struct bytes *bytes)
{
    bool is_held = codepage_encode(page, text_from_bytes(text), &sieve->arena.draft);
    *bytes = text_bytes(arena_finish(&sieve->arena, 0));
    return is_held;
}

/*
 * In mixed EBCDIC, shifts may stand between any two letters. In other pages of several bytes, a
 * character beyond plain ASCII may have two codes, and so may the backslash and the tilde.
 */
static bool has_one_spelling(enum ccsid_family family, struct bytes text)
{
    for (size_t i = 0; family == FAMILY_MBCS && i < text.length; i++)
        if (bytes_u8(text, i) < ' ' || bytes_u8(text, i) >= '~' || bytes_u8(text, i) == '\\')
            return false;
    return family != FAMILY_MIXED;
}

static struct spelling spell(struct sieve *sieve, struct codepage *page)
{
    enum ccsid_family family = codepage_ccsid(page)->family;
    struct spelling spelling = {.state = SPELLING_ONE};
    struct cases *bytes = &spelling.bytes;
    if (!has_one_spelling(family, sieve->text.small))
        return (struct spelling){.state = SPELLING_SEVERAL};
    bool has_small = encode(sieve, page, sieve->text.small, &bytes->small);
    bool has_capital = encode(sieve, page, sieve->text.capital, &bytes->capital);
    if (!has_small && !has_capital)
        return (struct spelling){.state = SPELLING_NONE};
    if (family == FAMILY_UTF16)
        spelling.reversed = (struct cases){with_pairs_swapped(bytes->small, &sieve->arena),
                                           with_pairs_swapped(bytes->capital, &sieve->arena)};
    else if (bytes->small.length != bytes->capital.length ||
             (family != FAMILY_UTF8 &&
              (has_twin(page, bytes->small) || has_twin(page, bytes->capital))))
        spelling.state = SPELLING_SEVERAL;
    return spelling;
}

static bool holds(struct bytes bytes, struct cases spelling)
{
    return spelling.small.length > 0 &&
           bytes_find_mixed(bytes, 0, spelling.small, spelling.capital) != NOT_FOUND;
}

bool sieve_passes(struct sieve *sieve, struct codepage *page, struct bytes bytes)
{
    if (!sieve)
        return true;
    struct spelling *spelling = &sieve->spellings[codepage_ccsid(page) - ccsids];
    if (spelling->state == SPELLING_UNTRIED)
        *spelling = spell(sieve, page);
    return spelling->state == SPELLING_SEVERAL || holds(bytes, spelling->bytes) ||
           holds(bytes, spelling->reversed);
}

/* The value of a damaged pair, as "ab"cd, is not in its bytes. Turkish EBCDIC moves the quote. */
static bool may_hold_quote(const struct codepage *page, struct bytes bytes)
{
    uint8_t quote = codepage_is_ebcdic(page) ? 0x7F : '"';
    return codepage_character(page, quote) != '"' || bytes_find_byte(bytes, 0, quote) != NOT_FOUND;
}

bool sieve_passes_properties(struct sieve *sieve, const struct part *part)
{
    struct bytes tail = bytes_from(part->bytes, part->fixed_length);
    if (!sieve || sieve->may_be_reworded)
        return true;
    if (part->structure == &structure_mqrfh)
        return sieve_passes(sieve, part->page, tail) || may_hold_quote(part->page, tail);
    int32_t folder_ccsid =
        bytes_i32(part->bytes, part->fixed_length - sizeof(int32_t), part->order);
    return folder_ccsid != CCSID_UTF8 || holds(tail, sieve->text) ||
           bytes_find(tail, 0, BYTES("&#")) != NOT_FOUND ||
           (sieve->is_digits && has_exponent(tail));
}
