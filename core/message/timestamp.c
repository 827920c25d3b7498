#include "core/message/timestamp.h"

/*
 * The calendar is worked out here because PASE has no timegm() and gmtime_r() takes a lock.
 * Years start in March, which puts the leap day last, and repeat in eras of 400.
 */
enum { DAYS_AN_ERA = 146097, DAYS_BEFORE_1970 = 719468, STAMP_DIGITS = 8 };

struct date {
    int64_t year, month, day;
};

static int64_t days_before_year(int64_t year)
{
    return year * 365 + year / 4 - year / 100 + year / 400;
}

static int64_t days_before_month(int64_t months_after_march)
{
    return (153 * months_after_march + 2) / 5;
}

static int64_t days_of(struct date date)
{
    return days_before_year(date.year - (date.month <= 2)) +
           days_before_month((date.month + 9) % 12) + date.day - 1 - DAYS_BEFORE_1970;
}

static struct date date_of(int64_t days)
{
    days += DAYS_BEFORE_1970;
    int64_t year = days * 400 / DAYS_AN_ERA + 1;
    year -= days_before_year(year) > days;
    year -= days_before_year(year) > days;
    days -= days_before_year(year);
    int64_t month = (5 * days + 2) / 153;
    return (struct date){year + (month >= 10), (month + 2) % 12 + 1,
                         days - days_before_month(month) + 1};
}

static bool read_digits(struct text text, int64_t *number)
{
    return text.length == STAMP_DIGITS && ascii_is_digit(text_char(text, 0)) &&
           text_to_integer(text, number);
}

bool timestamp_of_date(struct text date, int64_t *milliseconds)
{
    int64_t digits;
    if (!read_digits(date, &digits))
        return false;
    struct date given = {digits / 10000, digits / 100 % 100, digits % 100};
    if (given.year < 1 || given.month < 1 || given.month > 12)
        return false;
    int64_t days = days_of(given);
    *milliseconds = days * MILLISECONDS_A_DAY;
    struct date real = date_of(days);
    return real.month == given.month && real.day == given.day;
}

bool timestamp_of_time(struct text time, int64_t *milliseconds)
{
    enum { LAST_LEAP_SECOND = 61 };
    int64_t digits;
    if (!read_digits(time, &digits))
        return false;
    int64_t hours = digits / 1000000;
    int64_t minutes = digits / 10000 % 100;
    int64_t seconds = digits / 100 % 100;
    *milliseconds = ((hours * 60 + minutes) * 60 + seconds) * 1000 + digits % 100 * 10;
    return hours < 24 && minutes < 60 && seconds <= LAST_LEAP_SECOND;
}

bool timestamp_of(struct text date, struct text time, int64_t *milliseconds)
{
    int64_t since_midnight;
    if (!timestamp_of_date(date, milliseconds) || !timestamp_of_time(time, &since_midnight))
        return false;
    *milliseconds += since_midnight;
    return true;
}

static void add_two_digits(struct buffer *out, int64_t number, const char *after)
{
    buffer_add_byte(out, (uint8_t)('0' + number / 10 % 10));
    buffer_add_byte(out, (uint8_t)('0' + number % 10));
    buffer_add(out, after, *after != '\0');
}

void timestamp_format(struct buffer *out, int64_t milliseconds)
{
    int64_t time = (milliseconds % MILLISECONDS_A_DAY + MILLISECONDS_A_DAY) % MILLISECONDS_A_DAY;
    struct date date = date_of((milliseconds - time) / MILLISECONDS_A_DAY);
    add_two_digits(out, date.year / 100, "");
    add_two_digits(out, date.year, "-");
    add_two_digits(out, date.month, "-");
    add_two_digits(out, date.day, "T");
    add_two_digits(out, time / 3600000, ":");
    add_two_digits(out, time / 60000 % 60, ":");
    add_two_digits(out, time / 1000 % 60, ".");
    add_two_digits(out, time / 10, "Z");
}
