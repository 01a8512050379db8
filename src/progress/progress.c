#include "underheel/progress/progress.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/game/state/field_macros.h"

static const Field run_count_fields[] = {
    TEXT(RunCount, name),
    INT(RunCount, runs, 0, MOST_COUNT),
    INT(RunCount, wins, 0, MOST_COUNT),
    INT(RunCount, best_depth, 0, MAX_DEPTH),
    LONG(RunCount, best_score),
    {0},
};

static const Field run_counts_fields[] = {
    {LIST_IN(RunCounts, "all", all, count, RunCount, RUN_COUNTS_MAX, run_count_fields)},
    {0},
};

const Field progress_fields[] = {
    RECORD(Progress, deeds, deeds_fields),        INT(Progress, open_difficulty, 0, MAX_DIFFICULTY),
    INT(Progress, streak, 0, MOST_COUNT),         INT(Progress, best_streak, 0, MOST_COUNT),
    INT(Progress, unranked_runs, 0, MOST_COUNT),  LONG(Progress, ticks),
    RECORD(Progress, modes, run_counts_fields),   RECORD(Progress, heroes, run_counts_fields),
    RECORD(Progress, killers, run_counts_fields), {0},
};

// The count, if it is not there.
static int index_of(const RunCounts *counts, const char *name) {
    int index = 0;
    while (index < counts->count && strcmp(counts->all[index].name, name) != 0) {
        index++;
    }
    return index;
}

RunCount run_counts_find(const RunCounts *counts, const char *name) {
    const int index = index_of(counts, name);
    return index < counts->count ? counts->all[index] : (RunCount){0};
}

static int compare_most_runs_first(const void *first, const void *second) {
    const RunCount *a = first;
    const RunCount *b = second;
    return a->runs != b->runs ? b->runs - a->runs : strcmp(a->name, b->name);
}

void run_counts_sort(RunCounts *counts) {
    qsort(counts->all, (size_t)counts->count, sizeof(RunCount), compare_most_runs_first);
}

static void count_run(RunCounts *counts, const char *name, const RunOutcome *outcome) {
    const int index = index_of(counts, name);
    if (index == RUN_COUNTS_MAX) {
        return;
    }
    RunCount *played = &counts->all[index];
    if (index == counts->count) {
        *played = (RunCount){0};
        text_copy_printable(played->name, sizeof played->name, text_of(name));
        counts->count++;
    }
    played->runs++;
    played->wins += outcome->has_won ? 1 : 0;
    played->best_depth = int_max(played->best_depth, outcome->depth);
    played->best_score = outcome->score > played->best_score ? outcome->score : played->best_score;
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
    count_run(&progress->heroes, hero_types[outcome->hero].name, outcome);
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
    count_run(&progress->modes, mode_types[outcome->mode].name, outcome);
    if (outcome->mode == MODE_DUNGEON) {
        add_dungeon_run(progress, outcome);
    }
    if (killer != NULL) {
        count_run(&progress->killers, killer, outcome);
    }
}
