#include "underheel/prover/course.h"

#include <limits.h>

#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"

Course course_on_grid(const Grid *grid, const Runner *runner, Gait gait) {
    Course course = {
        .runner = *runner, .has_key = true, .grid = memory_reserve(sizeof *grid), .gait = gait};
    grid_copy(course.grid, grid);
    for (int i = 0; i < grid->width * grid->height; i++) {
        course.has_crumbling |= grid->cells[i].tile == TILE_CRUMBLING;
        course.has_ladders |= grid->cells[i].tile == TILE_LADDER;
    }
    return course;
}

Course course_on_level(const Level *level) {
    const Runner runner = runner_in_tile(&level->grid, level->info.start_tile);
    Course course = course_on_grid(&level->grid, &runner, (Gait){0});
    course.start_tile = level->info.start_tile;
    const Spawn *carrier = level_key_carrier(level);
    if (carrier != NULL) {
        course.has_key = false;
        course.key_tile = carrier->tile;
    }
    for (int i = 0; i < level->things.count; i++) {
        if (level->things.all[i].kind == THING_LEVER) {
            course.things = &level->things;
        }
    }
    return course;
}

void course_free(Course *course) {
    free(course->grid);
    course->grid = NULL;
}

void course_restart(Course *course, Point tile, bool has_key) {
    changes_replace(&course->changes, course->grid, NULL, 0);
    course->runner = runner_in_tile(course->grid, tile);
    course->has_key = has_key;
}

static bool is_lever_on(const Thing *thing, Point tile) {
    return thing->kind == THING_LEVER && point_equals(thing->tile, tile);
}

static bool raises_a_gate(const Course *course, const Thing *thing) {
    return thing->kind == THING_LEVER && grid_tile(course->grid, thing->target) == TILE_GATE_SHUT;
}

// INT_MAX for a thing that a press of act would not work from here.
static int steps_to(const Course *course, const Thing *thing) {
    const Point hero_tile = body_tile(&course->runner.body);
    return thing_is_in_reach(thing, hero_tile) ? point_walking_distance(thing->tile, hero_tile)
                                               : INT_MAX;
}

// Nearer than any other thing, so that neither facing nor what has been taken can matter.
static bool is_nearest(const Course *course, const Thing *lever) {
    const int steps = steps_to(course, lever);
    for (int i = 0; i < course->things->count && steps != INT_MAX; i++) {
        const Thing *rival = &course->things->all[i];
        if (!is_lever_on(rival, lever->tile) && steps_to(course, rival) <= steps) {
            return false;
        }
    }
    return steps != INT_MAX;
}

const Thing *course_lever_in_reach(const Course *course) {
    for (int i = 0; course->things != NULL && i < course->things->count; i++) {
        const Thing *thing = &course->things->all[i];
        if (raises_a_gate(course, thing) &&
            (course->allowances.pulls_any_lever ? steps_to(course, thing) != INT_MAX
                                                : is_nearest(course, thing))) {
            return thing;
        }
    }
    return NULL;
}

static void pull_lever(Course *course) {
    const Thing *lever = course_lever_in_reach(course);
    for (int i = 0; lever != NULL && i < course->things->count; i++) {
        const Thing *thing = &course->things->all[i];
        if (is_lever_on(thing, lever->tile)) {
            changes_raise_gate(&course->changes, course->grid, thing->target);
        }
    }
}

static bool has_bonus(const Course *course, Point tile, CellBonus bonus) {
    const uint8_t *bonuses = course->allowances.bonuses;
    return bonuses != NULL && grid_contains(course->grid, tile) &&
           (bonuses[grid_index(course->grid, tile)] & bonus) != 0;
}

bool course_gives_key(const Course *course, Point tile) {
    return point_equals(tile, course->key_tile) || has_bonus(course, tile, CELL_GIVES_KEY);
}

static void take_bonus_jumps(Course *course) {
    Runner *runner = &course->runner;
    const Point first = body_first_tile(&runner->body);
    const Point last = body_last_tile(&runner->body);
    for (Point tile = first; tile.y <= last.y && runner->body.fall_speed >= 0; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            if (has_bonus(course, tile, CELL_GIVES_JUMPS)) {
                runner->grace_ticks = LEDGE_GRACE_TICKS + 1;
                runner->air_jumps_used = 0;
            }
        }
    }
}

static bool may_tread_trap(const Course *course) {
    return grid_tile(course->grid, body_tile(&course->runner.body)) == TILE_SPIKES
               ? course->allowances.treads_spikes
               : course->allowances.treads_plates;
}

static Outcome fall(Course *course) {
    if (!course->allowances.survives_falls) {
        return OUTCOME_FELL;
    }
    course->runner = runner_in_tile(course->grid, course->start_tile);
    return OUTCOME_MOVED;
}

// True if the hero has arrived.
static bool visit_tile(Course *course, bool is_real) {
    const Grid *grid = course->grid;
    const Point tile = body_tile(&course->runner.body);
    if (!grid_contains(grid, tile)) {
        return false;
    }
    const int cell = grid_index(grid, tile);
    if (is_real && course->places != NULL && course->places[cell] == PLACE_UNREACHED) {
        course->places[cell] = PLACE_REACHED;
    }
    course->has_key = course->has_key || course_gives_key(course, tile);
    return course->goals != NULL ? course->goals[cell] != 0
                                 : course->has_key && grid_tile(grid, tile) == TILE_EXIT;
}

static Stride play_tick(Course *course, Command command) {
    Runner *runner = &course->runner;
    const Stride stride = runner_step(runner, course->grid, command, course->gait);
    if (course->has_crumbling && (runner->body.on_ground || course->changes.timed_count > 0)) {
        changes_step(&course->changes, course->grid, runner);
    }
    return stride;
}

// Whether a step only lets the timers run out, with the hero clear of every tile that they change.
static bool is_plain_rest(const Course *course, RouteStep step) {
    const Runner *runner = &course->runner;
    return step.buttons == 0 && step.ticks > PROOF_HOLD_TICKS &&
           step.ticks >= course_ticks_to_calm(course) && course_is_safe(course) &&
           runner->hop_armed_ticks == 0 &&
           point_equals(body_first_tile(&runner->body), body_last_tile(&runner->body));
}

Outcome course_play(Course *course, RouteStep step, Luck *luck) {
    if (is_plain_rest(course, step)) {
        course_calm(course);
        step.ticks = PROOF_HOLD_TICKS;
    }
    if ((step.buttons & BUTTON_ACT) != 0) {
        pull_lever(course);
    }
    Outcome outcome = OUTCOME_MOVED;
    for (int tick = 0; tick < step.ticks; tick++) {
        const Command command = route_step_command(step, tick);
        const Stride stride = luck == NULL ? play_tick(course, command)
                                           : luck_step(luck, tick, &course->runner, course->grid,
                                                       command, course->gait);
        if ((stride & STRIDE_FELL) != 0) {
            return fall(course);
        }
        if ((stride & STRIDE_TROD_TRAP) != 0 && !may_tread_trap(course)) {
            return OUTCOME_HURT;
        }
        if (course->allowances.bonuses != NULL) {
            take_bonus_jumps(course);
        }
        if ((stride & STRIDE_SPRUNG) != 0) {
            outcome = OUTCOME_SPRUNG;
            course->spring_tile = body_tile(&course->runner.body);
        }
        if (runner_is_in_tile(&course->runner, course->grid) && visit_tile(course, luck == NULL)) {
            return OUTCOME_ARRIVED;
        }
    }
    return outcome;
}

int course_ticks_to_calm(const Course *course) {
    const Changes *changes = &course->changes;
    const int regrow_ticks =
        changes->timed_count > 0 ? changes_ticks_to_crumble(changes) + REGROW_TICKS : 0;
    return int_max(regrow_ticks, course->runner.hop_rest_ticks);
}

void course_calm(Course *course) {
    changes_regrow(&course->changes, course->grid);
    course->runner.hop_rest_ticks = 0;
}

bool course_is_safe(const Course *course) {
    const Body *body = &course->runner.body;
    return body->on_ground && tile_is_safe(course->grid, body_tile(body));
}
