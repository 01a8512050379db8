#include "game/surroundings/tile_timers.h"

#include "game/combat/kills.h"
#include "game/hero/damage.h"
#include "game/surroundings/terrain.h"
#include "underheel/physics/crumbling.h"

enum { PORTCULLIS_TICKS = 2 * TICKS_PER_SECOND };

static void harm_monsters_in(Tick tick, Point tile, BlowKind blow) {
    const Traits spared = blow == BLOW_FALL ? TRAIT_FLIES : 0;
    World *world = tick.world;
    const Body box = body_of_tile_approach(&world->grid, tile);
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (!monster_has(monster, spared) && bodies_overlap(&monster->body, &box)) {
            monster_harm(tick, monster, (Blow){.kind = blow});
        }
    }
}

void tile_timers_drop_portcullis(Tick tick, Point tile) {
    World *world = tick.world;
    if (grid_tile(&world->grid, tile) != TILE_GATE_OPEN) {
        return;
    }
    tick_report_at(tick, EVENT_GATE_DROPPED, tile);
    harm_monsters_in(tick, tile, BLOW_HAZARD);
    for (int i = 0; i < world->hero_count; i++) {
        if (point_equals(hero_tile(&world->heroes[i]), tile)) {
            hero_hurt(tick, &world->heroes[i], (Cause){.harm = HARM_PORTCULLIS});
        }
    }
    // It rebounds from whoever survives under it.
    if (!world_tile_is_occupied(world, tile) &&
        terrain_start_timer(world, TIMER_RAISE_GATE, tile, PORTCULLIS_TICKS)) {
        grid_put_tile(&world->grid, tile, TILE_GATE_SHUT);
    }
}

// False if the timer has more to do.
static bool expire(Tick tick, TileTimer *timer) {
    Grid *grid = &tick.world->grid;
    switch (timer->kind) {
    case TIMER_CRUMBLE:
        timer->kind = TIMER_REGROW;
        timer->ticks_left = crumbling_give_way(grid, timer->tile);
        tick_report_at(tick, EVENT_TILE_BROKE, timer->tile);
        harm_monsters_in(tick, timer->tile, BLOW_FALL);
        return false;
    case TIMER_REGROW:
        return crumbling_regrow(grid, timer->tile, world_tile_is_occupied(tick.world, timer->tile));
    case TIMER_BRICK:
        if (grid_tile(grid, timer->tile) == TILE_BRICK) {
            terrain_break(tick, timer->tile);
        }
        return true;
    case TIMER_SLIME:
        grid_put_flag(grid, timer->tile, CELL_SLIME, false);
        return true;
    default:
        grid_put_tile(grid, timer->tile, TILE_GATE_OPEN);
        return true;
    }
}

void tile_timers_step(Tick tick) {
    World *world = tick.world;
    int kept = 0;
    // Those before the first to expire stay where they are.
    for (const int count = world->timer_count; kept < count && world->timers[kept].ticks_left > 1;
         kept++) {
        world->timers[kept].ticks_left--;
    }
    for (int i = kept; i < world->timer_count; i++) {
        TileTimer timer = world->timers[i];
        timer.ticks_left = int_max(timer.ticks_left - 1, 0);
        if (timer.ticks_left > 0 || !expire(tick, &timer)) {
            world->timers[kept++] = timer;
        }
    }
    world->timer_count = kept;
}
