#include "underheel/dungeon/dungeon.h"

#include "dungeon/maze.h"
#include "dungeon/shaft.h"
#include "underheel/level/level_text.h"
#include "underheel/prover/prover.h"

// Lairs are the same in every run, so that they can be learned. The tests prove them.
static void load_lair(Level *level, const char *name) {
    Problem problem;
    if (!level_parse(level, bundle_find("lairs", text_of(name))->text, &problem)) {
        abort();
    }
}

static bool is_proved(const Level *level) {
    Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS_WITH_GEAR);
    const bool flawless = proof_is_flawless(&proof);
    proof_free(&proof);
    return flawless;
}

bool dungeon_lay_out(Draft *draft) {
    if (draft->plan.role == ROLE_SHAFT) {
        shaft_generate(draft);
    } else if (!maze_generate(draft)) {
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
    if (floor_plan(seed, floor).role == ROLE_LAIR) {
        static const char *const lairs[] = {"cellars", "crypt", "grotto", "foundry"};
        load_lair(level, floor.stage > 0 ? "last" : lairs[(floor.depth - 1) / 4]);
    } else if (!keep_trying(level, seed, floor) && !keep_trying(level, DUNGEON_SPARE_SEED, floor)) {
        abort(); // The tests prove every floor of the spare seed, so the program itself is broken.
    }
}
