#include "core/query/summary/changes.h"

#include "core/base/sort.h"
#include "core/text/safe.h"

enum { LENGTH_SIZE = 4, ALTERATION_DATE = 2027, ALTERATION_TIME = 2028 };

static void add_piece(struct buffer *out, struct text text)
{
    buffer_add_binary(out, text.length, LENGTH_SIZE, ORDER_BIG);
    buffer_add_text(out, text);
}

static struct text take_piece(struct bytes *rest)
{
    size_t length = (size_t)bytes_unsigned(*rest, 0, LENGTH_SIZE, ORDER_BIG);
    struct bytes piece = bytes_slice(*rest, LENGTH_SIZE, length);
    *rest = bytes_from(*rest, LENGTH_SIZE + length);
    return text_from_bytes(piece);
}

static struct text value_of(const struct pcf_reader *reader, const struct pcf_parameter *parameter)
{
    struct arena *arena = &reader->message->arena;
    size_t start = arena->draft.length;
    for (size_t i = 0; i < parameter->count; i++) {
        struct value value = pcf_value(reader, parameter, i);
        struct text meaning = pcf_meaning(reader, pcf_id(reader, parameter), value, NAMING_C);
        buffer_add_string(&arena->draft, i > 0 ? ", " : "");
        value_format(&arena->draft, value);
        if (meaning.length > 0)
            buffer_format(&arena->draft, " %.*s", TEXT_ARGS(meaning));
    }
    return arena_finish(arena, start);
}

/* It is the half, the pair's key, the object's name, and then each attribute's name and value. */
void changes_render(struct message *message, struct buffer *out)
{
    const struct admin *admin = admin_of(message);
    if (!admin || admin->half == HALF_NONE)
        return;
    struct arena *arena = &message->arena;
    struct text object = value_as_text(admin_item_value(message, 0, ADMIN_OBJECT), arena);
    struct value id = message_has_mqmd(message)
                          ? message_field_value(message, &message->descriptor,
                                                structure_field(&structure_mqmd, TEXT("CorrelId")))
                          : value_null();
    struct text hex = value_as_text(id, arena);
    buffer_add_byte(out, (uint8_t)admin->half);
    add_piece(out, arena_format(arena, "%.*s %lld %.*s", TEXT_ARGS(hex),
                                (long long)admin->object_type, TEXT_ARGS(object)));
    add_piece(out, object);
    struct pcf_reader reader = pcf_body_open(message);
    for (struct pcf_parameter parameter; pcf_next(&reader, &parameter);) {
        const struct constant *name = pcf_id(&reader, &parameter);
        if (parameter.id == ALTERATION_DATE || parameter.id == ALTERATION_TIME)
            continue;
        add_piece(out, name ? text_of(name->c_name)
                            : arena_format(arena, "Parameter %d", (int)parameter.id));
        add_piece(out, value_of(&reader, &parameter));
    }
}

struct attribute {
    struct text name, value;
    enum admin_half half;
};

typedef ARRAY(struct attribute) attribute_array;

static void read_attributes(attribute_array *attributes, struct bytes rest, enum admin_half half)
{
    while (rest.length > 0) {
        struct text name = take_piece(&rest);
        ARRAY_PUSH(attributes, (struct attribute){name, take_piece(&rest), half});
    }
}

/* Those of one name and half stay in their order, which their places in memory give. */
static int compare_attributes(const void *left, const void *right)
{
    const struct attribute *a = left;
    const struct attribute *b = right;
    int order = bytes_compare(text_bytes(a->name), text_bytes(b->name));
    order = order ? order : (int)a->half - (int)b->half;
    return order ? order : COMPARE(a->name.at, b->name.at);
}

/* Takes the values that one half has for the name off the sorted attributes. NULL if it has none.
 */
static const char *take_values(const attribute_array *attributes, size_t *at, struct text name,
                               enum admin_half half, struct arena *arena)
{
    size_t first = *at;
    for (; *at < attributes->count && attributes->items[*at].half == half &&
           text_equal(attributes->items[*at].name, name);
         ++*at) {
        buffer_add_string(&arena->draft, *at > first ? ", " : "");
        safe_add(&arena->draft, attributes->items[*at].value);
    }
    return *at > first ? arena_finish(arena, 0).at : NULL;
}

static const char *kept(const char *value, struct arena *arena)
{
    return value ? arena_copy(arena, text_of(value)).at : NULL;
}

static void find_differences(struct value_change *change, enum admin_half half,
                             struct bytes rendered, struct arena *arena)
{
    attribute_array attributes = {0};
    struct arena scratch = {0};
    read_attributes(&attributes, rendered, half);
    read_attributes(&attributes, buffer_bytes(&change->waiting),
                    half == HALF_BEFORE ? HALF_AFTER : HALF_BEFORE);
    ARRAY_SORT(&attributes, compare_attributes);
    for (size_t at = 0; at < attributes.count;) {
        struct text name = attributes.items[at].name;
        const char *before = take_values(&attributes, &at, name, HALF_BEFORE, &scratch);
        const char *after = take_values(&attributes, &at, name, HALF_AFTER, &scratch);
        if (!before || !after || strcmp(before, after) != 0)
            ARRAY_PUSH(&change->differences,
                       (struct difference){arena_copy(arena, name).at,
                                           {kept(before, arena), kept(after, arena)}});
    }
    buffer_free(&change->waiting);
    arena_free(&scratch);
    ARRAY_FREE(&attributes);
}

/* It is 0 for a new key. */
static uint32_t *latest_with(struct latest_changes *latest, struct bytes key)
{
    size_t index = key_set_add(&latest->keys, key);
    if (index == latest->numbers.count)
        ARRAY_PUSH(&latest->numbers, 0);
    return &latest->numbers.items[index];
}

static void latest_free(struct latest_changes *latest)
{
    key_set_free(&latest->keys);
    ARRAY_FREE(&latest->numbers);
}

static struct bytes address_key(const uintptr_t *address)
{
    return (struct bytes){(const uint8_t *)address, sizeof *address};
}

void changes_add(struct changes *changes, const struct group *group, uint32_t number,
                 struct bytes rendered)
{
    enum admin_half half = (enum admin_half)bytes_u8(rendered, 0);
    rendered = bytes_from(rendered, 1);
    struct bytes name = text_bytes(take_piece(&rendered));
    struct text object = take_piece(&rendered);
    uint32_t *of_pair = latest_with(&changes->of_pairs, name);
    uint32_t *of_group =
        latest_with(&changes->of_groups, address_key(&(uintptr_t){(uintptr_t)group}));
    bool is_first = *of_pair == 0 || changes->list.items[*of_pair - 1].numbers[half] > 0;
    if (is_first) {
        ARRAY_PUSH(&changes->list,
                   (struct value_change){.object = arena_copy(&changes->arena, object).at});
        *of_pair = (uint32_t)changes->list.count;
    }
    struct value_change *change = &changes->list.items[*of_pair - 1];
    change->numbers[half] = number;
    change->groups[half] = group;
    change->next[half] = *of_group;
    *of_group = *of_pair;
    if (is_first)
        buffer_add_bytes(&change->waiting, rendered);
    else
        find_differences(change, half, rendered, &changes->arena);
}

const struct value_change *changes_next(const struct changes *changes, const struct group *group,
                                        const struct value_change *previous)
{
    size_t key =
        key_set_find(&changes->of_groups.keys, address_key(&(uintptr_t){(uintptr_t)group}));
    if (key == NOT_FOUND)
        return NULL;
    uint32_t number = previous ? previous->next[previous->groups[HALF_AFTER] == group]
                               : changes->of_groups.numbers.items[key];
    return number > 0 ? &changes->list.items[number - 1] : NULL;
}

static const char *shown(const char *value)
{
    return !value ? "(none)" : *value ? value : "(blank)";
}

void change_describe(const struct value_change *change, const char *separator, struct buffer *out)
{
    if (change->numbers[HALF_BEFORE] == 0 || change->numbers[HALF_AFTER] == 0)
        buffer_format(out, "the message from %s the change is missing",
                      change->numbers[HALF_BEFORE] == 0 ? "before" : "after");
    else if (change->differences.count == 0)
        buffer_add_string(out, "no attribute differs");
    ARRAY_EACH (difference, &change->differences)
        buffer_format(out, "%s%s: %s -> %s",
                      difference > change->differences.items ? separator : "",
                      difference->attribute, shown(difference->values[HALF_BEFORE]),
                      shown(difference->values[HALF_AFTER]));
}

void changes_free(struct changes *changes)
{
    ARRAY_EACH (change, &changes->list) {
        ARRAY_FREE(&change->differences);
        buffer_free(&change->waiting);
    }
    ARRAY_FREE(&changes->list);
    latest_free(&changes->of_pairs);
    latest_free(&changes->of_groups);
    arena_free(&changes->arena);
}
