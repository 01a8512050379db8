// A daily is named by its day, "2027-01-02", and a weekly by its ISO week, "2026-W53". A weekly is
// in every other way a daily that lasts for a week.
#pragma once

#include <stdbool.h>

static inline bool period_is_week(const char *period) {
    while (*period != '\0' && *period != 'W') {
        period++;
    }
    return *period == 'W';
}

static inline const char *period_adjective(const char *period) {
    return period_is_week(period) ? "weekly" : "daily";
}

static inline const char *period_title(const char *period) {
    return period_is_week(period) ? "Weekly" : "Daily";
}
