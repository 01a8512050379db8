// Which states a search takes to be the same.
#include "prover/platform_waits.h"
#include "prover/precision.h"
#include "underheel/base/hash.h"

// With more, a coarse search counts the open gates, or each needless lever would double its states.
enum { MOST_GATES_TOLD_APART = 4 };

static uint64_t pair(int high, int low) {
    return (uint64_t)(uint32_t)high << 32U | (uint32_t)low;
}

// Puts a number from 0 to 255 after those in `fields`.
static uint64_t append(uint64_t fields, int value) {
    return fields << 8U | (uint8_t)value;
}

static uint64_t top_down_motion(Precision precision, const Runner *runner) {
    uint64_t fields = append(0, runner->carried_tiles);
    fields = append(fields, runner->carried_tiles > 0 ? (int)runner->body.facing : 0);
    fields = append(fields, runner->hop_armed_ticks);
    return append(fields, precision >= PRECISION_FINE ? runner->hop_rest_ticks : 0);
}

static uint64_t side_motion(Precision precision, const Runner *runner) {
    const int speed = runner->body.fall_speed;
    // The tick of the next press takes one from each timer first.
    const bool has_grace = runner->grace_ticks > 1;
    uint64_t fields = precision >= PRECISION_FINE
                          ? (uint16_t)speed
                          : append(speed < 0, rises_through_next_move(runner));
    fields = append(fields, runner->body.on_ground + 2 * runner->climbing + 4 * has_grace);
    fields = append(fields, runner->air_jumps_used);
    if (precision >= PRECISION_EXACT) {
        fields = append(fields, (int)runner->held);
        fields = append(fields, int_max(runner->jump_buffer_ticks, 1));
    }
    return fields;
}

static uint64_t position(Precision precision, const Simulation *simulation) {
    const Body *body = &simulation->runner.body;
    const Point tile = body_tile(body);
    if (precision >= PRECISION_EXACT) {
        return pair(body->at.x, body->at.y);
    }
    if (precision == PRECISION_FINE) {
        return pair(body_first_tile(body).x + body_last_tile(body).x, body->at.y);
    }
    return pair(tile.x, tile.y);
}

static uint64_t surroundings(Precision precision, const Simulation *simulation) {
    const TileChanges *changes = &simulation->changes;
    if (precision >= PRECISION_EXACT) {
        return tile_changes_hash_all(changes);
    }
    const uint64_t gates =
        precision == PRECISION_COARSE && simulation->lever_gate_count > MOST_GATES_TOLD_APART
            ? pair(tile_changes_count_gates(changes), 0)
            : tile_changes_hash_gates(changes);
    if (simulation_is_settled(simulation) ||
        (precision < PRECISION_FINE && !simulation->runner.body.on_ground)) {
        return gates;
    }
    // The time left to crumble is hashed. Without it, a state after a wait would merge with the one
    // before, and the search would never wait for a tile to give way.
    const bool tells_time = precision == PRECISION_FINE || simulation->grid->view == VIEW_SIDE;
    return gates + 1 +
           (uint64_t)(tells_time ? route_holds(tile_changes_ticks_to_crumble(changes)) : 0);
}

static uint64_t timing(Precision precision, const Simulation *simulation) {
    const Runner *runner = &simulation->runner;
    if (precision > PRECISION_COARSE) {
        return pair(runner->platform_number, 0) +
               platform_waits_hash_phases(simulation, PROOF_HOLD_TICKS);
    }
    if (!runner_is_riding(runner)) {
        return simulation->cue;
    }
    const Platform *platform = &simulation->grid->platforms.all[runner->platform_number - 1];
    return pair(1 + platform_phase(platform, runner->body.tick), simulation->cue);
}

uint64_t state_hash(Precision precision, const Simulation *simulation) {
    const Runner *runner = &simulation->runner;
    const uint64_t motion = simulation->grid->view == VIEW_TOP ? top_down_motion(precision, runner)
                                                               : side_motion(precision, runner);
    uint64_t hash = hash_add(hash_add(0, position(precision, simulation)), 0);
    hash = hash_add(hash_add(hash, append(motion, simulation->missing_keys)), 0);
    if (runner->body.meets_platforms) {
        hash = hash_add(hash_add(hash, timing(precision, simulation)), 0);
    }
    return hash_add(hash, simulation->changes.count > 0 || !simulation_is_settled(simulation)
                              ? surroundings(precision, simulation)
                              : 0);
}
