#include "ui/earnings.h"

#include <string.h>

enum { ANNOUNCEMENT_TICKS = 5 * TICKS_PER_SECOND };

void earnings_begin(Earnings *earnings, const Backend *backend, RunRanking ranking,
                    const World *world) {
    Problem ignored; // The run earns all the same, but nothing can be called new.
    earnings->waiting_count = 0;
    earnings->is_earning =
        (ranking == RANKING_RANKED || ranking == RANKING_DAILY) && !world->run.single_level;
    earnings->knows_before = earnings->is_earning && backend->read_progress != NULL &&
                             backend->read_progress(backend->context, &earnings->before, &ignored);
}

static bool has_new_feats(const Earnings *earnings, const RunHistory *history) {
    BitWord fresh = 0;
    for (int i = 0; i < COUNT_OF(history->earned_feats); i++) {
        fresh |=
            history->deeds.feats[i] & ~(earnings->before.deeds.feats[i] | history->earned_feats[i]);
    }
    return fresh != 0;
}

static void queue_new_feats(Earnings *earnings, RunHistory *history) {
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (bit_set_has(history->deeds.feats, feat) &&
            !bit_set_has(earnings->before.deeds.feats, feat) &&
            !bit_set_has(history->earned_feats, feat)) {
            bit_set_add(history->earned_feats, feat);
            earnings->waiting[earnings->waiting_count++] = feat;
        }
    }
}

void earnings_observe(Earnings *earnings, RunHistory *history, const World *world) {
    if (!earnings->knows_before) {
        return;
    }
    if (earnings->waiting_count == 0) {
        earnings->shown_from_tick = world->run.tick;
    } else if (world->run.tick - earnings->shown_from_tick >= ANNOUNCEMENT_TICKS) {
        memmove(earnings->waiting, earnings->waiting + 1,
                (size_t)--earnings->waiting_count * sizeof(Feat));
        earnings->shown_from_tick = world->run.tick;
    }
    if (has_new_feats(earnings, history)) {
        queue_new_feats(earnings, history);
    }
}

bool earnings_announced_feat(const Earnings *earnings, Feat *feat) {
    *feat = earnings->waiting[0];
    return earnings->waiting_count > 0;
}

int earnings_opened_difficulty(const Earnings *earnings, Viewpoint viewpoint) {
    const RunOutcome outcome = run_outcome_of(viewpoint);
    const int opened = progress_difficulty_opened_by(&outcome);
    return earnings->knows_before && opened > earnings->before.open_difficulty ? opened : 0;
}

const char *earnings_personal_best(const Earnings *earnings, Viewpoint viewpoint) {
    const RunOutcome outcome = run_outcome_of(viewpoint);
    if (!earnings->knows_before || outcome.is_of_party) {
        return NULL;
    }
    const RunCount best = run_counts_find(&earnings->before.modes, mode_types[outcome.mode].name);
    if (best.runs > 0 && outcome.mode == MODE_DUNGEON && outcome.depth > best.best_depth) {
        return "Your deepest floor yet.";
    }
    return best.runs > 0 && outcome.score > best.best_score ? "Your best run yet." : NULL;
}
