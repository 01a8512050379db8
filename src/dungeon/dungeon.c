#include "underheel/dungeon/dungeon.h"

#include "dungeon/lair.h"
#include "dungeon/maze.h"
#include "dungeon/shaft.h"
#include "underheel/level/level_text.h"
#include "underheel/prover/prover.h"

// Without its moving platforms, so that no floor makes the hero wait for one. They bar no way,
// since the hero can always drop through.
static bool is_proved(Level *level) {
    level->grid.platforms.count = 0;
    Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS_WITH_GEAR);
    things_lay_platforms(&level->things, &level->grid);
    const bool flawless = proof_is_flawless(&proof);
    proof_free(&proof);
    return flawless;
}

bool dungeon_lay_out(Draft *draft) {
    if (draft->plan.role == ROLE_LAIR) {
        lair_generate(draft);
    } else if (!(draft->plan.role == ROLE_SHAFT ? shaft_generate(draft) : maze_generate(draft))) {
        return false;
    }
    level_sort_spawns(draft->level);
    return true;
}

static bool keep_trying(Level *level, uint64_t seed, FloorId floor) {
    for (int attempt = 0; attempt < DUNGEON_ATTEMPTS; attempt++) {
        Draft draft = draft_create(level, seed, floor, attempt);
        const bool complete = dungeon_lay_out(&draft);
        draft_free(&draft);
        if (complete && is_proved(level)) {
            return true;
        }
    }
    return false;
}

void dungeon_generate(Level *level, uint64_t seed, FloorId floor) {
    if (!keep_trying(level, seed, floor) && !keep_trying(level, DUNGEON_SPARE_SEED, floor)) {
        abort(); // The tests prove every floor of the spare seed, so the program itself is broken.
    }
}
