#include "underheel/game/world.h"

#include "underheel/base/memory.h"

World *world_create(void) {
    World *world = memory_reserve(sizeof *world);
    world->has_slain = false;
    return world;
}

int world_best_stat(const World *world, Stat stat) {
    int best = world->heroes[0].stats[stat];
    for (int i = 1; i < world->hero_count; i++) {
        best = int_max(best, world->heroes[i].stats[stat]);
    }
    return best;
}

bool world_tile_is_occupied(const World *world, Point tile) {
    const Body box = body_of_tile_approach(&world->grid, tile);
    for (int i = 0; i < world->monster_count; i++) {
        if (monster_is_alive(&world->monsters[i]) && monster_overlaps(&world->monsters[i], &box)) {
            return true;
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        if (bodies_overlap(hero_body(&world->heroes[i]), &box)) {
            return true;
        }
    }
    return false;
}

int world_torch_ticks(const World *world) {
    const int ticks = world->floor.info.torch_seconds * TICKS_PER_SECOND;
    return ticks + ticks * world_best_stat(world, STAT_EXTRA_TORCH_PERCENT) / 100;
}

const char *status_name(Status status) {
    static const char *const names[STATUS_COUNT] = {
        [STATUS_PLAYING] = "playing", [STATUS_DEAD] = "dead", [STATUS_WON] = "won"};
    return names[status];
}

const char *key_place_name(KeyPlace place) {
    static const char *const names[KEY_PLACE_COUNT] = {[KEY_NOT_NEEDED] = "none",
                                                       [KEY_CARRIED] = "carried",
                                                       [KEY_LYING] = "lying",
                                                       [KEY_HELD] = "held"};
    return names[place];
}
