#include "core/export/contrast_json.h"

#include "core/export/json_member.h"

static void add_finding(struct buffer *out, const struct contrast_result *result,
                        const struct contrast_finding *finding)
{
    static const char *const keys[SIDE_COUNT][2] = {{"selected", "selected_total"},
                                                    {"others", "others_total"}};
    json_open(out, '{');
    json_member_text(out, "field", finding->field);
    json_member_text(out, "where", finding->where);
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        json_member_integer(out, keys[side][0], finding->matches[side]);
        json_member_integer(out, keys[side][1], result->totals[side]);
    }
    json_member_open(out, "same", '[');
    for (size_t i = 0; i < size_min(finding->same_count, SAME_LIMIT); i++)
        json_text(out, finding->same[i]);
    buffer_add_string(out, "]}\n");
}

void contrast_add_jsonl(struct buffer *out, const struct contrast_result *result)
{
    for (size_t i = 0; i < result->count; i++)
        add_finding(out, result, &result->findings[i]);
}
