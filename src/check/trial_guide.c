#include "check/trial_guide.h"

#include "underheel/physics/side_view.h"

enum {
    LEAST_STEPS = 2, // Added to each distance, so that the nearest place does not take every try.
    LOCKED_WEIGHT = 6,
    UNKNOWN_STEPS = 6, // To a coin, a loose key or whatever else keeps the exit locked.
    LONGEST_FALL_TICKS = 2 * ENTRY_STILL_TICKS,
    TICKS_PER_MOMENT = 4,
};

static bool is_no_wall(const Grid *grid, Point tile) {
    return grid_tile(grid, tile) != TILE_WALL;
}

TrialGuide trial_guide_create(const Level *level) {
    const LevelInfo *info = &level->info;
    return (TrialGuide){.to_exit = flood_fill((FloodRule){
                            .grid = &level->grid,
                            .start_tile = info->has_exit ? info->exit_tile : info->start_tile,
                            .max_steps = FLOOD_NO_LIMIT,
                            .passes = is_no_wall})};
}

void trial_guide_free(TrialGuide *guide) {
    flood_free(&guide->to_exit);
}

int trial_guide_moment(const World *world) {
    for (int i = 0; i < world->monster_count && world->floor.tick < LONGEST_FALL_TICKS; i++) {
        const Monster *monster = &world->monsters[i];
        if (!monster->body.on_ground && !monster_has(monster, TRAIT_FLIES)) {
            return 1 + (int)world->floor.tick / TICKS_PER_MOMENT;
        }
    }
    return 0;
}

static int steps_to_exit(const TrialGuide *guide, const World *world) {
    const Point tile = hero_tile(world->heroes);
    const int sky_rows = int_max(-tile.y, 0);
    const int steps = flood_steps(&guide->to_exit, (Point){tile.x, tile.y + sky_rows});
    return steps != FLOOD_UNREACHED ? steps + sky_rows
                                    : point_walking_distance(tile, world->floor.info.exit_tile);
}

static int steps_to_carrier(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].carries_key) {
            return point_walking_distance(hero_tile(world->heroes),
                                          body_tile(&world->monsters[i].body));
        }
    }
    return UNKNOWN_STEPS;
}

static int64_t weight_of_steps(int steps) {
    return (int64_t)(LEAST_STEPS + steps) * (LEAST_STEPS + steps);
}

int64_t trial_guide_weight(const TrialGuide *guide, const World *world) {
    if (!exit_is_locked(world)) {
        return weight_of_steps(steps_to_exit(guide, world));
    }
    // A carrier that falls out of the level gives up its key wherever the hero is.
    const int steps = trial_guide_moment(world) > 0
                          ? int_min(steps_to_carrier(world), steps_to_exit(guide, world))
                          : steps_to_carrier(world);
    return LOCKED_WEIGHT * weight_of_steps(steps);
}

int trial_guide_jump_range(const World *world) {
    const Body *body = hero_body(world->heroes);
    // The height from which a fall at top speed would take as long as the hero's will.
    const int speed_left = TOP_FALL_SPEED - body->fall_speed;
    const int height = speed_left * speed_left / (2 * GRAVITY) - body->at.y;
    const int ahead = body->facing == DIRECTION_LEFT ? -body->at.x : body->at.x;
    const int late_ticks = trial_guide_moment(world) > 0 ? (int)world->floor.tick : 0;
    return ahead + height * RUN_SPEED / TOP_FALL_SPEED - late_ticks * RUN_SPEED;
}
