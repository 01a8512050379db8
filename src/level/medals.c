#include "underheel/level/medals.h"

#include "underheel/base/ascii.h"
#include "underheel/base/geometry.h"

enum {
    MOST_MS = 86400 * MS_PER_SECOND,
    MS_PER_HUNDREDTH = 10,
};

const char *medal_name(Medal medal) {
    static const char *const names[MEDAL_COUNT] = {[MEDAL_NONE] = "none",
                                                   [MEDAL_BRONZE] = "bronze",
                                                   [MEDAL_SILVER] = "silver",
                                                   [MEDAL_GOLD] = "gold"};
    return names[medal];
}

Medal medal_earned(const Medals *medals, int64_t ticks) {
    Medal medal = medals_exist(medals) ? MEDAL_GOLD : MEDAL_NONE;
    while (medal > MEDAL_NONE && ticks > medals->within_ms[medal] / TICK_MS) {
        medal--;
    }
    return medal;
}

static bool parse_seconds(Text word, int *ms) {
    Text whole;
    int64_t seconds = 0;
    const Text fraction = text_take_part(&word, '.', &whole) ? word : text_of("0");
    if (whole.length == 0 || !ascii_is_digit(whole.start[0]) || !text_to_integer(whole, &seconds) ||
        seconds > MOST_MS / MS_PER_SECOND) {
        return false;
    }
    *ms = (int)seconds * MS_PER_SECOND;
    int digit_ms = MS_PER_SECOND;
    for (size_t i = 0; i < fraction.length; i++) {
        digit_ms /= DECIMAL;
        if (digit_ms < MS_PER_HUNDREDTH || !ascii_is_digit(fraction.start[i])) {
            return false;
        }
        *ms += (fraction.start[i] - '0') * digit_ms;
    }
    return *ms > 0 && *ms <= MOST_MS;
}

static Text without_last_comma(Text word) {
    word.length -= word.length > 0 && word.start[word.length - 1] == ',' ? 1 : 0;
    return word;
}

bool medals_parse(Text value, Medals *medals) {
    *medals = (Medals){0};
    int *within_ms = medals->within_ms;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        if (!parse_seconds(without_last_comma(text_take_word(&value)), &within_ms[medal]) ||
            (medal > MEDAL_BRONZE && within_ms[medal] >= within_ms[medal - 1])) {
            return false;
        }
    }
    return text_trim(value).length == 0;
}

void medals_write(const Medals *medals, Buffer *text) {
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const int ms = medals->within_ms[medal];
        buffer_format(text, "%s%d.%02d", medal > MEDAL_BRONZE ? " " : "", ms / MS_PER_SECOND,
                      ms % MS_PER_SECOND / MS_PER_HUNDREDTH);
    }
}
