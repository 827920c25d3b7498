/* A message starts at its descriptor's heading or, in a paste, at whatever is left of it. */
#include "core/capture/amqsbcg/split.h"

#include "core/capture/amqsbcg/line.h"
#include "core/capture/lines.h"

/* The splitter's state. */
enum { PHASE };
enum phase { BEFORE_FIRST, IN_FIELDS, IN_UNTITLED_FIELDS, IN_PROPERTIES, IN_ROWS };

static size_t skip_lines(const struct splitter *splitter, struct bytes window, size_t at)
{
    /*
     * Only a row at offset 0 can start a message, so its seventh digit must be 0.
     * Rows are told by their second column, because the first may be carriage control.
     */
    if (splitter->state[PHASE] == IN_ROWS)
        return lines_skip(
            window, at, (struct skip_rule){{1, '0', '0', 0}, {ROW_OFFSET_DIGITS - 2, '0', '0', 0}});
    /* Field names start in the third column. A hex digit there may be a row, and M a heading. */
    if (splitter->state[PHASE] == IN_FIELDS)
        return lines_skip(window, at, (struct skip_rule){{2, 'G', 'Z', 0}, {2, 'M', 'M', 0}});
    return bytes_find_byte(window, at, '\n');
}

static bool opens_message(uint64_t phase, struct text line)
{
    enum listing_section section = listing_heading(line);
    struct stated_length length;
    size_t offset;
    if (phase == IN_UNTITLED_FIELDS)
        return section == SECTION_DESCRIPTOR || listing_line_starts_mqmd(line);
    if (section == SECTION_DESCRIPTOR || phase == IN_FIELDS || phase == IN_PROPERTIES)
        return section == SECTION_DESCRIPTOR;
    if (section != SECTION_NONE)
        return section != SECTION_SUMMARY;
    if (listing_row(line, &offset))
        return phase == BEFORE_FIRST || offset == 0;
    return listing_length(line, &length) ||
           (phase == BEFORE_FIRST ? listing_line_is_field(line)
                                  : text_starts_with(line, TEXT("StrucId")));
}

static void examine_line(struct splitter *splitter, struct bytes start, size_t at)
{
    struct text line = listing_line_content(start);
    enum listing_section section = listing_heading(line);
    size_t offset;
    if (opens_message(splitter->state[PHASE], line)) {
        splitter_mark(splitter, at);
        splitter->state[PHASE] = listing_line_is_field(line) ? IN_UNTITLED_FIELDS : IN_FIELDS;
    }
    if (splitter->state[PHASE] == IN_ROWS && text_is(line, "No more messages"))
        splitter->end = splitter->position + at;
    if (section != SECTION_NONE && section != SECTION_SUMMARY)
        splitter->state[PHASE] = section == SECTION_PROPERTIES ? IN_PROPERTIES : IN_FIELDS;
    else if (splitter->state[PHASE] != IN_PROPERTIES && listing_row(line, &offset))
        splitter->state[PHASE] = IN_ROWS;
}

size_t listing_split(struct splitter *splitter, struct bytes window, bool is_last)
{
    return lines_split(splitter, window, is_last, (struct line_search){skip_lines, examine_line});
}
