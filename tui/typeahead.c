#include "tui/typeahead.h"

#include "tui/screen/key.h"

void typeahead_add(struct typeahead *typeahead, struct event event)
{
    if (!typeahead_peek(typeahead)) {
        typeahead->events.count = typeahead->next = 0;
        arena_reset(&typeahead->pasted);
    }
    if (event.kind == EVENT_PASTE)
        event.pasted = arena_copy(&typeahead->pasted, event.pasted);
    ARRAY_PUSH(&typeahead->events, event);
}

const struct event *typeahead_peek(const struct typeahead *typeahead)
{
    return typeahead->next < typeahead->events.count ? &typeahead->events.items[typeahead->next]
                                                     : NULL;
}

bool typeahead_take(struct typeahead *typeahead, struct activity activity, struct event *event)
{
    if (!typeahead_peek(typeahead) || activity.newest_job > typeahead->shown_job ||
        activity.is_cursor_pending)
        return false;
    *event = typeahead->events.items[typeahead->next++];
    return true;
}

void typeahead_put_back(struct typeahead *typeahead, int key)
{
    typeahead->events.items[--typeahead->next] = (struct event){.kind = EVENT_KEY, .key = key};
}

void typeahead_note_screen(struct typeahead *typeahead, unsigned last_job)
{
    if (!typeahead_peek(typeahead))
        typeahead->shown_job = last_job;
}

/* A line end alone is not more text, because scripts often send one after their last key. */
bool typeahead_is_in_text(const struct typeahead *typeahead, int key)
{
    if (!key_is_printable(key) && key != '\r')
        return false;
    for (size_t i = typeahead->next; i < typeahead->events.count; i++)
        if (key_is_printable(typeahead->events.items[i].key))
            return true;
    return false;
}

void typeahead_drop(struct typeahead *typeahead)
{
    typeahead->next = typeahead->events.count;
}

void typeahead_free(struct typeahead *typeahead)
{
    ARRAY_FREE(&typeahead->events);
    arena_free(&typeahead->pasted);
}
