#include "core/mq/literal.h"

#include "core/base/hex.h"

const struct constant program_constants[] = {
    {"MQENC", 273, "MQENC_NATIVE", "ENNAT", NULL, NULL},
    {"MQTYPE", 0, "MQTYPE_AS_SET", "TYPAST", NULL, NULL},
    {"StrucId", 0, "MQRFH_STRUC_ID", "RFSIDV", "RFH", NULL},
    {"Version", 1, "MQRFH_VERSION_1", "RFVER1", NULL, NULL},
    {"StrucLength", 32, "MQRFH_STRUC_LENGTH_FIXED", "RFLENV", NULL, NULL},
    {"StrucId", 0, "MQIMPO_STRUC_ID", "IPSIDV", "IMPO", NULL},
    {"Version", 1, "MQIMPO_VERSION_1", "IPVER1", NULL, NULL},
    {"Version", 1, "MQIMPO_CURRENT_VERSION", "IPVERC", NULL, NULL},
};

const size_t program_constant_count = COUNT_OF(program_constants);

static bool read_hex(struct text digits, int64_t *number)
{
    if (digits.length == 0 || digits.length > 2 * sizeof(int32_t))
        return false;
    *number = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (hex_digit(digits.at[i]) < 0)
            return false;
        *number = *number * 16 + hex_digit(digits.at[i]);
    }
    return true;
}

bool literal_number(struct text text, int64_t *number)
{
    struct text digits = hex_without_marks(text);
    bool is_hex = digits.length < text.length && !text_starts_with_any_case(text, TEXT("ID:"));
    return is_hex ? read_hex(digits, number) : text_to_integer(text, number);
}

static const struct constant *find_in(const struct constant *table, size_t count, struct text name,
                                      const char *groups)
{
    for (const struct constant *row = table; row < table + count; row++) {
        bool is_named = text_is_any_case(name, row->c_name) ||
                        text_is_any_case(name, constant_name(row, NAMING_RPG)) ||
                        (groups && text_is_any_case(name, constant_short_name(row)));
        if (is_named && (!groups || constant_is_among(row, groups)))
            return row;
    }
    return NULL;
}

const struct constant *literal_constant(struct text name, const char *groups)
{
    const struct constant *row = find_in(program_constants, program_constant_count, name, groups);
    return row ? row : find_in(constants, constant_count, name, groups);
}

/* Hex may set the sign bit, as in the flag 0x80000000. */
static bool read_term(struct text text, const char *groups, int32_t *number)
{
    int64_t value;
    if (literal_number(text, &value)) {
        bool is_hex = text_char(text, 1) == '\'' || ascii_upper(text_char(text, 1)) == 'X';
        *number = (int32_t)(uint32_t)value;
        return is_hex || value == *number;
    }
    const struct constant *constant = literal_constant(text, groups);
    *number = constant ? constant->value : 0;
    return constant && !constant->text;
}

bool literal_integer(struct text text, const char *groups, int32_t *number)
{
    int32_t total = 0;
    for (size_t plus = 0; plus != NOT_FOUND; text = text_from(text, plus + 1)) {
        int32_t term;
        plus = text_find_char(text, 1, '+'); /* A "+" in front is a sign. */
        if (!read_term(text_trimmed(text_slice(text, 0, plus)), groups, &term))
            return false;
        total |= term;
    }
    *number = total;
    return true;
}
