#include "check/stranded_start.h"

#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/base/memory.h"
#include "underheel/check/solution.h"
#include "underheel/game/run.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/physics/collision.h"

enum {
    BUDGET_SHARE = 2, // It may spend one part in this many of what is left.
    UNITS_PER_MOVE = 8,
    MOST_WORLDS = 1024, // On one tick.
    SLOT_COUNT = 4 * MOST_WORLDS,
    CLEAR_TILES = 2, // No other monster, this far off, has met the hero or been bumped.
};

// These move in the same way on every seed, and do nothing from afar.
static const Traits plain_traits = TRAIT_FLIES | TRAIT_SHIELDED | TRAIT_SPINY;

// All that can be on one tick.
typedef struct {
    WorldImage *images[MOST_WORLDS];
    int count;
    uint64_t hashes[SLOT_COUNT]; // 0 in an empty slot.
} Worlds;

static bool is_air(const Grid *grid, Point tile) {
    const TileKind kind = grid_tile(grid, tile);
    return (kind == TILE_FLOOR || kind == TILE_PIT) && grid_cell(grid, tile).loot == LOOT_NONE;
}

static bool has_nothing_under(const Grid *grid, Point tile) {
    for (; tile.y < grid->height; tile.y++) {
        if (grid_is(grid, tile, BLOCKS_MONSTER | TILE_IS_CLIMBABLE | TILE_IS_FLEETING) ||
            grid_tile(grid, tile) == TILE_DOOR_OPEN) {
            return false;
        }
    }
    return true;
}

bool stranded_start_remove_droppers(Level *level) {
    const int count = level->spawn_count;
    level->spawn_count = 0;
    for (const Spawn *each = level->spawns; each < level->spawns + count; each++) {
        if (spawn_has(each, TRAIT_FLIES) || !has_nothing_under(&level->grid, each->tile)) {
            level->spawns[level->spawn_count++] = *each;
        }
    }
    return level->spawn_count < count;
}

static bool is_plain(const Level *level) {
    for (const Spawn *each = level->spawns; each < level->spawns + level->spawn_count; each++) {
        if (each->twists != 0 || monster_types[each->kind].hits > 1) {
            return false;
        }
    }
    for (int i = 0; i < level->things.count; i++) {
        if (level->things.all[i].kind != THING_LEVER) {
            return false;
        }
    }
    const LevelInfo *info = &level->info;
    return level->grid.view == VIEW_SIDE && level->grid.platforms.count == 0 &&
           info->goal == LEVEL_GOAL_EXIT && info->event == FLOOR_EVENT_NONE &&
           info->torch_seconds == 0 && (level_monster_traits(level) & ~plain_traits) == 0;
}

static bool is_dropper(const World *world, const Monster *monster) {
    return !monster_has(monster, TRAIT_FLIES) &&
           has_nothing_under(&world->grid, body_tile(&monster->body));
}

static bool has_droppers(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        if (is_dropper(world, &world->monsters[i])) {
            return true;
        }
    }
    return false;
}

static bool is_in_clear_air(const World *world) {
    const Hero *hero = world->heroes;
    const Point last = body_last_tile(hero_body(hero));
    for (Point tile = body_first_tile(hero_body(hero)); tile.y <= last.y; tile.y++) {
        for (tile.x = body_first_tile(hero_body(hero)).x; tile.x <= last.x; tile.x++) {
            if (!is_air(&world->grid, tile)) {
                return false;
            }
        }
    }
    for (const Monster *each = world->monsters; each < world->monsters + world->monster_count;
         each++) {
        if (point_distance(body_tile(&each->body), hero_tile(hero)) <= CLEAR_TILES &&
            !is_dropper(world, each)) {
            return false;
        }
    }
    Point door;
    return !hero_body(hero)->on_ground && fixtures_in_reach(world, hero) < 0 &&
           !doors_in_reach(world, hero, &door);
}

// All that bears on the hero's moves. The droppers are gone before any hurt's safety ends, so how
// much of that is left does not.
static uint64_t hash_of(const World *world) {
    const Hero *hero = world->heroes;
    const Body *body = hero_body(hero);
    const int features[] = {body->at.x,        body->at.y,
                            body->fall_speed,  hero->runner.air_jumps_used,
                            hero->stomp_ticks, hero->invulnerable_ticks > 0};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(features); i++) {
        hash = hash_add(hash, (uint64_t)features[i]);
    }
    for (const Monster *each = world->monsters; each < world->monsters + world->monster_count;
         each++) {
        hash = hash_add(hash_add(hash, (uint64_t)each->body.at.x), (uint64_t)each->body.at.y);
        hash = hash_add(hash, each->awake);
    }
    return hash_finish(hash) | 1U;
}

// False if there is no room.
static bool add(Worlds *worlds, const World *world) {
    const uint64_t hash = hash_of(world);
    uint64_t slot = (hash >> 1U) % SLOT_COUNT;
    while (worlds->hashes[slot] != 0 && worlds->hashes[slot] != hash) {
        slot = (slot + 1) % SLOT_COUNT;
    }
    if (worlds->hashes[slot] == 0 && worlds->count < MOST_WORLDS) {
        worlds->hashes[slot] = hash;
        worlds->images[worlds->count++] = world_keep(world);
    }
    return worlds->hashes[slot] == hash;
}

static void worlds_free(Worlds *worlds) {
    for (int i = 0; i < worlds->count; i++) {
        free(worlds->images[i]);
    }
    free(worlds);
}

static bool has_event(const Events *events, EventKind kind) {
    for (int i = 0; i < events->count; i++) {
        if (events->all[i].kind == kind) {
            return true;
        }
    }
    return false;
}

// False if the hero may not be stranded. They get no fewer choices for pressing each key afresh,
// and hearts are made up so that one world can stand for those with more.
static bool play_tick(World *world, Command command, Worlds *next) {
    Hero *hero = world->heroes;
    hero->runner.held = 0;
    hero->runner.jump_buffer_ticks = 0;
    hero->hearts = hero->max_hearts;
    Events events;
    run_step(world, commands_for(0, command), &events);
    const bool is_over = !has_droppers(world);
    if (!is_in_clear_air(world) || has_event(&events, EVENT_LANDED) ||
        (!is_over && world->floor.tick >= INVULNERABLE_TICKS)) {
        return false;
    }
    return (is_over && has_event(&events, EVENT_RESCUED)) || add(next, world);
}

static bool play_each_command(World *world, const WorldImage *image, Worlds *next, Budget *budget) {
    static const Command ways[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const Command presses[] = {0, BUTTON_DOWN, BUTTON_JUMP};
    for (int i = 0; i < COUNT_OF(ways) * COUNT_OF(presses); i++) {
        budget_spend(budget, UNITS_PER_MOVE);
        world_restore(world, image);
        if (!play_tick(world, ways[i % COUNT_OF(ways)] | presses[i / COUNT_OF(ways)], next)) {
            return false;
        }
    }
    return true;
}

bool stranded_start_is_certain(const Level *level, Budget *budget) {
    if (!is_plain(level)) {
        return false;
    }
    const int64_t reserve_units = budget->units_left - budget->units_left / BUDGET_SHARE;
    World *world = world_create();
    run_start(world, &SOLUTION_RUN_OPTIONS, level);
    Worlds *worlds = memory_zeroed(1, sizeof *worlds);
    bool is_stranded = is_in_clear_air(world) && add(worlds, world);
    while (is_stranded && worlds->count > 0) {
        Worlds *next = memory_zeroed(1, sizeof *next);
        for (int i = 0; i < worlds->count && is_stranded; i++) {
            is_stranded = budget_exceeds(budget, reserve_units) &&
                          play_each_command(world, worlds->images[i], next, budget);
        }
        worlds_free(worlds);
        worlds = next;
    }
    worlds_free(worlds);
    free(world);
    return is_stranded;
}
