// Which states a search takes to be the same.
#include "underheel/base/hash.h"
#include "underheel/prover/grain.h"

static uint64_t pair(int high, int low) {
    return (uint64_t)(uint32_t)high << 32U | (uint32_t)low;
}

// Puts a number from 0 to 255 after those in `fields`.
static uint64_t append(uint64_t fields, int value) {
    return fields << 8U | (uint8_t)value;
}

static uint64_t top_down_motion(Grain grain, const Runner *runner) {
    uint64_t fields = append(0, runner->carried_tiles);
    fields = append(fields, runner->carried_tiles > 0 ? (int)runner->body.facing : 0);
    fields = append(fields, runner->hop_armed_ticks);
    return append(fields, grain >= GRAIN_FINE ? runner->hop_rest_ticks : 0);
}

static uint64_t side_motion(Grain grain, const Runner *runner) {
    const int speed = runner->body.fall_speed;
    // The tick of the next press takes one from each timer first.
    const bool has_grace = runner->grace_ticks > 1;
    uint64_t fields =
        grain >= GRAIN_FINE ? (uint16_t)speed : append(speed < 0, grain_is_soaring(runner));
    fields = append(fields, runner->body.on_ground + 2 * runner->climbing + 4 * has_grace);
    fields = append(fields, runner->air_jumps_used);
    if (grain >= GRAIN_EXACT) {
        fields = append(fields, (int)runner->held);
        fields = append(fields, int_max(runner->jump_buffer_ticks, 1));
    }
    return fields;
}

static uint64_t position(Grain grain, const Course *course) {
    const Body *body = &course->runner.body;
    const Point tile = body_tile(body);
    if (grain >= GRAIN_EXACT || course->allowances.acts_every_tick) {
        return pair(body->at.x, body->at.y);
    }
    if (grain == GRAIN_FINE) {
        return pair(body_first_tile(body).x + body_last_tile(body).x, body->at.y);
    }
    return pair(tile.x, tile.y);
}

static uint64_t surroundings(Grain grain, const Course *course) {
    const Changes *changes = &course->changes;
    if (grain >= GRAIN_EXACT) {
        return changes_hash_all(changes);
    }
    const uint64_t gates = changes_hash_gates(changes);
    if (course_is_calm(course) || (grain < GRAIN_FINE && !course->runner.body.on_ground)) {
        return gates;
    }
    // A hero who waits for the ground to go must seem to get somewhere.
    const bool tells_time = grain == GRAIN_FINE || course->grid->view == VIEW_SIDE;
    return gates + 1 + (uint64_t)(tells_time ? route_holds(changes_ticks_to_crumble(changes)) : 0);
}

uint64_t grain_hash(Grain grain, const Course *course) {
    const Runner *runner = &course->runner;
    const uint64_t motion = course->grid->view == VIEW_TOP ? top_down_motion(grain, runner)
                                                           : side_motion(grain, runner);
    uint64_t hash = hash_add(hash_add(0, position(grain, course)), 0);
    hash = hash_add(hash_add(hash, append(motion, course->has_key)), 0);
    return hash_add(hash, course->changes.count > 0 || !course_is_calm(course)
                              ? surroundings(grain, course)
                              : 0);
}
