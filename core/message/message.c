#include "core/message/message.h"

#include "core/message/headers/tail.h"

/* Room beyond this is given back, so that one huge message does not cost for ever. */
enum { KEPT_DATA_LIMIT = 4 * 1024 * 1024 };

void message_init(struct message *message, const struct decode_options *options)
{
    *message = (struct message){.options = options};
}

void message_clear(struct message *message)
{
    arena_reset(&message->arena);
    if (message->data.capacity > KEPT_DATA_LIMIT)
        buffer_free(&message->data);
    message->mqmd.length = message->data.length = 0;
    message->mqmd_rebuilt = message->tails_read = false;
    message->inexact = NULL;
    message->is_unread = message->is_edited = message->is_redacted = false;
    message->redacted_names = TEXT("");
    message->redacted.count = 0;
    message->wire = NULL;
    message->partners.are_known = false;
    message->joined_count = 0;
    message->joined_from = NULL;
    message->is_partial = false;
    message->body = (struct body){0};
    message->body_cache = NULL;
    message->admin = NULL;
    message->each_cache = NULL;
    message->occurrence = 0;
    message->unknown.count = message->headers.count = message->secrets.count = 0;
    message->properties.count = message->outside_property_count = message->folders.count = 0;
    message->problems.count = message->advice.count = 0;
}

void message_free(struct message *message)
{
    if (message->partner)
        message_free(message->partner);
    free(message->partner);
    message->partner = NULL;
    codepages_free(&message->pages);
    arena_free(&message->arena);
    buffer_free(&message->initial_mqmd);
    buffer_free(&message->mqmd);
    buffer_free(&message->data);
    ARRAY_FREE(&message->unknown);
    ARRAY_FREE(&message->redacted);
    ARRAY_FREE(&message->headers);
    ARRAY_FREE(&message->secrets);
    ARRAY_FREE(&message->properties);
    ARRAY_FREE(&message->folders);
    ARRAY_FREE(&message->problems);
    ARRAY_FREE(&message->advice);
}

void message_read_tails(struct message *message)
{
    if (message->tails_read)
        return;
    message->tails_read = true;
    ARRAY_EACH (part, &message->headers) {
        part->first_property = message->properties.count;
        part->first_folder = message->folders.count;
        tail_read(message, part);
        part->property_count = message->properties.count - part->first_property;
        part->folder_count = message->folders.count - part->first_folder;
    }
}

void message_unmask(struct message *message)
{
    /* Last first, because in a damaged message two may overlap. */
    for (; message->secrets.count > 0; message->secrets.count--) {
        const struct secret *secret = ARRAY_LAST(&message->secrets);
        memcpy(message->data.at + secret->offset, secret->original.at, secret->original.length);
    }
}

void message_report(struct message *message, const struct rule *rule, size_t offset,
                    const char *format, ...)
{
    problem_array *list = rule->is_advice ? &message->advice : &message->problems;
    struct problem problem = {*rule, offset, TEXT("there are more, which are not listed")};
    if (list->count > PROBLEM_LIMIT || (message->is_partial && offset >= message->partial_offset))
        return;
    if (list->count < PROBLEM_LIMIT) {
        va_list arguments;
        va_start(arguments, format);
        problem.message = arena_vformat(&message->arena, format, arguments);
        va_end(arguments);
    }
    ARRAY_PUSH(list, problem);
}

int range_compare(const void *first, const void *second)
{
    const struct range *a = first;
    const struct range *b = second;
    if (a->in_mqmd != b->in_mqmd)
        return a->in_mqmd ? -1 : 1;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return (a->length < b->length) - (a->length > b->length);
}

struct bytes message_bytes(const struct message *message, struct range range)
{
    return bytes_slice(buffer_bytes(range.in_mqmd ? &message->mqmd : &message->data), range.offset,
                       range.length);
}

/* The MQMD's ranges come first, in any order. Those of the data are in order. */
bool ranges_overlap(const range_array *ranges, struct range range)
{
    const struct range *masked = ranges->items;
    size_t end = range.offset + range.length;
    if (range.in_mqmd) {
        for (size_t i = 0; i < ranges->count && masked[i].in_mqmd; i++)
            if (masked[i].offset < end && range.offset < masked[i].offset + masked[i].length)
                return true;
        return false;
    }
    for (size_t low = 0, high = ranges->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (masked[middle].in_mqmd || masked[middle].offset + masked[middle].length <= range.offset)
            low = middle + 1;
        else if (masked[middle].offset >= end)
            high = middle;
        else
            return true;
    }
    return false;
}

const struct part *message_part(const struct message *message, const struct structure *structure)
{
    if (structure == &structure_mqmd)
        return message_has_mqmd(message) ? &message->descriptor : NULL;
    ARRAY_EACH (part, &message->headers)
        if (part->structure == structure)
            return part;
    return NULL;
}
