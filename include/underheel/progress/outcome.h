// How far a run has got, whether it is in play or stored.
#pragma once

#include "underheel/game/viewpoint.h"

typedef struct {
    HeroKind hero;
    Mode mode;
    int difficulty;
    int depth;
    int best_chain;
    int64_t score;
    int64_t ticks;
    bool has_won;     // A single level is no win.
    bool is_of_party; // It counts only for the deeds of the player's own hero.
} RunOutcome;

static inline RunOutcome run_outcome_of(Viewpoint viewpoint) {
    const Run *run = &viewpoint.world->run;
    return (RunOutcome){.hero = viewpoint.hero->kind,
                        .mode = run->options.mode,
                        .difficulty = run->options.difficulty,
                        .depth = viewpoint.world->floor.id.depth,
                        .best_chain = run->best_chain,
                        .score = run->score,
                        .ticks = run->tick,
                        .is_of_party = viewpoint.world->hero_count > 1,
                        .has_won = run->status == STATUS_WON && !run->single_level};
}
