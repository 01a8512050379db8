#include "game/hero/items.h"

#include "game/combat/kills.h"
#include "game/hero/grapple.h"
#include "game/hero/position.h"
#include "game/hero/relics.h"
#include "game/hero/rewards.h"
#include "game/monsters/stun.h"
#include "game/surroundings/objects.h"
#include "game/surroundings/terrain.h"
#include "underheel/game/foresight.h"
#include "underheel/game/sight.h"
#include "underheel/physics/collision.h"

enum {
    KEYSTONE_WAVE_TILES = 2,
    MIRROR_TILES = 8,
    MIRROR_HEIGHT_TILES = 2,
    FLARE_STUN_TICKS = 2 * TICKS_PER_SECOND,
};

static const GearType *item_of(const Hero *hero) {
    return &gear_types[hero->item];
}

static bool is_upgraded(const Hero *hero) {
    return item_of(hero)->upgrades != GEAR_NONE;
}

// Its strength is the seconds that it lasts.
static bool use_brick(Tick tick, Hero *hero) {
    World *world = tick.world;
    const bool in_air = world->grid.view == VIEW_SIDE && !hero_body(hero)->on_ground;
    const Direction way = in_air ? DIRECTION_DOWN : hero_body(hero)->facing;
    const int ticks = item_of(hero)->strength * TICKS_PER_SECOND;
    // A moving hero is already partly in the next tile.
    const Point next = point_step(hero_tile(hero), way, 1);
    const bool is_laid = terrain_lay_brick(world, next, ticks) ||
                         (tile_is_floor(&world->grid, next) &&
                          terrain_lay_brick(world, point_step(next, way, 1), ticks));
    if (is_laid && is_upgraded(hero)) {
        reward_wave(world, hero, tile_centre(next), KEYSTONE_WAVE_TILES);
    }
    return is_laid;
}

// The object gets the item's strength: its kills, its catches or the reach of its blast.
static NewObject object_from(const Hero *hero, ObjectKind kind) {
    return (NewObject){.kind = kind,
                       .at = tile_centre(hero_tile(hero)),
                       .facing = hero_body(hero)->facing,
                       .owner = hero,
                       .strength = item_of(hero)->strength,
                       .is_upgraded = is_upgraded(hero)};
}

static bool use_boomerang(Tick tick, Hero *hero) {
    NewObject boomerang = object_from(hero, OBJECT_BOOMERANG);
    boomerang.at = hero_body(hero)->at;
    boomerang.is_upgraded = false;
    const bool is_thrown = objects_add(tick.world, boomerang);
    if (is_upgraded(hero)) {
        boomerang.facing = direction_opposite(boomerang.facing);
        objects_add(tick.world, boomerang);
    }
    return is_thrown;
}

static bool use_bomb(Tick tick, Hero *hero) {
    return objects_add(tick.world, object_from(hero, OBJECT_BOMB));
}

static bool use_snare(Tick tick, Hero *hero) {
    return objects_add(tick.world, object_from(hero, OBJECT_SNARE));
}

static bool use_barrel(Tick tick, Hero *hero) {
    return objects_add(tick.world, object_from(hero, OBJECT_BARREL));
}

// Its strength is in ticks.
static bool use_hourglass(Tick tick, Hero *hero) {
    for (int i = 0; i < tick.world->monster_count; i++) {
        tick.world->monsters[i].still_ticks = item_of(hero)->strength;
    }
    return true;
}

static Monster *first_in_lane(World *world, Point tile, Direction way, int most_tiles) {
    Monster *first = NULL;
    int reach = int_min(foresee_lane(world, tile, way), most_tiles);
    for (int i = 0; i < world->monster_count; i++) {
        const Point gap = point_subtract(body_foot_tile(&world->monsters[i].body), tile);
        const int ahead = point_along(gap, way);
        if (!monster_is_intangible(&world->monsters[i]) && ahead > 0 && ahead <= reach &&
            point_walking_distance(gap, (Point){0}) == ahead) {
            first = &world->monsters[i];
            reach = ahead - 1;
        }
    }
    return first;
}

// With any strength, it kills the first monster in its way.
static bool use_grapple(Tick tick, Hero *hero) {
    World *world = tick.world;
    if (!grapple_throw(world, hero)) {
        return false;
    }
    const Direction way = world->grid.view == VIEW_TOP ? hero_body(hero)->facing : DIRECTION_UP;
    const int tiles =
        point_along(point_subtract(tile_under(hero->grapple_to), hero_tile(hero)), way);
    Monster *monster = first_in_lane(world, hero_tile(hero), way, tiles);
    if (monster != NULL && item_of(hero)->strength > 0) {
        monster_harm(tick, monster, (Blow){BLOW_GEAR, hero});
    }
    return true;
}

// The first free tile beyond the monster and its procession, or in side view above it.
static bool find_reflection(const World *world, const Monster *monster, Direction way,
                            Point *tile) {
    const bool is_side_view = world->grid.view == VIEW_SIDE;
    const Direction beyond = is_side_view ? DIRECTION_UP : way;
    const Point from = body_tile(&monster->body);
    const int lane = foresee_lane(world, from, beyond);
    for (int tiles = is_side_view ? int_min(MIRROR_HEIGHT_TILES, lane) : 1;
         tiles > 0 && tiles <= int_min(lane, MIRROR_TILES); tiles++) {
        *tile = point_step(from, beyond, tiles);
        if (!world_tile_is_occupied(world, *tile) &&
            (is_side_view || tile_is_safe(&world->grid, *tile))) {
            return true;
        }
    }
    return false;
}

// Its strength is the ticks for which it stuns.
static bool use_mirror(Tick tick, Hero *hero) {
    const Direction way = hero_body(hero)->facing;
    Monster *monster = first_in_lane(tick.world, hero_tile(hero), way, MIRROR_TILES);
    Point tile;
    if (monster == NULL || !find_reflection(tick.world, monster, way, &tile)) {
        return false;
    }
    const Point safe_tile = hero->safe_tile;
    hero_place(tick.world, hero, tile);
    hero->safe_tile = safe_tile;
    hero->runner.body.facing = direction_opposite(way);
    tick_report_hero(tick, hero, (Event){.kind = EVENT_REFLECTED});
    if (item_of(hero)->strength > 0) {
        monster_try_stun(tick, monster, item_of(hero)->strength);
    }
    return true;
}

// Its strength is the seconds that it gives the torch.
static bool use_flare(Tick tick, Hero *hero) {
    World *world = tick.world;
    reward_torch(tick, hero_body(hero)->at, item_of(hero)->strength);
    world->floor.flare_ticks = item_of(hero)->strength * TICKS_PER_SECOND;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        const Point gap = point_subtract(hero_tile(hero), body_tile(&monster->body));
        if (point_distance(gap, (Point){0}) <= SENSE_TILES &&
            direction_of(gap) == monster_gaze(monster)) {
            monster_try_stun(tick, monster, FLARE_STUN_TICKS);
        }
    }
    return true;
}

// Its strength is the wave's reach.
static bool use_drum(Tick tick, Hero *hero) {
    reward_wave(tick.world, hero, hero_body(hero)->at, item_of(hero)->strength);
    return true;
}

// By the item's plain form. Each is false if there was no room to use it.
static bool (*const uses[GEAR_KIND_COUNT])(Tick tick, Hero *hero) = {
    [GEAR_BRICK] = use_brick,   [GEAR_BOOMERANG] = use_boomerang,
    [GEAR_BOMB] = use_bomb,     [GEAR_HOURGLASS] = use_hourglass,
    [GEAR_SNARE] = use_snare,   [GEAR_GRAPPLE] = use_grapple,
    [GEAR_MIRROR] = use_mirror, [GEAR_FLARE] = use_flare,
    [GEAR_DRUM] = use_drum,     [GEAR_BARREL] = use_barrel,
};

static void report_item(Tick tick, const Hero *hero, EventKind kind) {
    tick_report_hero(tick, hero,
                     (Event){.kind = kind, .gear = hero->item, .amount = hero->recharge_ticks});
}

void items_use(Tick tick, Hero *hero) {
    const GearKind item = gear_base_of(hero->item);
    if (uses[item] == NULL || hero->recharge_ticks > 0 || !uses[item](tick, hero)) {
        report_item(tick, hero, EVENT_ITEM_FAILED);
        return;
    }
    // The wait starts last, so that no link of chain from this use can end it.
    relics_call(HOOK_ITEM, hook_call(tick, hero));
    hero->recharge_ticks = item_of(hero)->recharge_seconds * TICKS_PER_SECOND;
    report_item(tick, hero, EVENT_ITEM_USED);
}
