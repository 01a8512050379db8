#include "game/monsters/reapers.h"

#include "game/monsters/spawning.h"

enum { REAPER_DISTANCE_TILES = 9 };

void reapers_drift(const World *world, Monster *reaper) {
    if (world->floor.torch_ticks > 0) {
        monster_enter_mood(reaper, MOOD_STIRRING);
    }
    Body *body = &reaper->body;
    const int speed = monster_speed(reaper);
    const Point gap =
        point_subtract(hero_body(world_nearest_hero(world, body_tile(body)))->at, body->at);
    if (speed == 0 || (gap.x == 0 && gap.y == 0)) {
        return;
    }
    body->at.x += int_clamp(gap.x, -speed, speed);
    body->at.y = int_max(body->at.y + int_clamp(gap.y, -speed, speed), 0);
    body->facing = direction_of(world->grid.view == VIEW_TOP ? gap : (Point){gap.x, 0});
}

void reapers_summon(Tick tick, Point prey_tile) {
    World *world = tick.world;
    const Direction first = (Direction)random_below(&world->floor.arrivals, DIRECTION_COUNT);
    Point best = {0};
    int best_tiles = 0;
    // A cramped level may have nowhere so far off.
    for (unsigned turns = 0; turns < DIRECTION_COUNT; turns++) {
        const Point aim = point_step(prey_tile, (Direction)((first + turns) % DIRECTION_COUNT),
                                     REAPER_DISTANCE_TILES);
        const Point tile = tile_clamped(aim, (Point){world->grid.width, world->grid.height});
        if (world_tiles_to_hero(world, tile) > best_tiles) {
            best = tile;
            best_tiles = world_tiles_to_hero(world, tile);
        }
    }
    if (best_tiles > 0) {
        spawning_summon(tick, (Spawn){.kind = MONSTER_REAPER, .tile = best});
    }
}
