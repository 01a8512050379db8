#include "player/ranking.h"

#include <inttypes.h>
#include <string.h>

#include "underheel/base/period.h"

bool ranking_is_whole_dungeon(const RunPlan *plan) {
    return plan->pack == NULL && plan->options.depth == 1 && plan->options.path == 0 &&
           !plan->options.no_monsters && (plan->options.companions == 0 || plan->is_shared);
}

bool ranking_admits(const RunPlan *plan) {
    if (plan->options.companions > 0 && !plan->is_shared) {
        return false;
    }
    if (plan->pack != NULL) {
        return plan->is_challenge;
    }
    return ranking_is_whole_dungeon(plan) && !plan->seed_chosen;
}

RunClass ranking_class(const Settings *settings) {
    if (settings->pace == PLAY_PACE_STEP) {
        return CLASS_STEP;
    }
    return settings->speed_percent < FULL_SPEED_PERCENT ? CLASS_SLOWED : CLASS_LIVE;
}

RunRanking ranking_of(const RunRecord *record) {
    if (record->run_class == CLASS_UNRANKED) {
        return RANKING_UNRANKED;
    }
    return run_record_is_daily(record) ? RANKING_DAILY : RANKING_RANKED;
}

static Phrase table_of(const RunRecord *record, const char *today) {
    if (record->party.id != 0) {
        const Phrase rank = phrase_of(" at rank %d", record->difficulty);
        const Phrase mode = phrase_of(" in the %s", mode_types[record->mode].name);
        return phrase_of("among parties of %d%s%s", record->party.size,
                         record->difficulty > 0 ? rank.text : "",
                         record->mode != MODE_DUNGEON ? mode.text : "");
    }
    if (record->mode != MODE_DUNGEON) {
        return phrase_of("of all %ss", mode_types[record->mode].name);
    }
    if (record->difficulty > 0) {
        return phrase_of("of all time at rank %d", record->difficulty);
    }
    if (!run_record_is_daily(record)) {
        return phrase_copy(record->is_challenge ? "by time" : "of all time");
    }
    return strcmp(record->daily, today) == 0
               ? phrase_of("today")
               : phrase_of("%s %s", period_is_week(record->daily) ? "in" : "on", record->daily);
}

Phrase ranking_describe(const RunRecord *record, int rank, const char *today) {
    const Phrase table = table_of(record, today);
    const Phrase pace = phrase_of(" (%s)", run_class_name(record->run_class));
    return phrase_of("%s %s%s", phrase_ordinal(rank).text, table.text,
                     record->run_class != CLASS_LIVE ? pace.text : "");
}

Phrase ranking_describe_giving_up(const RunRecord *record, int rank, const char *today) {
    const Phrase score =
        phrase_of(record->mode == MODE_PLUNGE ? "You gave up at %" PRId64 "m."
                                              : "You gave up with a score of %" PRId64 ".",
                  record->score);
    const Phrase rank_text = ranking_describe(record, rank, today);
    return rank > 0 ? phrase_of("%s %s.", score.text, rank_text.text) : score;
}
