#include "underheel/store/calendar.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DAYS_PER_WEEK = 7, SECONDS_PER_DAY = 24 * 60 * 60, DAY_ALWAYS_IN_WEEK_1 = 4 };

#define DAY_FORMAT "%Y-%m-%d"
#define WEEK_FORMAT "%G-W%V"

static Period name_of(time_t time, bool as_week) {
    struct tm date = {0};
    Period period = {""};
    gmtime_r(&time, &date);
    const size_t length = as_week ? strftime(period.text, DATE_SIZE, WEEK_FORMAT, &date)
                                  : strftime(period.text, DATE_SIZE, DAY_FORMAT, &date);
    return length > 0 ? period : (Period){""};
}

Period calendar_today(void) {
    return name_of(time(NULL), false);
}

uint64_t calendar_day_number(const char *day) {
    uint64_t number = 0;
    for (; *day != '\0'; day++) {
        number = *day != '-' ? number * DECIMAL + (uint64_t)(*day - '0') : number;
    }
    return number;
}

// POSIX's formula for seconds since the epoch, since its mktime knows only local time. The day may
// lie outside the month.
static time_t midnight_of(const struct tm *date) {
    static const int days_before_month[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    const time_t year = date->tm_year;
    // From March on, the year's own leap day has passed.
    const time_t next = year + (date->tm_mon >= 2);
    const time_t leap_days = (next - 69) / 4 - (next - 1) / 100 + (next + 299) / 400;
    const time_t days = (year - 70) * 365 + leap_days + days_before_month[date->tm_mon];
    return (days + date->tm_mday - 1) * SECONDS_PER_DAY;
}

// A time within it. What is not written exactly as it would be named is refused.
static bool parse(const char *period, time_t *time) {
    const bool is_week = period_is_week(period);
    struct tm date = {0};
    const char *rest = strptime(period, is_week ? "%Y-W" : DAY_FORMAT, &date);
    if (rest == NULL || strlen(period) >= DATE_SIZE) {
        return false;
    }
    if (is_week) {
        date.tm_mday =
            DAY_ALWAYS_IN_WEEK_1 + DAYS_PER_WEEK * ((int)strtol(rest, NULL, DECIMAL) - 1);
    }
    *time = midnight_of(&date);
    return strcmp(name_of(*time, is_week).text, period) == 0;
}

bool calendar_has(const char *period) {
    time_t time = 0;
    return parse(period, &time);
}

Week calendar_week(const char *period) {
    time_t time = 0;
    struct tm date = {0};
    if (!parse(period, &time)) {
        return (Week){0};
    }
    gmtime_r(&time, &date);
    const time_t days_since_monday = (date.tm_wday + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
    const time_t monday = time - days_since_monday * SECONDS_PER_DAY;
    return (Week){.name = name_of(monday, true),
                  .monday = name_of(monday, false),
                  .sunday = name_of(monday + (time_t)(DAYS_PER_WEEK - 1) * SECONDS_PER_DAY, false)};
}
