#include "core/text/codepage.h"

#include "core/base/byte_order_mark.h"
#include "core/text/converter.h"
#include "core/text/safe.h"
#include "core/text/utf8.h"

enum { ASCII_COUNT = 128, BYTE_VALUES = 256, LONGEST_CHARACTER = 4, TABLE_STEP = 8 };

struct codepage {
    const struct ccsid *ccsid;
    enum byte_order order;
    bool usable;
    bool keeps_ascii;          /* bytes below 0x80 are themselves */
    bool has_gaps;             /* some byte is no character by itself */
    struct codepage *reversed; /* UTF-16 in the other byte order */
    struct converter decoder, encoder;
    /* Each byte standing alone, passed through iconv once. */
    uint32_t codes[BYTE_VALUES];
    uint8_t utf8[BYTE_VALUES][UTF8_LONGEST];
    uint8_t utf8_length[BYTE_VALUES];
    /* The same where that takes one column of a terminal, and otherwise a dot. */
    uint8_t cells[BYTE_VALUES][UTF8_LONGEST];
    uint8_t cell_length[BYTE_VALUES];
    /* For each ASCII character: how many bytes stand for it, and the last of those. */
    uint8_t ascii_counts[ASCII_COUNT], ascii_bytes[ASCII_COUNT];
};

static const char *converter_name(const struct codepage *page)
{
    return page->order == ORDER_LITTLE ? "UTF-16LE" : page->ccsid->converter;
}

static uint32_t convert_alone(struct codepage *page, uint8_t byte, struct buffer *scratch)
{
    struct bytes rest = {&byte, 1};
    scratch->length = 0;
    if (page->decoder.is_open) {
        converter_run(&page->decoder, &rest, scratch);
        converter_finish(&page->decoder, scratch);
    }
    return scratch->length > 0 ? utf8_at(buffer_text(scratch), 0).code : REPLACEMENT_CHARACTER;
}

static uint32_t cell_of(uint32_t code)
{
    uint8_t encoded[UTF8_LONGEST];
    struct text text = text_from_bytes((struct bytes){encoded, utf8_store(encoded, code)});
    return code != REPLACEMENT_CHARACTER && !safe_is_hidden(code) && safe_width(text) == 1 ? code
                                                                                           : '.';
}

static void tabulate(struct codepage *page)
{
    struct buffer scratch = {0};
    for (size_t byte = 0; byte < BYTE_VALUES; byte++)
        page->codes[byte] = convert_alone(page, (uint8_t)byte, &scratch);
    buffer_free(&scratch);
    ccsid_correct(page->ccsid->number, page->codes);
    page->keeps_ascii = true;
    for (size_t byte = 0; byte < BYTE_VALUES; byte++) {
        page->utf8_length[byte] = (uint8_t)utf8_store(page->utf8[byte], page->codes[byte]);
        page->cell_length[byte] =
            (uint8_t)utf8_store(page->cells[byte], cell_of(page->codes[byte]));
        page->keeps_ascii &= byte >= 0x80 || page->codes[byte] == byte;
        page->has_gaps |= page->codes[byte] == REPLACEMENT_CHARACTER;
        if (page->codes[byte] < ASCII_COUNT) {
            page->ascii_counts[page->codes[byte]]++;
            page->ascii_bytes[page->codes[byte]] = (uint8_t)byte;
        }
    }
}

static struct codepage *open_page(const struct ccsid *ccsid, enum byte_order order)
{
    struct codepage *page = memory_new(1, sizeof *page);
    page->ccsid = ccsid;
    page->order = order;
    page->usable =
        ccsid->converter && converter_open(&page->decoder, "UTF-8", converter_name(page));
    tabulate(page);
    return page;
}

static struct codepage *page_for(struct codepages *pages, const struct ccsid *ccsid)
{
    if (!pages->opened)
        pages->opened = memory_new(ccsid_count, sizeof(struct codepage *));
    struct codepage **page = &pages->opened[ccsid - ccsids];
    if (*page)
        return *page;
    *page = open_page(ccsid, ORDER_BIG);
    if (ccsid->family == FAMILY_UTF16) {
        (*page)->reversed = open_page(ccsid, ORDER_LITTLE);
        (*page)->reversed->reversed = *page;
    }
    return *page;
}

static struct codepage *find_page(struct codepages *pages, int32_t ccsid,
                                  struct recent_page *recent)
{
    const struct ccsid *known = ccsid_find(ccsid);
    *recent = (struct recent_page){ccsid, known ? page_for(pages, known) : NULL};
    return recent->page;
}

static inline struct codepage *page_numbered(struct codepages *pages, int32_t ccsid)
{
    struct recent_page *recent = &pages->recent[(uint32_t)ccsid % COUNT_OF(pages->recent)];
    return recent->ccsid == ccsid ? recent->page : find_page(pages, ccsid, recent);
}

const struct ccsid *codepage_known(struct codepages *pages, int32_t ccsid)
{
    const struct codepage *page = page_numbered(pages, ccsid);
    return page ? page->ccsid : NULL;
}

struct codepage *codepage_get(struct codepages *pages, int32_t ccsid, enum byte_order order)
{
    struct codepage *page = page_numbered(pages, ccsid);
    if (!page)
        return NULL;
    if (page->reversed && order == ORDER_LITTLE)
        page = page->reversed;
    return page->usable ? page : NULL;
}

struct codepage *codepage_of_family(struct codepages *pages, bool ebcdic)
{
    return page_numbered(pages, ebcdic ? CCSID_EBCDIC : CCSID_LATIN1);
}

struct codepage *codepage_of_ebcdic_file(struct codepages *pages)
{
    struct codepage *page = codepage_get(pages, CCSID_EBCDIC_FILE, ORDER_BIG);
    return page ? page : codepage_of_family(pages, true);
}

static void close_page(struct codepage *page)
{
    if (!page)
        return;
    converter_close(&page->decoder);
    converter_close(&page->encoder);
    free(page);
}

void codepages_free(struct codepages *pages)
{
    for (size_t i = 0; pages->opened && i < ccsid_count; i++) {
        close_page(pages->opened[i] ? pages->opened[i]->reversed : NULL);
        close_page(pages->opened[i]);
    }
    free(pages->opened);
    *pages = (struct codepages){0};
}

const struct ccsid *codepage_ccsid(const struct codepage *page)
{
    return page->ccsid;
}

bool codepage_is_ebcdic(const struct codepage *page)
{
    return page->ccsid->family == FAMILY_EBCDIC || page->ccsid->family == FAMILY_MIXED;
}

bool codepage_is_single_byte(const struct codepage *page)
{
    return page->ccsid->family == FAMILY_EBCDIC || page->ccsid->family == FAMILY_ASCII;
}

uint8_t codepage_blank(const struct codepage *page)
{
    return codepage_is_ebcdic(page) ? 0x40 : 0x20;
}

uint32_t codepage_character(const struct codepage *page, uint8_t byte)
{
    return page->codes[byte];
}

void codepage_add_cells(const struct codepage *page, struct bytes bytes, struct buffer *out)
{
    uint8_t *to = buffer_reserve(out, bytes.length * UTF8_LONGEST);
    for (size_t i = 0; i < bytes.length; i++) {
        uint8_t byte = bytes_u8(bytes, i);
        memcpy(to, page->cells[byte], UTF8_LONGEST);
        to += page->cell_length[byte];
    }
    out->length = (size_t)(to - out->at);
}

/* Takes any UTF-16 byte order mark off `*bytes`, and gives the page that it calls for. */
static struct codepage *follow_mark(struct codepage *page, struct bytes *bytes)
{
    if (!page->reversed)
        return page;
    if (bytes_unsigned(*bytes, 0, 2, page->reversed->order) == BYTE_ORDER_MARK)
        page = page->reversed;
    if (bytes_unsigned(*bytes, 0, 2, page->order) == BYTE_ORDER_MARK)
        *bytes = bytes_from(*bytes, 2);
    return page;
}

struct codepage *codepage_of_text(struct codepage *page, struct bytes bytes)
{
    return follow_mark(page, &bytes);
}

bool codepage_may_hold(const struct codepage *page, struct bytes bytes, char ascii)
{
    uint8_t code = (uint8_t)ascii;
    if (page->ccsid->family == FAMILY_UTF16)
        return bytes_find_byte(bytes, 0, code) != NOT_FOUND;
    return page->ascii_counts[code] != 1 ||
           bytes_find_byte(bytes, 0, page->ascii_bytes[code]) != NOT_FOUND;
}

char codepage_first_visible(const struct codepage *page, struct bytes bytes)
{
    for (size_t at = 0; at < bytes.length; at++) {
        uint8_t byte = bytes_u8(bytes, at);
        uint32_t code = page->ccsid->family == FAMILY_UTF16 ? byte : page->codes[byte];
        if (code > ' ' && code <= '~')
            return (char)code;
    }
    return '\0';
}

static bool is_already_utf8(const struct codepage *page, struct bytes bytes)
{
    if (page->ccsid->family == FAMILY_UTF8)
        return utf8_is_valid(bytes);
    return page->keeps_ascii && bytes_ascii_run(bytes) == bytes.length;
}

/*
 * Most text is ASCII once decoded, a byte for a byte: takes steps of it for as long as that holds.
 */
static size_t decode_ascii_steps(const struct codepage *page, struct bytes bytes, uint8_t *to)
{
    size_t at = 0;
    for (; bytes_has(bytes, at, TABLE_STEP); at += TABLE_STEP) {
        uint8_t leads = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < TABLE_STEP; i++)
            leads |= to[at + i] = page->utf8[bytes.at[at + i]][0];
        if (leads >= 0x80)
            break;
    }
    return at;
}

static bool decode_by_table(const struct codepage *page, struct bytes bytes, struct buffer *out)
{
    bool exact = true;
    while (bytes.length > 0) {
        uint8_t *to = buffer_reserve(out, bytes.length + (size_t)TABLE_STEP * UTF8_LONGEST);
        size_t plain =
            page->keeps_ascii ? bytes_ascii_run(bytes) : decode_ascii_steps(page, bytes, to);
        if (page->keeps_ascii)
            memcpy(to, bytes.at, plain);
        to += plain;
        struct bytes step = bytes_slice(bytes, plain, TABLE_STEP);
        for (size_t i = 0; i < step.length; i++) {
            memcpy(to, page->utf8[step.at[i]], UTF8_LONGEST);
            to += page->utf8_length[step.at[i]];
            exact &= page->codes[step.at[i]] != REPLACEMENT_CHARACTER;
        }
        out->length = (size_t)(to - out->at);
        bytes = bytes_from(bytes, plain + step.length);
    }
    return exact;
}

/*
 * How many bytes a bad character takes, where iconv refused it at its `length`th byte. That byte
 * belongs to it only if it could be a trail byte; otherwise it starts the next character.
 */
static size_t bad_length(const struct codepage *page, struct bytes bytes, size_t length)
{
    if (page->ccsid->family == FAMILY_UTF16)
        return 2;
    return length > 1 && !ccsid_has_trail_byte(page->ccsid, bytes_u8(bytes, length - 1), length - 1)
               ? length - 1
               : length;
}

/* Decodes one character or shift, by offering iconv a byte more each time. False if it is bad. */
static bool decode_one(struct codepage *page, struct bytes *rest, struct buffer *out)
{
    bool is_bad_utf8 =
        page->ccsid->family == FAMILY_UTF8 && !utf8_at(text_from_bytes(*rest), 0).valid;
    enum conversion result = is_bad_utf8 ? CONVERSION_INVALID : CONVERSION_INCOMPLETE;
    size_t length = is_bad_utf8;
    while (result == CONVERSION_INCOMPLETE && length < size_min(rest->length, LONGEST_CHARACTER)) {
        struct bytes offered = bytes_slice(*rest, 0, ++length);
        result = converter_run(&page->decoder, &offered, out);
    }
    if (result != CONVERSION_DONE) {
        utf8_add(out, REPLACEMENT_CHARACTER);
        length = bad_length(page, *rest, length);
    }
    *rest = bytes_from(*rest, length);
    return result == CONVERSION_DONE;
}

/* Not by iconv: glibc's lets through codes past U+10FFFF, which are no UTF-8. */
static enum conversion copy_valid(struct bytes *rest, struct buffer *out)
{
    size_t valid = utf8_valid_length(*rest);
    buffer_add(out, rest->at, valid);
    *rest = bytes_from(*rest, valid);
    return rest->length == 0 ? CONVERSION_DONE : CONVERSION_INVALID;
}

bool codepage_decode(struct codepage *page, struct bytes bytes, struct buffer *out)
{
    if (codepage_is_single_byte(page))
        return decode_by_table(page, bytes, out);
    page = follow_mark(page, &bytes);
    bool exact = true;
    while ((page->ccsid->family == FAMILY_UTF8
                ? copy_valid(&bytes, out)
                : converter_run(&page->decoder, &bytes, out)) != CONVERSION_DONE)
        exact &= decode_one(page, &bytes, out);
    converter_finish(&page->decoder, out);
    return exact;
}

static size_t valid_by_table(const struct codepage *page, struct bytes bytes)
{
    size_t at = !page->has_gaps ? bytes.length : page->keeps_ascii ? bytes_ascii_run(bytes) : 0;
    while (at < bytes.length && page->codes[bytes_u8(bytes, at)] != REPLACEMENT_CHARACTER)
        at++;
    return at;
}

static size_t valid_by_converter(struct codepage *page, struct bytes bytes, struct buffer *scratch)
{
    struct bytes rest = bytes;
    size_t start = scratch->length;
    page = follow_mark(page, &rest);
    converter_run(&page->decoder, &rest, scratch);
    converter_finish(&page->decoder, scratch);
    scratch->length = start;
    return bytes.length - rest.length;
}

size_t codepage_find_invalid(struct codepage *page, struct bytes bytes, struct buffer *scratch)
{
    size_t valid = codepage_is_single_byte(page)        ? valid_by_table(page, bytes)
                   : page->ccsid->family == FAMILY_UTF8 ? utf8_valid_length(bytes)
                                                        : valid_by_converter(page, bytes, scratch);
    return valid < bytes.length ? valid : NOT_FOUND;
}

struct text codepage_text(struct codepage *page, struct bytes bytes, struct arena *arena,
                          bool *exact)
{
    size_t start = arena->draft.length;
    bool as_is = is_already_utf8(page, bytes);
    bool whole = as_is || codepage_decode(page, bytes, &arena->draft);
    if (exact)
        *exact = whole;
    return as_is ? text_from_bytes(bytes) : arena_finish(arena, start);
}

struct text codepage_name(struct codepage *page, struct bytes bytes, struct arena *arena)
{
    if (page->ccsid->family == FAMILY_UTF16)
        return text_unpadded(text_before(codepage_text(page, bytes, arena, NULL), '\0'));
    return codepage_text(page, bytes_unpadded(bytes_before(bytes, 0), codepage_blank(page)), arena,
                         NULL);
}

static bool map_by_converter(struct codepage *page, struct bytes bytes, struct buffer *out,
                             uint32_t *origins)
{
    struct bytes rest = bytes;
    size_t start = out->length;
    bool exact = true;
    page = follow_mark(page, &rest);
    while (rest.length > 0) {
        size_t origin = bytes.length - rest.length;
        size_t mapped = out->length;
        exact &= decode_one(page, &rest, out);
        if (rest.length == 0)
            converter_finish(&page->decoder, out);
        for (; mapped < out->length; mapped++)
            origins[mapped - start] = (uint32_t)origin;
    }
    return exact;
}

static void map_by_table(const struct codepage *page, struct bytes bytes, uint32_t *origins)
{
    for (size_t i = 0; i < bytes.length; i++)
        for (size_t k = 0; k < page->utf8_length[bytes_u8(bytes, i)]; k++)
            *origins++ = (uint32_t)i;
}

struct mapped_text codepage_mapped_text(struct codepage *page, struct bytes bytes,
                                        struct arena *arena)
{
    if (is_already_utf8(page, bytes))
        return (struct mapped_text){text_from_bytes(bytes), NULL, true};
    size_t start = arena->draft.length;
    bool is_single_byte = codepage_is_single_byte(page);
    bool exact = is_single_byte && decode_by_table(page, bytes, &arena->draft);
    if (is_single_byte && arena->draft.length - start == bytes.length)
        return (struct mapped_text){arena_finish(arena, start), NULL, exact};
    /* No page makes more than UTF8_LONGEST bytes of one. Room that is not written costs nothing. */
    uint32_t *origins = arena_take(arena, (bytes.length * UTF8_LONGEST + 1) * sizeof *origins);
    if (is_single_byte)
        map_by_table(page, bytes, origins);
    else
        exact = map_by_converter(page, bytes, &arena->draft, origins);
    struct text text = arena_finish(arena, start);
    origins[text.length] = (uint32_t)bytes.length;
    return (struct mapped_text){text, origins, exact};
}

static bool encode_character(const struct codepage *page, uint32_t code, struct buffer *out)
{
    size_t first = code < BYTE_VALUES && page->codes[code] == code ? code : 0;
    if (code < ASCII_COUNT && page->ascii_counts[code] == 1)
        first = page->ascii_bytes[code];
    for (size_t byte = first; byte < BYTE_VALUES; byte++) {
        if (page->codes[byte] == code && code != REPLACEMENT_CHARACTER) {
            buffer_add_byte(out, (uint8_t)byte);
            return true;
        }
    }
    return false;
}

/* By the table, so that its corrections hold in both directions. */
static bool encode_by_table(const struct codepage *page, struct text text, struct buffer *out)
{
    for (size_t at = 0; at < text.length;) {
        struct character character = utf8_at(text, at);
        if (!character.valid || !encode_character(page, character.code, out))
            return false;
        at += character.length;
    }
    return true;
}

/* Some converters substitute without failing, so the result must also read back as the text. */
static bool encode_by_converter(struct codepage *page, struct text text, struct buffer *out)
{
    if (!page->encoder.is_open && !converter_open(&page->encoder, converter_name(page), "UTF-8"))
        return false;
    size_t start = out->length;
    struct bytes rest = text_bytes(text);
    converter_run(&page->encoder, &rest, out);
    converter_finish(&page->encoder, out);

    struct buffer again = {0};
    rest = bytes_from(buffer_bytes(out), start);
    converter_run(&page->decoder, &rest, &again);
    converter_finish(&page->decoder, &again);
    bool same = text_equal(buffer_text(&again), text);
    buffer_free(&again);
    return same;
}

bool codepage_encode(struct codepage *page, struct text text, struct buffer *out)
{
    if (is_already_utf8(page, text_bytes(text))) {
        buffer_add_text(out, text);
        return true;
    }
    size_t start = out->length;
    bool held = codepage_is_single_byte(page) ? encode_by_table(page, text, out)
                                              : encode_by_converter(page, text, out);
    if (!held)
        out->length = start;
    return held;
}
