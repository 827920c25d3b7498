#include "core/capture/amqsbcg/line.h"

#include "core/base/hex.h"
#include "core/capture/lines.h"
#include "core/mq/structure.h"

static const char *const titles[] = {
    [SECTION_DESCRIPTOR] = "Message descriptor",
    [SECTION_PROPERTIES] = "Message properties",
    [SECTION_DEAD_LETTER] = "Dead Letter Header",
    [SECTION_DATA] = "Message",
    [SECTION_SUMMARY] = "Summary",
};

/* *FCFC has 1 for a new page, 0 and - for skipped lines, and + for none. Rows start with 0 too. */
struct bytes listing_line_unquoted(struct bytes line)
{
    uint8_t first = bytes_u8(line, 0);
    size_t offset;
    bool is_control = (first == '0' || first == '1' || first == '-' || first == '+') &&
                      !listing_row(text_from_bytes(line), &offset);
    return line_unquoted(bytes_from(line, is_control));
}

struct text listing_line_content(struct bytes line)
{
    return text_trimmed(text_from_bytes(listing_line_unquoted(line)));
}

/* A ticket system that takes asterisks for emphasis leaves fewer than four. */
enum listing_section listing_heading(struct text line)
{
    if (text_char(line, 0) != '*' || text_last(line) != '*')
        return SECTION_NONE;
    while (text_char(line, 0) == '*')
        line = text_from(line, 1);
    struct text title = text_trimmed(text_before(line, '*'));
    for (size_t i = SECTION_DESCRIPTOR; i < COUNT_OF(titles); i++)
        if (text_is_any_case(title, titles[i]))
            return (enum listing_section)i;
    return SECTION_NONE;
}

bool listing_row(struct text line, size_t *offset)
{
    if (text_char(line, ROW_OFFSET_DIGITS) != ':')
        return false;
    *offset = 0;
    for (size_t i = 0; i < ROW_OFFSET_DIGITS; i++) {
        int digit = hex_digit(text_char(line, i));
        if (digit < 0)
            return false;
        *offset = *offset << 4 | (size_t)digit;
    }
    return true;
}

static struct text take_word(struct text *rest)
{
    *rest = text_trimmed(*rest);
    return text_take(rest, ' ');
}

bool listing_length(struct text line, struct stated_length *length)
{
    struct stated_length found;
    if (ascii_upper(text_char(line, 0)) != 'L' || !text_is_any_case(take_word(&line), "length") ||
        !text_is(take_word(&line), "-") || !text_to_integer(take_word(&line), &found.listed))
        return false;
    struct text word = take_word(&line);
    found.whole = found.listed;
    if (text_is_any_case(word, "of") && text_to_integer(take_word(&line), &found.whole))
        word = take_word(&line);
    if (!text_is_any_case(word, "bytes") || found.listed < 0)
        return false;
    *length = found;
    return true;
}

bool listing_line_is_field(struct text line)
{
    struct text name = text_before(line, ':');
    return name.length < line.length && text_last(name) == ' ' &&
           structure_field(&structure_mqmd, text_trimmed(name)) != NULL;
}

bool listing_line_starts_mqmd(struct text line)
{
    return text_starts_with(line, TEXT("StrucId ")) && text_contains(line, TEXT("MD"));
}

bool listing_line_is_banner(struct text line)
{
    return text_starts_with(line, TEXT("AMQSBCG")) && text_contains(line, TEXT("starts here"));
}

/* xxd's rows look much the same, but have one blank after the colon and no quotes. */
static bool is_quoted_row(struct text line)
{
    size_t offset;
    return listing_row(line, &offset) &&
           text_starts_with(text_from(line, ROW_OFFSET_DIGITS), TEXT(":  ")) &&
           text_last(line) == '\'';
}

bool listing_line_is_certain(struct text line)
{
    enum listing_section section = listing_heading(line);
    if (section == SECTION_DATA)
        return text_starts_with(line, TEXT("****   M"));
    return section == SECTION_DESCRIPTOR || is_quoted_row(line);
}
