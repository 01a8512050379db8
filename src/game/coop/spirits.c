#include "game/coop/spirits.h"

#include "game/coop/presence.h"
#include "game/hero/rewards.h"
#include "game/monsters/stun.h"
#include "underheel/game/coop/coop.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/doors.h"

enum { CHILL_TICKS = 30 };

static void drift(const Grid *grid, Body *body, Command command) {
    const Point last = tile_centre((Point){grid->width - 1, grid->height - 1});
    body->was = body->at;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if ((command & command_towards(way)) != 0) {
            body->at = point_step(body->at, way, RUN_SPEED);
            body->facing =
                grid->view == VIEW_TOP || direction_is_horizontal(way) ? way : body->facing;
        }
    }
    body->at.x = int_clamp(body->at.x, HALF_TILE_UNITS, last.x);
    body->at.y = int_clamp(body->at.y, HALF_TILE_UNITS, last.y);
}

// It is no slam, so a spirit sets off no relic.
static void work_door(Tick tick, const Hero *spirit) {
    Point door;
    if (!doors_in_reach(tick.world, spirit, &door)) {
        return;
    }
    if (grid_tile(&tick.world->grid, door) == TILE_DOOR_SHUT) {
        doors_open(tick, door);
    } else {
        doors_shut(tick, door);
    }
}

static void chill(Tick tick, Hero *spirit) {
    const int index = coop_monster_in_reach(tick.world, spirit);
    if (spirit->recharge_ticks == 0 && index >= 0) {
        monster_stun(tick, &tick.world->monsters[index], CHILL_TICKS);
        spirit->recharge_ticks = CHILL_RECHARGE_TICKS;
    }
}

void spirit_step(Tick tick, Hero *spirit, Command command) {
    World *world = tick.world;
    spirit->recharge_ticks = int_max(spirit->recharge_ticks - 1, 0);
    drift(&world->grid, &spirit->runner.body, command);
    if ((command & BUTTON_ACT) != 0) {
        work_door(tick, spirit);
    }
    if ((command & (BUTTON_USE | BUTTON_JUMP)) != 0) {
        chill(tick, spirit);
    }
    const Point tile = hero_tile(spirit);
    if (!grid_is(&world->grid, tile, TILE_IS_OPAQUE)) {
        sight_explore(world, spirit);
    }
    if (grid_cell(&world->grid, tile).loot == LOOT_HEART && reward_heart(tick, spirit)) {
        grid_put_loot(&world->grid, tile, LOOT_NONE);
    }
}

void spirits_follow_hearts(Tick tick) {
    World *world = tick.world;
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        if (hero->presence != PRESENCE_FALLEN && hero->hearts == 0) {
            hero->recharge_ticks = 0;
            presence_leave(tick, hero, PRESENCE_FALLEN,
                           (Event){.kind = EVENT_FELL, .cause = world->run.cause});
        } else if (hero->presence == PRESENCE_FALLEN && hero->hearts > 0) {
            presence_return(tick, hero, EVENT_REVIVED);
        }
    }
}

static bool give_heart(Tick tick, const Hero *spirit) {
    return spirit != NULL &&
           reward_heart(tick, &tick.world->heroes[world_hero_index(tick.world, spirit)]);
}

bool spirits_share_heart(Tick tick, Hero *giver) {
    const bool is_given = give_heart(tick, coop_spirit_in_reach(tick.world, giver));
    giver->hearts -= is_given ? 1 : 0;
    return is_given;
}

bool spirits_pass_heart(Tick tick, const Hero *finder) {
    return give_heart(tick, coop_nearest_spirit(tick.world, finder));
}
