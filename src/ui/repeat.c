#include "ui/repeat.h"

#include "underheel/base/geometry.h"

enum {
    // What keyboards are usually set to.
    SHORTEST_DELAY_MS = 400,
    LONGEST_DELAY_MS = 660,
    SHORTEST_INTERVAL_MS = 25,
    LONGEST_INTERVAL_MS = 90,
    // What they can be set to.
    SHORTEST_LEARNED_DELAY_MS = 180,
    LONGEST_GAP_MS = 1100,
    // How much a link or a busy machine may move a key.
    JITTER_MS = 45,
    TIMER_SLACK_MS = 8,
    // Fewer could be a flurry of taps.
    REPEATS_TO_LEARN = 3,
};

static bool could_be_first_repeat(const RepeatWatch *watch, int gap_ms) {
    if (watch->delay_ms > 0) {
        return abs(gap_ms - watch->delay_ms) <= JITTER_MS;
    }
    return gap_ms >= SHORTEST_DELAY_MS - TIMER_SLACK_MS && gap_ms <= LONGEST_DELAY_MS + JITTER_MS;
}

static Press judge_same_key(const RepeatWatch *watch, int gap_ms) {
    if (watch->press == PRESS_REPEATED) {
        return gap_ms <= LONGEST_INTERVAL_MS + JITTER_MS ? PRESS_REPEATED : PRESS_FRESH;
    }
    // No finger taps twice this fast, but a doubtful press gets the benefit of a late timer.
    if (gap_ms <= LONGEST_INTERVAL_MS + (watch->press == PRESS_DOUBTFUL ? TIMER_SLACK_MS : 0)) {
        return PRESS_REPEATED;
    }
    return could_be_first_repeat(watch, gap_ms) ? PRESS_DOUBTFUL : PRESS_FRESH;
}

Press repeat_judge(RepeatWatch *watch, Key key, int64_t now_ms) {
    const bool follows = key == watch->key && now_ms - watch->at_ms <= LONGEST_GAP_MS;
    const int gap_ms = follows ? (int)(now_ms - watch->at_ms) : 0;
    const Press press = follows ? judge_same_key(watch, gap_ms) : PRESS_FRESH;

    if (press != PRESS_REPEATED) {
        watch->repeats = 0;
        watch->lead_ms = gap_ms;
    } else if (watch->repeats < REPEATS_TO_LEARN && ++watch->repeats == REPEATS_TO_LEARN &&
               watch->lead_ms >= SHORTEST_LEARNED_DELAY_MS &&
               gap_ms >= SHORTEST_INTERVAL_MS - TIMER_SLACK_MS) {
        watch->delay_ms = watch->lead_ms;
        watch->interval_ms = gap_ms;
    }
    watch->key = key;
    watch->press = press;
    watch->at_ms = now_ms;
    return press;
}

int repeat_doubt_ms(const RepeatWatch *watch) {
    const int usual_ms = LONGEST_INTERVAL_MS + TIMER_SLACK_MS;
    return watch->interval_ms > 0 ? int_min(watch->interval_ms + JITTER_MS, usual_ms) : usual_ms;
}
