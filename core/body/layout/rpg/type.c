/* ILE RPG Reference, "Data types and data formats". */
#include "core/body/layout/rpg/type.h"

#include "core/body/layout/dds/field.h"
#include "core/body/layout/rpg/number.h"
#include "core/body/layout/rpg/scope.h"
#include "core/body/layout/rpg/structure.h"

enum {
    SHORT_VARYING_LIMIT = 65535, /* characters that a length of two bytes can count */
    BINDEC_DIGIT_LIMIT = 9,
    TIME_LENGTH = 8,
    SECONDS_LENGTH = 19, /* of a timestamp without a fraction */
    USUAL_FRACTION = 6,
    FRACTION_LIMIT = 12,
};

struct type {
    const char *word; /* in free form */
    char letter;      /* in column 40 */
    bool is_varying;
    enum item_kind kind;
};

static const struct type types[] = {
    {"char", 'A', false, ITEM_TEXT},     {"varchar", 'A', true, ITEM_VARYING},
    {"ucs2", 'C', false, ITEM_TEXT},     {"varucs2", 'C', true, ITEM_VARYING},
    {"graph", 'G', false, ITEM_TEXT},    {"vargraph", 'G', true, ITEM_VARYING},
    {"zoned", 'S', false, ITEM_ZONED},   {"packed", 'P', false, ITEM_PACKED},
    {"bindec", 'B', false, ITEM_BINARY}, {"int", 'I', false, ITEM_BINARY},
    {"uns", 'U', false, ITEM_BINARY},    {"float", 'F', false, ITEM_FLOAT},
    {"ind", 'N', false, ITEM_TEXT},      {"date", 'D', false, ITEM_TEXT},
    {"time", 'T', false, ITEM_TEXT},     {"timestamp", 'Z', false, ITEM_TEXT},
    {"pointer", '*', false, ITEM_BYTES},
};

static const struct {
    const char *name;
    size_t length;
} date_formats[] = {
    {"*ISO", 10}, {"*USA", 10},  {"*EUR", 10},  {"*JIS", 10},  {"*MDY", 8}, {"*DMY", 8},
    {"*YMD", 8},  {"*MDYY", 10}, {"*DMYY", 10}, {"*YYMD", 10}, {"*JUL", 6},
};

static const struct {
    size_t digits, size;
} integer_sizes[] = {{3, 1}, {5, 2}, {10, 4}, {20, 8}};

/* A type as free form would declare it. */
struct shape {
    const struct type *type;
    size_t length; /* in characters or digits; of a float, in bytes */
    size_t decimals, prefix;
    struct text date_format, ccsid;
    bool is_external; /* a binary field of a file may have 18 digits */
};

static const struct type *type_of_word(struct text word)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (text_is_any_case(word, types[i].word))
            return &types[i];
    return NULL;
}

static const struct type *type_of_letter(int letter, bool is_varying)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].letter == letter && types[i].is_varying == is_varying)
            return &types[i];
    return NULL;
}

bool rpg_is_type(struct text word)
{
    return type_of_word(word);
}

static bool is_wide(const struct type *type)
{
    return type->letter == 'C' || type->letter == 'G';
}

static bool optional_number(const struct rpg *rpg, const struct declaration *declaration,
                            struct text text, size_t *number)
{
    return text.length == 0 || rpg_number(rpg, declaration, text, number);
}

static size_t timestamp_length(size_t fraction)
{
    return SECONDS_LENGTH + (fraction > 0 ? 1 + fraction : 0);
}

static bool shape_of_word(const struct rpg *rpg, const struct declaration *declaration,
                          const struct keyword *word, struct shape *shape)
{
    char letter = shape->type->letter;
    size_t fraction = USUAL_FRACTION;
    if (letter == 'D')
        shape->date_format = word->first;
    if (letter == 'Z') {
        bool is_number = optional_number(rpg, declaration, word->first, &fraction);
        shape->length = timestamp_length(fraction);
        return is_number;
    }
    return strchr("DTN*", letter) ||
           (rpg_number(rpg, declaration, word->first, &shape->length) &&
            optional_number(rpg, declaration, word->second,
                            shape->type->is_varying ? &shape->prefix : &shape->decimals));
}

/* From and To give bytes, where a length gives characters or digits. 0 if no length takes them. */
static size_t length_of_bytes(const struct declaration *declaration, struct shape *shape,
                              size_t bytes)
{
    if (shape->type->is_varying && shape->prefix == 0)
        shape->prefix = size_less(bytes, 2) >> is_wide(shape->type) > SHORT_VARYING_LIMIT ? 4 : 2;
    switch (shape->type->letter) {
    case 'P':
        return 2 * bytes - 1 - keyword_find(declaration->keywords, "PACKEVEN", NULL);
    case 'B':
        return bytes == 2 ? 4 : bytes == 4 ? BINDEC_DIGIT_LIMIT : 0;
    case 'I':
    case 'U':
        for (size_t i = 0; i < COUNT_OF(integer_sizes); i++)
            if (integer_sizes[i].size == bytes)
                return integer_sizes[i].digits;
        return 0;
    default:
        return size_less(bytes, shape->prefix) >> is_wide(shape->type);
    }
}

static bool read_positions(const struct rpg *rpg, const struct declaration *declaration,
                           struct shape *shape)
{
    size_t from, to = shape->length, count;
    if (!rpg_number(rpg, declaration, declaration->columns.from, &from) ||
        !rpg_keyword_number(rpg, declaration, "DIM", &count))
        return false;
    count = size_max(count, 1);
    if (from == 0 || to < from || (to - from + 1) % count != 0)
        return FAIL_AT(rpg->builder, declaration->line, "positions %zu to %zu cannot hold %s", from,
                       to, count > 1 ? "that many equal elements" : "a field");
    shape->length = length_of_bytes(declaration, shape, (to - from + 1) / count);
    return true;
}

/* With no type, a field that has decimal places is zoned in a structure, and packed outside. */
static bool shape_of_columns(const struct rpg *rpg, const struct declaration *declaration,
                             struct shape *shape)
{
    const struct spec_columns *columns = &declaration->columns;
    struct keyword varying = {0};
    size_t line = declaration->line;
    int letter = ascii_upper(text_char(columns->type, 0));
    if (letter == 0 && columns->decimals.length > 0)
        letter = declaration->kind == DECLARES_SUBFIELD ? 'S' : 'P';
    shape->type = type_of_letter(letter != 0 ? letter : 'A',
                                 keyword_find(declaration->keywords, "VARYING", &varying));
    if (!shape->type)
        return FAIL_AT(rpg->builder, line, "the data type '%.*s' in column 40 is not supported",
                       TEXT_ARGS(columns->type));
    if (!rpg_keyword_number(rpg, declaration, "LEN", &shape->length) ||
        !optional_number(rpg, declaration, columns->to, &shape->length) ||
        !optional_number(rpg, declaration, columns->decimals, &shape->decimals) ||
        !optional_number(rpg, declaration, varying.first, &shape->prefix))
        return false;
    if (letter == 'Z' && shape->length == 0)
        shape->length =
            timestamp_length(columns->decimals.length > 0 ? shape->decimals : USUAL_FRACTION);
    return columns->from.length == 0 || read_positions(rpg, declaration, shape);
}

/* The separator may follow the format's name, as in *YMD-. 0 for a format that is not known. */
static size_t date_length(const struct rpg *rpg, struct text format)
{
    const struct declaration *unread = &rpg->unread_first;
    if (format.length == 0 && unread->fault)
        builder_warn(rpg->builder, unread->line, unread->fault, "it sets no DATFMT");
    format = format.length > 0 ? format : rpg->date_format;
    format.length -= format.length > 0 && strchr("/-.,&", format.at[format.length - 1]);
    for (size_t i = 0; i < COUNT_OF(date_formats); i++)
        if (text_is_any_case(format, date_formats[i].name))
            return date_formats[i].length;
    return 0;
}

static void shape_of_field(const struct dds_field *field, struct arena *arena, struct shape *shape)
{
    const struct storage *storage = &field->storage;
    int letter = strchr("HJEO5", field->type) ? 'A' : field->type == 'L' ? 'D' : field->type;
    *shape = (struct shape){
        .type = type_of_letter(storage->ccsid == CCSID_UTF16 ? 'C' : letter, field->is_varying),
        .length = letter == 'F' ? storage->size : field->length,
        .decimals = (size_t)storage->scale,
        .prefix = storage->prefix,
        .date_format = field->date_format,
        .ccsid = arena_format(arena, "%d", (int)storage->ccsid),
        .is_external = true,
    };
}

/* Outside a structure, a program holds a file's zoned and binary fields as packed. */
static bool shape_of_file_field(const struct rpg *rpg, const struct declaration *declaration,
                                struct shape *shape)
{
    if (strchr("SB", shape->type->letter))
        shape->type = type_of_letter('P', false);
    return shape->type->letter != 'D' || shape->length == date_length(rpg, TEXT("")) ||
           FAIL_AT(rpg->builder, declaration->line,
                   "the file and the program have date formats of different lengths");
}

static bool shape_of(const struct rpg *rpg, const struct declaration *declaration,
                     struct shape *shape);

static bool change_length(const struct rpg *rpg, const struct declaration *declaration,
                          struct text change, struct shape *shape)
{
    size_t amount = 0;
    if (change.length > 0 && (!strchr("+-", change.at[0]) ||
                              !size_from_text(text_trimmed(text_from(change, 1)), &amount)))
        return FAIL_AT(rpg->builder, declaration->line, "with LIKE, a length must be +n or -n");
    shape->length =
        text_char(change, 0) == '-' ? size_less(shape->length, amount) : shape->length + amount;
    return true;
}

static bool shape_of_like(const struct rpg *rpg, const struct declaration *declaration,
                          const struct keyword *like, struct shape *shape)
{
    const struct declaration *model = rpg_find(rpg, declaration, like->first, FIND_DATA);
    struct text what = arena_format(rpg->builder->arena, "LIKE(%.*s)", TEXT_ARGS(like->first));
    if (!model)
        return FAIL_AT(rpg->builder, declaration->line, "%s: no such field is declared%s", what.at,
                       rpg_unread_hint(rpg));
    if (!rpg_enter(rpg, declaration, what))
        return false;
    bool is_known = shape_of(rpg, model, shape);
    rpg_leave(rpg);
    bool is_file_field = model->owner && model->owner->kind == DECLARES_FORMAT &&
                         text_equal_any_case(like->first, model->name);
    return is_known && (!is_file_field || shape_of_file_field(rpg, declaration, shape)) &&
           change_length(rpg, declaration,
                         like->second.length > 0 ? like->second : declaration->columns.to, shape);
}

/* As a field, a structure is text of the same size. */
static bool shape_of(const struct rpg *rpg, const struct declaration *declaration,
                     struct shape *shape)
{
    struct text rest = declaration->keywords;
    struct keyword keyword;
    bool is_known = true;
    if (declaration->fault)
        return FAIL_AT(rpg->builder, declaration->line, "%s", declaration->fault);
    if (rpg_is_structure(declaration)) {
        shape->type = type_of_letter('A', false);
        return rpg_structure_size(rpg, declaration, &shape->length);
    }
    if (declaration->field)
        shape_of_field(declaration->field, rpg->builder->arena, shape);
    else if (keyword_find(rest, "LIKE", &keyword))
        is_known = shape_of_like(rpg, declaration, &keyword, shape);
    else if (keyword_take(&rest, &keyword) && (shape->type = type_of_word(keyword.name)))
        is_known = shape_of_word(rpg, declaration, &keyword, shape);
    else
        is_known = shape_of_columns(rpg, declaration, shape);
    if (keyword_find(declaration->keywords, "DATFMT", &keyword))
        shape->date_format = keyword.first;
    if (keyword_find(declaration->keywords, "CCSID", &keyword))
        shape->ccsid = keyword.first;
    return is_known;
}

static size_t integer_size(size_t digits)
{
    for (size_t i = 0; i < COUNT_OF(integer_sizes); i++)
        if (integer_sizes[i].digits == digits)
            return integer_sizes[i].size;
    return 0;
}

/* In bytes; 0 where RPG has no such field. */
static size_t size_of(const struct rpg *rpg, const struct shape *shape)
{
    size_t length = shape->length;
    bool is_number = length > 0 && length <= DIGIT_LIMIT && shape->decimals <= length;
    switch (shape->type->letter) {
    case 'S':
        return is_number ? length : 0;
    case 'P':
        return is_number ? length / 2 + 1 : 0;
    case 'B':
        return is_number && length <= (shape->is_external ? BINARY_DIGIT_LIMIT : BINDEC_DIGIT_LIMIT)
                   ? binary_size(length)
                   : 0;
    case 'I':
    case 'U':
        return shape->decimals == 0 ? integer_size(length) : 0;
    case 'F':
        return length == sizeof(float) || length == sizeof(double) ? length : 0;
    case 'N':
        return length <= 1;
    case 'D':
        return length > 0 ? length : date_length(rpg, shape->date_format);
    case 'T':
        return TIME_LENGTH;
    case 'Z':
        return length >= SECONDS_LENGTH && length <= timestamp_length(FRACTION_LIMIT) ? length : 0;
    case '*':
        return ILE_POINTER_SIZE;
    default:
        return length > 0 ? (length << is_wide(shape->type)) + shape->prefix : 0;
    }
}

/* *JOBRUN and its like mean the body's. Graphic text has no shifts, so it stays bytes. */
static bool read_ccsid(const struct rpg *rpg, const struct declaration *declaration,
                       const struct shape *shape, int32_t *ccsid)
{
    size_t number = 0;
    if (shape->type->letter == 'G' || text_is_any_case(shape->ccsid, "*HEX"))
        number = CCSID_BINARY;
    else if (shape->type->letter == 'C')
        number = CCSID_UTF16;
    else if (text_is_any_case(shape->ccsid, "*UTF8"))
        number = CCSID_UTF8;
    else if (shape->type->letter == 'A' && text_char(shape->ccsid, 0) != '*' &&
             !optional_number(rpg, declaration, shape->ccsid, &number))
        return false;
    *ccsid = (int32_t)number;
    return true;
}

static struct text describe(const struct shape *shape, struct arena *arena)
{
    const char *word = shape->type->word;
    if (shape->type->letter == 'D' && shape->date_format.length > 0)
        return arena_format(arena, "date(%.*s)", TEXT_ARGS(shape->date_format));
    if (strchr("DTZN*", shape->type->letter))
        return text_of(word);
    if (shape->decimals > 0)
        return arena_format(arena, "%s(%zu:%zu)", word, shape->length, shape->decimals);
    return arena_format(arena, "%s(%zu)", word, shape->length);
}

bool rpg_storage(const struct rpg *rpg, const struct declaration *declaration,
                 struct storage *storage)
{
    struct shape shape = {0};
    if (!shape_of(rpg, declaration, &shape))
        return false;
    const struct type *type = shape.type;
    if (type->is_varying && shape.prefix == 0)
        shape.prefix = shape.length > SHORT_VARYING_LIMIT ? 4 : 2;
    *storage = (struct storage){
        .kind = type->kind,
        .size = size_of(rpg, &shape),
        .digits = type->kind == ITEM_PACKED ? shape.length : 0,
        .scale = strchr("SPB", type->letter) ? (int)shape.decimals : 0,
        .sign = type->letter == 'U' ? SIGN_NONE : SIGN_TRAILING,
        .prefix = shape.prefix,
        .is_wide = is_wide(type),
        .declared = describe(&shape, rpg->builder->arena),
    };
    if (!read_ccsid(rpg, declaration, &shape, &storage->ccsid))
        return false;
    if (type->is_varying && shape.prefix != 2 && shape.prefix != 4)
        return FAIL_AT(rpg->builder, declaration->line, "a varying length takes 2 or 4 bytes");
    if (storage->size > 0 || type == type_of_letter('A', false))
        return true;
    return FAIL_AT(rpg->builder, declaration->line, "the size of %s is not known%s",
                   storage->declared.at, type->letter == 'D' ? ": give it a date format" : "");
}

bool rpg_length(const struct rpg *rpg, const struct declaration *declaration, size_t *length)
{
    struct shape shape = {0};
    if (!shape_of(rpg, declaration, &shape))
        return false;
    *length = strchr("DTN*", shape.type->letter) ? size_of(rpg, &shape) : shape.length;
    return true;
}
