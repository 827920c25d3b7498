#include "core/mq/timestamp.h"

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
    bool are_digits = text.length == STAMP_DIGITS;
    *number = 0;
    for (size_t i = 0; i < STAMP_DIGITS; i++) {
        are_digits &= ascii_is_digit(text_char(text, i));
        *number = *number * 10 + text_char(text, i) - '0';
    }
    return are_digits;
}

bool timestamp_of_date(struct text date, int64_t *milliseconds)
{
    int64_t digits;
    if (!read_digits(date, &digits))
        return false;
    struct date given = {digits / 10000, digits / 100 % 100, digits % 100};
    if (given.year < 1 || given.month < 1 || given.month > 12 || given.day < 1)
        return false;
    int64_t days = days_of(given);
    *milliseconds = days * MILLISECONDS_A_DAY;
    return days < days_of((struct date){given.year + given.month / 12, given.month % 12 + 1, 1});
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

static void write_two_digits(char *to, uint32_t number)
{
    to[0] = (char)('0' + number / 10 % 10);
    to[1] = (char)('0' + number % 10);
}

void timestamp_format(struct buffer *out, int64_t milliseconds)
{
    char stamp[] = "YYYY-MM-DDThh:mm:ss.ccZ";
    uint32_t time =
        (uint32_t)((milliseconds % MILLISECONDS_A_DAY + MILLISECONDS_A_DAY) % MILLISECONDS_A_DAY);
    struct date date = date_of((milliseconds - time) / MILLISECONDS_A_DAY);
    write_two_digits(stamp, (uint32_t)date.year / 100);
    write_two_digits(stamp + strlen("YY"), (uint32_t)date.year);
    write_two_digits(stamp + strlen("YYYY-"), (uint32_t)date.month);
    write_two_digits(stamp + strlen("YYYY-MM-"), (uint32_t)date.day);
    write_two_digits(stamp + strlen("YYYY-MM-DDT"), time / 3600000);
    write_two_digits(stamp + strlen("YYYY-MM-DDThh:"), time / 60000 % 60);
    write_two_digits(stamp + strlen("YYYY-MM-DDThh:mm:"), time / 1000 % 60);
    write_two_digits(stamp + strlen("YYYY-MM-DDThh:mm:ss."), time / 10);
    buffer_add(out, stamp, sizeof stamp - 1);
}

/* It goes by way of the digits that an MQMD would hold. */
bool timestamp_parse(struct text stamp, int64_t *time)
{
    enum { DATE_DIGITS = 8, SECOND_DIGITS = 14 };
    char digits[] = "YYYYMMDDhhmmss00";
    size_t count = 0;
    for (size_t i = 0; i < stamp.length && count < SECOND_DIGITS; i++)
        if (ascii_is_digit(stamp.at[i]))
            digits[count++] = stamp.at[i];
    return text_last(stamp) == 'Z' &&
           timestamp_of((struct text){digits, DATE_DIGITS}, text_of(digits + DATE_DIGITS), time);
}
