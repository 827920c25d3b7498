#include "core/export/record_json.h"

void record_json_add(struct buffer *out, struct message *message)
{
    (void)out, (void)message;
}
