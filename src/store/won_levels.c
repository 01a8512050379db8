#include "underheel/store/won_levels.h"

#include <inttypes.h>

#include "underheel/base/phrase.h"
#include "underheel/store/best_runs.h"

static Phrase flag_of(uint64_t fingerprint) {
    return phrase_of("won-%016" PRIx64, fingerprint);
}

void won_levels_note(const Store *store, uint64_t fingerprint) {
    store_set_flag(store, flag_of(fingerprint).text);
}

bool won_levels_has(const Store *store, uint64_t fingerprint) {
    if (store_has_flag(store, flag_of(fingerprint).text)) {
        return true;
    }
    LevelBest best = {.fingerprint = fingerprint};
    Problem ignored; // Then it has to be proved.
    for (RunClass run_class = 0; run_class < CLASS_UNRANKED && best.ticks == 0; run_class++) {
        best_runs_read_times(store, run_class, &best, 1, &ignored);
    }
    return best.ticks > 0;
}
