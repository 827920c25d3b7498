#include "core/query/summary/selector.h"

#include "core/query/condition.h"

/* Where types are mixed, = TRUE would also find the group "True", and = 7 the group "7.0". */
static bool add_condition(struct buffer *out, const struct section *section, size_t field,
                          struct value value, struct error *error)
{
    bool is_mixed = (section->with_text & section->with_others) >> field & 1;
    return is_mixed && value.type != TYPE_NULL
               ? condition_add_same_text(out, section->fields[field], value, error)
               : condition_add_equal(out, section->fields[field], value, error);
}

bool summary_add_selector(const struct summary *summary, const struct section *section,
                          const struct group *group, struct buffer *out, struct error *error)
{
    size_t start = out->length;
    struct value values[SUMMARY_FIELD_LIMIT];
    summary_values(section, group, values);
    for (size_t i = 0; i < section->field_count; i++) {
        buffer_add_string(out, i > 0 ? " AND " : "");
        bool is_period = section->periods[i] && values[i].type != TYPE_NULL;
        if (is_period && section->fields[i]->kind != NAME_TIME) {
            out->length = start;
            return FAIL(error, "a filter reads %s as text, so it cannot select this period",
                        section->fields[i]->spelling.at);
        }
        if (is_period) {
            time_span_add_condition(
                out, section->fields[i]->spelling,
                period_span(section->periods[i], values[i].integer, summary->is_local));
        } else if (!add_condition(out, section, i, values[i], error)) {
            out->length = start;
            return false;
        }
    }
    for (const struct section *earlier = summary->sections;
         section != &summary->reasons && earlier < section; earlier++) {
        if (earlier->fields[0]->space == NAMESPACE_ADMIN && earlier->tally.count == 0)
            continue; /* most captures have none of these, and their selectors stay short */
        buffer_add_string(out, " AND ");
        condition_add_equal(out, earlier->fields[0], value_null(), error);
    }
    return true;
}

void summary_add_span_selector(const struct tally *tally, struct time_span span, struct buffer *out)
{
    bool is_mixed = tally->clocks == (1U << CLOCK_DEAD | 1U << CLOCK_PUT);
    buffer_add_string(out, is_mixed ? "(" : "");
    if (tally->clocks & 1U << CLOCK_DEAD)
        time_span_add_condition(out, TEXT("Message.DeadTime"), span);
    buffer_add_string(out, is_mixed ? " OR MQDLH.StrucId IS NULL AND " : "");
    if (tally->clocks & 1U << CLOCK_PUT)
        time_span_add_condition(out, TEXT("Message.Time"), span);
    buffer_add_string(out, is_mixed ? ")" : "");
}
