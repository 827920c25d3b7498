#include "core/export/match_json.h"

#include "core/export/json_member.h"

static void add_seconds(struct buffer *out, const char *key, double seconds)
{
    json_member(out, key, (struct value){TYPE_FLOAT64, .real = seconds});
}

static void add_delays(struct buffer *out, const struct delay_totals *delay)
{
    json_open(out, '{');
    add_seconds(out, "median", delay->median);
    add_seconds(out, "p95", delay->percentile_95);
    add_seconds(out, "worst", delay->worst);
    json_close(out, '}');
}

void match_add_jsonl(struct buffer *out, const struct match_totals *totals)
{
    json_open(out, '{');
    json_member_integer(out, "matched", totals->first.messages - totals->first.alone);
    json_member_integer(out, "only_first", totals->first.alone);
    json_member_integer(out, "only_second", totals->second.alone);
    json_member_integer(out, "repeated", totals->first.repeated);
    json_member_integer(out, "matched_second", totals->second.messages - totals->second.alone);
    json_member_integer(out, "repeated_second", totals->second.repeated);
    json_key(out, "delay");
    if (totals->delay.count > 0)
        add_delays(out, &totals->delay);
    else
        json_null(out);
    json_close(out, '}');
    buffer_add_byte(out, '\n');
}
