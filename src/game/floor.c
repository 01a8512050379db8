#include "game/floor.h"

#include <string.h>

#include "game/coop/coop_floor.h"
#include "game/coop/departure.h"
#include "game/floor_key.h"
#include "game/hero/position.h"
#include "game/hero/relics.h"
#include "game/modes/plunge_mode.h"
#include "game/monsters/spawning.h"
#include "game/surroundings/restock.h"
#include "underheel/game/exits.h"
#include "underheel/game/modes/echoes.h"
#include "underheel/game/modes/hunt_mode.h"
#include "underheel/game/surroundings/triggers.h"

enum {
    SCORE_PER_DEPTH = 100,
    SCORE_PER_TORCH_SECOND = 5,
};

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
        spawning_add(world, coop_floor_spawn(world, level->spawns[i], i));
    }
    if (world->run.robbed_shop) {
        spawning_summon_hunter(tick, MONSTER_KEEPER, level->info.start_tile);
    }
}

// Only hearts, wounds and gear come along. The fallen and the absent stay so.
static void bring_hero(World *world, Hero *hero) {
    Hero fresh = {.kind = hero->kind,
                  .runner.body.facing = DIRECTION_RIGHT,
                  .wounds = hero->wounds,
                  .presence =
                      hero->presence == PRESENCE_AT_EXIT ? PRESENCE_IN_PLAY : hero->presence,
                  .away_ticks = hero->away_ticks,
                  .hearts = hero->hearts,
                  .max_hearts = hero->max_hearts,
                  .item = hero->item};
    memcpy(fresh.relics, hero->relics, sizeof fresh.relics);
    memcpy(fresh.spent_relics, hero->spent_relics, sizeof fresh.spent_relics);
    *hero = fresh;
    hero_restore_relics(hero, LIMIT_ONCE_A_FLOOR);
    hero_derive(hero);
    hero_place(world, hero, world->floor.info.start_tile);
}

void floor_enter(Tick tick, FloorId id, const Level *level) {
    World *world = tick.world;
    const bool keeps_torch = id.mode == MODE_PLUNGE && world->run.tick > 0;
    const int torch_ticks_left = keeps_torch ? world->floor.torch_ticks : 0;
    world->floor = (Floor){
        .id = id,
        .info = level->info,
        .is_goal_pending = level->info.goal != LEVEL_GOAL_EXIT,
        .next_monster_id = 1,
        .arrivals = random_stream(world->run.options.seed, STREAM_ARRIVALS, id.depth, id.stage),
        .companions = coop_floor_companions(world),
    };
    world->monster_count = 0;
    world->object_count = 0;
    world->timer_count = 0;
    world->things.count = level->things.count;
    memcpy(world->things.all, level->things.all, (size_t)level->things.count * sizeof(Thing));
    grid_copy(&world->grid, &level->grid);
    world_count_loot(world);
    // The heroes look round as they arrive, by its light.
    world->floor.torch_ticks =
        keeps_torch ? plunge_mode_torch_ticks(world, torch_ticks_left) : world_torch_ticks(world);
    for (int i = 0; i < world->hero_count; i++) {
        bring_hero(world, &world->heroes[i]);
    }
    tick_report_at(tick, EVENT_FLOOR_ENTERED, level->info.start_tile);
    populate(tick, level);
    floor_key_find_loose(world, level->info.start_tile);
    if (id.mode == MODE_HUNT) {
        hunt_mode_enter(world);
    }
    if (world->hero_count > 1) {
        coop_floor_furnish(world);
    }
    restock_floor(world);
    for (int i = 0; i < world->hero_count; i++) {
        relics_call(HOOK_FLOOR, hook_call(tick, &world->heroes[i]));
    }
}

// False if that was the last floor.
static bool leave(Tick tick, Point exit_tile) {
    World *world = tick.world;
    FloorId next = world->floor.id;
    world_add_points(world,
                     SCORE_PER_DEPTH * next.depth +
                         SCORE_PER_TORCH_SECOND * (world->floor.torch_ticks / TICKS_PER_SECOND));
    if (echoes_lead_on(world) || world_has_next_level(world) ||
        (!world->run.single_level && floor_advance(&next, 0))) {
        return true;
    }
    world->run.status = STATUS_WON;
    tick_report_at(tick, EVENT_WON, exit_tile);
    return false;
}

static void rattle_exit(Tick tick, const Hero *hero) {
    if (!point_equals(hero_body(hero)->at, hero_body(hero)->was)) {
        tick_report(tick, (Event){.kind = EVENT_EXIT_LOCKED,
                                  .at = tile_centre(hero_tile(hero)),
                                  .hero_index = world_hero_index(tick.world, hero)});
    }
}

// True if the level is won, having no exit to go to.
static bool step_goal(Tick tick) {
    World *world = tick.world;
    if (world->floor.is_goal_pending && world_goal_left(world) == 0) {
        world->floor.is_goal_pending = false;
        tick_report_at(tick, EVENT_GOAL_MET, hero_tile(world->heroes));
    }
    return !world->floor.info.has_exit && !exit_is_locked(world);
}

bool floor_step(Tick tick) {
    World *world = tick.world;
    if (echoes_lead_on(world)) {
        return leave(tick, world->floor.info.start_tile);
    }
    if (world->floor.info.goal != LEVEL_GOAL_EXIT && step_goal(tick)) {
        return leave(tick, hero_tile(world->heroes));
    }
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        const Point tile = hero_tile(hero);
        if (!runner_is_in_tile(&hero->runner, &world->grid)) {
            continue;
        }
        if (key_lies_on(world, tile) && hero_is_in_play(hero)) {
            floor_key_pick_up(tick, tile);
        }
        const TileKind kind = grid_tile(&world->grid, tile);
        if (kind == TILE_PLATE && hero_is_in_play(hero)) {
            triggers_press_plate(tick, tile, false);
        }
        if (kind != TILE_EXIT || !hero_is_in_play(hero)) {
            continue;
        }
        if (exit_is_locked(world)) {
            rattle_exit(tick, hero);
        } else if (world->hero_count == 1) {
            return leave(tick, tile);
        } else {
            departure_arrive(tick, hero);
        }
    }
    return world->hero_count > 1 && departure_step(world) &&
           leave(tick, exits_tile(&world->floor.info, world_exit_taken(world)));
}
