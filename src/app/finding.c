#include "underheel/app/finding.h"

#include <limits.h>
#include <string.h>

#include "underheel/app/proof_picture.h"
#include "underheel/game/world.h"
#include "underheel/physics/collision.h"

static const char *const verdict_names[] = {
    [VERDICT_FINISHABLE] = "finishable",
    [VERDICT_NO_EXIT] = "no exit",
    [VERDICT_KEY_OUT_OF_REACH] = "key out of reach",
    [VERDICT_EXIT_OUT_OF_REACH] = "exit out of reach",
    [VERDICT_KEY_NEVER_DROPS] = "key never drops",
    [VERDICT_UNDECIDED] = "undecided",
};

bool finding_is_ok(const Finding *finding) {
    return finding->must_be_flawless ? proof_is_flawless(&finding->proof)
                                     : finding->proof.verdict == VERDICT_FINISHABLE;
}

static int route_ticks(const Proof *proof) {
    int ticks = 0;
    for (int i = 0; i < proof->route_length; i++) {
        ticks += proof->route[i].ticks;
    }
    return ticks;
}

// The nearest tile to `goal` that is at least such a place, or else the start.
static Point nearest_place(const Finding *finding, Place least, Point goal) {
    const Grid *grid = &finding->level->grid;
    Point nearest = finding->level->info.start_tile;
    int best = INT_MAX;
    for (Point tile = {0}; finding->proof.places != NULL && tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const int distance = point_walking_distance(tile, goal);
            if (finding->proof.places[grid_index(grid, tile)] >= least && distance < best) {
                best = distance;
                nearest = tile;
            }
        }
    }
    return nearest;
}

// Each explanation returns the tile to look at.
static Point explain_out_of_reach(const Finding *finding, const char *what, Point goal,
                                  Buffer *text) {
    const Point nearest = nearest_place(finding, PLACE_REACHED, goal);
    buffer_format(text, "the %s at %d,%d is out of reach; the hero gets no nearer than %d,%d", what,
                  goal.x, goal.y, nearest.x, nearest.y);
    return nearest;
}

static Point explain_traps(const Finding *finding, Buffer *text) {
    if (finding->proof.traps_undecided) {
        buffer_add_string(text,
                          "the search for places that trap the hero met its limit, undecided");
        return finding->level->info.start_tile;
    }
    const int count = finding->proof.trap_count;
    const Point tile = nearest_place(finding, PLACE_TRAP, finding->level->info.start_tile);
    buffer_format(text, "the hero can be trapped at %d,%d, with no way on to the exit (%d tile%s)",
                  tile.x, tile.y, count, count == 1 ? "" : "s");
    return tile;
}

static Point explain_carrier(const Spawn *carrier, Buffer *text) {
    buffer_format(text, "the key is on the %s at %d,%d, which %s",
                  monster_types[carrier->kind].name, carrier->tile.x, carrier->tile.y,
                  spawn_has(carrier, TRAIT_UNKILLABLE)
                      ? "cannot die; give it to another monster"
                      : "is weak only when a door or a brick has stunned it; add one");
    return carrier->tile;
}

static void explain_undecided(const Finding *finding, Buffer *text) {
    if (finding->aids != 0) {
        buffer_add_string(text, "there is no proof, but the way may be opened by ");
        aids_describe(finding->aids, text);
        buffer_add_string(text, ", which the search leaves out");
    } else if (finding->doubt != NULL) {
        buffer_add_string(text, finding->doubt);
    } else {
        buffer_format(text,
                      "the search met its limit at %d states; check a part at a time, with "
                      "--start and --exit",
                      finding->proof.state_count);
    }
}

static Point explain_failure(const Finding *finding, Buffer *text) {
    const Level *level = finding->level;
    switch (finding->proof.verdict) {
    case VERDICT_NO_EXIT:
        buffer_add_string(text, "there is no exit; put a > in the map, or give --exit");
        return level->info.start_tile;
    case VERDICT_KEY_OUT_OF_REACH:
        return explain_out_of_reach(finding, "key", level_key_carrier(level)->tile, text);
    case VERDICT_EXIT_OUT_OF_REACH:
        return explain_out_of_reach(finding, "exit", level->info.exit_tile, text);
    case VERDICT_KEY_NEVER_DROPS:
        return explain_carrier(level_key_carrier(level), text);
    case VERDICT_UNDECIDED:
        explain_undecided(finding, text);
        return nearest_place(finding, PLACE_REACHED, level->info.exit_tile);
    default:
        return explain_traps(finding, text);
    }
}

static bool has_warning(const Finding *finding) {
    return finding_is_ok(finding) && !proof_is_flawless(&finding->proof);
}

void finding_describe(const Finding *finding, const char *label, Buffer *text) {
    const Proof *proof = &finding->proof;
    Point focus_tile;
    if (!finding_is_ok(finding)) {
        buffer_format(text, "%s: %s: ", label,
                      proof->verdict == VERDICT_UNDECIDED ? "UNDECIDED" : "FAILED");
        focus_tile = explain_failure(finding, text);
    } else {
        buffer_format(text, "%s: ok, finishable in %d ticks\n", label, route_ticks(proof));
        if (!has_warning(finding)) {
            return;
        }
        buffer_format(text, "%s: warning: ", label);
        focus_tile = explain_traps(finding, text);
    }
    buffer_add_string(text, "\n");
    if (!proof->traps_undecided) {
        proof_picture_draw(finding->level, proof, focus_tile, text);
    }
}

static void write_step(RouteStep step, Buffer *text) {
    const char *before = "hold ";
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if ((step.buttons & 1U << (unsigned)bit) != 0) {
            buffer_format(text, "%s%s", before, button_name(bit));
            before = "+";
        }
    }
    buffer_format(text, "%s %d\n", step.buttons == 0 ? "wait" : "", step.ticks);
}

void finding_write_route(const Finding *finding, Buffer *text) {
    buffer_format(text, "# Wins in %d ticks, with --no-monsters.\n", route_ticks(&finding->proof));
    for (int i = 0; i < finding->proof.route_length; i++) {
        write_step(finding->proof.route[i], text);
    }
    buffer_add_string(text, "expect status == won\n");
}

void finding_add_fields(const Finding *finding, json_t *object) {
    const Proof *proof = &finding->proof;
    json_object_set_new(object, "ok", json_boolean(finding_is_ok(finding)));
    json_object_set_new(object, "verdict", json_string(verdict_names[proof->verdict]));
    json_object_set_new(object, "states", json_integer(proof->state_count));
    if (proof->verdict == VERDICT_FINISHABLE) {
        json_object_set_new(object, "ticks", json_integer(route_ticks(proof)));
        json_object_set_new(object, "traps",
                            proof->traps_undecided ? json_null() : json_integer(proof->trap_count));
    }
    Buffer words = {0};
    if (!finding_is_ok(finding)) {
        explain_failure(finding, &words);
        json_object_set_new(object, "reason", json_string(words.bytes));
    } else if (has_warning(finding)) {
        explain_traps(finding, &words);
        json_object_set_new(object, "warning", json_string(words.bytes));
    }
    buffer_free(&words);
}

// Whether the game itself is won by the route, with no hurt.
static bool route_wins(const Level *level, const Proof *proof) {
    World *world = world_create();
    world_start(world, &(RunOptions){.depth = 1, .no_monsters = true}, level);
    Events events;
    bool is_hurt = false;
    for (int i = 0; i < proof->route_length; i++) {
        for (int tick = 0; tick < proof->route[i].ticks; tick++) {
            world_step(world, route_step_command(proof->route[i], tick), &events);
            is_hurt |= world->hero.invulnerable_ticks > 0;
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
    Proof proof = prover_prove(level, PROVE_NO_TRAPS);
    if (proof.verdict == VERDICT_FINISHABLE || !has_tile(&level->grid, TILE_TRAP_PLATE)) {
        return proof;
    }
    Proof over_plates = prover_prove_over_plates(level, PROVE_NO_TRAPS);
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
           !tile_holds(grid, point_step(tile, DIRECTION_DOWN, 1), BLOCKS_MONSTER)) {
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

Finding finding_of_level(const Level *level) {
    Finding finding = {.level = level, .proof = prove(level)};
    Verdict *verdict = &finding.proof.verdict;
    const Spawn *carrier = level_key_carrier(level);
    if (*verdict != VERDICT_NO_EXIT && cannot_be_struck(level, carrier) &&
        (spawn_has(carrier, TRAIT_FLIES) || !has_open_bottom(&level->grid))) {
        *verdict = VERDICT_KEY_NEVER_DROPS;
    } else if (*verdict == VERDICT_FINISHABLE) {
        finding.doubt = doubt_about(level, &finding.proof);
    } else if (*verdict == VERDICT_KEY_OUT_OF_REACH || *verdict == VERDICT_EXIT_OUT_OF_REACH) {
        finding.aids = aids_find(level);
    }
    if (finding.doubt != NULL || finding.aids != 0) {
        *verdict = VERDICT_UNDECIDED;
    }
    return finding;
}
