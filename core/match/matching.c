#include "core/match/matching.h"

#include "core/base/flag.h"
#include "core/base/key_set.h"
#include "core/query/value_key.h"

/* What the lookups have met, from their several threads. */
struct lookups {
    atomic_bool with_key, without_key;
    _Atomic(const struct name *) repeated; /* a field of the key that had several values */
};

struct matching {
    struct partner_source source; /* first, so that matching_of() can find the rest */
    struct decode_options options;
    struct query query;
    bool is_one_capture;
    const char *on;
    name_list first_names, second_names;
    struct lookups *lookups;
    struct arena arena;
    struct cache_gap from_the_renderers;
    struct key_set keys;
    ARRAY(struct bucket) buckets; /* one for each key */
    uint32_t messages, keyless;
};

const struct partner_source *matching_source(const struct matching *matching)
{
    return &matching->source;
}

const struct matching *matching_of(const struct partner_source *source)
{
    return (const struct matching *)source;
}

static void find_partners(const struct partner_source *source, struct message *message,
                          struct partners *found)
{
    *found = matching_find(matching_of(source), message).partners;
}

static void load_partner(const struct partner_source *source, const void *earliest,
                         struct message *into)
{
    capture_load(matching_of(source)->query.capture, earliest, into);
}

static bool add_name(struct matching *matching, name_list *names, struct text item,
                     struct error *error)
{
    struct name name;
    if (!name_parse_item(&name, item, &matching->options, &matching->arena, error))
        return false;
    ARRAY_PUSH(names, name);
    return true;
}

static bool read_key_fields(struct matching *matching, struct text list, struct error *error)
{
    do {
        struct text second = name_list_take(&list);
        bool is_pair = text_last(second) == '=';
        struct text first = name_take_before(&second, '=');
        is_pair |= second.length > 0;
        if (!add_name(matching, &matching->first_names, first, error) ||
            !add_name(matching, &matching->second_names, is_pair ? text_trimmed(second) : first,
                      error))
            return false;
    } while (list.length > 0);
    return true;
}

struct matching *matching_new(const struct matching_request *request, struct error *error)
{
    struct matching *matching = memory_new(1, sizeof *matching);
    matching->source = (struct partner_source){find_partners, load_partner};
    matching->options = *request->options;
    matching->options.partners = NULL;
    matching->query =
        (struct query){request->capture, &matching->options, .threads = request->threads};
    matching->is_one_capture = request->is_one_capture;
    matching->lookups = arena_new(&matching->arena, 1, sizeof *matching->lookups);
    if (!request->on)
        return matching;
    matching->on = arena_copy(&matching->arena, text_of(request->on)).at;
    if (read_key_fields(matching, text_of(matching->on), error))
        return matching;
    matching_free(matching);
    return NULL;
}

void matching_free(struct matching *matching)
{
    if (!matching)
        return;
    ARRAY_FREE(&matching->first_names);
    ARRAY_FREE(&matching->second_names);
    ARRAY_FREE(&matching->buckets);
    key_set_free(&matching->keys);
    arena_free(&matching->arena);
    free(matching);
}

const struct query *matching_query(const struct matching *matching)
{
    return &matching->query;
}

const char *matching_on(const struct matching *matching)
{
    return matching->on;
}

/* Empty if the message lacks one of the fields. */
static struct bytes key_of_fields(const struct matching *matching, const name_list *names,
                                  struct message *message, struct arena *arena)
{
    ARRAY_EACH (name, names)
        if (!atomic_load(&matching->lookups->repeated) && name_repeats(name, message))
            atomic_store(&matching->lookups->repeated, name);
    size_t start = arena->draft.length;
    value_key_add_fields(&arena->draft, names, message);
    return text_bytes(arena_finish(arena, start));
}

struct filing {
    struct filing_keys keys;
    int64_t time;
};

static void render(void *context, struct message *message, const struct result *result)
{
    const struct matching *matching = context;
    struct filing *filing = result->data;
    if (matching->on)
        filing->keys.key = key_of_fields(matching, &matching->second_names, message, result->arena);
    else
        filing->keys = reply_filing_keys(message, matching->is_one_capture, result->arena);
    if (filing->keys.key.length == 0 || !reply_put_time(message, &filing->time))
        filing->time = BUCKET_NO_TIME;
}

/* Returns the number of the bucket. Of messages with equal times, the first in the file stays. */
static uint32_t file_under(struct matching *matching, struct bytes key, const struct bucket *one)
{
    size_t number = key_set_add(&matching->keys, key);
    if (number == matching->buckets.count) {
        ARRAY_PUSH(&matching->buckets, *one);
        return (uint32_t)number;
    }
    struct bucket *bucket = &matching->buckets.items[number];
    bucket->count++;
    if (one->time < bucket->time) {
        bucket->earliest = one->earliest;
        bucket->time = one->time;
    }
    return (uint32_t)number;
}

static bool deliver(void *context, const struct delivery *delivery)
{
    struct matching *matching = context;
    const struct filing *filing = delivery->data;
    struct bucket one = {*delivery->ref, filing->time, 1, 0};
    matching->messages++;
    if (filing->keys.wider.length > 0)
        one.within = file_under(matching, filing->keys.wider, &one) + 1;
    if (filing->keys.key.length > 0)
        file_under(matching, filing->keys.key, &one);
    else
        matching->keyless++;
    return true;
}

struct sink matching_sink(struct matching *matching)
{
    return (struct sink){matching, render, .deliver = deliver, .data_size = sizeof(struct filing)};
}

static struct lookup_keys lookup_keys(const struct matching *matching, struct message *message)
{
    if (!matching->on)
        return reply_lookup_keys(message, matching->is_one_capture, &message->arena);
    /* Partners belong to the whole message, whichever of its rows is being read. */
    uint32_t occurrence = message->occurrence;
    message->occurrence = 0;
    struct bytes key = key_of_fields(matching, &matching->first_names, message, &message->arena);
    message->occurrence = occurrence;
    return (struct lookup_keys){{key}, key.length > 0};
}

static bool is_earlier(const struct bucket *bucket, const struct bucket *other)
{
    return bucket->time != other->time ? bucket->time < other->time
                                       : bucket->earliest.number < other->earliest.number;
}

struct match matching_find(const struct matching *matching, struct message *message)
{
    struct lookup_keys lookup = lookup_keys(matching, message);
    struct match match = {.has_key = lookup.count > 0, .partners.are_known = true};
    flag_set(match.has_key ? &matching->lookups->with_key : &matching->lookups->without_key);
    const struct bucket *first = NULL;
    for (size_t i = 0; i < lookup.count; i++) {
        size_t number = key_set_find(&matching->keys, lookup.keys[i]);
        if (number == NOT_FOUND)
            continue;
        const struct bucket *bucket = &matching->buckets.items[number];
        match.buckets[match.bucket_count++] = (uint32_t)number;
        match.partners.count += bucket->count;
        first = !first || is_earlier(bucket, first) ? bucket : first;
    }
    int64_t own_time;
    match.partners.earliest = first ? &first->earliest : NULL;
    match.partners.has_delay =
        first && first->time != BUCKET_NO_TIME && reply_put_time(message, &own_time);
    match.partners.delay = match.partners.has_delay ? first->time - own_time : 0;
    return match;
}

struct matching_contents matching_contents(const struct matching *matching)
{
    return (struct matching_contents){matching->buckets.items, matching->buckets.count,
                                      matching->messages, matching->keyless};
}

const struct path_list *matching_protect(const struct matching *matching,
                                         const struct path_list *list, struct arena *arena)
{
    const struct capture *capture = matching->query.capture;
    for (size_t i = 0; i < capture_input_count(capture); i++)
        list = path_list_add(list, capture_input_name(capture, i), arena);
    return list;
}

static void explain_lack(const char *capture, const name_list *names, const char *usual_key,
                         struct buffer *out)
{
    buffer_format(out, "no message of the %s capture has a value in %s", capture,
                  names->count > 0 ? "" : usual_key);
    ARRAY_EACH (name, names)
        buffer_format(out, "%s%s", name == names->items ? "" : " and ", name->spelling.at);
    buffer_add_string(out, ", so none can match\n");
}

void matching_explain(const struct matching *matching, struct buffer *out)
{
    const struct name *repeated = atomic_load(&matching->lookups->repeated);
    if (repeated)
        buffer_format(out, "some messages have several values of %s; only the first was used\n",
                      repeated->spelling.at);
    if (atomic_load(&matching->lookups->without_key) && !atomic_load(&matching->lookups->with_key))
        explain_lack("first", &matching->first_names, "MQMD.MsgId", out);
    if (matching->messages > 0 && matching->keyless == matching->messages)
        explain_lack("other", &matching->second_names, "MQMD.CorrelId", out);
}
