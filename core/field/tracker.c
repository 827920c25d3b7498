#include "core/field/tracker.h"

void tracker_add(struct tracker *tracker, const struct name *name, unsigned wanted_types)
{
    ARRAY_PUSH(&tracker->names, (struct tracked_name){.name = *name, .wanted_types = wanted_types});
}

void tracker_add_unchecked(struct tracker *tracker, const struct name *name)
{
    if (name_is_unchecked(name))
        tracker_add(tracker, name, TYPES_ALL);
}

static void watch_repeats(struct tracker *tracker, const struct name *name, bool is_key)
{
    bool is_in_header = name->structure && name->structure != &structure_mqmd;
    ARRAY_EACH (column, &tracker->columns)
        if (text_equal(column->name.spelling, name->spelling))
            return;
    if (name->may_repeat || name->kind == NAME_PROPERTY || is_in_header)
        ARRAY_PUSH(&tracker->columns, (struct tracked_column){.name = *name, .is_key = is_key});
}

void tracker_add_column(struct tracker *tracker, const struct name *name)
{
    tracker_add_unchecked(tracker, name);
    watch_repeats(tracker, name, false);
}

void tracker_add_key(struct tracker *tracker, const struct name *name)
{
    watch_repeats(tracker, name, true);
}

void tracker_free(struct tracker *tracker)
{
    ARRAY_FREE(&tracker->columns);
    ARRAY_FREE(&tracker->names);
}

/* It writes only what is new, since the threads would otherwise compete for the memory. */
void tracker_observe(const struct tracker *tracker, struct message *message)
{
    ARRAY_EACH (tracked, &tracker->names) {
        unsigned known = atomic_load(&tracked->types);
        if ((known & tracked->wanted_types) || !name_occurs(&tracked->name, message))
            continue;
        unsigned type = name_value(&tracked->name, message).type;
        if (type & ~known)
            atomic_fetch_or(&tracked->types, type);
    }
    ARRAY_EACH (column, &tracker->columns)
        if (!atomic_load(&column->has_repeated) && name_repeats(&column->name, message))
            atomic_store(&column->has_repeated, true);
}

bool tracker_has_met_all(const struct tracker *tracker)
{
    ARRAY_EACH (tracked, &tracker->names)
        if (tracked_is_missing(tracked))
            return false;
    return true;
}

bool tracker_lacks_required(const struct tracker *tracker)
{
    ARRAY_EACH (tracked, &tracker->names)
        if (tracked->is_required && tracked_is_missing(tracked))
            return true;
    return false;
}
