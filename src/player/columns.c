#include "underheel/player/columns.h"

#include <inttypes.h>

Phrase column_score(const RunRecord *record) {
    return phrase_of("%" PRId64 "%s", record->score, mode_types[record->mode].score_unit);
}

const char *column_outcome(const RunRecord *record) {
    if (record->status == STATUS_PLAYING) {
        return "suspended";
    }
    if (record->status == STATUS_DEAD) {
        return record->cause;
    }
    return record->mode == MODE_HUNT ? "lasted" : "won";
}

Phrase column_seed(const RunRecord *record, bool hides_seed) {
    return hides_seed ? phrase_of("secret") : phrase_of("%" PRIu64, record->seed);
}
