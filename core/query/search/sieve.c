#include "core/query/search/sieve.h"

#include <float.h>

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

/* For one text. What it stops may still pass the next. */
struct sieve {
    struct sieve *next;
    struct cases text;
    struct cases marked_up; /* the part that a folder must spell as it is; it may be empty */
    bool may_be_number;     /* then that part is digits */
    bool has_blank_or_quote;
    struct spelling *spellings; /* one for each of `ccsids` */
    struct arena arena;
};

static bool text_holds(struct text text, struct text part)
{
    return bytes_find(text_bytes(text), 0, text_bytes(part)) != NOT_FOUND;
}

static bool is_never_escaped(int c)
{
    return !strchr("<>&\"'.", c);
}

static bool is_of_number(int c)
{
    return hex_digit(c) >= 0 || c == '+' || c == '-';
}

/*
 * Markup is escaped, and dots join names. value_format() writes a typed value afresh: a number
 * keeps only its digits, and a boolean or an infinity not even its letters.
 */
static void choose_marked_up(struct sieve *sieve)
{
    struct text text = text_from_bytes(sieve->text.small);
    struct text part = text_longest_run(text, is_never_escaped);
    sieve->may_be_number = text_longest_run(part, is_of_number).length == part.length;
    if (sieve->may_be_number)
        part = text_longest_run(part, ascii_is_digit);
    if (part.length > 0 && !text_holds(TEXT("true false -inf -nan"), part))
        sieve->marked_up =
            (struct cases){text_bytes(part), bytes_slice(sieve->text.capital,
                                                         (size_t)(part.at - text.at), part.length)};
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

static struct sieve *sieve_before(struct sieve *next, struct text text, bool ignores_case)
{
    struct sieve *sieve = memory_new(1, sizeof *sieve);
    sieve->next = next;
    sieve->text = (struct cases){text_bytes(text), text_bytes(text)};
    if (ignores_case)
        sieve->text =
            (struct cases){in_case(text, true, &sieve->arena), in_case(text, false, &sieve->arena)};
    choose_marked_up(sieve);
    sieve->has_blank_or_quote = text_holds(text, TEXT(" ")) || text_holds(text, TEXT("\""));
    sieve->spellings = memory_new(ccsid_count, sizeof *sieve->spellings);
    return sieve;
}

static bool is_ascii(int c)
{
    return c < 0x80;
}

/* Unicode has a third K and a third S: the kelvin sign and the long s. */
static struct sieve *with_third_cases(struct sieve *sieves)
{
    bool has_k = false;
    bool has_s = false;
    for (const struct sieve *sieve = sieves; sieve; sieve = sieve->next) {
        has_k |= bytes_find_byte(sieve->text.small, 0, 'k') != NOT_FOUND;
        has_s |= bytes_find_byte(sieve->text.small, 0, 's') != NOT_FOUND;
    }
    sieves = has_k ? sieve_before(sieves, TEXT("\u212A"), false) : sieves;
    return has_s ? sieve_before(sieves, TEXT("\u017F"), false) : sieves;
}

struct sieve *sieve_new(const struct clue *clue)
{
    struct sieve *sieves = NULL;
    for (size_t i = 0; i < clue->count; i++) {
        struct text text =
            clue->ignores_case ? text_longest_run(clue->texts[i], is_ascii) : clue->texts[i];
        /* Any byte that is no character decodes to U+FFFD. */
        if (text.length == 0 || text_holds(text, TEXT("\uFFFD"))) {
            sieve_free(sieves);
            return NULL;
        }
        sieves = sieve_before(sieves, text, clue->ignores_case);
    }
    return clue->ignores_case ? with_third_cases(sieves) : sieves;
}

void sieve_free(struct sieve *sieve)
{
    if (!sieve)
        return;
    sieve_free(sieve->next);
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
    if (bytes_equal(bytes->small, bytes->capital))
        bytes->capital = bytes->small; /* which is searched for faster */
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
           holds(bytes, spelling->reversed) ||
           (sieve->next && sieve_passes(sieve->next, page, bytes));
}

/*
 * A pair's value lacks the quotes that its bytes have: one of two that are doubled, or one inside a
 * damaged word, as "ab"cd. Turkish EBCDIC moves the quote.
 */
static bool may_span_quote(const struct sieve *sieve, const struct codepage *page,
                           struct bytes bytes)
{
    uint8_t quote = codepage_is_ebcdic(page) ? 0x7F : '"';
    uint8_t blank = codepage_blank(page);
    if (codepage_character(page, quote) != '"')
        return true;
    for (size_t at = 0; (at = bytes_find_byte(bytes, at, quote)) != NOT_FOUND; at++)
        if (sieve->has_blank_or_quote ||
            (at > 0 && at + 1 < bytes.length && bytes_u8(bytes, at - 1) != blank &&
             bytes_u8(bytes, at + 1) != blank))
            return true;
    return false;
}

/*
 * Whether the real that starts the text is shown with just the digits that it is written with. "%g"
 * rounds past the precision, puts a 0 before a bare point, and gives an exponent below 0.0001.
 */
static bool keeps_its_digits(struct text real, size_t precision)
{
    size_t start = text_char(real, 0) == '-';
    size_t at = start;
    size_t digits = 0;
    for (; ascii_is_digit(text_char(real, at)) || text_char(real, at) == '.'; at++)
        digits += text_char(real, at) != '.';
    real = text_slice(real, start, at + 1 - start);
    return ascii_is_digit(text_char(real, 0)) && text_char(real, real.length - 1) == '<' &&
           digits <= precision && !text_holds(real, TEXT(".0000"));
}

/* As 2.5E4, or one with more digits than its type keeps. */
static bool has_reworded_real(struct bytes folders)
{
    for (size_t at = 0; (at = bytes_find_mixed(folders, at, BYTES("r4"), BYTES("r8"))) != NOT_FOUND;
         at++) {
        struct text after = text_from_bytes(bytes_from(folders, at + 2));
        if (text_char(after, 0) != '"' && text_char(after, 0) != '\'')
            continue;
        size_t precision = bytes_u8(folders, at + 1) == '4' ? FLT_DIG : DBL_DIG;
        if (text_char(after, 1) != '>' || !keeps_its_digits(text_from(after, 2), precision))
            return true;
    }
    return false;
}

static bool has_character_reference(struct bytes folders)
{
    for (size_t at = 0; (at = bytes_find_byte(folders, at, '&')) != NOT_FOUND; at++)
        if (bytes_u8(folders, at + 1) == '#')
            return true;
    return false;
}

static bool passes_pairs(struct sieve *sieves, struct codepage *page, struct bytes string)
{
    for (const struct sieve *sieve = sieves; sieve; sieve = sieve->next)
        if (may_span_quote(sieve, page, string))
            return true;
    return sieve_passes(sieves, page, string);
}

static bool passes_folders(const struct sieve *sieves, struct bytes folders)
{
    bool may_be_number = false;
    for (const struct sieve *sieve = sieves; sieve; sieve = sieve->next) {
        if (sieve->marked_up.small.length == 0 || holds(folders, sieve->marked_up))
            return true;
        may_be_number |= sieve->may_be_number;
    }
    return has_character_reference(folders) || (may_be_number && has_reworded_real(folders));
}

bool sieve_passes_properties(struct sieve *sieve, const struct part *part)
{
    struct bytes tail = bytes_from(part->bytes, part->fixed_length);
    if (!sieve)
        return true;
    if (part->structure == &structure_mqrfh)
        return passes_pairs(sieve, part->page, tail);
    int32_t folder_ccsid =
        bytes_i32(part->bytes, part->fixed_length - sizeof(int32_t), part->order);
    return folder_ccsid != CCSID_UTF8 || passes_folders(sieve, tail);
}
