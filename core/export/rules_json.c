#include "core/export/rules_json.h"

#include "core/export/json_member.h"

static void add_targets(struct buffer *out, const struct rule_result *result)
{
    json_member_open(out, "targets", '[');
    ARRAY_EACH (row, &result->targets) {
        json_open(out, '{');
        json_member_text(out, "queue", row->target.queue);
        json_member_text(out, "qmgr", row->target.manager);
        json_member_integer(out, "count", row->count);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void add_fallbacks(struct buffer *out, const struct rule_result *result)
{
    json_member_open(out, "on_failure", '[');
    ARRAY_EACH (fallback, &result->fallbacks) {
        json_open(out, '{');
        json_member_open(out, "lines", '[');
        for (size_t i = 0; i < fallback->length; i++)
            json_integer(out, fallback->rules[i]->line);
        if (fallback->is_undecided)
            json_null(out);
        json_close(out, ']');
        json_member_integer(out, "count", fallback->count);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void add_rule(struct buffer *out, const struct rules_entry *rule,
                     const struct rule_result *result)
{
    json_open(out, '{');
    json_member_integer(out, "line", rule->line);
    json_member_text(out, "action", text_of(handler_action_name(rule_action(rule))));
    if (result) {
        json_member_integer(out, "count", result->count);
        json_member_integer(out, "after_failure", result->after_failure);
        add_targets(out, result);
        add_fallbacks(out, result);
    } else {
        json_member(out, "count", value_null());
    }
    json_member_integer(out, "attempts", rule_attempts(rule));
    json_member_text(out, "rule", rule->text);
    json_close(out, '}');
    buffer_add_byte(out, '\n');
}

void rules_add_jsonl(struct buffer *out, const struct rules_table *table, const struct dry_run *run)
{
    for (size_t i = 0; i < table->rules.count; i++)
        add_rule(out, &table->rules.items[i], run ? &run->results[i] : NULL);
    if (!run)
        return;
    json_open(out, '{');
    json_member(out, "line", value_null());
    json_member(out, "action", value_null());
    json_member_integer(out, "count", dry_run_staying(run));
    json_member_integer(out, "no_rule", run->staying[STAY_NO_RULE]);
    json_member_integer(out, "no_mqdlh", run->staying[STAY_NO_HEADER]);
    json_member_integer(out, "unknown", run->staying[STAY_UNDECIDED]);
    json_close(out, '}');
    buffer_add_byte(out, '\n');
}
