#include "core/query/search/sieve.h"

#include "core/base/hex.h"
#include "core/text/utf8.h"

enum spelling_state {
    SPELLING_UNTRIED,
    SPELLING_NONE,    /* the page cannot hold the text */
    SPELLING_ONE,     /* for UTF-16, one in each byte order */
    SPELLING_SEVERAL, /* shifts or twin characters: only decoding can tell */
};

struct spelling {
    enum spelling_state state;
    struct bytes bytes, reversed;
};

struct sieve {
    struct text text;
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

struct sieve *sieve_new(struct text text)
{
    if (text_holds(text, TEXT("\uFFFD"))) /* any byte that is no character decodes to it */
        return NULL;
    struct sieve *sieve = memory_new(1, sizeof *sieve);
    sieve->text = text;
    sieve->is_digits = is_all_digits(text);
    sieve->may_be_reworded = !sieve->is_digits && may_be_reworded(text);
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

static struct spelling spell(struct sieve *sieve, struct codepage *page)
{
    enum ccsid_family family = codepage_ccsid(page)->family;
    bool is_ascii = bytes_ascii_run(text_bytes(sieve->text)) == sieve->text.length;
    if ((family == FAMILY_MBCS || family == FAMILY_MIXED) && !is_ascii)
        return (struct spelling){.state = SPELLING_SEVERAL};
    if (!codepage_encode(page, sieve->text, &sieve->arena.draft))
        return (struct spelling){.state = SPELLING_NONE};
    struct spelling spelling = {SPELLING_ONE, text_bytes(arena_finish(&sieve->arena, 0)), {0}};
    if (family == FAMILY_UTF16)
        spelling.reversed = with_pairs_swapped(spelling.bytes, &sieve->arena);
    else if (family != FAMILY_UTF8 && has_twin(page, spelling.bytes))
        spelling.state = SPELLING_SEVERAL;
    return spelling;
}

static bool holds(struct bytes bytes, struct bytes spelling)
{
    return spelling.length > 0 && bytes_find(bytes, 0, spelling) != NOT_FOUND;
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

bool sieve_passes_properties(struct sieve *sieve, const struct part *part)
{
    struct bytes tail = bytes_from(part->bytes, part->fixed_length);
    if (!sieve || sieve->may_be_reworded)
        return true;
    if (part->structure == &structure_mqrfh)
        return sieve_passes(sieve, part->page, tail);
    int32_t folder_ccsid =
        bytes_i32(part->bytes, part->fixed_length - sizeof(int32_t), part->order);
    return folder_ccsid != CCSID_UTF8 || holds(tail, text_bytes(sieve->text)) ||
           holds(tail, BYTES("&#")) || (sieve->is_digits && has_exponent(tail));
}
