#include "core/mq/constant.h"

/* A group's name, padded as in the table. */
struct group_name {
    char padded[GROUP_NAME_SIZE];
};

/* Takes the first of the groups off `*rest`. */
static inline void take_group(const char **rest, struct group_name *name)
{
    size_t length = 0;
    *name = (struct group_name){0};
    for (; **rest && **rest != '+' && length < GROUP_NAME_SIZE; ++*rest)
        name->padded[length++] = **rest;
    *rest += **rest == '+';
}

static inline uint64_t word_at(const char *group, size_t at)
{
    return bytes_unsigned((struct bytes){(const uint8_t *)group, GROUP_NAME_SIZE}, at,
                          sizeof(uint64_t), ORDER_BIG);
}

static inline bool is_before(const struct constant *row, const struct group_name *group,
                             int64_t value)
{
#pragma GCC unroll 3
    for (size_t at = 0; at < GROUP_NAME_SIZE; at += sizeof(uint64_t))
        if (word_at(row->group, at) != word_at(group->padded, at))
            return word_at(row->group, at) < word_at(group->padded, at);
    return row->value < value;
}

/* The first row that is not before this group and value. */
static const struct constant *lower_bound(const struct group_name *group, int64_t value)
{
    const struct constant *low = constants;
    for (size_t count = constant_count; count > 0; count /= 2)
        if (is_before(low + count / 2, group, value)) {
            low += count / 2 + 1;
            count--;
        }
    return low;
}

static inline bool is_in_group(const struct constant *row, const struct group_name *group)
{
    return row < constants + constant_count &&
           memcmp(row->group, group->padded, GROUP_NAME_SIZE) == 0;
}

const char *constant_groups(const char *groups)
{
    static const char mark[] = "flags:";
    bool has_mark = groups && groups[0] == mark[0] && strncmp(groups, mark, strlen(mark)) == 0;
    return has_mark ? groups + strlen(mark) : groups;
}

bool constant_is_among(const struct constant *constant, const char *groups)
{
    for (struct text rest = text_of(constant_groups(groups)); rest.length > 0;)
        if (text_is(text_take(&rest, '+'), constant->group))
            return true;
    return false;
}

const struct constant *constant_find(const char *groups, int64_t value)
{
    for (struct group_name group; groups && *groups;) {
        take_group(&groups, &group);
        const struct constant *row = lower_bound(&group, value);
        if (is_in_group(row, &group) && row->value == value)
            return row;
    }
    return NULL;
}

const struct constant *constant_find_text(const char *groups, struct text text)
{
    for (struct group_name group; groups && *groups;) {
        take_group(&groups, &group);
        for (const struct constant *row = lower_bound(&group, INT64_MIN); is_in_group(row, &group);
             row++)
            if (row->text && text_is(text, row->text))
                return row;
    }
    return NULL;
}

const struct constant *constant_named(struct text name)
{
    for (const struct constant *row = constants; row < constants + constant_count; row++)
        if (text_is_any_case(name, row->c_name) ||
            (row->rpg_name && text_is_any_case(name, row->rpg_name)))
            return row;
    return NULL;
}

const char *constant_name(const struct constant *constant, enum naming naming)
{
    return naming == NAMING_RPG && constant->rpg_name ? constant->rpg_name : constant->c_name;
}

const char *constant_short_name(const struct constant *constant)
{
    size_t length = strlen(constant->group);
    bool prefixed =
        strncmp(constant->c_name, constant->group, length) == 0 && constant->c_name[length] == '_';
    return constant->c_name + (prefixed ? length + 1 : 0);
}

/* Largest first, because some flags are several bits that include a smaller flag's. */
static void describe_flags(struct buffer *out, const char *name, uint32_t bits, enum naming naming)
{
    const char *joint = "";
    struct group_name group;
    take_group(&name, &group);
    const struct constant *first = lower_bound(&group, INT64_MIN);
    for (const struct constant *end = lower_bound(&group, INT64_MAX); end > first; end--) {
        const struct constant *row = end - 1;
        uint32_t flag = (uint32_t)row->value;
        bool is_alias = row > first && row[-1].value == row->value;
        if (flag == 0 || is_alias || (bits & flag) != flag)
            continue;
        buffer_add_string(out, joint);
        buffer_add_string(out, constant_name(row, naming));
        bits &= ~flag;
        joint = " + ";
    }
    if (bits != 0)
        buffer_format(out, "%s0x%08X", joint, (unsigned)bits);
}

void constant_describe(struct buffer *out, const char *groups, int64_t value, enum naming naming)
{
    const char *names = constant_groups(groups);
    if (names != groups && value != 0) {
        describe_flags(out, names, (uint32_t)value, naming);
        return;
    }
    const struct constant *constant = constant_find(names, value);
    if (constant)
        buffer_add_string(out, constant_name(constant, naming));
}
