#include "game/hero/actions.h"

#include "game/coop/spirits.h"
#include "game/hero/damage.h"
#include "game/hero/grapple.h"
#include "game/hero/items.h"
#include "game/hero/loot.h"
#include "game/hero/position.h"
#include "game/hero/relics.h"
#include "game/hero/rewards.h"
#include "game/hero/stare.h"
#include "game/surroundings/terrain.h"
#include "underheel/game/combat/contact.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/game/surroundings/triggers.h"
#include "underheel/physics/collision.h"

static void fall(Tick tick, Hero *hero) {
    World *world = tick.world;
    const bool still_safe = tile_is_safe(&world->grid, hero->safe_tile);
    if (!hero_has(hero, STAT_FALL_PROOF)) {
        hero_hurt(tick, hero, (Cause){.harm = HARM_FALL});
    }
    hero_place(world, hero, still_safe ? hero->safe_tile : world->floor.info.start_tile);
    tick_report_hero(tick, hero, (Event){.kind = EVENT_RESCUED});
}

static void tread_trap(Tick tick, Hero *hero) {
    if (grid_tile(&tick.world->grid, hero_tile(hero)) != TILE_SPIKES) {
        triggers_press_plate(tick, hero_tile(hero), false);
    } else if (!hero_has(hero, STAT_SPIKE_PROOF)) {
        hero_hurt(tick, hero, (Cause){.harm = HARM_SPIKES});
    }
}

static void follow_move(Tick tick, Hero *hero, RunnerEvents events) {
    if ((events & RUNNER_JUMPED) != 0) {
        tick_report_hero(tick, hero, (Event){.kind = EVENT_JUMPED});
    }
    if ((events & RUNNER_SPRUNG) != 0) {
        tick_report_hero(tick, hero, (Event){.kind = EVENT_SPRUNG});
    }
    if ((events & RUNNER_LANDED) != 0) {
        tick_report_hero(tick, hero, (Event){.kind = EVENT_LANDED});
    }
    if ((events & RUNNER_BUMPED_HEAD) != 0) {
        contact_bump_ceiling(tick, hero);
        relics_call(HOOK_SLAM, hook_call(tick, hero));
    }
    if ((events & RUNNER_TROD_TRAP) != 0) {
        tread_trap(tick, hero);
    }
    if ((events & RUNNER_FELL) != 0) {
        fall(tick, hero);
    }
}

static void act(Tick tick, Hero *hero) {
    World *world = tick.world;
    const int thing = fixtures_in_reach(world, hero);
    Point door;
    if (thing >= 0) {
        fixtures_act(tick, hero, &world->things.all[thing]);
    } else if (!spirits_share_heart(tick, hero) && doors_in_reach(world, hero, &door)) {
        if (grid_tile(&world->grid, door) == TILE_DOOR_SHUT) {
            doors_open(tick, door);
        } else {
            doors_slam(tick, hero, door);
        }
    }
}

// Not in a shaft, where a hero who cannot wait on a ledge seldom lives.
static Command with_curses(const Hero *hero, View view, Command command) {
    return hero_has(hero, STAT_CANNOT_STOP) && view == VIEW_TOP && (command & BUTTONS_HELD) == 0
               ? command | command_towards(hero_body(hero)->facing)
               : command;
}

static bool touches_door_or_loot(const Grid *grid, const Body *body) {
    const Point first = body_first_tile(body);
    const Point last = body_last_tile(body);
    for (Point tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const Cell cell = grid_cell(grid, tile);
            if (cell.tile == TILE_DOOR_SHUT || cell.loot != LOOT_NONE) {
                return true;
            }
        }
    }
    return false;
}

static void take_in_surroundings(Tick tick, Hero *hero) {
    World *world = tick.world;
    doors_slam_behind(tick, hero);
    if (touches_door_or_loot(&world->grid, hero_body(hero))) {
        doors_open_touched(tick, hero);
        loot_collect(tick, hero);
    }
    loot_attract(tick, hero);
    sight_explore(world, hero);
    const Point tile = hero_tile(hero);
    if (hero_body(hero)->on_ground && !point_equals(tile, hero->safe_tile) &&
        tile_is_safe(&world->grid, tile)) {
        hero->safe_tile = tile;
    }
}

// Keeps count of the hop, the stomp and the dive, and says whether this move ended in a landing.
static bool follow_flight(const Grid *grid, Hero *hero, Command command, bool was_aloft,
                          bool was_riding) {
    const Body *body = hero_body(hero);
    if (grid->view == VIEW_TOP) {
        hero->hop_air = int_max(hero->hop_air - (point_equals(body->at, body->was) ? 1 : 2), 0);
        return was_aloft && hero->runner.aloft_ticks == 0;
    }
    const bool falls =
        body->at.y > body->was.y && !hero->runner.climbing && !(was_riding && body->on_ground);
    const bool was_diving = hero->is_diving;
    hero->stomp_ticks = falls ? STOMP_GRACE_TICKS + 1 : int_max(hero->stomp_ticks - 1, 0);
    hero->is_diving = falls && !body->on_ground && (was_diving || (command & BUTTON_DOWN) != 0);
    return was_diving && body->on_ground;
}

static void move(Tick tick, Hero *hero, Command command) {
    const Grid *grid = &tick.world->grid;
    const bool was_aloft = hero->runner.aloft_ticks > 0;
    const bool was_riding = runner_is_riding(&hero->runner);
    const RunnerEvents events = runner_step(
        &hero->runner, grid, with_curses(hero, tick.world->grid.view, command), hero_perks(hero));
    if (follow_flight(grid, hero, command, was_aloft, was_riding)) {
        relics_call(HOOK_LANDING, hook_call(tick, hero));
    }
    if (events != 0) {
        follow_move(tick, hero, events);
    }
}

void hero_step(Tick tick, Hero *hero, Command command) {
    World *world = tick.world;
    reward_recharge(tick, hero, 1);
    if ((command & BUTTON_ACT) != 0) {
        act(tick, hero);
    }
    if ((command & BUTTON_USE) != 0) {
        items_use(tick, hero);
    }
    if (hero->grappling) {
        grapple_pull(&world->grid, hero);
    } else {
        move(tick, hero, command);
    }
    stare_step(tick, hero);
    terrain_crack_under(world, hero);
    if (!point_equals(hero->runner.body.at, hero->runner.body.was) ||
        hero->runner.platform_number != 0 || (command & BUTTON_ACT) != 0) {
        take_in_surroundings(tick, hero);
    }
}
