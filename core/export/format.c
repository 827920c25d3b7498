#include "core/export/format.h"

#include "core/export/csv.h"
#include "core/export/jsonl.h"
#include "core/export/page.h"
#include "core/export/plan.h"
#include "core/mq/local_time.h"
#include "core/report/column.h"

static const char *write_jsonl(const struct format_settings *settings, struct message *message,
                               struct buffer *out)
{
    (void)settings;
    jsonl_add(out, message);
    return NULL;
}

static const char *write_text(const struct format_settings *settings, struct message *message,
                              struct buffer *out)
{
    (void)settings;
    page_add(out, message);
    return NULL;
}

static void open_csv(const struct format_settings *settings, struct buffer *out)
{
    struct csv_row row = {.out = out};
    ARRAY_EACH (column, &settings->columns)
        csv_text(&row, column->spelling);
    csv_end(&row);
}

static const char *write_csv(const struct format_settings *settings, struct message *message,
                             struct buffer *out)
{
    struct csv_row row = {.out = out};
    ARRAY_EACH (column, &settings->columns) {
        struct value value = column_value(column, message);
        if (column->kind == NAME_TIME && value.type == TYPE_STRING && message->options->local_time)
            value.text = local_time_with_offset(value.text, &message->arena);
        csv_value(&row, value);
    }
    csv_end(&row);
    return message->inexact;
}

static void open_dump(const struct format_settings *settings, struct buffer *out)
{
    dump_add_banner(out, &settings->style, (struct route){0});
}

static const char *write_dump(const struct format_settings *settings, struct message *message,
                              struct buffer *out)
{
    return dump_add(out, &settings->style, message);
}

static const char *write_raw(const struct format_settings *settings, struct message *message,
                             struct buffer *out)
{
    (void)settings;
    message_unmask(message);
    buffer_add_bytes(out, message_data(message));
    return message->inexact;
}

static const char *write_body(const struct format_settings *settings, struct message *message,
                              struct buffer *out)
{
    (void)settings;
    buffer_add_bytes(out, message->body.bytes);
    return message->inexact;
}

enum { HOLDS_MESSAGES = FORMAT_CAN_CHANGE | FORMAT_CAN_SPLIT };

const struct export_format export_formats[] = {
    {"jsonl", "jsonl", HOLDS_MESSAGES | FORMAT_CAN_REDACT, .write = write_jsonl},
    {"csv", "csv", HOLDS_MESSAGES | FORMAT_CAN_REDACT | FORMAT_HAS_COLUMNS, .open = open_csv,
     .write = write_csv},
    {"text", "txt", HOLDS_MESSAGES | FORMAT_CAN_REDACT, .write = write_text},
    {"dmpmqmsg", "dump",
     HOLDS_MESSAGES | FORMAT_CAN_REDACT | FORMAT_CAN_STRIP | FORMAT_CAN_REROUTE |
         FORMAT_IS_LOADABLE,
     .open = open_dump, .write = write_dump},
    {"raw", "raw", HOLDS_MESSAGES | FORMAT_CAN_REDACT | FORMAT_CAN_STRIP | FORMAT_IS_BINARY,
     .write = write_raw},
    {"body", "body", HOLDS_MESSAGES | FORMAT_IS_BINARY, .write = write_body},
    {"rules", "rules", FORMAT_CAN_REROUTE, .plan = &plan_rules},
    {"removal", "sh", FORMAT_NEEDS_HOLD, .plan = &plan_removal},
};

const size_t export_format_count = COUNT_OF(export_formats);

const struct export_format *export_format_named(struct text name)
{
    for (size_t i = 0; i < COUNT_OF(export_formats); i++)
        if (text_is_any_case(name, export_formats[i].name))
            return &export_formats[i];
    return NULL;
}
