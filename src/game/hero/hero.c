#include "underheel/game/hero/hero.h"

#include "underheel/game/combat.h"
#include "underheel/game/hero/items.h"
#include "underheel/game/hero/loot.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/game/surroundings/terrain.h"
#include "underheel/physics/collision.h"

static void report_here(Tick tick, EventKind kind) {
    tick_report(tick, (Event){.kind = kind, .at = hero_body(tick.world)->at});
}

void hero_place(World *world, Point tile) {
    Hero *hero = &world->hero;
    const Direction facing = hero->runner.body.facing;
    hero->runner = runner_in_tile(&world->grid, tile);
    hero->runner.body.facing = facing;
    hero->safe_tile = tile;
    hero->grappling = false;
    sight_explore(world);
}

bool hero_hurt(Tick tick, Cause cause) {
    World *world = tick.world;
    Hero *hero = &world->hero;
    if (hero->invulnerable_ticks > 0) {
        return false;
    }
    hero->invulnerable_ticks = INVULNERABLE_TICKS;
    if (world->grid.view == VIEW_SIDE) {
        runner_launch(&hero->runner, JUMP_SPEED);
    }
    if (hero_wears(world, GEAR_BUCKLER) && !hero->buckler_spent) {
        hero->buckler_spent = true;
        report_here(tick, EVENT_BLOCKED);
        return true;
    }
    hero->hearts = int_max(hero->hearts - 1, 0);
    hero->chain = 0;
    hero->chain_ticks = 0;
    world->run.cause = cause;
    tick_report(tick, (Event){.kind = EVENT_HURT, .at = hero_body(world)->at, .cause = cause});
    return true;
}

bool hero_heal(Tick tick) {
    Hero *hero = &tick.world->hero;
    if (hero->hearts == 0 || hero->hearts >= hero->max_hearts) {
        return false;
    }
    hero->hearts++;
    report_here(tick, EVENT_HEALED);
    return true;
}

bool hero_give_up_container(Hero *hero) {
    if (hero->max_hearts == 1) {
        return false;
    }
    hero->max_hearts--;
    hero->hearts = int_min(hero->hearts, hero->max_hearts);
    return true;
}

bool hero_dodges(Tick tick) {
    Hero *hero = &tick.world->hero;
    if (hero->grappling) {
        return true;
    }
    const bool was_on_ground = hero->runner.body.on_ground;
    if (tick.world->grid.view == VIEW_SIDE || !runner_try_hop(&hero->runner)) {
        return false;
    }
    if (was_on_ground) {
        report_here(tick, EVENT_JUMPED);
    }
    return true;
}

static void fall(Tick tick) {
    World *world = tick.world;
    const Point last_safe = world->hero.safe_tile;
    const bool still_safe = tile_is_safe(&world->grid, last_safe);
    hero_hurt(tick, (Cause){.harm = HARM_FALL});
    hero_place(world, still_safe ? last_safe : world->floor.info.start_tile);
    report_here(tick, EVENT_RESCUED);
}

static void tread_trap(Tick tick) {
    const World *world = tick.world;
    if (grid_tile(&world->grid, hero_tile(world)) != TILE_SPIKES) {
        fixtures_press_plate(tick, hero_tile(world), false);
    } else if (!hero_wears(world, GEAR_IRON_HEEL)) {
        hero_hurt(tick, (Cause){.harm = HARM_SPIKES});
    }
}

static void follow_stride(Tick tick, Stride stride) {
    if ((stride & STRIDE_JUMPED) != 0) {
        report_here(tick, EVENT_JUMPED);
    }
    if ((stride & STRIDE_SPRUNG) != 0) {
        report_here(tick, EVENT_SPRUNG);
    }
    if ((stride & STRIDE_LANDED) != 0) {
        report_here(tick, EVENT_LANDED);
    }
    if ((stride & STRIDE_BUMPED_HEAD) != 0) {
        combat_bump_ceiling(tick);
    }
    if ((stride & STRIDE_TROD_TRAP) != 0) {
        tread_trap(tick);
    }
    if ((stride & STRIDE_FELL) != 0) {
        fall(tick);
    }
}

static void act(Tick tick) {
    World *world = tick.world;
    const int thing = fixtures_in_reach(world);
    Point door;
    if (thing >= 0) {
        fixtures_act(tick, &world->things.all[thing]);
    } else if (doors_in_reach(world, &door)) {
        if (grid_tile(&world->grid, door) == TILE_DOOR_SHUT) {
            doors_open(tick, door);
        } else {
            doors_shut(tick, door);
        }
    }
}

static Command with_curses(const World *world, Command command) {
    const bool idle = (command & BUTTONS_HELD) == 0 && !world->hero.runner.climbing;
    return idle && hero_wears(world, GEAR_RED_SHOES)
               ? command | command_towards(hero_body(world)->facing)
               : command;
}

static void take_in_surroundings(Tick tick) {
    World *world = tick.world;
    doors_open_for_hero(tick);
    loot_collect(tick);
    sight_explore(world);
    const Point tile = hero_tile(world);
    if (hero_body(world)->on_ground && !point_equals(tile, world->hero.safe_tile) &&
        tile_is_safe(&world->grid, tile)) {
        world->hero.safe_tile = tile;
    }
}

void hero_step(Tick tick, Command command) {
    World *world = tick.world;
    Hero *hero = &world->hero;
    items_recharge(tick, 1);
    if ((command & BUTTON_ACT) != 0) {
        act(tick);
    }
    if ((command & BUTTON_USE) != 0) {
        items_use(tick);
    }
    if (hero->grappling) {
        items_pull_grapple(world);
    } else {
        follow_stride(tick, runner_step(&hero->runner, &world->grid, with_curses(world, command),
                                        hero_gait(world)));
    }
    terrain_crack_under_hero(world);
    if (!point_equals(hero->runner.body.at, hero->runner.body.was) || (command & BUTTON_ACT) != 0) {
        take_in_surroundings(tick);
    }
}
