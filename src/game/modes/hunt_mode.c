#include "underheel/game/modes/hunt_mode.h"

#include "game/hero/rewards.h"
#include "game/monsters/spawning.h"
#include "underheel/dungeon/placement.h"
#include "underheel/physics/collision.h"

enum {
    REFILL_TICKS = TICKS_PER_SECOND,
    LONER_KINDS = 3,
    PROCESSIONS = 3, // There are about this many processions' worth of marchers.
    SCORE_PER_HEART_LEFT = 2000,
};

typedef struct {
    int procession_length;
    Twists procession_twists; // Every other procession has them.
    int loners;
    MonsterKind loner_kinds[LONER_KINDS];
} Wave;

static const Wave waves[HUNT_WAVES] = {
    {.procession_length = 3,
     .loners = 3,
     .loner_kinds = {MONSTER_BAT, MONSTER_KNIGHT, MONSTER_SLUG}},
    {.procession_length = 4,
     .loners = 4,
     .loner_kinds = {MONSTER_KNIGHT, MONSTER_HEDGEHOG, MONSTER_ARCHER}},
    {.procession_length = 4,
     .procession_twists = 1U << TWIST_PIKED,
     .loners = 4,
     .loner_kinds = {MONSTER_GOAT, MONSTER_JELLY, MONSTER_CRAYFISH}},
    {.procession_length = 5,
     .procession_twists = 1U << TWIST_FIERY,
     .loners = 5,
     .loner_kinds = {MONSTER_LANCER, MONSTER_SCORPION, MONSTER_BOMB_BEETLE}},
    {.procession_length = 6,
     .procession_twists = 1U << TWIST_PIKED | 1U << TWIST_FIERY,
     .loners = 6,
     .loner_kinds = {MONSTER_OWL, MONSTER_ARCHER, MONSTER_GOAT}},
};

void hunt_mode_enter(World *world) {
    Floor *floor = &world->floor;
    grid_put_tile(&world->grid, floor->info.exit_tile, TILE_FLOOR);
    floor->info.has_exit = false;
    floor->key = KEY_NOT_NEEDED;
    for (int i = 0; i < world->monster_count; i++) {
        world->monsters[i].carries_key = false;
    }
}

static bool is_far_from_heroes(const void *world, Point tile) {
    return world_tiles_to_hero(world, tile) > CLEAR_START_TILES;
}

static bool is_safe_or_door(const Grid *grid, Point tile) {
    return tile_is_safe(grid, tile) || grid_is(grid, tile, TILE_IS_DOOR);
}

// Somewhere that the heroes can walk to, so that no cage or closet fills up with prey.
static bool find_far_tile(World *world, Point *tile) {
    Placement placement = placement_anywhere(&world->grid, world->floor.info.start_tile, 0);
    placement.can_be_crossed = is_safe_or_door;
    placement.accepts = is_far_from_heroes;
    placement.context = world;
    return placement_pick(&placement, &world->grid, &world->floor.arrivals, tile);
}

// They rise from one tile, a step apart, and take the same turns.
static void summon_procession(Tick tick, const Wave *wave, Point tile) {
    World *world = tick.world;
    Random *random = &world->floor.arrivals;
    Spawn spawn = {.tile = tile, .procession = LEVEL_MAX_MONSTERS + world->floor.next_monster_id};
    spawn.kind = random_toss(random) ? MONSTER_RAT : MONSTER_ZOMBIE;
    spawn.twists = random_toss(random) ? wave->procession_twists : 0;
    const int step_ticks = (int)spawn_pace(&spawn, world->floor.info.event);
    for (int i = 0; i < wave->procession_length; i++) {
        Monster *monster = spawning_add(world, spawn);
        if (monster != NULL) {
            monster_set_mood(monster, MOOD_STIRRING, ANNOUNCE_TICKS + i * step_ticks);
            tick_report_monster(tick, EVENT_ARRIVED, monster);
        }
    }
}

// Marchers and loners are counted apart, so that loners who are left alone starve no chain.
static void refill(Tick tick, const Wave *wave) {
    World *world = tick.world;
    int marchers = 0;
    int loners = 0;
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        const bool marches = monster->kind == MONSTER_RAT || monster->kind == MONSTER_ZOMBIE;
        marchers += marches ? 1 : 0;
        loners += marches || monster_has(monster, TRAIT_UNKILLABLE) ? 0 : 1;
    }
    const bool lacks_procession = marchers <= (PROCESSIONS - 1) * wave->procession_length;
    Point tile;
    if ((!lacks_procession && loners >= wave->loners) || !find_far_tile(world, &tile)) {
        return;
    }
    if (lacks_procession) {
        summon_procession(tick, wave, tile);
    } else {
        const MonsterKind kind =
            wave->loner_kinds[random_below(&world->floor.arrivals, LONER_KINDS)];
        spawning_summon(tick, (Spawn){.kind = kind, .tile = tile});
    }
}

static void start_wave(Tick tick, int number) {
    World *world = tick.world;
    Point tile;
    if (find_far_tile(world, &tile)) {
        grid_put_loot(&world->grid, tile, LOOT_HEART);
    }
    reward_torch(tick, hero_body(world->heroes)->at, LEVEL_MAX_TORCH_SECONDS);
    tick_report(tick, (Event){.kind = EVENT_HUNT_WAVE, .amount = number});
}

static void finish(Tick tick) {
    World *world = tick.world;
    for (int i = 0; i < world->hero_count; i++) {
        world_add_points(world, SCORE_PER_HEART_LEFT * world->heroes[i].hearts);
    }
    world->run.status = STATUS_WON;
    tick_report_hero(tick, world->heroes, (Event){.kind = EVENT_WON});
}

void hunt_mode_step(Tick tick) {
    World *world = tick.world;
    if (hunt_mode_ticks_left(world) == 0) {
        finish(tick);
        return;
    }
    const int wave_index = (int)world->floor.tick / HUNT_WAVE_TICKS;
    if (world->floor.tick % HUNT_WAVE_TICKS == 0) {
        start_wave(tick, wave_index + 1);
    }
    if (world->floor.tick % REFILL_TICKS == 0 && !world->run.options.no_monsters) {
        refill(tick, &waves[wave_index]);
    }
}
