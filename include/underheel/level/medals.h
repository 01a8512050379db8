// The times within which a level's medals are earned.
#pragma once

#include "underheel/base/buffer.h"

// The best is the last.
typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT,
} Medal;

// {0} for a level that has none.
typedef struct {
    int within_ms[MEDAL_COUNT]; // Whole hundredths of a second, from MEDAL_BRONZE on.
} Medals;

const char *medal_name(Medal medal);
// By a win that took this long.
Medal medal_earned(const Medals *medals, int64_t ticks);

// A header's value: the seconds for bronze, silver and gold, as in "60 30 21.5".
bool medals_parse(Text value, Medals *medals);
void medals_write(const Medals *medals, Buffer *text);

static inline bool medals_exist(const Medals *medals) {
    return medals->within_ms[MEDAL_BRONZE] > 0;
}
