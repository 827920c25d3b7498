/* A summary as text: its reasons with advice, when it began, then the groups of each section. */
#include "core/report/summary_text.h"

#include "core/base/sort.h"
#include "core/explain/reason.h"
#include "core/mq/local_time.h"
#include "core/query/summary/rank.h"
#include "core/report/chart.h"
#include "core/report/summary_queues.h"
#include "core/report/summary_table.h"
#include "core/text/prose.h"
#include "core/text/safe.h"

enum { GAP = 2, HISTOGRAM_HEIGHT = 3 };

struct writer {
    const struct summary_output *output;
    struct buffer line;
    struct arena arena; /* of the current line */
};

static void end_line(struct writer *writer)
{
    struct buffer *line = &writer->line;
    while (line->length > 0 && line->at[line->length - 1] == ' ')
        line->length--;
    buffer_add_byte(line, '\n');
    writer->output->write(buffer_bytes(line));
    line->length = 0;
    arena_reset(&writer->arena);
}

static struct summary_table table_of(const struct writer *writer, const struct section *section,
                                     const group_array *groups, size_t width)
{
    struct summary_table table = {writer->output->summary, section, groups,
                                  .measured = size_min(groups->count, writer->output->top)};
    summary_table_for_text(&table, width);
    return table;
}

/* A cell that is too wide pushes the rest of its line along. */
static void put_cell(struct writer *writer, const struct summary_table *table,
                     struct summary_column column, const struct group *group)
{
    struct text cell = summary_table_cell(table, column, group, &writer->arena);
    size_t padding = size_less(column.width, safe_width(cell));
    buffer_add_repeated(&writer->line, ' ', column.gap + (column.is_right_aligned ? padding : 0));
    safe_add(&writer->line, cell);
    buffer_add_repeated(&writer->line, ' ', column.is_right_aligned ? 0 : padding);
}

/* With no group, it writes the headings. */
static void write_row(struct writer *writer, const struct summary_table *table,
                      const struct group *group)
{
    for (size_t i = 0; i < table->column_count; i++)
        put_cell(writer, table, table->columns[i], group);
    end_line(writer);
}

/* Says what the groups that are not listed hold, so that the figures add up. */
static void write_rest(struct writer *writer, const struct summary_table *table, const char *noun)
{
    size_t messages = 0;
    for (size_t i = table->measured; i < table->groups->count; i++)
        messages += table->groups->items[i]->tally.count;
    if (messages == 0)
        return;
    buffer_format(&writer->line, "%*zu  in ", (int)table->columns[0].width, messages);
    prose_add_count(&writer->line, table->groups->count - table->measured, noun);
    buffer_add_string(&writer->line, "; --top 0 lists all");
    end_line(writer);
}

static void write_advice(struct writer *writer, size_t indent, const char *label,
                         const char *advice)
{
    struct buffer *line = &writer->line;
    buffer_format(line, "%*s%s ", (int)indent, "", label);
    prose_add_wrapped(line, text_of(advice), line->length, writer->output->width);
    end_line(writer);
}

static void write_queues(struct writer *writer, size_t indent, const struct group *reason)
{
    struct buffer *line = &writer->line;
    buffer_format(line, "%*sFor:   ", (int)indent, "");
    if (summary_add_queues(line, writer->output->summary, reason,
                           size_less(writer->output->width, line->length)))
        end_line(writer);
    line->length = 0;
}

/* The reason comes last on its line, after the count, the share and the bar. */
static void write_reason(struct writer *writer, const struct summary_table *table,
                         const struct group *group)
{
    const struct reason_advice *advice = explain_reason(summary_reason_of(group).integer);
    for (size_t i = 0; i < table->column_count; i++)
        if (table->columns[i].kind != SUMMARY_FIELD && table->columns[i].kind <= SUMMARY_BAR)
            put_cell(writer, table, table->columns[i], group);
    put_cell(writer, table, (struct summary_column){SUMMARY_FIELD, .gap = 1}, group);
    end_line(writer);
    write_queues(writer, table->columns[0].width + GAP, group);
    if (advice) {
        write_advice(writer, table->columns[0].width + GAP, "Cause:", advice->cause);
        write_advice(writer, table->columns[0].width + GAP, "Next: ", advice->action);
    }
}

static void write_reasons(struct writer *writer)
{
    const struct section *reasons = &writer->output->summary->reasons;
    group_array ranked = {0};
    size_t kept = 0;
    groups_rank(&reasons->table, &ranked);
    ARRAY_EACH (group, &ranked)
        if (summary_reason_of(*group).type != TYPE_NULL)
            ranked.items[kept++] = *group;
    ranked.count = kept;
    if (ranked.count > 0) {
        struct summary_table table = table_of(writer, reasons, &ranked, SIZE_MAX);
        end_line(writer);
        prose_add_count(&writer->line, ranked.count, "reason");
        end_line(writer);
        for (size_t i = 0; i < table.measured; i++)
            write_reason(writer, &table, ranked.items[i]);
        write_rest(writer, &table, "more reason");
    }
    ARRAY_FREE(&ranked);
}

static void write_histogram(struct writer *writer, enum summary_clock clock)
{
    const struct summary *summary = writer->output->summary;
    struct histogram histogram = histogram_of(&summary->times[clock]);
    if (histogram_place_count(&histogram) < 2)
        return;
    end_line(writer);
    buffer_format(&writer->line, "When %s, ",
                  clock == CLOCK_DEAD                            ? "dead-lettered"
                  : summary->times[CLOCK_DEAD].buckets.count > 0 ? "the others were put"
                                                                 : "put");
    histogram_describe(&histogram, &writer->line);
    end_line(writer);
    chart_add_histogram(&writer->line, &histogram,
                        (struct chart_shape){writer->output->width, HISTOGRAM_HEIGHT,
                                             .is_local = summary->is_local});
    writer->line.length--;
    end_line(writer);
}

/* A group's values of the folded fields, or with no group their names. */
static struct text caption_of(const struct summary_table *table, const struct group *group,
                              struct arena *arena)
{
    size_t start = arena->draft.length;
    for (size_t i = 0; i < table->folded; i++) {
        struct text word = summary_table_cell(
            table, (struct summary_column){SUMMARY_FIELD, .field = table->folded_fields[i]}, group,
            arena);
        buffer_add_string(&arena->draft, i > 0 ? " / " : "");
        safe_add(&arena->draft, word);
    }
    return arena_finish(arena, start);
}

/* A group's place among those that are listed under captions. */
struct place {
    struct text caption;
    size_t rank, caption_rank; /* a caption ranks as its largest group */
};

static int compare_places(const void *left, const void *right)
{
    const struct place *a = left;
    const struct place *b = right;
    int order = COMPARE(a->caption_rank, b->caption_rank);
    order = order ? order : bytes_compare(text_bytes(a->caption), text_bytes(b->caption));
    return order ? order : COMPARE(a->rank, b->rank);
}

/* The first sort brings a caption's groups together; the second puts the captions in order. */
static struct place *arrange(const struct summary_table *table, struct arena *arena)
{
    size_t count = table->measured;
    struct place *places = arena_new(arena, count, sizeof *places);
    for (size_t i = 0; i < count; i++)
        places[i] = (struct place){caption_of(table, table->groups->items[i], arena), .rank = i};
    qsort(places, count, sizeof *places, compare_places);
    for (size_t i = 0; i < count; i++)
        places[i].caption_rank = i > 0 && text_equal(places[i].caption, places[i - 1].caption)
                                     ? places[i - 1].caption_rank
                                     : places[i].rank;
    qsort(places, count, sizeof *places, compare_places);
    return places;
}

static void write_groups(struct writer *writer, const struct summary_table *table)
{
    struct arena arena = {0};
    const struct place *places = table->folded > 0 ? arrange(table, &arena) : NULL;
    if (places) {
        buffer_add_string(&writer->line, "Each is under its ");
        buffer_add_text(&writer->line, caption_of(table, NULL, &arena));
        end_line(writer);
    }
    write_row(writer, table, NULL);
    for (size_t i = 0; i < table->measured; i++) {
        if (places && places[i].rank == places[i].caption_rank) {
            buffer_add_text(&writer->line, places[i].caption);
            end_line(writer);
        }
        write_row(writer, table, table->groups->items[places ? places[i].rank : i]);
    }
    arena_free(&arena);
}

/* It ends with the date or year that the rows leave out. */
static void write_title(struct writer *writer, const struct summary_table *table)
{
    const struct section *section = table->section;
    end_line(writer);
    if (section->title)
        buffer_format(&writer->line, "%s: %lu %sin ", section->title,
                      (unsigned long)section->tally.count,
                      summary_counts_rows(section) ? "rows " : "");
    prose_add_count(&writer->line, section->table.groups.count, "group");
    if (section->tally.has_times && table->time_start != TIME_YEAR) {
        buffer_add_string(&writer->line, table->time_start == TIME_HOUR ? ", on " : ", in ");
        chart_add_time(&writer->line, section->tally.first, table->summary->is_local, TIME_YEAR,
                       table->time_start - 1);
    }
    end_line(writer);
}

static void write_statistic(struct writer *writer, const struct summary_table *groups, size_t field)
{
    const struct summary *summary = groups->summary;
    struct summary_table table = {summary, groups->section, groups->groups,
                                  .measured = groups->measured};
    summary_table_for_statistic(&table, field, writer->output->width);
    end_line(writer);
    safe_add(&writer->line, summary->statistics.fields.items[field].spelling);
    buffer_add_string(&writer->line, " in each group");
    end_line(writer);
    write_groups(writer, &table);
}

static void write_section(struct writer *writer, const struct section *section)
{
    group_array ranked = {0};
    summary_rank(section, writer->output->top, &ranked);
    if (ranked.count > 0) {
        struct summary_table table = table_of(writer, section, &ranked, writer->output->width);
        write_title(writer, &table);
        write_groups(writer, &table);
        write_rest(writer, &table, "more group");
        for (size_t field = 0; field < table.summary->statistics.fields.count; field++)
            write_statistic(writer, &table, field);
    }
    ARRAY_FREE(&ranked);
}

static void write_change(struct writer *writer, const struct value_change *change)
{
    const uint32_t *numbers = change->numbers;
    safe_add(&writer->line, text_of(change->object));
    if (numbers[HALF_BEFORE] > 0 && numbers[HALF_AFTER] > 0)
        buffer_format(&writer->line, ", messages %lu and %lu", (unsigned long)numbers[HALF_BEFORE],
                      (unsigned long)numbers[HALF_AFTER]);
    else
        buffer_format(&writer->line, ", message %zu",
                      size_max(numbers[HALF_BEFORE], numbers[HALF_AFTER]));
    buffer_add_string(&writer->line, "\n  ");
    change_describe(change, "\n  ", &writer->line);
    end_line(writer);
}

static void write_changes(struct writer *writer)
{
    const struct changes *changes = &writer->output->summary->changes;
    if (changes->list.count == 0)
        return;
    end_line(writer);
    prose_add_count(&writer->line, changes->list.count, "configuration change");
    end_line(writer);
    ARRAY_EACH (change, &changes->list)
        write_change(writer, change);
}

static void write_sections(struct writer *writer)
{
    const struct summary *summary = writer->output->summary;
    for (size_t i = 0; i < summary->section_count; i++)
        write_section(writer, &summary->sections[i]);
    write_changes(writer);
}

/* The first and the last time may have different abbreviations, as in winter and summer. */
static void add_zone(struct buffer *out, const struct summary *summary, struct arena *arena)
{
    if (!summary->is_local) {
        buffer_add_string(out, "UTC");
        return;
    }
    local_time_add_zone(&arena->draft, summary->tally.first);
    struct text first = arena_finish(arena, 0);
    local_time_add_zone(&arena->draft, summary->tally.last);
    struct text last = arena_finish(arena, 0);
    if (text_equal(first, last))
        buffer_format(out, "local (%s)", first.at);
    else
        buffer_format(out, "local (%s, %s)", first.at, last.at);
}

static void write_totals(struct writer *writer)
{
    const struct summary *summary = writer->output->summary;
    struct buffer *line = &writer->line;
    prose_add_count(line, summary->message_count, "message");
    if (summary->tally.count != summary->message_count)
        buffer_format(line, " with %lu rows", (unsigned long)summary->tally.count);
    buffer_add_string(line, ", ");
    chart_add_size(line, summary->tally.bytes);
    buffer_add_string(line, " bytes");
    if (summary->tally.has_times) {
        buffer_add_string(line, "; times are ");
        add_zone(line, summary, &writer->arena);
    }
    end_line(writer);
    for (size_t field = 0; field < summary->statistics.fields.count; field++) {
        struct buffer words = {0};
        safe_add(&words, summary->statistics.fields.items[field].spelling);
        buffer_add_string(&words, ": ");
        summary_describe_statistic(statistics_at(&summary->statistics, 0, field), &writer->arena,
                                   &words);
        prose_add_wrapped(line, buffer_text(&words), 0, writer->output->width);
        end_line(writer);
        buffer_free(&words);
    }
}

/* Groups that the user asked for come first; otherwise the overview does. */
void summary_write_text(const struct summary_output *output)
{
    bool is_chosen = !output->summary->sections[0].title;
    struct writer writer = {.output = output};
    write_totals(&writer);
    if (is_chosen)
        write_sections(&writer);
    write_reasons(&writer);
    write_histogram(&writer, CLOCK_DEAD);
    write_histogram(&writer, CLOCK_PUT);
    if (!is_chosen)
        write_sections(&writer);
    buffer_free(&writer.line);
    arena_free(&writer.arena);
}
