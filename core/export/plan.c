#include "core/export/plan.h"

#include "core/text/prose.h"

void named_messages_add(struct named_messages *messages, uint32_t number)
{
    size_t at = size_min(messages->count++, NAMED_MESSAGE_LIMIT);
    for (; at > 0 && messages->lowest[at - 1] > number; at--)
        if (at < NAMED_MESSAGE_LIMIT)
            messages->lowest[at] = messages->lowest[at - 1];
    if (at < NAMED_MESSAGE_LIMIT)
        messages->lowest[at] = number;
}

void named_messages_write(struct buffer *out, const struct named_messages *messages)
{
    prose_add_messages(out, messages->lowest, messages->count, NAMED_MESSAGE_LIMIT);
}

bool named_messages_refuse(const struct named_messages *messages, const char *why,
                           struct error *error)
{
    if (messages->count == 0)
        return true;
    struct buffer list = {0};
    named_messages_write(&list, messages);
    error_format(error, "%s: %s", why, buffer_string(&list));
    buffer_free(&list);
    return false;
}
