/* Text in a CCSID, to and from UTF-8. A page holds iconv state, so each thread has its own. */
#ifndef CORE_TEXT_CODEPAGE_H
#define CORE_TEXT_CODEPAGE_H

#include "core/base/arena.h"
#include "core/text/ccsid.h"

struct codepage;

struct recent_page {
    int32_t ccsid;
    struct codepage *page; /* NULL for an unknown CCSID, as 0 is */
};

/* The pages opened so far. All zeros is none. */
struct codepages {
    struct codepage **opened;       /* by the place of their CCSID in its table */
    struct recent_page recent[256]; /* by their CCSID's low byte: most need no search */
};

/*
 * NULL if the CCSID is unknown or this platform cannot convert it. `order` matters only to
 * UTF-16, where a byte order mark overrides it.
 */
struct codepage *codepage_get(struct codepages *pages, int32_t ccsid, enum byte_order order);

/* As ccsid_find(), but quick enough for every header of a scan. */
const struct ccsid *codepage_known(struct codepages *pages, int32_t ccsid);

/* The page to assume where only the family is known. Never NULL. */
struct codepage *codepage_of_family(struct codepages *pages, bool ebcdic);

/* The page in which an EBCDIC dump is read and written. Never NULL. */
struct codepage *codepage_of_ebcdic_file(struct codepages *pages);

void codepages_free(struct codepages *pages);

const struct ccsid *codepage_ccsid(const struct codepage *page);
bool codepage_is_ebcdic(const struct codepage *page);
bool codepage_is_single_byte(const struct codepage *page);

/* The blank of any page but UTF-16. */
uint8_t codepage_blank(const struct codepage *page);

/* The character for one byte standing alone, or REPLACEMENT_CHARACTER. */
uint32_t codepage_character(const struct codepage *page, uint8_t byte);

/* Appends one column for each byte, as beside a hex dump: its character if that fits, or a dot. */
void codepage_add_cells(const struct codepage *page, struct bytes bytes, struct buffer *out);

/* The page itself or, if a UTF-16 byte order mark says so, the one for the other order. */
struct codepage *codepage_of_text(struct codepage *page, struct bytes bytes);

/* False only if the text is sure to lack that ASCII character. It decodes nothing. */
bool codepage_may_hold(const struct codepage *page, struct bytes bytes, char ascii);

/* The first byte that, by itself, is a visible ASCII character, as that character; or NUL. */
char codepage_first_visible(const struct codepage *page, struct bytes bytes);

/* Appends the text. False if some bytes were no character: those become U+FFFD. */
bool codepage_decode(struct codepage *page, struct bytes bytes, struct buffer *out);

/* The offset of the first bytes that are no character, or NOT_FOUND. `scratch` ends as it began. */
size_t codepage_find_invalid(struct codepage *page, struct bytes bytes, struct buffer *scratch);

/* As codepage_decode(), but copies only if it must. `exact` may be NULL. */
struct text codepage_text(struct codepage *page, struct bytes bytes, struct arena *arena,
                          bool *exact);

/* The text of a fixed-width MQ field: up to any NUL, without its padding. */
struct text codepage_name(struct codepage *page, struct bytes bytes, struct arena *arena);

/* Text that remembers where each of its bytes came from. */
struct mapped_text {
    struct text text;
    const uint32_t *origins; /* one more than the text is long; NULL where each is its own */
    bool exact;
};

struct mapped_text codepage_mapped_text(struct codepage *page, struct bytes bytes,
                                        struct arena *arena);

/* Where, in the original bytes, the character at `offset` of the text starts. */
static inline size_t mapped_origin(const struct mapped_text *mapped, size_t offset)
{
    offset = size_min(offset, mapped->text.length);
    return mapped->origins ? mapped->origins[offset] : offset;
}

/* Appends the text in this page. False, with `out` as it was, if the page cannot hold it all. */
bool codepage_encode(struct codepage *page, struct text text, struct buffer *out);

#endif
