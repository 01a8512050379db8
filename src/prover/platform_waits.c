#include "prover/platform_waits.h"

#include "underheel/base/hash.h"

enum {
    // How far a platform's track can be, and matter to the next jump.
    NEAR_TILES_ACROSS = 12,
    NEAR_TILES_BELOW = 12,
    NEAR_TILES_ABOVE = 7,
    JUMP_TILES = 3,                    // That one rises.
    LEAD_TICKS = 2 * PROOF_HOLD_TICKS, // A wait ends this early, to leave time for the jump.
    // Jumps from a ride are told apart if they are this far apart.
    RIDE_STAGE_TICKS = 6 * PROOF_HOLD_TICKS,
    ARRIVAL_COUNT = 4,
    RIDE_STAGES = 60,
    CUES_PER_PLATFORM = ARRIVAL_COUNT + RIDE_STAGES,
};
_Static_assert(PLATFORM_WAIT_TICKS % PROOF_HOLD_TICKS == 0 &&
                   PLATFORM_TICKS_PER_TILE % PROOF_HOLD_TICKS == 0,
               "A route keeps in step with every platform.");

static bool is_near(const Platform *platform, TileBlock tiles) {
    const TileBlock track = platform_track(platform);
    return tile_blocks_overlap(
        (TileBlock){{track.first.x - NEAR_TILES_ACROSS, track.first.y - NEAR_TILES_BELOW},
                    {track.last.x + NEAR_TILES_ACROSS, track.last.y + NEAR_TILES_ABOVE}},
        tiles);
}

// The ticks until an arrival: its coming to either end, or its passing the hero in either
// direction.
static int ticks_to_arrival(const Platform *platform, const Body *body, int arrival) {
    const int leg_ticks = platform_leg_ticks(platform);
    const Point middle = {platform->width / 2, -1};
    const Point gap = point_subtract(body_tile(body), point_add(platform->first_tile, middle));
    const int out_ticks = PLATFORM_TICKS_PER_TILE * point_along(gap, platform_way_out(platform));
    const bool passes = out_ticks > 0 && PLATFORM_WAIT_TICKS + out_ticks < leg_ticks;
    const int phases[ARRIVAL_COUNT] = {0, leg_ticks, passes ? PLATFORM_WAIT_TICKS + out_ticks : 0,
                                       passes ? 2 * leg_ticks - out_ticks : 0};
    return (4 * leg_ticks + phases[arrival] - LEAD_TICKS - platform_phase(platform, body->tick)) %
           (2 * leg_ticks);
}

// A rider may have to go round several times to meet another, and so waits from all their track.
static bool is_awaited(const Simulation *simulation, int index) {
    const Platform *platforms = simulation->grid->platforms.all;
    const int own = simulation->runner.platform_number - 1;
    const Point tile = body_tile(&simulation->runner.body);
    return index != own && is_near(&platforms[index], own >= 0 ? platform_track(&platforms[own])
                                                               : (TileBlock){tile, tile});
}

static bool is_of_arrival(Cue cue) {
    return cue != 0 && (cue - 1) % CUES_PER_PLATFORM < ARRIVAL_COUNT;
}

static bool is_listed(const RouteStep *waits, int count, int ticks) {
    for (int i = 0; i < count; i++) {
        if (waits[i].ticks == ticks) {
            return true;
        }
    }
    return false;
}

// A rider has a state for every hold of the round trip, and a few of them are enough to wait from.
static bool may_wait(const Simulation *simulation) {
    const Runner *runner = &simulation->runner;
    if (!runner_is_riding(runner)) {
        return runner->body.on_ground || runner->climbing;
    }
    const Platform *platform = &simulation->grid->platforms.all[runner->platform_number - 1];
    return is_of_arrival(simulation->cue) ||
           platform_phase(platform, runner->body.tick) % RIDE_STAGE_TICKS == 0;
}

int platform_waits_list(const Simulation *simulation, RouteStep waits[PLATFORM_WAITS_MAX]) {
    const Runner *runner = &simulation->runner;
    const Platforms *platforms = &simulation->grid->platforms;
    int count = 0;
    for (int i = 0; i < platforms->count && may_wait(simulation); i++) {
        const Platform *platform = &platforms->all[i];
        for (int arrival = 0; arrival < ARRIVAL_COUNT && is_awaited(simulation, i); arrival++) {
            // A single hold would not count as a wait.
            int ticks = ticks_to_arrival(platform, &runner->body, arrival);
            ticks += ticks <= PROOF_HOLD_TICKS ? 2 * platform_leg_ticks(platform) : 0;
            if (count < PLATFORM_WAITS_MAX && !is_listed(waits, count, ticks)) {
                waits[count++] = (RouteStep){.ticks = route_holds(ticks) * PROOF_HOLD_TICKS};
            }
        }
    }
    return count;
}

static Cue cue_with_footing(const Simulation *simulation, bool has_waited) {
    const Runner *runner = &simulation->runner;
    const Platforms *platforms = &simulation->grid->platforms;
    for (int i = 0; i < platforms->count && has_waited; i++) {
        for (int arrival = 0; arrival < ARRIVAL_COUNT && is_awaited(simulation, i); arrival++) {
            if (ticks_to_arrival(&platforms->all[i], &runner->body, arrival) == 0) {
                return (Cue)(1 + i * CUES_PER_PLATFORM + arrival);
            }
        }
    }
    const int index = runner->platform_number - 1;
    // A lift stays under a jump, whatever the time.
    if (index < 0 || platform_is_lift(&platforms->all[index])) {
        return 0;
    }
    const int stage = platform_phase(&platforms->all[index], runner->body.tick) / RIDE_STAGE_TICKS;
    return (Cue)(1 + index * CUES_PER_PLATFORM + ARRIVAL_COUNT + stage % RIDE_STAGES);
}

// Whether a hero in the air may yet land on the platform of their cue.
static bool may_land(const Simulation *simulation) {
    const Runner *runner = &simulation->runner;
    const int index = (simulation->cue - 1) / CUES_PER_PLATFORM;
    const Platform *platform = &simulation->grid->platforms.all[index];
    const Point tile = body_tile(&runner->body);
    const TileBlock track = platform_track(platform);
    const int jumps = 1 + simulation->perks.extra_jumps - runner->air_jumps_used;
    const int rise_tiles = JUMP_TILES * (jumps + (runner->body.fall_speed < 0));
    const int tiles_above = track.last.y - tile.y + rise_tiles;
    const int tiles_across = int_max(track.first.x - tile.x, tile.x - track.last.x);
    const bool has_left = !is_of_arrival(simulation->cue) &&
                          abs(platform_tile(platform, runner->body.tick).x + platform->width / 2 -
                              tile.x) > platform->width / 2 + JUMP_TILES;
    return tiles_above > 0 && tiles_across <= tiles_above + jumps * JUMP_TILES + 1 && !has_left;
}

Cue platform_waits_cue(const Simulation *simulation, bool has_waited) {
    if (simulation->runner.body.on_ground || simulation->runner.climbing) {
        return cue_with_footing(simulation, has_waited);
    }
    return simulation->cue != 0 && may_land(simulation) ? simulation->cue : 0;
}

uint64_t platform_waits_hash_phases(const Simulation *simulation, int precision_ticks) {
    const Body *body = &simulation->runner.body;
    const Platforms *platforms = &simulation->grid->platforms;
    uint64_t hash = 0;
    for (int i = 0; i < platforms->count; i++) {
        const Platform *platform = &platforms->all[i];
        if (is_near(platform, (TileBlock){body_tile(body), body_tile(body)})) {
            hash =
                hash_add(hash, (uint64_t)(platform_phase(platform, body->tick) / precision_ticks));
        }
    }
    return hash;
}

bool platform_waits_are_undisturbed(const Simulation *simulation) {
    const Platforms *platforms = &simulation->grid->platforms;
    for (int i = 0; i < platforms->count; i++) {
        if (tile_block_has(tile_block_grown(platform_track(&platforms->all[i]), (Point){1, 1}),
                           body_tile(&simulation->runner.body))) {
            return false;
        }
    }
    return true;
}
