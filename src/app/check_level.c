// Holds the prover's answer against what it leaves out, so that neither "ok" nor "FAILED" is wrong.
#include <string.h>

#include "app/check_result.h"
#include "underheel/game/run.h"
#include "underheel/physics/collision.h"

// Whether the game itself is won by the route, with no hurt.
static bool route_wins(const Level *level, const Proof *proof) {
    World *world = world_create();
    run_start(world, &(RunOptions){.depth = 1, .no_monsters = true}, level);
    Events events;
    bool is_hurt = false;
    for (int i = 0; i < proof->route_length; i++) {
        for (int tick = 0; tick < proof->route[i].ticks; tick++) {
            run_step(world, commands_for(0, route_step_command(proof->route[i], tick)), &events);
            is_hurt |= world->heroes[0].invulnerable_ticks > 0;
        }
    }
    const bool wins = !is_hurt && world->run.status == STATUS_WON;
    free(world);
    return wins;
}

static bool has_tile(const Grid *grid, TileKind kind) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (grid->cells[i].tile == kind) {
            return true;
        }
    }
    return false;
}

static Proof prove(const Level *level) {
    Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS);
    if (proof.verdict == VERDICT_FINISHABLE || !has_tile(&level->grid, TILE_TRAP_PLATE)) {
        return proof;
    }
    Proof over_plates = prover_prove_over_plates(level, PROVE_NO_SOFTLOCKS);
    const bool wins = route_wins(level, &over_plates);
    proof_free(wins ? &proof : &over_plates);
    return wins ? over_plates : proof;
}

static bool has_door_or_brick(const Level *level) {
    for (int i = 0; i < level->things.count; i++) {
        if (level->things.all[i].gear == GEAR_BRICK) {
            return true;
        }
    }
    return has_tile(&level->grid, TILE_DOOR_SHUT) || has_tile(&level->grid, TILE_DOOR_OPEN);
}

static bool has_open_bottom(const Grid *grid) {
    for (int x = 0; x < grid->width && grid->view == VIEW_SIDE; x++) {
        if (grid_tile(grid, (Point){x, grid->height - 1}) != TILE_WALL) {
            return true;
        }
    }
    return false;
}

// Where a monster that starts in the air comes to rest. Below the grid if it falls out.
static Point landing_tile(const Grid *grid, const Spawn *spawn) {
    Point tile = spawn->tile;
    while (grid->view == VIEW_SIDE && !spawn_has(spawn, TRAIT_FLIES) && tile.y < grid->height &&
           check_fall(grid, tile, BLOCKS_MONSTER)) {
        tile.y++;
    }
    return tile;
}

// A proof takes the key where its carrier starts, and that may be in mid-air.
static bool can_follow_carrier(const Level *level, const Spawn *carrier) {
    const Point landing = landing_tile(&level->grid, carrier);
    if (point_equals(landing, carrier->tile) || !grid_contains(&level->grid, landing)) {
        return true;
    }
    Level *landed = level_create();
    memcpy(landed, level, offsetof(Level, grid) + grid_used_bytes(&level->grid));
    landed->spawns[carrier - level->spawns].tile = landing;
    Proof proof = prove(landed);
    const bool can_follow = proof.verdict == VERDICT_FINISHABLE;
    proof_free(&proof);
    free(landed);
    return can_follow;
}

static bool cannot_be_struck(const Level *level, const Spawn *carrier) {
    return carrier != NULL && (spawn_has(carrier, TRAIT_UNKILLABLE) ||
                               (spawn_has(carrier, TRAIT_GUARDED) && !has_door_or_brick(level)));
}

// Why a proof may not hold in play, or NULL.
static const char *doubt_about(const Level *level, const Proof *proof) {
    const Spawn *carrier = level_key_carrier(level);
    if (cannot_be_struck(level, carrier)) {
        return "no door or brick can stun the key's carrier, so it dies only if it falls out of "
               "the level";
    }
    if (carrier != NULL && !can_follow_carrier(level, carrier)) {
        return "the key's carrier falls from its start, and there is no proof by way of where it "
               "lands";
    }
    return route_wins(level, proof) ? NULL
                                    : "the search found a route, but the game does not bear it out";
}

CheckResult check_level(const Level *level) {
    CheckResult result = {.level = level, .proof = prove(level)};
    Verdict *verdict = &result.proof.verdict;
    const Spawn *carrier = level_key_carrier(level);
    if (*verdict != VERDICT_NO_EXIT && cannot_be_struck(level, carrier) &&
        (spawn_has(carrier, TRAIT_FLIES) || !has_open_bottom(&level->grid))) {
        *verdict = VERDICT_KEY_NEVER_DROPS;
    } else if (*verdict == VERDICT_FINISHABLE) {
        result.doubt = doubt_about(level, &result.proof);
    } else if (*verdict == VERDICT_KEY_OUT_OF_REACH || *verdict == VERDICT_EXIT_OUT_OF_REACH) {
        result.aids = aids_find(level);
    }
    if (result.doubt != NULL || result.aids != 0) {
        *verdict = VERDICT_UNDECIDED;
    }
    return result;
}
