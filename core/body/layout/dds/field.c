/* IBM i, "DDS for physical and logical files": length, data type, and the field keywords. */
#include "core/body/layout/dds/field.h"

enum {
    CCSID_UCS2 = 13488,
    TEXT_LIMIT = 32766,
    VARYING_LIMIT = 32740,
    VARYING_PREFIX = 2,
    SINGLE_DIGIT_LIMIT = 9,
};

static const struct type {
    char letter;
    enum item_kind kind;
    size_t longest; /* in characters or digits; 0 for a type whose length is fixed */
    size_t fixed_length;
} types[] = {
    {'A', ITEM_TEXT, TEXT_LIMIT, 0},
    {'H', ITEM_TEXT, TEXT_LIMIT, 0},
    {'5', ITEM_TEXT, TEXT_LIMIT, 0},
    {'J', ITEM_TEXT, TEXT_LIMIT, 0},
    {'E', ITEM_TEXT, TEXT_LIMIT, 0},
    {'O', ITEM_TEXT, TEXT_LIMIT, 0},
    {'G', ITEM_TEXT, TEXT_LIMIT / 2, 0},
    {'S', ITEM_ZONED, DIGIT_LIMIT, 0},
    {'P', ITEM_PACKED, DIGIT_LIMIT, 0},
    {'B', ITEM_BINARY, BINARY_DIGIT_LIMIT, 0},
    {'F', ITEM_FLOAT, 17, 0},
    {'L', ITEM_TEXT, 0, 10},
    {'T', ITEM_TEXT, 0, 8},
    {'Z', ITEM_TEXT, 0, 26},
};

static const struct {
    const char *name;
    size_t length;
} date_formats[] = {
    {"*ISO", 10}, {"*JIS", 10}, {"*USA", 10}, {"*EUR", 10},
    {"*MDY", 8},  {"*DMY", 8},  {"*YMD", 8},  {"*JUL", 6},
};

static const struct type *type_of(char letter)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].letter == letter)
            return &types[i];
    return NULL;
}

/* The quoted strings, joined by blanks. Two quotes together stand for one. */
static struct text strings_of(struct text arguments, struct arena *arena)
{
    size_t start = arena->draft.length;
    bool in_string = false;
    for (size_t i = 0; i < arguments.length; i++) {
        char c = arguments.at[i];
        if (c == '\'' && in_string && text_char(arguments, i + 1) == '\'') {
            i++;
        } else if (c == '\'') {
            in_string = !in_string;
            continue;
        }
        bool follows_blank = bytes_u8(buffer_bytes(&arena->draft), arena->draft.length - 1) == ' ';
        if (in_string || (c == ' ' && !follows_blank))
            buffer_add_byte(&arena->draft, (uint8_t)c);
    }
    return text_trimmed(arena_finish(arena, start));
}

/* Leaves `*ccsid` alone if there is no such keyword. */
static bool read_ccsid(struct text keywords, int32_t *ccsid)
{
    struct keyword keyword;
    size_t number;
    if (!keyword_find(keywords, "CCSID", &keyword))
        return true;
    if (!size_from_text(text_take_word(&keyword.arguments), &number))
        return false;
    *ccsid = (int32_t)number;
    return true;
}

static void read_keywords(struct dds_field *field, struct text keywords, struct arena *arena)
{
    for (struct keyword keyword; keyword_take(&keywords, &keyword);) {
        if (text_is_any_case(keyword.name, "ALIAS"))
            field->alias = arena_copy(arena, keyword.arguments);
        else if (text_is_any_case(keyword.name, "TEXT"))
            field->text = strings_of(keyword.arguments, arena);
        else if (text_is_any_case(keyword.name, "COLHDG"))
            field->heading = strings_of(keyword.arguments, arena);
        else if (text_is_any_case(keyword.name, "DATFMT"))
            field->date_format = keyword.arguments;
        else if (text_is_any_case(keyword.name, "FLTPCN"))
            field->is_double = text_is_any_case(keyword.arguments, "*DOUBLE");
        else if (text_is_any_case(keyword.name, "VARLEN"))
            field->is_varying = true;
    }
}

/* Empty columns keep the number. In a reference, +n and -n change it. */
static bool read_number(struct text text, bool is_reference, size_t *number)
{
    char sign = text_char(text, 0);
    size_t amount;
    if (sign != '+' && sign != '-')
        return text.length == 0 || size_from_text(text, number);
    if (!is_reference || !size_from_text(text_trimmed(text_from(text, 1)), &amount) ||
        (sign == '-' && amount > *number))
        return false;
    *number = sign == '-' ? *number - amount : *number + amount;
    return true;
}

/* A reference with a new type loses the attributes that the new type cannot have. */
static void change_type(struct dds_field *field, const struct type *type)
{
    if (type->letter == field->type)
        return;
    field->type = type->letter;
    field->ccsid = 0;
    field->is_varying &= type->kind == ITEM_TEXT && type->longest > 0;
    if (type->kind == ITEM_TEXT)
        field->decimals = 0;
}

/* 0 for a date format of unknown length, such as *JOB. */
static size_t fixed_length(const struct dds_field *field, const struct type *type)
{
    if (type->letter != 'L' || field->date_format.length == 0)
        return type->fixed_length;
    for (size_t i = 0; i < COUNT_OF(date_formats); i++)
        if (text_is_any_case(field->date_format, date_formats[i].name))
            return date_formats[i].length;
    return 0;
}

static const char *check_length(struct dds_field *field, const struct type *type, bool is_given,
                                struct arena *arena)
{
    if (field->is_varying && (type->kind != ITEM_TEXT || type->longest == 0))
        return "VARLEN is not allowed with this data type";
    if (type->longest == 0) {
        size_t given = field->length;
        field->length = fixed_length(field, type);
        if (field->length == 0)
            return arena_format(arena, "the length of DATFMT(%.*s) is not known",
                                TEXT_ARGS(field->date_format))
                .at;
        if (is_given && given != field->length)
            return arena_format(arena, "the length must be blank or %zu", field->length).at;
    }
    size_t longest = type->longest == 0  ? field->length
                     : field->is_varying ? VARYING_LIMIT >> (field->type == 'G')
                     : field->type == 'F' && !field->is_double ? SINGLE_DIGIT_LIMIT
                                                               : type->longest;
    if (field->length == 0 || field->length > longest)
        return arena_format(arena, "the length must be from 1 to %zu", longest).at;
    if (field->decimals > (type->kind == ITEM_TEXT ? 0 : field->length))
        return "it cannot have that many decimal places";
    return NULL;
}

static size_t size_of(const struct dds_field *field)
{
    switch (field->type) {
    case 'P':
        return field->length / 2 + 1;
    case 'B':
        return binary_size(field->length);
    case 'F':
        return field->is_double ? sizeof(double) : sizeof(float);
    default:
        return (field->length << (field->type == 'G')) + (field->is_varying ? VARYING_PREFIX : 0);
    }
}

/*
 * A program may have converted text before it put the message, so the message's CCSID is used
 * unless the field is Unicode or bytes. Graphic text has no shift characters, so it stays bytes.
 */
static int32_t ccsid_of(const struct dds_field *field)
{
    if (field->type == 'G')
        return field->ccsid == CCSID_UCS2 || field->ccsid == CCSID_UTF16 ? CCSID_UTF16
                                                                         : CCSID_BINARY;
    if (field->type == 'H' || field->type == '5')
        return CCSID_BINARY;
    bool wins = field->ccsid == CCSID_UTF8 || field->ccsid == CCSID_BINARY;
    return wins && strchr("AJEO", field->type) ? field->ccsid : 0;
}

static struct storage storage_of(const struct dds_field *field, const struct type *type,
                                 struct arena *arena)
{
    bool is_text = type->kind == ITEM_TEXT;
    return (struct storage){
        .kind = field->is_varying ? ITEM_VARYING : type->kind,
        .size = size_of(field),
        .digits = type->kind == ITEM_PACKED ? field->length : 0,
        .scale = type->kind == ITEM_FLOAT ? 0 : (int)field->decimals,
        .sign = SIGN_TRAILING,
        .prefix = field->is_varying ? VARYING_PREFIX : 0,
        .is_wide = field->type == 'G',
        .ccsid = ccsid_of(field),
        .declared =
            is_text ? arena_format(arena, "%zu%c%s", field->length, field->type,
                                   field->is_varying ? " VARLEN" : "")
                    : arena_format(arena, "%zu%c %zu", field->length, field->type, field->decimals),
    };
}

static struct text description_of(const struct dds_field *field, struct arena *arena)
{
    if (field->text.length == 0)
        return field->heading;
    if (field->heading.length == 0 || text_equal_any_case(field->heading, field->text))
        return field->text;
    return arena_format(arena, "%.*s (%.*s)", TEXT_ARGS(field->text), TEXT_ARGS(field->heading));
}

const char *dds_field_define(struct dds_field *field, const struct dds_entry *entry,
                             struct text file_keywords, struct arena *arena)
{
    char implied = (char)(entry->is_reference          ? field->type
                          : entry->decimals.length > 0 ? 'P'
                                                       : 'A');
    const struct type *type = type_of((char)(entry->type != ' ' ? entry->type : implied));
    if (!type)
        return "the data type in column 35 is not supported";
    field->name = entry->name;
    field->line = entry->line;
    change_type(field, type);
    read_keywords(field, entry->keywords, arena);
    if (!read_number(entry->length, entry->is_reference, &field->length) ||
        !read_number(entry->decimals, entry->is_reference, &field->decimals))
        return "the length or the decimal places are not a valid number";
    if ((field->ccsid == 0 && !read_ccsid(file_keywords, &field->ccsid)) ||
        !read_ccsid(entry->keywords, &field->ccsid))
        return "CCSID needs a number";
    const char *fault = check_length(field, type, entry->length.length > 0, arena);
    if (fault)
        return fault;
    field->storage = storage_of(field, type, arena);
    field->description = description_of(field, arena);
    return NULL;
}
