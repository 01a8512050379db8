#include "underheel/progress/progress.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/base/text.h"
#include "underheel/game/state/field_macros.h"

static const Field tally_fields[] = {
    TEXT(Tally, name),
    INT(Tally, runs, 0, MOST_COUNT),
    INT(Tally, wins, 0, MOST_COUNT),
    INT(Tally, best_depth, 0, MAX_DEPTH),
    LONG(Tally, best_score),
    {0},
};

static const Field tallies_fields[] = {
    {LIST_IN(Tallies, "all", all, count, Tally, TALLIES_MAX, tally_fields)},
    {0},
};

const Field progress_fields[] = {
    RECORD(Progress, deeds, deeds_fields),       INT(Progress, open_difficulty, 0, MAX_DIFFICULTY),
    INT(Progress, streak, 0, MOST_COUNT),        INT(Progress, best_streak, 0, MOST_COUNT),
    INT(Progress, unranked_runs, 0, MOST_COUNT), LONG(Progress, ticks),
    RECORD(Progress, modes, tallies_fields),     RECORD(Progress, heroes, tallies_fields),
    RECORD(Progress, killers, tallies_fields),   {0},
};

// The count, if it is not there.
static int index_of(const Tallies *tallies, const char *name) {
    int index = 0;
    while (index < tallies->count && strcmp(tallies->all[index].name, name) != 0) {
        index++;
    }
    return index;
}

Tally tallies_find(const Tallies *tallies, const char *name) {
    const int index = index_of(tallies, name);
    return index < tallies->count ? tallies->all[index] : (Tally){0};
}

static int compare_most_runs_first(const void *first, const void *second) {
    const Tally *a = first;
    const Tally *b = second;
    return a->runs != b->runs ? b->runs - a->runs : strcmp(a->name, b->name);
}

void tallies_sort(Tallies *tallies) {
    qsort(tallies->all, (size_t)tallies->count, sizeof(Tally), compare_most_runs_first);
}

static void tally_run(Tallies *tallies, const char *name, const RunOutcome *outcome) {
    const int index = index_of(tallies, name);
    if (index == TALLIES_MAX) {
        return;
    }
    Tally *tally = &tallies->all[index];
    if (index == tallies->count) {
        *tally = (Tally){0};
        text_copy_printable(tally->name, sizeof tally->name, text_of(name));
        tallies->count++;
    }
    tally->runs++;
    tally->wins += outcome->has_won ? 1 : 0;
    tally->best_depth = int_max(tally->best_depth, outcome->depth);
    tally->best_score = outcome->score > tally->best_score ? outcome->score : tally->best_score;
}

void progress_add_deeds(Progress *progress, const RunOutcome *outcome, const Deeds *deeds) {
    deeds_add(&progress->deeds, deeds);
    // The member may not have been there. If they were, their deeds say so.
    if (!outcome->is_of_party) {
        feats_add_milestones(progress->deeds.feats, outcome);
    }
}

int progress_difficulty_opened_by(const RunOutcome *outcome) {
    const bool opens = outcome->has_won && outcome->mode == MODE_DUNGEON && !outcome->is_of_party;
    return opens ? int_min(outcome->difficulty + 1, MAX_DIFFICULTY) : 0;
}

static void add_dungeon_run(Progress *progress, const RunOutcome *outcome) {
    tally_run(&progress->heroes, hero_types[outcome->hero].name, outcome);
    progress->streak = outcome->has_won ? progress->streak + 1 : 0;
    progress->best_streak = int_max(progress->best_streak, progress->streak);
    progress->open_difficulty =
        int_max(progress->open_difficulty, progress_difficulty_opened_by(outcome));
}

void progress_add_run(Progress *progress, const RunOutcome *outcome, const Deeds *deeds,
                      const char *killer) {
    progress_add_deeds(progress, outcome, deeds);
    if (outcome->is_of_party) {
        return;
    }
    const int64_t room_ticks = INT64_MAX / 2 - progress->ticks;
    progress->ticks += outcome->ticks < room_ticks ? outcome->ticks : room_ticks;
    tally_run(&progress->modes, mode_types[outcome->mode].name, outcome);
    if (outcome->mode == MODE_DUNGEON) {
        add_dungeon_run(progress, outcome);
    }
    if (killer != NULL) {
        tally_run(&progress->killers, killer, outcome);
    }
}
