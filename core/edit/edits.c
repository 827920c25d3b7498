#include "core/edit/edits.h"

/* An MQMD's code page is inferred from its CodedCharSetId, which an operation may have changed. */
static void decode_again(struct message *message)
{
    struct codepage *mqmd_page = message->descriptor.page;
    message->headers.count = message->folders.count = 0;
    message->properties.count = message->outside_property_count;
    message->is_edited = true;
    message->tails_read = false;
    message->body = (struct body){0};
    message->body_cache = NULL;
    message->each_cache = NULL;
    message_decode(message);
    message->descriptor.page = mqmd_page;
}

void edits_decode(struct message *message)
{
    message_unmask(message);
    message->problems.count = message->file_problem_count;
    message->advice.count = message->file_advice_count;
    decode_again(message);
}

const char *edits_apply(const edit_array *edits, struct message *message,
                        struct edit_result *result)
{
    const char *first_refusal = NULL;
    ARRAY_EACH (edit, edits) {
        if (!edit->applies(edit->settings, message))
            continue;
        message_unmask(message);
        const char *refusal = edit->apply(edit->settings, message, result);
        first_refusal = first_refusal ? first_refusal : refusal;
        size_t problems = message->problems.count;
        size_t advice = message->advice.count;
        decode_again(message);
        message->problems.count = problems;
        message->advice.count = advice;
    }
    return first_refusal;
}
