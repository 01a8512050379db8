#include "game/hero/position.h"

#include "game/surroundings/riders.h"
#include "underheel/game/sight.h"

void hero_place(World *world, Hero *hero, Point tile) {
    const Direction facing = hero->runner.body.facing;
    hero->runner = runner_in_tile(&world->grid, tile);
    hero->runner.body.facing = facing;
    riders_add_hero(world, hero);
    hero->safe_tile = tile;
    hero->grappling = false;
    sight_explore(world, hero);
}
