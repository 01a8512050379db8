// The invariants that span fields.
#include "game/surroundings/riders.h"
#include "underheel/game/state/fields.h"
#include "underheel/physics/collision.h"

// More than any spring and jumps can take a body above the level.
enum { SKY_TILES = 64 };

static bool is_near_grid(const Grid *grid, Point units) {
    const Point tile = tile_under(units);
    const int sky = grid->view == VIEW_SIDE ? SKY_TILES : 0;
    return tile.x >= 0 && tile.x < grid->width && tile.y >= -sky && tile.y < grid->height + sky;
}

static bool keeps_to_its_lane(const Grid *grid, const Body *body) {
    const Point centre = tile_centre(body_tile(body));
    if (direction_is_horizontal(body->facing)) {
        return grid->view == VIEW_SIDE || body->at.y == centre.y;
    }
    return grid->view == VIEW_TOP && body->at.x == centre.x;
}

static bool check_body(const Grid *grid, const Body *body, const char *name, Problem *problem) {
    const Point tile = body_tile(body);
    if (!is_near_grid(grid, body->at) || !is_near_grid(grid, body->was)) {
        return problem_set(problem, 0, 0, "the %s at %d,%d is outside the level", name, tile.x,
                           tile.y);
    }
    if (box_touches(grid, body, TILE_IS_SOLID)) {
        return problem_set(problem, 0, 0, "the %s at %d,%d is inside a wall", name, tile.x, tile.y);
    }
    return keeps_to_its_lane(grid, body) ||
           problem_set(problem, 0, 0, "the %s at %d,%d is between lanes", name, tile.x, tile.y);
}

static bool check_hero(const Grid *grid, const Hero *hero, Problem *problem) {
    if (hero->hearts > hero->max_hearts) {
        return problem_set(problem, 0, 0, "the hero has more hearts than containers");
    }
    if (hero_is_in_play(hero)) {
        return check_body(grid, hero_body(hero), "hero", problem);
    }
    // Walls are nothing to the rest, who are placed afresh when they come back.
    return (is_near_grid(grid, hero_body(hero)->at) && is_near_grid(grid, hero_body(hero)->was)) ||
           problem_set(problem, 0, 0, "a hero is outside the level");
}

static bool check_actors(const World *world, Problem *problem) {
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        const bool is_adrift = monster_has(monster, TRAIT_HAUNTS) &&
                               is_near_grid(&world->grid, monster->body.at) &&
                               is_near_grid(&world->grid, monster->body.was);
        if (!is_adrift &&
            !check_body(&world->grid, &monster->body, monster_type(monster)->name, problem)) {
            return false;
        }
    }
    for (int i = 0; i < world->object_count; i++) {
        if (world->objects[i].owner_index >= world->hero_count) {
            return problem_set(problem, 0, 0, "an object belongs to no hero");
        }
    }
    const int carriers = world_key_carriers(world);
    if ((carriers > 0) != (world->floor.key == KEY_CARRIED) ||
        carriers > 1 + world_event(world)->extra_keys) {
        return problem_set(problem, 0, 0, "the key is lost or doubled");
    }
    if (world->hero_count != 1 + world->run.options.companions) {
        return problem_set(problem, 0, 0, "a hero is lost or doubled");
    }
    if (world->hero_count == 1 && !hero_is_in_play(world->heroes)) {
        return problem_set(problem, 0, 0, "a hero alone is out of play");
    }
    for (int i = 0; i < world->hero_count; i++) {
        if (!check_hero(&world->grid, &world->heroes[i], problem)) {
            return false;
        }
    }
    return true;
}

static bool places_are_on_grid(const World *world) {
    const Grid *grid = &world->grid;
    const Floor *floor = &world->floor;
    bool on_grid =
        grid_contains(grid, floor->info.start_tile) && grid_contains(grid, floor->info.exit_tile) &&
        grid_contains(grid, floor->info.fork_tile) && grid_contains(grid, floor->key_tile);
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        on_grid = on_grid && grid_contains(grid, hero->safe_tile) &&
                  grid_contains(grid, hero->point_tile) && is_near_grid(grid, hero->grapple_to);
    }
    for (int i = 0; i < world->object_count; i++) {
        on_grid = on_grid && is_near_grid(grid, world->objects[i].body.at);
    }
    for (int i = 0; i < world->timer_count; i++) {
        on_grid = on_grid && grid_contains(grid, world->timers[i].tile);
    }
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        on_grid = on_grid && grid_contains(grid, thing->tile) && grid_contains(grid, thing->target);
    }
    return on_grid;
}

static bool platforms_keep_to_grid(const Grid *grid) {
    for (int i = 0; i < grid->platforms.count; i++) {
        const Platform *platform = &grid->platforms.all[i];
        if (!grid_contains(grid, platform_track(platform).last) ||
            (!platform_is_lift(platform) && platform->first_tile.y != platform->last_tile.y)) {
            return false;
        }
    }
    return true;
}

static bool run_has_its_floors(const World *world) {
    const Run *run = &world->run;
    if (!world_is_in_pack(world)) {
        return run->level_number == 0 && floor_exists(run_first_floor(&run->options));
    }
    return run->single_level && run->level_count > 1 && run->level_number >= 1 &&
           run->level_number <= run->level_count && run->options.depth <= run->level_count;
}

bool world_is_sound(const World *world, Problem *problem) {
    const RunOptions *options = &world->run.options;
    if (!floor_exists(world->floor.id) || !run_has_its_floors(world) ||
        world->floor.id.mode != options->mode ||
        world->floor.id.difficulty != options->difficulty) {
        return problem_set(problem, 0, 0, "a run has no such floor");
    }
    if (!places_are_on_grid(world) || !platforms_keep_to_grid(&world->grid)) {
        return problem_set(problem, 0, 0, "something is outside the level");
    }
    return check_actors(world, problem);
}

bool world_finish_loading(World *world, Problem *problem) {
    world->has_slain = false;
    things_lay_platforms(&world->things, &world->grid);
    world_count_loot(world);
    for (int i = 0; i < world->monster_count; i++) {
        monster_derive(&world->monsters[i]);
    }
    for (int i = 0; i < world->hero_count; i++) {
        hero_derive(&world->heroes[i]);
    }
    riders_derive(world);
    return world_is_sound(world, problem);
}
