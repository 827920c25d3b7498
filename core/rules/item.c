#include "core/rules/item.h"

#include "core/mq/constant.h"
#include "core/mq/object_name.h"
#include "core/rules/notes.h"
#include "core/text/spelling.h"
#include "core/text/utf8.h"

static const char pattern_groups[] = "MQRC+MQFB+MQMT+MQPER+MQAT";

/* An item while it is being checked. */
struct item_check {
    struct rules_table *table;
    const struct keyword *keyword;
    const struct written_item *written;
    struct rules_item *item;
};

static bool is_wildcard(char c)
{
    return c == '*' || c == '?';
}

/* Folds what is not quoted, and makes one * of several. */
static void normalise(const struct item_check *check)
{
    struct arena *arena = &check->table->arena;
    struct text value = text_unpadded(check->written->value);
    for (size_t i = 0; i < value.length; i++) {
        char c = value.at[i];
        check->item->has_wildcard |= is_wildcard(c);
        if (c != '*' || text_char(value, i + 1) != '*')
            buffer_add_byte(&arena->draft,
                            (uint8_t)(check->written->is_quoted ? c : ascii_upper(c)));
    }
    check->item->text = arena_finish(arena, 0);
}

static bool read_word(const struct item_check *check)
{
    for (int32_t i = 0; check->keyword->words[i]; i++)
        if (text_is(check->item->text, check->keyword->words[i])) {
            check->item->is_word = true;
            check->item->number = i;
        }
    return check->item->is_word;
}

/* Says what the keyword takes: its words, and then `other` unless that is NULL. */
static bool refuse_value(const struct item_check *check, const char *other, struct text nearest)
{
    const char *const *words = check->keyword->words;
    struct text shown = rules_excerpt(check->table, check->written->value);
    struct buffer message = {0};
    buffer_format(&message, "%s takes ", check->keyword->name);
    for (size_t i = 0; words[i]; i++) {
        int following = (words[i + 1] ? 1 + (words[i + 2] != NULL) : 0) + (other != NULL);
        buffer_format(&message, "%s%s", words[i], following > 1 ? ", " : following ? " or " : "");
    }
    buffer_format(&message, "%s, not '%.*s'", other ? other : "", TEXT_ARGS(shown));
    if (nearest.length > 0)
        buffer_format(&message, "; did you mean %.*s?", TEXT_ARGS(nearest));
    rules_refuse(check->table, check->written->value_place, "%s", buffer_string(&message));
    buffer_free(&message);
    return false;
}

static bool read_decimal(const struct item_check *check)
{
    int64_t number;
    struct text text = check->item->text;
    if (!ascii_is_digit(text_char(text, 0)) || !text_to_integer(text, &number) ||
        number < check->keyword->least || number > RULES_LARGEST_NUMBER)
        return false;
    check->item->number = (int32_t)number;
    return true;
}

static bool read_number(const struct item_check *check)
{
    return read_decimal(check) ||
           refuse_value(check,
                        arena_format(&check->table->arena, "a number from %d to %d",
                                     (int)check->keyword->least, RULES_LARGEST_NUMBER)
                            .at,
                        TEXT(""));
}

/* The handler knows only the C names, so an RPG name gets its C name as the hint. */
static bool refuse_constant(const struct item_check *check, const struct constant *named)
{
    struct spelling spelling = {.word = check->item->text};
    for (size_t i = 0; !named && i < constant_count; i++)
        if (constant_is_among(&constants[i], check->keyword->groups))
            spelling_offer(&spelling, text_of(constants[i].c_name));
    const char *groups = check->keyword->groups;
    struct text takes =
        arena_format(&check->table->arena, "a number up to %d, an %.*s_ name or * alone",
                     RULES_LARGEST_NUMBER, (int)strcspn(groups, "+"), groups);
    return refuse_value(check, takes.at, named ? text_of(named->c_name) : spelling.nearest);
}

static bool read_number_pattern(const struct item_check *check)
{
    if (text_is(text_unpadded(check->written->value), "*") || read_decimal(check))
        return true;
    const struct constant *named = constant_named(check->item->text);
    if (named && !constant_is_among(named, pattern_groups))
        named = NULL;
    if (!named || !text_is(check->item->text, named->c_name))
        return refuse_constant(check, named);
    if (!constant_is_among(named, check->keyword->groups))
        rules_advise(check->table, check->written->value_place,
                     "%s is not among the names that IBM gives for %s; it is read as %d",
                     named->c_name, check->keyword->name, (int)named->value);
    check->item->number = named->value;
    return true;
}

static bool read_string(const struct item_check *check, size_t size)
{
    const struct written_item *written = check->written;
    struct text text = check->item->text;
    size_t length = utf8_count(text);
    for (size_t i = 0; i < text.length; i++) {
        length -= text.at[i] == '*';
        if (!written->is_quoted && !is_wildcard(text.at[i]) &&
            !is_object_name(text_slice(text, i, 1)))
            return rules_refuse(check->table, written->value_place,
                                "the value of %s needs single quotes, because it holds %.*s",
                                check->keyword->name, (int)utf8_at(text, i).length, text.at + i);
    }
    const struct constant *named = length > size ? constant_named(text) : NULL;
    if (named && named->text && constant_is_among(named, "MQFMT"))
        return rules_refuse(check->table, written->value_place,
                            "%s takes the text of a format, not its name: write '%s'",
                            check->keyword->name, *named->text ? named->text : " ");
    if (length > size)
        return rules_refuse(check->table, written->value_place,
                            "%s holds at most %zu characters, and this value has %zu",
                            check->keyword->name, size, length);
    if (!written->is_quoted &&
        strcspn(written->value.at, "abcdefghijklmnopqrstuvwxyz") < written->value.length)
        rules_advise(check->table, written->value_place,
                     "without quotes, this value is folded to upper case: %s(%.*s)",
                     check->keyword->name, TEXT_ARGS(text));
    return true;
}

static bool read_name(const struct item_check *check)
{
    struct text name = check->item->text;
    if (check->item->has_wildcard || text_has_char(name, '&') || text_char(name, 0) == '=')
        return refuse_value(
            check, check->item->has_wildcard ? "a name without wildcards" : "a name", TEXT(""));
    if (!read_string(check, MQ_NAME_SIZE))
        return false;
    if (name.length > 0 && !is_object_name(name))
        rules_advise(check->table, check->written->value_place,
                     "MQ allows only letters, digits and . / _ %% in a name");
    return true;
}

static bool read_value(const struct item_check *check)
{
    switch (check->keyword->kind) {
    case TAKES_TEXT_PATTERN:
        return read_string(check, check->table->fields.of[check->item->keyword]->size);
    case TAKES_NUMBER_PATTERN:
        return read_number_pattern(check);
    case TAKES_NAME:
        return read_name(check);
    case TAKES_NUMBER:
        return read_number(check);
    default:
        return refuse_value(check, NULL, TEXT(""));
    }
}

const struct rules_item *rules_item_read(struct rules_table *table,
                                         const struct written_item *written)
{
    struct rules_item *item = arena_new(&table->arena, 1, sizeof *item);
    struct item_check check = {table, &keywords[written->keyword], written, item};
    item->keyword = written->keyword;
    item->place = written->place;
    normalise(&check);
    return read_word(&check) || read_value(&check) ? item : NULL;
}
