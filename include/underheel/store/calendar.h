// Days and weeks, in UTC, as base/period.h names them.
#pragma once

#include "underheel/base/period.h"
#include "underheel/store/run_record.h"

typedef struct {
    char text[DATE_SIZE];
} Period;

typedef struct {
    Period name;
    Period monday;
    Period sunday;
} Week;

Period calendar_today(void);
// A day's digits: 20270131. It is the seed of that day's dungeon, except on a server.
uint64_t calendar_day_number(const char *day);
// Whether it names a day or a week that exists.
bool calendar_has(const char *period);
// The week of a day, or the week itself. All empty unless the calendar has it.
Week calendar_week(const char *period);
