#include "tui/model/name_check.h"

#include "core/report/missing_field.h"
#include "core/report/repeated_field.h"

static bool needs_more(void *context, const struct delivery *delivery)
{
    struct tracker *tracker = context;
    (void)delivery;
    ARRAY_EACH (column, &tracker->columns)
        if (!atomic_load(&column->has_repeated))
            return true;
    return !tracker_has_met_all(tracker);
}

void name_check_start(struct name_check *check, const struct message_list *list, struct text names,
                      enum values_used use)
{
    struct query query = message_list_row_query(list);
    name_check_stop(check);
    while (names.length > 0 && query.capture) {
        struct text item = name_list_take(&names);
        struct name name;
        struct error error;
        item = text_from(item, text_char(item, 0) == '-' || text_char(item, 0) == '+');
        if (name_parse_item(&name, item, query.options, &check->arena, &error))
            (use == FIRST_VALUE_USED ? tracker_add_column : tracker_add_unchecked)(&check->tracker,
                                                                                   &name);
    }
    if (!tracker_is_empty(&check->tracker))
        job_start(
            &check->job, query, message_list_selection(list, TEXT(""), &(struct error){0}),
            &(struct sink){&check->tracker, .deliver = needs_more, .tracker = &check->tracker});
}

void name_check_stop(struct name_check *check)
{
    job_stop(&check->job);
    tracker_free(&check->tracker);
    arena_free(&check->arena);
}

void name_check_poll(struct name_check *check, const struct message_list *list,
                     struct buffer *complaint)
{
    if (!job_poll(&check->job, NULL))
        return;
    missing_field_report(&check->tracker, message_list_query(list), complaint);
    repeated_field_report(&check->tracker, complaint);
}
