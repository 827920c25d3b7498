#include "core/capture/wrappers/hexdump_row.h"

#include "core/base/hex.h"
#include "core/capture/binary/binary.h"

enum { SHORTEST_OFFSET = 4, LONGEST_OFFSET = 12, ADDRESS_DIGITS = 8 };

static size_t count_digits(struct text text, size_t from, bool or_masks)
{
    size_t at = from;
    while (hex_digit(text_char(text, at)) >= 0 || (or_masks && text_char(text, at) == '*'))
        at++;
    return at - from;
}

static size_t count_blanks(struct text text, size_t from)
{
    size_t at = from;
    while (text_char(text, at) == ' ' || text_char(text, at) == '\t')
        at++;
    return at - from;
}

/* MQ Explorer has two dashes in place of the blank in the middle of a row. */
static size_t count_gap(struct text text, size_t from)
{
    size_t dashes = from > 0 && text_starts_with(text_from(text, from), TEXT("--")) ? 2 : 0;
    return dashes + count_blanks(text, from + dashes);
}

/* NOT_FOUND if the radix lacks one of the digits. */
static size_t number_of(struct text digits, unsigned radix)
{
    size_t number = 0;
    for (size_t i = 0; i < digits.length; i++) {
        int digit = hex_digit(text_char(digits, i));
        if (digit < 0 || digit >= (int)radix)
            return NOT_FOUND;
        number = number * radix + (size_t)digit;
    }
    return number;
}

static void add_byte(struct hexdump_row *row, size_t value, bool is_masked)
{
    row->bytes[row->length] = is_masked ? 0 : (uint8_t)value;
    row->is_masked[row->length++] = is_masked;
    row->has_masks |= is_masked;
}

static void add_hex_group(struct hexdump_row *row, struct text group)
{
    for (size_t at = 0; at < group.length; at += 2) {
        int high = hex_digit(text_char(group, at)), low = hex_digit(text_char(group, at + 1));
        add_byte(row, (size_t)high << 4 | (size_t)low, high < 0 || low < 0);
    }
}

/* A group that is no octal number of that size counts as masked. */
static void add_octal_group(struct hexdump_row *row, struct text group, size_t size)
{
    size_t value = number_of(group, 8);
    for (size_t i = size; i-- > 0;)
        add_byte(row, value >> 8 * i, value >> 8 * size != 0);
}

/* CICS prints an address after the text column, which has asterisks around it. */
static struct text without_address(struct text text)
{
    size_t end = size_less(text.length, ADDRESS_DIGITS);
    struct text column = text_trimmed(text_slice(text, 0, end));
    bool has_address = text_char(text, 0) == '*' && column.length > 1 && column.length < end &&
                       text_last(column) == '*' && count_digits(text, end, false) == ADDRESS_DIGITS;
    return has_address ? column : text;
}

static void read_groups(struct text text, struct hexdump_layout layout, struct hexdump_row *row)
{
    size_t full = count_digits(text, 0, true);
    row->is_octal =
        layout.may_be_octal && hexdump_row_has_od_offset(row) && (full == 3 || full == 6);
    size_t per_byte = row->is_octal ? 3 : 2;
    size_t end = 0;
    row->group_size = full / per_byte;
    for (size_t width = full; width == full && full > 0;) {
        size_t gap = count_gap(text, end);
        width = count_digits(text, end + gap, true);
        /* xxd -e puts a short last word at the right of its place. */
        bool is_in_place = gap <= layout.widest_gap || (row->has_colon && gap + width == 1 + full);
        bool is_word = end + gap + width == text.length || count_gap(text, end + gap + width) > 0;
        if (!is_in_place || !is_word || width == 0 || width > full || width % per_byte != 0 ||
            row->length + width / per_byte > layout.length)
            break;
        if (row->is_octal)
            add_octal_group(row, text_slice(text, end + gap, width), width / per_byte);
        else
            add_hex_group(row, text_slice(text, end + gap, width));
        if (text_char(text, end) == '-')
            row->style = HEXDUMP_OF_EXPLORER;
        row->widest_gap = size_max(row->widest_gap, gap);
        end += gap + width;
    }
    row->groups = text_slice(text, 0, end);
    row->gap_after = count_gap(text, end);
    row->text = without_address(text_from(text, end + row->gap_after));
}

/* A Language Environment dump has one blank, the address, and two blanks after the offset. */
static size_t address_length(struct text after_offset)
{
    bool has_address = count_blanks(after_offset, 0) == 1 &&
                       count_digits(after_offset, 1, false) == ADDRESS_DIGITS &&
                       count_blanks(after_offset, 1 + ADDRESS_DIGITS) == 2 &&
                       count_digits(after_offset, 3 + ADDRESS_DIGITS, false) > 0;
    return has_address ? 1 + ADDRESS_DIGITS : 0;
}

static bool parse_from_offset(struct text line, struct hexdump_layout layout,
                              enum hexdump_style style, struct hexdump_row *row)
{
    size_t digits = count_digits(line, 0, false);
    memset(row, 0, offsetof(struct hexdump_row, bytes));
    row->style = style;
    row->offset = text_slice(line, 0, digits);
    row->has_colon = text_char(line, digits) == ':';
    if (digits < SHORTEST_OFFSET || digits > LONGEST_OFFSET)
        return false;
    struct text rest = text_from(line, digits + row->has_colon);
    if (style == HEXDUMP_OF_MAINFRAME)
        rest = text_from(rest, address_length(rest));
    else if (digits == ADDRESS_DIGITS && text_char(rest, 0) == '.') /* as IPCS prints addresses */
        rest = text_from(rest, 1);
    size_t gap = count_blanks(rest, 0);
    if (gap == 0)
        return digits == line.length && style == HEXDUMP_OF_ANY_TOOL;
    read_groups(text_from(rest, gap), layout, row);
    row->is_address = digits == ADDRESS_DIGITS && !row->has_colon &&
                      row->group_size == sizeof(uint32_t) && !text_starts_with(line, TEXT("000"));
    return row->length > 0;
}

bool hexdump_row_parse(struct text line, struct hexdump_layout layout, struct hexdump_row *row)
{
    if (text_char(line, 0) == '+')
        return parse_from_offset(text_from(line, 1), layout, HEXDUMP_OF_MAINFRAME, row);
    if (parse_from_offset(line, layout, HEXDUMP_OF_ANY_TOOL, row))
        return true;
    size_t at = bytes_find(text_bytes(line), 0, BYTES("0x"));
    if (at == NOT_FOUND || (at > 0 && count_blanks(line, at - 1) == 0) ||
        !parse_from_offset(text_from(line, at + strlen("0x")), layout, HEXDUMP_OF_TRACE, row))
        return false;
    row->has_prefix = at > 0;
    return true;
}

bool hexdump_line_is_fold(struct text line)
{
    return text_is(line, "*") || text_contains(line, TEXT("SAME AS ABOVE")) ||
           text_contains(line, TEXT("ame as above"));
}

bool hexdump_line_names_data(struct text line)
{
    return text_contains(line, TEXT("Buffer:"));
}

bool hexdump_row_starts_message(const struct hexdump_row *row)
{
    return binary_starts_with_structure((struct bytes){row->bytes, row->length});
}

size_t hexdump_row_offset(const struct hexdump_row *row, unsigned radix)
{
    return number_of(row->offset, radix);
}

static int ascii_alphanumeric(uint8_t byte)
{
    return ascii_is_alphanumeric(byte) ? ascii_upper(byte) : 0;
}

/* The Latin letters and digits are in the same places in the usual EBCDIC pages. */
static int ebcdic_alphanumeric(uint8_t byte)
{
    static const char upper[4][16] = {"\0ABCDEFGHI", "\0JKLMNOPQR", "\0\0STUVWXYZ", "0123456789"};
    return byte < 0x80 || byte >> 4 == 0xB ? 0 : upper[byte >> 4 & 3][byte & 0xF];
}

static size_t skip_signs(struct text text, size_t at)
{
    while (at < text.length && !ascii_alphanumeric((uint8_t)text_char(text, at)))
        at++;
    return at;
}

/* Takes the letters and digits that the bytes have, in order, off `*text`. False if it lacks any.
 */
static bool take_reading(const struct hexdump_row *row, bool is_reversed, bool is_ebcdic,
                         struct text *text)
{
    bool has_all = true;
    size_t at = skip_signs(*text, 0);
    for (size_t start = 0; start < row->length; start += row->group_size) {
        size_t size = size_min(row->group_size, row->length - start);
        for (size_t i = 0; i < size; i++) {
            uint8_t byte = row->bytes[start + (is_reversed ? size - 1 - i : i)];
            int c = is_ebcdic ? ebcdic_alphanumeric(byte) : ascii_alphanumeric(byte);
            if (c && c == ascii_upper(text_char(*text, at)))
                at = skip_signs(*text, at + 1);
            else
                has_all &= !c;
        }
    }
    *text = text_from(*text, at);
    return has_all;
}

/* Tools differ in how they frame the column and show other characters. Some show both readings. */
enum text_match hexdump_row_match(const struct hexdump_row *row, bool is_reversed)
{
    enum text_match match = TEXT_DIFFERS;
    if (row->has_masks || skip_signs(row->text, 0) == row->text.length)
        return TEXT_FITS;
    for (int is_ebcdic = 0; is_ebcdic <= 1; is_ebcdic++) {
        struct text rest = row->text;
        if (take_reading(row, is_reversed, is_ebcdic, &rest) && rest.length == 0)
            return TEXT_PROVES;
        if (rest.length > 0)
            take_reading(row, is_reversed, !is_ebcdic, &rest);
        match = rest.length == 0 ? TEXT_FITS : match;
    }
    return match;
}

bool hexdump_row_is_proved(const struct hexdump_row *row)
{
    return hexdump_row_match(row, false) == TEXT_PROVES ||
           hexdump_row_match(row, true) == TEXT_PROVES;
}
