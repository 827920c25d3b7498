#include "core/rules/advice.h"

#include "core/base/byte_order_mark.h"
#include "core/rules/notes.h"
#include "core/rules/pattern.h"
#include "core/text/utf8.h"

void rules_advise_on_file(struct rules_table *table, struct bytes source, const line_array *lines)
{
    uint8_t first = bytes_u8(source, 0);
    if (bytes_starts_with(source, UTF8_BYTE_ORDER_MARK) || first == 0xFE || first == 0xFF)
        rules_advise(table, (struct rules_place){1, 1},
                     "the handler may not accept the byte order mark; save the table as ASCII");
    /* A member from IBM i or z/OS, which is in EBCDIC, has records and needs no line ends. */
    struct text last = *ARRAY_LAST(lines);
    struct bytes end = bytes_from(source, size_less(source.length, last.length));
    if (last.length > 0 && text_char(last, 0) != '*' && bytes_equal(end, text_bytes(last)))
        rules_advise(table,
                     (struct rules_place){(uint32_t)lines->count, (uint32_t)utf8_count(last) + 1},
                     "the last rule has no line end, which the handler needs on Windows");
}

/* Whether `wide` matches all that `narrow` does. It may say no where the answer is hard. */
static bool item_covers(const struct rules_item *wide, const struct rules_item *narrow, size_t size)
{
    if (keywords[wide->keyword].kind == TAKES_NUMBER_PATTERN)
        return wide->number == narrow->number;
    if (!wide->has_wildcard || text_equal(wide->text, narrow->text))
        return text_equal(wide->text, narrow->text);
    if (!narrow->has_wildcard)
        return pattern_matches(wide->text, narrow->text, size - utf8_count(narrow->text));
    return pattern_covers(wide->text, narrow->text);
}

static bool rule_covers(const struct rules_table *table, const struct rules_entry *wide,
                        const struct rules_entry *narrow)
{
    if (wide->patterns & ~narrow->patterns)
        return false;
    for (uint32_t rest = wide->patterns; rest; rest &= rest - 1) {
        int id = __builtin_ctz(rest);
        if (!item_covers(wide->items[id], narrow->items[id], table->fields.of[id]->size))
            return false;
    }
    return true;
}

static void advise_if_unreachable(struct rules_table *table, const struct rules_entry *rule)
{
    for (const struct rules_entry *earlier = table->rules.items; earlier < rule; earlier++)
        if (!rule_puts(earlier) && rule_covers(table, earlier, rule)) {
            rules_advise(table, (struct rules_place){rule->line, 1},
                         "this rule is unreachable: the %s on line %lu takes all that it matches",
                         handler_action_name(rule_action(earlier)), (unsigned long)earlier->line);
            return;
        }
}

/* The item that names where the rule puts messages: its FWDQ, or else its DESTQ. May be NULL. */
static const struct rules_item *put_name(const struct rules_entry *rule, enum keyword_id forward,
                                         enum keyword_id destination)
{
    const struct rules_item *item = rule->items[forward];
    bool is_destination = item && item->is_word && item->number == WORD_DESTINATION;
    return rule_action(rule) == HANDLER_RETRY || is_destination ? rule->items[destination] : item;
}

static void advise_on_loop(struct rules_table *table, const struct rules_entry *rule)
{
    struct text input = entry_text(&table->control, KEYWORD_INPUTQ);
    struct text input_manager = entry_text(&table->control, KEYWORD_INPUTQM);
    const struct rules_item *queue = put_name(rule, KEYWORD_FWDQ, KEYWORD_DESTQ);
    const struct rules_item *manager = put_name(rule, KEYWORD_FWDQM, KEYWORD_DESTQM);
    bool is_remote = manager && !manager->is_word && !manager->has_wildcard &&
                     manager->text.length > 0 && input_manager.length > 0 &&
                     !text_equal(manager->text, input_manager);
    if (queue && !is_remote &&
        text_equal(queue->text, input.length > 0 ? input : TEXT("SYSTEM.DEAD.LETTER.QUEUE")))
        rules_advise(table, queue->place, "this rule would loop: it puts messages to the %s",
                     input.length > 0
                         ? "queue that the handler reads"
                         : "usual dead-letter queue, which the handler may be reading");
}

static void advise_on_reply(struct rules_table *table, const struct rules_entry *rule)
{
    const struct rules_item *queue = rule->items[KEYWORD_FWDQ];
    if (queue && queue->is_word && queue->number == WORD_REPLY && !rule->items[KEYWORD_REPLYQ])
        rules_advise(table, queue->place,
                     "the put fails for a message that has no ReplyToQ; add REPLYQ(?*)");
}

void rules_advise_on_rules(struct rules_table *table)
{
    ARRAY_EACH (rule, &table->rules) {
        advise_if_unreachable(table, rule);
        advise_on_loop(table, rule);
        advise_on_reply(table, rule);
        if (rule->items[KEYWORD_CONVERT])
            rules_advise(table, rule->items[KEYWORD_CONVERT]->place,
                         "only the handler of z/OS, CSQUDLQH, takes CONVERT");
    }
}
