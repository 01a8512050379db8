#include "underheel/level/level.h"

#include <string.h>

#include "underheel/base/memory.h"

Level *level_create(void) {
    Level *level = memory_reserve(sizeof *level);
    level_init(level, VIEW_TOP, 1, 1);
    return level;
}

void level_init(Level *level, View view, int width, int height) {
    level->info = (LevelInfo){.zone = DEFAULT_ZONE};
    level->medals = (Medals){0};
    level->spawn_count = 0;
    level->things.count = 0;
    level->solution.heading_line = 0;
    level->solution.length = 0;
    grid_init(&level->grid, view, width, height);
}

void level_copy(Level *destination, const Level *source) {
    memcpy(destination, source, offsetof(Level, grid) + grid_used_bytes(&source->grid));
    memcpy(&destination->solution, &source->solution,
           offsetof(Solution, text) + source->solution.length);
}

Level *level_duplicate(const Level *level) {
    Level *copy = memory_reserve(sizeof *copy);
    level_copy(copy, level);
    return copy;
}

bool level_add_spawn(Level *level, Spawn spawn) {
    if (level->spawn_count == LEVEL_MAX_MONSTERS) {
        return false;
    }
    level->spawns[level->spawn_count++] = spawn;
    return true;
}

const Spawn *level_key_carrier(const Level *level) {
    for (int i = 0; i < level->spawn_count; i++) {
        if (level->spawns[i].carries_key) {
            return &level->spawns[i];
        }
    }
    return NULL;
}

int level_carrier_count(const Level *level) {
    int count = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        count += level->spawns[i].carries_key ? 1 : 0;
    }
    return count;
}

Traits level_monster_traits(const Level *level) {
    Traits traits = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        traits |= spawn_traits(&level->spawns[i]);
    }
    return traits;
}

const char *layer_name(Layer layer) {
    static const char *const names[LAYER_COUNT] = {
        [LAYER_ACTION] = "action", [LAYER_BACK] = "back", [LAYER_FRONT] = "front"};
    return names[layer];
}

const char *level_goal_name(LevelGoal goal) {
    static const char *const names[LEVEL_GOAL_COUNT] = {[LEVEL_GOAL_EXIT] = "exit",
                                                        [LEVEL_GOAL_COINS] = "every coin",
                                                        [LEVEL_GOAL_MONSTERS] = "every monster"};
    return names[goal];
}

bool level_has_gear(const Level *level) {
    for (int i = 0; i < level->things.count; i++) {
        if (level->things.all[i].gear != GEAR_NONE) {
            return true;
        }
    }
    return grid_count_loot(&level->grid, LOOT_CHEST) > 0;
}
