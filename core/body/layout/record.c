#include "core/body/layout/record.h"

void record_outline(struct outline *outline)
{
    (void)outline;
}

void record_examine(struct message *message)
{
    (void)message;
}

bool record_field_find(const struct layout *layout, struct text name, struct record_field *field,
                       struct error *error)
{
    (void)layout, (void)field;
    return FAIL(error, "Body.%.*s needs a layout", TEXT_ARGS(name));
}

struct value record_field_read(const struct record_field *field, struct message *message)
{
    (void)field, (void)message;
    return value_null();
}
