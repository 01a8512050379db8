#include "worlds.h"

#include "cmocka_all.h"
#include "underheel/level/level_text.h"

Level *level_from_text(const char *text) {
    Level *level = level_create();
    Problem problem;
    if (!level_parse(level, text_of(text), &problem)) {
        fail_msg("line %d: %s", (int)problem.line, problem.message);
    }
    return level;
}

World *world_on_level(const char *text, uint64_t seed) {
    Level *level = level_from_text(text);
    World *world = world_create();
    world_start(world, &(RunOptions){.seed = seed, .depth = 1}, level);
    free(level);
    return world;
}

World *world_in_dungeon(uint64_t seed, int depth) {
    World *world = world_create();
    world_start(world, &(RunOptions){.seed = seed, .depth = depth}, NULL);
    return world;
}

void world_hold(World *world, Command command, int ticks) {
    Events events;
    for (int i = 0; i < ticks; i++) {
        world_step(world, i == 0 ? command : command & BUTTONS_HELD, &events);
    }
}

Command restless_command(Random *random, Command last) {
    Command command = last & BUTTONS_HELD;
    if (random_percent(random, 12)) {
        command = random_percent(random, 80)
                      ? command_towards((Direction)random_below(random, DIRECTION_COUNT))
                      : (Command)random_below(random, BUTTONS_HELD + 1);
    }
    command |= random_percent(random, 8) ? BUTTON_JUMP : 0U;
    command |= random_percent(random, 4) ? BUTTON_ACT : 0U;
    return command | (random_percent(random, 3) ? BUTTON_USE : 0U);
}
