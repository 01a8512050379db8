#include "underheel/bot/stakes.h"

#include "bot/plates.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/game/surroundings/hazards.h"

// All in ticks.
enum {
    STRIKE_WORTH = 16,
    STUN_WORTH = 24,
    GATE_WORTH = 150,
    HEART_WORTH = 100,
    WRONG_EXIT_COST = 400,
    UNWANTED_STRIKE_COST = 40,
    WARNED_COST = 6, // For each tick.
    ROCK_WARNING = 8,
};

enum { CARRIER_TILES = 4 }; // How far it may have gone from where it was hunted.

static bool is_wrong_exit(const World *world, const Goal *goal) {
    return grid_tile(&world->grid, goal->tile) != TILE_EXIT ||
           (world->floor.info.has_fork && !point_equals(hero_tile(own_hero(world)), goal->tile));
}

static bool has_missile(const World *world) {
    for (int i = 0; i < world->object_count; i++) {
        if (world->objects[i].kind == OBJECT_BOOMERANG || world->objects[i].kind == OBJECT_BARREL) {
            return true;
        }
    }
    return false;
}

static int strike_cost(const Habits *habits, const World *world, const Goal *goal,
                       const Event *event) {
    const bool is_for_key = goal->kind == GOAL_HUNT && !goal->is_optional &&
                            point_distance(tile_under(event->at), goal->tile) <= CARRIER_TILES;
    if (habits->fighting != FIGHTING_THROWS || is_for_key) {
        return -STRIKE_WORTH;
    }
    const bool is_remote = has_missile(world) ||
                           point_distance(event->at, hero_body(own_hero(world))->at) > TILE_UNITS;
    return is_remote ? -2 * STRIKE_WORTH : UNWANTED_STRIKE_COST;
}

int stakes_of_event(const Habits *habits, const World *world, const Goal *goal,
                    const Event *event) {
    switch (event->kind) {
    case EVENT_STRUCK:
        return strike_cost(habits, world, goal, event);
    case EVENT_CHAIN_STEP:
        return -habits->chain_ticks / 2;
    case EVENT_HEALED:
        return -HEART_WORTH;
    case EVENT_STUNNED:
        return -STUN_WORTH;
    case EVENT_GATE_OPENED:
        return -GATE_WORTH;
    case EVENT_TORCH_FED:
        return torch_is_low(world) ? -event->amount / 4 : 0;
    case EVENT_ITEM_USED:
    case EVENT_ITEM_FAILED:
        return STAKES_ITEM_TICKS;
    case EVENT_WON:
        return is_wrong_exit(world, goal) ? WRONG_EXIT_COST : 0;
    default:
        return 0;
    }
}

static bool is_under_rock(const World *world) {
    for (int i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (object->kind == OBJECT_ROCK && object->ticks_left <= ROCK_WARNING &&
            point_equals(body_tile(&object->body), hero_tile(own_hero(world)))) {
            return true;
        }
    }
    return false;
}

static bool is_on_rising_monster(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if ((monster->mood == MOOD_STIRRING || monster->mood == MOOD_SURFACING) &&
            !monster_has(monster, TRAIT_HAUNTS) &&
            monster_overlaps(monster, hero_body(own_hero(world)))) {
            return true;
        }
    }
    return false;
}

static TileKind tile_underfoot(const World *world) {
    return grid_tile(&world->grid, hero_tile(own_hero(world)));
}

int stakes_of_place(const World *world, int torch_ticks_before) {
    // The route has already counted water.
    const bool is_in_beam =
        torch_ticks_before - world->floor.torch_ticks > 1 && tile_underfoot(world) != TILE_WATER;
    const bool is_on_smoke = grid_may_have_tile(&world->grid, TILE_VENT) &&
                             tile_underfoot(world) == TILE_VENT &&
                             hazards_vent_state(world) == VENT_SMOKING;
    return is_in_beam || is_on_smoke || is_under_rock(world) || is_on_rising_monster(world)
               ? WARNED_COST
               : 0;
}

bool stakes_favour_slam(const World *world) {
    const Hero *hero = own_hero(world);
    Point door;
    return bit_set_has(hero->hooks, HOOK_SLAM) && doors_in_reach(world, hero, &door) &&
           grid_tile(&world->grid, door) == TILE_DOOR_OPEN && fixtures_in_reach(world, hero) < 0;
}

bool stakes_favour_item(const World *world) {
    const Hero *hero = own_hero(world);
    if (hero->item == GEAR_NONE || hero->recharge_ticks > 0) {
        return false;
    }
    const Thing *plate = plates_find(world);
    return world->monster_count > 0 || torch_is_low(world) ||
           (plate != NULL && point_distance(plate->tile, hero_tile(hero)) <= SENSE_TILES);
}
