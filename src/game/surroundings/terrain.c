#include "underheel/game/surroundings/terrain.h"

#include "underheel/game/combat.h"
#include "underheel/game/hero/hero.h"
#include "underheel/game/sight.h"

enum {
    BRICK_TICKS = 4 * TICKS_PER_SECOND,
    SLIME_TICKS = 4 * TICKS_PER_SECOND,
    PORTCULLIS_TICKS = 2 * TICKS_PER_SECOND,
    // However many slugs there are, they leave timers for the tiles that matter.
    SLIME_TIMERS_MAX = TIMERS_MAX / 2,
};

static bool start_timer(World *world, TimerKind kind, Point tile, int ticks) {
    if (world->timer_count == TIMERS_MAX) {
        return false;
    }
    world->timers[world->timer_count++] =
        (TileTimer){.kind = kind, .tile = tile, .ticks_left = ticks};
    return true;
}

// In top-down view it is wide enough to touch a body that has only just set out for the tile.
static Body claim_box(const Grid *grid, Point tile) {
    const int half = grid->view == VIEW_TOP ? TILE_UNITS - BODY_HALF_UNITS : HALF_TILE_UNITS;
    return (Body){.at = tile_centre(tile), .half = {half, half}};
}

bool terrain_is_claimed(const World *world, Point tile) {
    const Body box = claim_box(&world->grid, tile);
    for (int i = 0; i < world->monster_count; i++) {
        if (monster_is_alive(&world->monsters[i]) && monster_overlaps(&world->monsters[i], &box)) {
            return true;
        }
    }
    return bodies_overlap(hero_body(world), &box);
}

static void harm_monsters_in(Tick tick, Point tile, Traits spared) {
    World *world = tick.world;
    const Body box = claim_box(&world->grid, tile);
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (!monster_has(monster, spared) && bodies_overlap(&monster->body, &box)) {
            combat_harm(tick, monster, BLOW_HAZARD);
        }
    }
}

void terrain_crack_under_hero(World *world) {
    Point tiles[2];
    const int count = runner_footing(&world->hero.runner, &world->grid, tiles);
    for (int i = 0; i < count; i++) {
        // One more, because the timer also counts this tick.
        if (grid_tile(&world->grid, tiles[i]) == TILE_CRUMBLING &&
            start_timer(world, TIMER_CRUMBLE, tiles[i], CRUMBLE_TICKS + 1)) {
            grid_put_tile(&world->grid, tiles[i], TILE_GIVING_WAY);
        }
    }
}

void terrain_lay_slime(World *world, Point tile) {
    if (world->timer_count < SLIME_TIMERS_MAX && grid_contains(&world->grid, tile) &&
        !grid_has_mark(&world->grid, tile, MARK_SLIME)) {
        start_timer(world, TIMER_SLIME, tile, SLIME_TICKS);
        grid_put_mark(&world->grid, tile, MARK_SLIME, true);
    }
}

bool terrain_lay_brick(World *world, Point tile) {
    // The start stays clear, as the last place to which a fall can return.
    if (!grid_contains(&world->grid, tile) || grid_tile(&world->grid, tile) != TILE_FLOOR ||
        point_equals(tile, world->floor.info.start_tile) || terrain_is_claimed(world, tile) ||
        !start_timer(world, TIMER_BRICK, tile, BRICK_TICKS)) {
        return false;
    }
    grid_put_tile(&world->grid, tile, TILE_BRICK);
    return true;
}

void terrain_drop_portcullis(Tick tick, Point tile) {
    World *world = tick.world;
    if (grid_tile(&world->grid, tile) != TILE_GATE_OPEN) {
        return;
    }
    tick_report_at(tick, EVENT_GATE_DROPPED, tile);
    harm_monsters_in(tick, tile, 0);
    if (point_equals(hero_tile(world), tile)) {
        hero_hurt(tick, (Cause){.harm = HARM_PORTCULLIS});
    }
    // It rebounds from whoever survives under it.
    if (!terrain_is_claimed(world, tile) &&
        start_timer(world, TIMER_RAISE_GATE, tile, PORTCULLIS_TICKS)) {
        grid_put_tile(&world->grid, tile, TILE_GATE_SHUT);
    }
}

void terrain_break(Tick tick, Point tile) {
    grid_put_tile(&tick.world->grid, tile, TILE_FLOOR);
    sight_note_opening(tick.world, tile);
    tick_report_at(tick, EVENT_TILE_BROKE, tile);
}

// False if the timer has more to do.
static bool expire(Tick tick, TileTimer *timer) {
    Grid *grid = &tick.world->grid;
    switch (timer->kind) {
    case TIMER_CRUMBLE:
        grid_put_tile(grid, timer->tile, TILE_CRUMBLED);
        tick_report_at(tick, EVENT_TILE_BROKE, timer->tile);
        harm_monsters_in(tick, timer->tile, TRAIT_FLIES);
        *timer = (TileTimer){.kind = TIMER_REGROW, .tile = timer->tile, .ticks_left = REGROW_TICKS};
        return false;
    case TIMER_REGROW:
        if (grid->view == VIEW_SIDE && terrain_is_claimed(tick.world, timer->tile)) {
            return false;
        }
        grid_put_tile(grid, timer->tile, TILE_CRUMBLING);
        return true;
    case TIMER_BRICK:
        if (grid_tile(grid, timer->tile) == TILE_BRICK) {
            terrain_break(tick, timer->tile);
        }
        return true;
    case TIMER_SLIME:
        grid_put_mark(grid, timer->tile, MARK_SLIME, false);
        return true;
    default:
        grid_put_tile(grid, timer->tile, TILE_GATE_OPEN);
        return true;
    }
}

void terrain_step(Tick tick) {
    World *world = tick.world;
    int kept = 0;
    for (int i = 0; i < world->timer_count; i++) {
        TileTimer timer = world->timers[i];
        timer.ticks_left = int_max(timer.ticks_left - 1, 0);
        if (timer.ticks_left > 0 || !expire(tick, &timer)) {
            world->timers[kept++] = timer;
        }
    }
    world->timer_count = kept;
}
