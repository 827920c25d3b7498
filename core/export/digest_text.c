/* A summary as text: its reasons with advice, when it began, then the groups of each section. */
#include "core/explain/reason.h"
#include "core/export/digest.h"
#include "core/message/timestamp.h"
#include "core/query/summary/chart.h"
#include "core/text/prose.h"
#include "core/text/safe.h"

enum {
    GAP = 2,
    SHARE_WIDTH = 5,
    BAR_WIDTH = 8,
    SIZE_WIDTH = 5,
    WIDEST_COLUMN = 48, /* a longer value pushes the rest of its line along */
    HISTOGRAM_HEIGHT = 3,
};

struct writer {
    const struct digest *digest;
    struct buffer line, cell;
    struct arena arena; /* of the line in hand */
    size_t count_width;
};

/* Where the columns of a section go. */
struct columns {
    const struct section *section;
    size_t widths[SUMMARY_FIELD_LIMIT];
    size_t time_start; /* the date is left off where all share it */
    size_t figures_width;
};

static struct text digest_value(const struct name *field, struct value value, struct arena *arena)
{
    struct text shown = name_display(field, value, arena);
    return shown.length > 0 ? shown : value.type == TYPE_NULL ? TEXT("(none)") : TEXT("(blank)");
}

static void end_line(struct writer *writer)
{
    struct buffer *line = &writer->line;
    while (line->length > 0 && line->at[line->length - 1] == ' ')
        line->length--;
    buffer_add_byte(line, '\n');
    writer->digest->write(buffer_bytes(line));
    line->length = 0;
    arena_reset(&writer->arena);
}

/* Moves the cell to the line, with a gap after it. */
static void put_cell(struct writer *writer, size_t width, bool to_right)
{
    buffer_add_repeated(&writer->line, ' ', to_right ? size_less(width, writer->cell.length) : 0);
    safe_add_padded(&writer->line, buffer_text(&writer->cell), to_right ? 0 : width);
    buffer_add_repeated(&writer->line, ' ', GAP);
    writer->cell.length = 0;
}

static void put_word(struct writer *writer, struct text word, size_t width, bool to_right)
{
    buffer_add_text(&writer->cell, word);
    put_cell(writer, width, to_right);
}

static void put_count(struct writer *writer, uint32_t count)
{
    buffer_add_integer(&writer->cell, count);
    put_cell(writer, writer->count_width, true);
}

/* The bar compares the group with the largest, so that it says something among many small ones. */
static void put_share(struct writer *writer, uint32_t count, uint32_t largest)
{
    chart_add_share(&writer->cell, count, writer->digest->summary->tally.count);
    put_cell(writer, SHARE_WIDTH, true);
    writer->line.length--;
    chart_add_bar(&writer->line, count, largest, BAR_WIDTH);
    buffer_add_byte(&writer->line, ' ');
}

static void write_advice(struct writer *writer, const char *label, const char *advice)
{
    struct buffer *line = &writer->line;
    buffer_format(line, "%*s%s ", (int)(writer->count_width + GAP), "", label);
    prose_add_wrapped(line, text_of(advice), line->length, writer->digest->width);
    end_line(writer);
}

/* Says what the groups past the top hold, so that the figures add up. */
static void write_rest(struct writer *writer, const group_array *ranked, const char *noun)
{
    size_t messages = 0;
    for (size_t i = writer->digest->top; i < ranked->count; i++)
        messages += ranked->items[i]->tally.count;
    if (messages == 0)
        return;
    put_count(writer, (uint32_t)messages);
    buffer_add_string(&writer->line, "in ");
    prose_add_count(&writer->line, ranked->count - writer->digest->top, noun);
    buffer_add_string(&writer->line, "; --top 0 lists all");
    end_line(writer);
}

static void write_reason(struct writer *writer, const struct name *field, const struct group *group,
                         uint32_t largest)
{
    int64_t code = summary_reason_of(group);
    const struct reason_advice *advice = explain_reason(code);
    put_count(writer, group->tally.count);
    put_share(writer, group->tally.count, largest);
    safe_add(&writer->line, digest_value(field, value_integer(TYPE_INT32, code), &writer->arena));
    end_line(writer);
    if (advice) {
        write_advice(writer, "Cause:", advice->cause);
        write_advice(writer, "Next: ", advice->action);
    }
}

static void write_reasons(struct writer *writer)
{
    const struct summary *summary = writer->digest->summary;
    group_array ranked = {0};
    groups_rank(&summary->reasons, &ranked);
    if (ranked.count > 0) {
        end_line(writer);
        prose_add_count(&writer->line, ranked.count, "reason");
        end_line(writer);
    }
    for (size_t i = 0; i < size_min(ranked.count, writer->digest->top); i++)
        write_reason(writer, summary->reason_field, ranked.items[i], ranked.items[0]->tally.count);
    write_rest(writer, &ranked, "more reason");
    ARRAY_FREE(&ranked);
}

static void write_histogram(struct writer *writer, enum summary_clock clock)
{
    const struct histogram *histograms = writer->digest->summary->histograms;
    if (histograms[clock].used < 2)
        return;
    end_line(writer);
    buffer_format(&writer->line, "When %s, in steps of ",
                  clock == CLOCK_DEAD           ? "dead-lettered"
                  : histograms[CLOCK_DEAD].used ? "the others were put"
                                                : "put");
    histogram_describe_step(&histograms[clock], &writer->line);
    end_line(writer);
    chart_add_histogram(&writer->line, &histograms[clock], writer->digest->width, HISTOGRAM_HEIGHT);
    writer->line.length--;
    end_line(writer);
}

/* The title of its section says which structures the default fields are in. */
static struct text heading_of(const struct section *section, size_t field)
{
    struct text name = section->fields[field]->spelling;
    if (section->title)
        text_take(&name, '.');
    return name;
}

static struct columns lay_out(struct writer *writer, const struct section *section,
                              const group_array *ranked)
{
    const struct tally *tally = &section->tally;
    bool is_one_day = tally->first / MILLISECONDS_A_DAY == tally->last / MILLISECONDS_A_DAY;
    struct columns columns = {section, .time_start = is_one_day ? TIME_HOUR : TIME_YEAR};
    for (size_t i = 0; i < size_min(ranked->count, writer->digest->top); i++) {
        struct value values[SUMMARY_FIELD_LIMIT];
        summary_values(section, ranked->items[i], values);
        for (size_t k = 0; k < section->field_count; k++) {
            size_t width = safe_width(digest_value(section->fields[k], values[k], &writer->arena));
            columns.widths[k] = size_max(columns.widths[k], size_min(width, WIDEST_COLUMN));
        }
        arena_reset(&writer->arena);
    }
    for (size_t k = 0; k < section->field_count; k++)
        columns.widths[k] = size_max(columns.widths[k], safe_width(heading_of(section, k)));
    columns.figures_width = SHARE_WIDTH + BAR_WIDTH + GAP + SIZE_WIDTH +
                            (tally->has_times ? 2 * (GAP + TIME_END - columns.time_start) : 0);
    return columns;
}

/* Goes on to another line if the next column does not fit. `*used` leaves out the counts. */
static void make_room(struct writer *writer, size_t *used, size_t width)
{
    size_t indent = writer->count_width + GAP;
    if (*used > 0 && indent + *used + width > writer->digest->width) {
        end_line(writer);
        buffer_add_repeated(&writer->line, ' ', indent);
        *used = 0;
    }
    *used += width + GAP;
}

static void write_headings(struct writer *writer, const struct columns *columns)
{
    const struct section *section = columns->section;
    size_t used = 0;
    put_word(writer, TEXT("Count"), writer->count_width, true);
    for (size_t k = 0; k < section->field_count; k++) {
        make_room(writer, &used, columns->widths[k]);
        put_word(writer, heading_of(section, k), columns->widths[k], false);
    }
    make_room(writer, &used, columns->figures_width);
    put_word(writer, TEXT("Share"), SHARE_WIDTH + BAR_WIDTH, false);
    put_word(writer, TEXT("Bytes"), SIZE_WIDTH, true);
    if (section->tally.has_times) {
        put_word(writer, TEXT("First"), TIME_END - columns->time_start, false);
        put_word(writer, TEXT("Last"), 0, false);
    }
    end_line(writer);
}

static void write_group(struct writer *writer, const struct columns *columns,
                        const struct group *group, uint32_t largest)
{
    const struct section *section = columns->section;
    const struct tally *tally = &group->tally;
    struct value values[SUMMARY_FIELD_LIMIT];
    size_t used = 0;
    summary_values(section, group, values);
    put_count(writer, tally->count);
    for (size_t k = 0; k < section->field_count; k++) {
        make_room(writer, &used, columns->widths[k]);
        put_word(writer, digest_value(section->fields[k], values[k], &writer->arena),
                 columns->widths[k], false);
    }
    make_room(writer, &used, columns->figures_width);
    put_share(writer, tally->count, largest);
    chart_add_size(&writer->cell, tally->bytes);
    put_cell(writer, SIZE_WIDTH, true);
    if (tally->has_times) {
        chart_add_time(&writer->line, tally->first, columns->time_start, TIME_END);
        buffer_add_repeated(&writer->line, ' ', GAP);
        chart_add_time(&writer->line, tally->last, columns->time_start, TIME_END);
    }
    end_line(writer);
}

static void write_title(struct writer *writer, const struct columns *columns)
{
    const struct section *section = columns->section;
    end_line(writer);
    if (section->title)
        buffer_format(&writer->line, "%s: %lu in ", section->title,
                      (unsigned long)section->tally.count);
    prose_add_count(&writer->line, section->table.groups.count, "group");
    if (section->tally.has_times && columns->time_start == TIME_HOUR) {
        buffer_add_string(&writer->line, ", on ");
        chart_add_time(&writer->line, section->tally.first, TIME_YEAR, TIME_DATE_END);
    }
    end_line(writer);
}

static void write_section(struct writer *writer, const struct section *section)
{
    group_array ranked = {0};
    groups_rank(&section->table, &ranked);
    if (ranked.count > 0) {
        struct columns columns = lay_out(writer, section, &ranked);
        write_title(writer, &columns);
        write_headings(writer, &columns);
        for (size_t i = 0; i < size_min(ranked.count, writer->digest->top); i++)
            write_group(writer, &columns, ranked.items[i], ranked.items[0]->tally.count);
        write_rest(writer, &ranked, "more group");
    }
    ARRAY_FREE(&ranked);
}

static void write_sections(struct writer *writer)
{
    const struct summary *summary = writer->digest->summary;
    for (size_t i = 0; i < summary->section_count; i++)
        write_section(writer, &summary->sections[i]);
}

/* Groups that the user asked for come first; otherwise the overview does. */
void digest_text(const struct digest *digest)
{
    const struct tally *tally = &digest->summary->tally;
    bool is_chosen = !digest->summary->sections[0].title;
    struct writer writer = {.digest = digest, .count_width = strlen("Count")};
    for (uint32_t rest = tally->count / 100000; rest > 0; rest /= 10)
        writer.count_width++;
    prose_add_count(&writer.line, tally->count, "message");
    buffer_add_string(&writer.line, ", ");
    chart_add_size(&writer.line, tally->bytes);
    buffer_add_string(&writer.line, tally->has_times ? " bytes; times are UTC" : " bytes");
    end_line(&writer);
    if (is_chosen)
        write_sections(&writer);
    write_reasons(&writer);
    write_histogram(&writer, CLOCK_DEAD);
    write_histogram(&writer, CLOCK_PUT);
    if (!is_chosen)
        write_sections(&writer);
    buffer_free(&writer.line);
    buffer_free(&writer.cell);
    arena_free(&writer.arena);
}
