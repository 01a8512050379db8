// A player's best times, and the ghost that they may race.
#include <string.h>

#include "player/backend_parts.h"
#include "player/daily.h"
#include "underheel/store/best_runs.h"
#include "underheel/store/ghost_files.h"

static void read_best_times(void *context, LevelBest *levels, int count) {
    const Player *player = context;
    Problem problem;
    if (!best_runs_read_times(&player->store, player_pace_class(player), levels, count, &problem)) {
        session_tell_problem(player->session, &problem);
    }
}

// A track gives away a dungeon's routes, its dangers and how far others got, and so do its splits.
static bool may_race(const Player *player) {
    const RunRecord *record = &player->record;
    if (!run_record_is_daily(record)) {
        return record->level_fingerprint != 0;
    }
    const uint64_t seed = session_viewpoint(player->session).world->run.options.seed;
    return record->run_class == CLASS_UNRANKED && daily_try_is_over(player, record->daily, seed);
}

// `damage` is set only if a file is there that cannot be used.
static bool read_ghost(const Player *player, const Score *rival, Ghost *ghost, Problem *damage) {
    const RunRecord *record = &rival->record;
    const Store owner = score_owner(player->store.root, rival);
    ghost->is_own = strcmp(owner.player_folder, player->store.player_folder) == 0;
    text_copy_printable(ghost->name, sizeof ghost->name, text_of(record->player));
    Problem problem;
    if (ghost_files_read_kept(&owner, record, &ghost->track, &problem)) {
        return true;
    }
    *damage = problem.message[0] != '\0' ? problem : *damage;
    if (rival->is_run_gone || !ghost_files_read_run(&owner, record->id, &ghost->track, &problem)) {
        *damage = problem.message[0] != '\0' ? problem : *damage;
        return false;
    }
    if (ghost->is_own) {
        ghost_files_keep(&owner, record, &problem);
    }
    return true;
}

static bool find_ghost(void *context, Ghost *ghost) {
    const Player *player = context;
    if (player->autosave == NULL || !may_race(player)) {
        return false;
    }
    const uint64_t fingerprint = player->record.level_fingerprint;
    Problem problem = {0};
    if (fingerprint != 0 && player->chosen_rival.record.level_fingerprint == fingerprint &&
        read_ghost(player, &player->chosen_rival, ghost, &problem)) {
        return true;
    }
    const bool wants_own = session_settings(player->session)->ghost == GHOST_BEST;
    Scores rivals;
    if (best_runs_read_rivals(&player->store, &player->record, player_pace_class(player), wants_own,
                              &rivals, &problem)) {
        problem = (Problem){0};
    }
    scores_find_runs(&player->store, &rivals);
    bool is_found = false;
    for (int i = 0; i < rivals.count && !is_found; i++) {
        is_found = read_ghost(player, &rivals.all[i], ghost, &problem);
    }
    free(rivals.all);
    if (!is_found && problem.message[0] != '\0') {
        session_tell(player->session, phrase_of("No ghost: %s.", problem.message).text);
    }
    return is_found;
}

void ghosts_connect(Player *player) {
    player->backend.read_best_times = read_best_times;
    player->backend.find_ghost = find_ghost;
}
