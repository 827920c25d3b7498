#include "core/body/layout/lines.h"

#include "core/base/byte_order_mark.h"
#include "core/text/codepage.h"
#include "core/text/utf8.h"

enum {
    TAB_WIDTH = 8,
    MEMBER_PREFIX = 12, /* SRCSEQ and SRCDAT, in front of each line of an IBM i member */
    END_OF_FILE = 0x1A,
    NO_BREAK_SPACE = 0xA0,
};

/* The usual record lengths of source files on z/OS and IBM i, with and without that prefix. */
static const size_t record_lengths[] = {80, 92, 100, 112, 120, 132};

static size_t count_byte(struct bytes bytes, uint8_t byte)
{
    size_t count = 0;
    for (size_t i = 0; i < bytes.length; i++)
        count += bytes_u8(bytes, i) == byte;
    return count;
}

/* Source is mostly blanks, and EBCDIC has its own. */
static int32_t ccsid_of(struct bytes source)
{
    if (starts_with_utf16_mark(source))
        return CCSID_UTF16;
    if (count_byte(source, EBCDIC_BLANK) > count_byte(source, ' '))
        return CCSID_EBCDIC_FILE;
    return utf8_is_valid(source) ? CCSID_UTF8 : CCSID_LATIN1;
}

/* Of a member copied without line ends: the length at which its columns line up best. Or 0. */
static size_t record_length_of(struct bytes source)
{
    size_t best = 0, best_score = 0;
    if (count_byte(source, EBCDIC_NEW_LINE) + count_byte(source, EBCDIC_LINE_FEED) +
            count_byte(source, '\r') >
        0)
        return 0;
    for (size_t i = 0; i < COUNT_OF(record_lengths); i++) {
        size_t length = record_lengths[i], score = 1;
        if (source.length % length != 0)
            continue;
        for (size_t at = length; at < source.length; at++)
            score += bytes_u8(source, at) == bytes_u8(source, at - length);
        if (score > best_score) {
            best = length;
            best_score = score;
        }
    }
    return best;
}

static bool is_blank(uint32_t code)
{
    return code == '\f' || code == NO_BREAK_SPACE || code == END_OF_FILE;
}

/* Takes a line off `*rest`: up to a line end, or `width` characters if that is not 0. */
static struct text take_line(struct text *rest, size_t width, struct arena *arena)
{
    size_t start = arena->draft.length, column = 0;
    while (rest->length > 0 && (width == 0 || column < width)) {
        struct character character = utf8_at(*rest, 0);
        bool is_crlf = text_starts_with(*rest, TEXT("\r\n"));
        *rest = text_from(*rest, character.length + is_crlf);
        if (unicode_is_line_end(character.code))
            break;
        size_t columns = character.code == '\t' ? TAB_WIDTH - column % TAB_WIDTH : 1;
        if (character.code == BYTE_ORDER_MARK)
            continue;
        if (character.code == '\t' || is_blank(character.code))
            buffer_add_repeated(&arena->draft, ' ', columns);
        else
            utf8_add(&arena->draft, character.code);
        column += columns;
    }
    return text_unpadded(arena_finish(arena, start));
}

/* A mailer's "> ", any number of times; not the ">>" that opens a COBOL directive. */
static struct text unquoted(struct text line)
{
    for (size_t marks = 0; text_char(line, marks) == '>';) {
        if (++marks == line.length || text_char(line, marks) == ' ') {
            line = text_from(line, marks + 1);
            marks = 0;
        }
    }
    return line;
}

static void drop_member_prefixes(line_array *lines)
{
    ARRAY_EACH (line, lines)
        if (line->length > 0 && strspn(line->at, "0123456789") < MEMBER_PREFIX)
            return;
    ARRAY_EACH (line, lines)
        *line = text_from(*line, MEMBER_PREFIX);
}

bool lines_read(struct bytes source, struct arena *arena, line_array *lines)
{
    struct codepages pages = {0};
    int32_t ccsid = ccsid_of(source);
    struct codepage *page = codepage_get(&pages, ccsid, ORDER_BIG);
    struct text rest = page ? codepage_text(page, source, arena, NULL) : TEXT("");
    codepages_free(&pages);
    if (!page || text_has_char(rest, '\0'))
        return false;
    size_t width = ccsid == CCSID_EBCDIC_FILE ? record_length_of(source) : 0;
    while (rest.length > 0) {
        struct text line = unquoted(take_line(&rest, width, arena));
        ARRAY_PUSH(lines, line);
    }
    drop_member_prefixes(lines);
    return true;
}

static size_t skip_columns(struct text line, size_t count)
{
    size_t at = 0;
    for (; count > 0 && at < line.length; count--)
        at += (uint8_t)line.at[at] < 0x80 ? 1 : utf8_at(line, at).length;
    return at;
}

struct text line_columns(struct text line, size_t first, size_t last)
{
    line = text_from(line, skip_columns(line, first - 1));
    return text_slice(line, 0, skip_columns(line, last - first + 1));
}

char line_column(struct text line, size_t column)
{
    struct text found = line_columns(line, column, column);
    return text_char(found.length > 0 ? found : TEXT(" "), 0);
}

size_t line_indent(struct text line)
{
    size_t indent = 0;
    while (text_char(line, indent) == ' ')
        indent++;
    return indent;
}
