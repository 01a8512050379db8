#include "worlds.h"

#include <string.h>

#include "cmocka_all.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/level/level_text.h"

Pack *pack_from_text(const char *text) {
    Problem problem;
    Pack *pack = pack_parse(text_of(text), &problem);
    if (pack == NULL) {
        fail_msg("%s", problem.message);
    }
    return pack;
}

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
    run_start(world, &(RunOptions){.seed = seed, .depth = 1}, level);
    free(level);
    return world;
}

bool is_puzzle(const BundledFile *file) {
    return strstr(file->text.start, "\nhint: Puzzle") != NULL;
}

World *world_in_dungeon(uint64_t seed, int depth) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = seed, .depth = depth}, NULL);
    return world;
}

World *world_in_lair(int sample) {
    static const FloorId lairs[LAIRS_PER_SEED] = {{.depth = 4},
                                                  {.depth = 8},
                                                  {.depth = 12},
                                                  {.depth = FLOOR_COUNT},
                                                  {.depth = FLOOR_COUNT, .stage = 1}};
    const int seed = sample / LAIRS_PER_SEED;
    FloorId lair = lairs[sample % LAIRS_PER_SEED];
    lair.path = seed % 2 * LAST_PATH;
    World *world = world_in_dungeon((uint64_t)seed, 1);
    run_enter_floor(world, lair, &(Events){0});
    world->run.single_level = true;
    return world;
}

void world_hold(World *world, Command command, int ticks) {
    Events events;
    for (int i = 0; i < ticks; i++) {
        run_step(world, commands_for(0, i == 0 ? command : command & BUTTONS_HELD), &events);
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

void give_any_gear(World *world, Hero *hero, Random *random) {
    const GearList items = gear_in_slot(SLOT_ITEM);
    const GearList relics = gear_in_slot(SLOT_RELIC);
    setup_give(world, hero, items.all[random_below(random, items.count)]);
    for (int i = 0; i < relics.count; i++) {
        setup_give(world, hero, random_percent(random, 20) ? relics.all[i] : GEAR_NONE);
    }
}

static Point any_tile(Random *random, const Grid *grid) {
    const int x = random_below(random, grid->width);
    return (Point){x, random_below(random, grid->height)};
}

static void make_jumble(Level *level, Random *random, View view) {
    level_init(level, view, 14, 10);
    for (int i = 0; i < 60; i++) {
        const TileKind kind = random_percent(random, 35)
                                  ? TILE_WALL
                                  : (TileKind)random_between(random, TILE_DOOR_SHUT, TILE_VENT);
        grid_put_tile(&level->grid, any_tile(random, &level->grid), kind);
    }
    for (int i = 0; i < 12; i++) {
        const LootKind loot = (LootKind)random_below(random, LOOT_KIND_COUNT);
        const Point tile = any_tile(random, &level->grid);
        // No level can put a key in a wall or a pit.
        if (loot != LOOT_KEY || grid_tile(&level->grid, tile) == TILE_FLOOR) {
            grid_put_loot(&level->grid, tile, loot);
        }
    }
    for (int i = 0; i < 8; i++) {
        Thing thing = {.kind = (ThingKind)random_below(random, THING_KIND_COUNT), .price = 99};
        thing.gear = (GearKind)random_between(random, GEAR_NONE + 1, GEAR_KIND_COUNT - 1);
        thing.tile = any_tile(random, &level->grid);
        thing.target = (Point){random_between(random, 1, 13), thing.tile.y};
        if (thing_types[thing.kind].moves) {
            thing.target = thing.kind == THING_LIFT ? (Point){thing.tile.x, thing.target.x % 10}
                                                    : thing.target;
            thing.width = int_min(PLATFORM_USUAL_WIDTH, 14 - int_max(thing.tile.x, thing.target.x));
        }
        // Nor is a key shut in a gate.
        if (grid_cell(&level->grid, thing.target).loot != LOOT_KEY) {
            things_add(&level->things, &level->grid, &thing);
        }
    }
    level->info.start_tile = (Point){0, 4};
    level->info.torch_seconds = 10;
    level->info.zone = (ZoneKind)random_below(random, ZONE_KIND_COUNT);
    level->info.event = (FloorEvent)random_below(random, FLOOR_EVENT_COUNT);
    grid_put_tile(&level->grid, level->info.start_tile, TILE_FLOOR);
}

static Spawn any_spawn(Random *random, const Grid *grid) {
    Spawn spawn = {.kind = (MonsterKind)random_below(random, MONSTER_KIND_COUNT)};
    spawn.tile = any_tile(random, grid);
    spawn.twists = random_percent(random, 30) ? (Twists)random_below(random, 1 << TWIST_COUNT) : 0;
    spawn.procession = random_below(random, 3);
    return spawn;
}

World *world_in_jumble(Random *random, int companions) {
    Level *level = level_create();
    World *world = world_create();
    const RunOptions options = {.seed = random_next(random), .depth = 1, .companions = companions};
    make_jumble(level, random, random_toss(random) ? VIEW_TOP : VIEW_SIDE);
    run_start(world, &options, level);
    free(level);
    for (int i = 0; i < 14; i++) {
        Problem refused;
        Spawn spawn = any_spawn(random, &world->grid);
        spawn.carries_key = world_key_carriers(world) <= world_event(world)->extra_keys &&
                            (monster_types[spawn.kind].traits & TRAIT_UNKILLABLE) == 0;
        setup_spawn(world, spawn, &refused);
    }
    return world;
}

Twists twist_mix(int mix) {
    const Twists all = (1U << TWIST_COUNT) - 1;
    const Twists one = 1U << mix / 2 & all;
    return mix % 2 == 0 ? one : all & ~one;
}
