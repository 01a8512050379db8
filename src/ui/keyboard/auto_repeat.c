#include "underheel/ui/keyboard/auto_repeat.h"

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

static bool could_be_first_repeat(const RepeatDetector *detector, int gap_ms) {
    if (detector->delay_ms > 0) {
        return abs(gap_ms - detector->delay_ms) <= JITTER_MS;
    }
    return gap_ms >= SHORTEST_DELAY_MS - TIMER_SLACK_MS && gap_ms <= LONGEST_DELAY_MS + JITTER_MS;
}

static Press judge_same_key(const RepeatDetector *detector, int gap_ms) {
    if (detector->press == PRESS_REPEATED) {
        return gap_ms <= LONGEST_INTERVAL_MS + JITTER_MS ? PRESS_REPEATED : PRESS_FRESH;
    }
    // No finger taps twice this fast, but an ambiguous press gets the benefit of a late timer.
    if (gap_ms <= LONGEST_INTERVAL_MS + (detector->press == PRESS_AMBIGUOUS ? TIMER_SLACK_MS : 0)) {
        return PRESS_REPEATED;
    }
    return could_be_first_repeat(detector, gap_ms) ? PRESS_AMBIGUOUS : PRESS_FRESH;
}

Press repeat_judge(RepeatDetector *detector, Key key, int64_t now_ms) {
    const bool follows = key == detector->key && now_ms - detector->at_ms <= LONGEST_GAP_MS;
    const int gap_ms = follows ? (int)(now_ms - detector->at_ms) : 0;
    const Press press = follows ? judge_same_key(detector, gap_ms) : PRESS_FRESH;

    if (press != PRESS_REPEATED) {
        detector->repeats = 0;
        detector->lead_ms = gap_ms;
    } else if (detector->repeats < REPEATS_TO_LEARN && ++detector->repeats == REPEATS_TO_LEARN &&
               detector->lead_ms >= SHORTEST_LEARNED_DELAY_MS &&
               gap_ms >= SHORTEST_INTERVAL_MS - TIMER_SLACK_MS) {
        detector->delay_ms = detector->lead_ms;
        detector->interval_ms = gap_ms;
    }
    detector->key = key;
    detector->press = press;
    detector->at_ms = now_ms;
    return press;
}

int repeat_wait_ms(const RepeatDetector *detector) {
    const int usual_ms = LONGEST_INTERVAL_MS + TIMER_SLACK_MS;
    return detector->interval_ms > 0 ? int_min(detector->interval_ms + JITTER_MS, usual_ms)
                                     : usual_ms;
}
