#include "core/mq/written_time.h"

#include "core/mq/timestamp.h"

/* Takes a pair of digits, and one of the signs if that is before them. */
static bool take_pair(struct text *rest, const char *signs, char pair[static 2])
{
    size_t at = rest->length > 0 && strchr(signs, rest->at[0]);
    if (!ascii_is_digit(text_char(*rest, at)) || !ascii_is_digit(text_char(*rest, at + 1)))
        return false;
    memcpy(pair, rest->at + at, 2);
    *rest = text_from(*rest, at + 2);
    return true;
}

/* Only counts that start with 1 (2001 to 2033) are taken, since 2026113009 would be a date. */
static bool parse_count(struct text text, struct written_time *written)
{
    enum { SECOND_DIGITS = 10, MILLISECOND_DIGITS = 13 };
    int64_t count;
    if (text_char(text, 0) != '1' ||
        (text.length != SECOND_DIGITS && text.length != MILLISECOND_DIGITS) ||
        !text_to_integer(text, &count))
        return false;
    *written = (struct written_time){
        text.length == SECOND_DIGITS ? count * MILLISECONDS_A_SECOND : count, true, true};
    return true;
}

/* False unless all that is left is a zone, or nothing. */
static bool apply_zone(struct text rest, struct written_time *written)
{
    char digits[] = "00000000";
    char sign = text_char(rest, 0);
    int64_t offset;
    written->has_zone = rest.length > 0;
    if (sign != '+' && sign != '-')
        return rest.length == 0 || text_is_any_case(rest, "Z") || text_is_any_case(rest, "UTC");
    if (!take_pair(&rest, "+-", digits))
        return false;
    take_pair(&rest, ":", digits + 2);
    if (rest.length > 0 || !timestamp_of_time(text_of(digits), &offset))
        return false;
    written->time += sign == '-' ? offset : -offset;
    return true;
}

bool written_time_parse(struct text text, struct written_time *written)
{
    char date[] = "YYYYMMDD";
    char time[] = "00000000";
    struct text rest = text_trimmed(text);
    if (parse_count(rest, written))
        return true;
    if (!take_pair(&rest, "", date) || !take_pair(&rest, "", date + 2) ||
        !take_pair(&rest, "-/.", date + 4) || !take_pair(&rest, "-/.", date + 6))
        return false;
    struct text clock = rest;
    written->has_time_of_day = take_pair(&clock, "T -", time) && take_pair(&clock, ":.", time + 2);
    if (!written->has_time_of_day)
        return rest.length == 0 && timestamp_of_date(text_of(date), &written->time) &&
               apply_zone(rest, written);
    if (take_pair(&clock, ":.", time + 4) && clock.length > 0 && strchr(".,", clock.at[0]))
        clock = text_from(clock, 1);
    while (ascii_is_digit(text_char(clock, 0)))
        clock = text_from(clock, 1);
    return timestamp_of(text_of(date), text_of(time), &written->time) &&
           apply_zone(text_trimmed(clock), written);
}
