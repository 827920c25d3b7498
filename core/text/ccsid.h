/* The coded character sets that mqpeek knows, and what iconv calls each. */
#ifndef CORE_TEXT_CCSID_H
#define CORE_TEXT_CCSID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CCSID_EBCDIC_FILE = 37, /* in which a text file in EBCDIC is read and written */
    CCSID_KATAKANA = 290,
    CCSID_EBCDIC = 500, /* assumed where only the family is known */
    CCSID_LATIN1 = 819, /* likewise */
    CCSID_UTF16 = 1200,
    CCSID_UTF8 = 1208,
    CCSID_BINARY = 65535,
};

/* The same in every EBCDIC page. */
enum {
    EBCDIC_NEW_LINE = 0x15, /* what C's '\n' is on z/OS and IBM i */
    EBCDIC_LINE_FEED = 0x25,
    EBCDIC_BLANK = 0x40,
    EBCDIC_ASTERISK = 0x5C,
};

/* Other than a tab or a line end. */
static inline bool ebcdic_is_control(uint8_t byte)
{
    return byte < EBCDIC_BLANK && byte != 0x05 && byte != 0x0D && byte != EBCDIC_NEW_LINE &&
           byte != EBCDIC_LINE_FEED;
}

enum ccsid_family {
    FAMILY_ASCII,  /* single-byte */
    FAMILY_EBCDIC, /* single-byte */
    FAMILY_MBCS,   /* ASCII with multibyte characters */
    FAMILY_MIXED,  /* EBCDIC with shifted runs of byte pairs */
    FAMILY_UTF8,
    FAMILY_UTF16,
};

struct ccsid {
    int32_t number;
    enum ccsid_family family;
    const char *converter; /* this platform's iconv name, or NULL */
    const char *description;
};

/* In order of number. */
extern const struct ccsid ccsids[];
extern const size_t ccsid_count;

const struct ccsid *ccsid_find(int32_t number);

/* Whether the byte may stand at that index, 1 or more, of a character of a multibyte page. */
bool ccsid_has_trail_byte(const struct ccsid *ccsid, uint8_t byte, size_t index);

/* Overwrites the characters of a single-byte page at which some iconv departs from IBM's table. */
void ccsid_correct(int32_t number, uint32_t codes[256]);

#endif
