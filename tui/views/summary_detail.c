#include "tui/views/summary_detail.h"

#include "core/explain/reason.h"
#include "core/report/chart.h"
#include "core/report/summary_queues.h"
#include "core/report/summary_table.h"
#include "core/text/prose.h"
#include "tui/page.h"

enum { CHART_WIDTH = 72 };

void summary_detail_add_span(struct buffer *out, struct time_span span, bool is_local)
{
    size_t start = out->length;
    chart_add_time(out, span.start, is_local, TIME_YEAR, TIME_END);
    buffer_add_string(out, " to ");
    size_t second = out->length;
    chart_add_time(out, span.end, is_local, TIME_YEAR, TIME_END);
    if (memcmp(out->at + start, out->at + second, TIME_DATE_END) == 0) {
        out->length = second;
        chart_add_time(out, span.end, is_local, TIME_HOUR, TIME_END);
    }
    buffer_add_string(out, is_local ? " local" : " UTC");
}

static void add_advice(struct buffer *out, struct grouping_row row)
{
    const struct section *section = row.ranking->section;
    struct value values[SUMMARY_FIELD_LIMIT];
    const struct reason_advice *advice = NULL;
    summary_values(section, row.group, values);
    for (size_t i = 0; !advice && i < section->field_count; i++) {
        const struct fixed_field *field = section->fields[i]->field;
        if (field && field->sense == SENSE_REASON && values[i].type != TYPE_NULL)
            advice = explain_reason(values[i].integer);
    }
    if (advice)
        buffer_format(out, "%s %s", advice->cause, advice->action);
}

static void add_statistics(struct buffer *out, const struct grouping *grouping,
                           struct grouping_row row, struct arena *arena)
{
    const struct statistics *statistics = &grouping->summary->statistics;
    if (job_is_running(&grouping->job)) {
        buffer_add_string(out, "The other statistics follow when all messages are read.");
        return;
    }
    uint32_t figures = summary_statistics_row(row.ranking->section, row.group);
    for (size_t field = 0; field < statistics->fields.count; field++) {
        buffer_format(out, "%s: ", statistics->fields.items[field].spelling.at);
        summary_describe_statistic(statistics_at(statistics, figures, field), arena, out);
        buffer_add_string(out, ". ");
    }
}

/* The note has room for only a few. */
static void add_changes(struct buffer *out, const struct changes *changes,
                        const struct group *group)
{
    enum { NOTE_LIMIT = 1024 };
    for (const struct value_change *change = NULL;
         out->length < NOTE_LIMIT && (change = changes_next(changes, group, change));) {
        buffer_format(out, "Message %zu: ",
                      size_max(change->numbers[HALF_BEFORE], change->numbers[HALF_AFTER]));
        change_describe(change, "; ", out);
        buffer_add_string(out, ". ");
    }
}

/* Returns how many rows it took. */
static size_t draw_queues(struct area *area, struct grouping_row row, struct arena *arena)
{
    const struct summary *summary = row.ranking->summary;
    struct text label = TEXT("For ");
    if (row.ranking->section != &summary->reasons ||
        !summary_add_queues(&arena->draft, summary, row.group,
                            size_less(area->width, label.length)))
        return 0;
    struct pen pen = pen_on(area_take_rows(area, 1), 0);
    pen_text(&pen, label, STYLE_PLAIN);
    pen_text(&pen, arena_finish(arena, 0), STYLE_STRONG);
    return 1;
}

/* The chart keeps its place from row to row, unless the note would be cut. */
static void draw_note(struct area *area, const struct grouping *grouping, struct grouping_row row,
                      struct arena *arena)
{
    struct buffer note = {0};
    size_t above = draw_queues(area, row, arena);
    if (grouping->summary->statistics.fields.count > 0)
        add_statistics(&note, grouping, row, arena);
    else if (changes_next(&grouping->summary->changes, row.group, NULL))
        add_changes(&note, &grouping->summary->changes, row.group);
    else
        add_advice(&note, row);
    size_t rows = prose_draw((struct area){.width = area->width}, buffer_text(&note), STYLE_PLAIN);
    rows = size_max(size_min(rows, SUMMARY_NOTE_HEIGHT), SUMMARY_NOTE_HEIGHT - above);
    prose_draw(area_take_rows(area, rows), buffer_text(&note), STYLE_PLAIN);
    buffer_free(&note);
}

static void draw_chart(struct area area, const struct histogram *histogram,
                       struct picked_places picked, bool is_local, struct arena *arena)
{
    if (area.width < CHART_WIDTH || area.height < 2)
        return;
    chart_add_histogram(
        &arena->draft, histogram,
        (struct chart_shape){area.width, area.height - 1, is_local, picked.first, picked.count});
    struct text lines = arena_finish(arena, 0);
    enum style last_style = picked.count > 0 ? STYLE_ACCENT : STYLE_FAINT;
    for (size_t row = 0; lines.length > 0; row++) {
        struct pen pen = pen_on(area, row);
        pen_chart(&pen, text_take(&lines, '\n'), row + 1 < area.height ? STYLE_BAR : last_style);
    }
}

/* It says what is picked, or else what the chart shows. */
static struct text chart_title(const struct tally *tally, const struct histogram *histogram,
                               struct picked_places picked, bool is_local, struct arena *arena)
{
    struct buffer *out = &arena->draft;
    if (picked.count > 0) {
        summary_detail_add_span(out, picked.total.span, is_local);
        buffer_format(out, ": %lu of %lu", (unsigned long)picked.total.count,
                      (unsigned long)tally->count);
        return arena_finish(arena, 0);
    }
    if (histogram_place_count(histogram) == histogram->used)
        summary_detail_add_span(out, (struct time_span){tally->first, tally->last}, is_local);
    else
        buffer_add_string(out, is_local ? "Local time" : "UTC");
    buffer_add_string(out, ", ");
    histogram_describe(histogram, out);
    return arena_finish(arena, 0);
}

void summary_detail_draw(struct area area, const struct grouping *grouping, struct grouping_row row,
                         const struct time_choice *choice, struct arena *arena)
{
    bool is_local = grouping->summary->is_local;
    struct histogram histogram = summary_histogram(row.ranking->section, row.group);
    struct picked_places picked = time_choice_places(choice, &histogram);
    struct pen pen = pen_on(area_take_rows(&area, 1), 0);
    pen_symbols(&pen, SYMBOL_RULE, 1, STYLE_FAINT);
    if (histogram.used > 0)
        pen_format(&pen, picked.count > 0 ? STYLE_ACCENT : STYLE_FAINT, " %s ",
                   chart_title(&row.group->tally, &histogram, picked, is_local, arena).at);
    pen_symbols(&pen, SYMBOL_RULE, area.width, STYLE_FAINT);
    area_take_columns(&area, 1);
    draw_note(&area, grouping, row, arena);
    draw_chart(area, &histogram, picked, is_local, arena);
}
