// The calendar, against the C library's.
#include <time.h>

#include "../support/cmocka_all.h"
#include "underheel/store/calendar.h"

enum { SECONDS_PER_DAY = 24 * 60 * 60, DAYS_TO_2105 = 135 * 365 };

TEST(each_day_is_in_its_week) {
    for (time_t day = 0; day < DAYS_TO_2105; day++) {
        const time_t time = day * SECONDS_PER_DAY;
        struct tm date;
        char name[DATE_SIZE];
        char week[DATE_SIZE];
        gmtime_r(&time, &date);
        assert_true(strftime(name, sizeof name, "%F", &date) > 0);
        assert_true(strftime(week, sizeof week, "%G-W%V", &date) > 0);
        assert_string_equal(calendar_week(name).name.text, week);
        if (date.tm_wday == 1) {
            assert_string_equal(calendar_week(week).monday.text, name);
        }
    }
}

TEST(what_never_comes_is_refused) {
    assert_false(calendar_has("2100-02-29"));
    assert_false(calendar_has("2027-04-31"));
    assert_false(calendar_has("2027-W53"));
    assert_false(calendar_has("2027-W00"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_day_is_in_its_week),
        cmocka_unit_test(what_never_comes_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
