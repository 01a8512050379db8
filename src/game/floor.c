#include "underheel/game/floor.h"

#include <string.h>

#include "underheel/dungeon/dungeon.h"
#include "underheel/game/hero/hero.h"
#include "underheel/game/monsters/arrivals.h"
#include "underheel/physics/collision.h"

enum {
    REAPER_INTERVAL_TICKS = 10 * TICKS_PER_SECOND,
    MAX_REAPERS = 4,
    SCORE_PER_DEPTH = 100,
    SCORE_PER_TORCH_SECOND = 5,
};

int floor_torch_ticks(const World *world) {
    const int ticks = world->floor.info.torch_seconds * TICKS_PER_SECOND;
    return hero_wears(world, GEAR_LAMP_OIL) ? ticks + ticks / 2 : ticks;
}

static void populate(Tick tick, const Level *level) {
    World *world = tick.world;
    const Spawn *carrier = level_key_carrier(level);
    if (world->run.options.no_monsters) {
        world->floor.key = carrier != NULL ? KEY_LYING : KEY_NOT_NEEDED;
        world->floor.key_tile = carrier != NULL ? carrier->tile : (Point){0};
        return;
    }
    world->floor.key = carrier != NULL ? KEY_CARRIED : KEY_NOT_NEEDED;
    for (int i = 0; i < level->spawn_count; i++) {
        arrivals_add(world, level->spawns[i]);
    }
    if (world->run.robbed_shop && floor_role(world->floor.id) != ROLE_LAIR) {
        arrivals_summon_hunter(tick, MONSTER_KEEPER);
    }
}

void floor_enter(Tick tick, FloorId id, const Level *level) {
    World *world = tick.world;
    Hero *hero = &world->hero;
    world->floor = (Floor){
        .id = id,
        .info = level->info,
        .next_monster_id = 1,
        .arrivals = random_stream(world->run.options.seed, STREAM_ARRIVALS, id.depth, id.stage),
    };
    world->floor.torch_ticks = floor_torch_ticks(world);
    world->monster_count = 0;
    world->object_count = 0;
    world->timer_count = 0;
    world->things.count = level->things.count;
    memcpy(world->things.all, level->things.all, (size_t)level->things.count * sizeof(Thing));
    grid_copy(&world->grid, &level->grid);

    *hero = (Hero){.runner.body.facing = DIRECTION_RIGHT,
                   .hearts = hero->hearts,
                   .max_hearts = hero->max_hearts,
                   .item = hero->item,
                   .relics = hero->relics};
    hero_place(world, level->info.start_tile);
    tick_report_at(tick, EVENT_FLOOR_ENTERED, level->info.start_tile);
    populate(tick, level);
}

void floor_enter_generated(Tick tick, FloorId id) {
    Level *level = level_create();
    dungeon_generate(level, tick.world->run.options.seed, id);
    floor_enter(tick, id, level);
    free(level);
}

static void take_key(Tick tick, Point from_tile) {
    tick.world->floor.key = KEY_HELD;
    tick_report_at(tick, EVENT_KEY_TAKEN, from_tile);
}

void floor_drop_key(Tick tick, Point tile, bool within_reach) {
    World *world = tick.world;
    // In side view the hero may be falling past the place, with no way back up.
    if (!within_reach || world->grid.view == VIEW_SIDE || !tile_is_safe(&world->grid, tile) ||
        point_equals(tile, hero_tile(world))) {
        take_key(tick, tile);
        return;
    }
    world->floor.key = KEY_LYING;
    world->floor.key_tile = tile;
    tick_report_at(tick, EVENT_KEY_DROPPED, tile);
}

static void send_reaper(Tick tick) {
    const World *world = tick.world;
    int reapers = 0;
    for (int i = 0; i < world->monster_count; i++) {
        reapers += monster_has(&world->monsters[i], TRAIT_UNKILLABLE) ? 1 : 0;
    }
    if (reapers < MAX_REAPERS && !world->run.options.no_monsters) {
        arrivals_summon_hunter(tick, MONSTER_REAPER);
    }
}

static void burn_torch(Tick tick) {
    Floor *floor = &tick.world->floor;
    if (floor->torch_ticks > 0) {
        floor->torch_ticks--;
        if (floor->torch_ticks == TORCH_LOW_TICKS || floor->torch_ticks == 0) {
            tick_report_at(tick, floor->torch_ticks == 0 ? EVENT_TORCH_OUT : EVENT_TORCH_LOW,
                           hero_tile(tick.world));
        }
    } else if (floor->reaper_ticks > 0) {
        floor->reaper_ticks--;
    } else {
        floor->reaper_ticks = REAPER_INTERVAL_TICKS;
        send_reaper(tick);
    }
}

static void leave(Tick tick) {
    World *world = tick.world;
    FloorId next = world->floor.id;
    world->run.score += SCORE_PER_DEPTH * next.depth +
                        SCORE_PER_TORCH_SECOND * (world->floor.torch_ticks / TICKS_PER_SECOND);
    if (!world->run.single_level && floor_advance(&next)) {
        floor_enter_generated(tick, next);
        return;
    }
    world->run.status = STATUS_WON;
    tick_report_at(tick, EVENT_WON, hero_tile(world));
}

void floor_step(Tick tick) {
    const World *world = tick.world;
    if (world->floor.info.torch_seconds > 0) {
        burn_torch(tick);
    }
    const Point tile = hero_tile(world);
    if (!runner_is_in_tile(&world->hero.runner, &world->grid)) {
        return;
    }
    if (key_lies_on(world, tile)) {
        take_key(tick, tile);
    }
    if (grid_tile(&world->grid, tile) != TILE_EXIT) {
        return;
    }
    if (!exit_is_locked(world)) {
        leave(tick);
    } else if (!point_equals(hero_body(world)->at, hero_body(world)->was)) {
        tick_report_at(tick, EVENT_EXIT_LOCKED, tile);
    }
}
