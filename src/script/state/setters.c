#include "script/state/setters.h"

#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/game/sight.h"
#include "underheel/game/state/fields.h"

bool set_stored(const StateChange *change) {
    const Field storage = {.type = change->field->type == STATE_FLAG ? FIELD_BOOL : FIELD_LONG,
                           .offset = state_offset(change->field, change->index),
                           .size = change->field->size};
    field_put(&storage, change->world, change->value);
    return true;
}

static Hero *hero_of(const StateChange *change) {
    return &change->world->heroes[change->index];
}

// The exits taken so far, and after them those that the run was started with.
static int path_onwards(const World *world) {
    const int taken = (1 << (int_min(world->floor.id.depth, FLOOR_COUNT) - 1)) - 1;
    return (world->floor.id.path & taken) | (world->run.options.path & ~taken);
}

static bool set_level(const StateChange *change) {
    const int count = change->pack != NULL ? pack_count(change->pack) : 0;
    if (change->value > int_min(count, change->world->run.level_count)) {
        return problem_set(change->problem, 0, 0, "the pack has no level %d", (int)change->value);
    }
    run_enter_level(change->world, change->pack, (int)change->value, &(Events){0});
    return true;
}

bool set_floor(const StateChange *change) {
    if (world_is_in_pack(change->world)) {
        return set_level(change);
    }
    const Mode mode = change->world->run.options.mode;
    if (!floor_exists((FloorId){.depth = (int)change->value, .mode = mode})) {
        return problem_set(change->problem, 0, 0, "a %s has no floor %d", mode_types[mode].name,
                           (int)change->value);
    }
    setup_enter_floor(change->world,
                      (FloorId){.depth = (int)change->value, .path = path_onwards(change->world)});
    return true;
}

bool set_stage(const StateChange *change) {
    if (change->world->floor.id.depth != FLOOR_COUNT ||
        change->world->floor.id.mode != MODE_DUNGEON) {
        return problem_set(change->problem, 0, 0,
                           "only the last floor has stages; first 'set floor %d'", FLOOR_COUNT);
    }
    setup_enter_floor(change->world, (FloorId){.depth = FLOOR_COUNT,
                                               .stage = (int)change->value,
                                               .path = change->world->floor.id.path});
    return true;
}

bool set_torch(const StateChange *change) {
    if (change->world->floor.info.torch_seconds == 0) {
        return problem_set(change->problem, 0, 0,
                           "this level has no torch; put 'torch: SECONDS' in its header");
    }
    return set_stored(change);
}

bool set_chain(const StateChange *change) {
    for (int i = 0; i < change->world->hero_count; i++) {
        Hero *hero = &change->world->heroes[i];
        hero->chain = (int)change->value;
        hero->chain_ticks = hero->chain > 0 ? world_chain_ticks(change->world, hero) : 0;
    }
    return true;
}

bool set_key(const StateChange *change) {
    if (change->value != KEY_HELD) {
        return problem_set(change->problem, 0, 0, "the key can only be set to 'held'");
    }
    setup_hold_key(change->world);
    return true;
}

static bool check_unneeded(const World *world, Point tile, Problem *problem) {
    if (world_tile_is_occupied(world, tile)) {
        return problem_set(problem, 0, 0,
                           "someone is in that tile or stepping into it; move them first");
    }
    return !point_equals(tile, world->floor.info.start_tile) ||
           problem_set(problem, 0, 0, "a fall may return the hero to the start; choose another");
}

bool set_tile(const StateChange *change) {
    World *world = change->world;
    const TileKind kind = (TileKind)change->value;
    if (tile_types[kind].glyph == 0) {
        return problem_set(change->problem, 0, 0,
                           "'%s' cannot be laid; choose a tile that a level's grid can hold",
                           tile_types[kind].name);
    }
    if (kind == TILE_EXIT || grid_tile(&world->grid, change->tile) == TILE_EXIT) {
        return problem_set(change->problem, 0, 0, "exits cannot change; write another level");
    }
    if ((tile_types[kind].flags[world->grid.view] & NOT_FLOOR) != 0 &&
        !check_unneeded(world, change->tile, change->problem)) {
        return false;
    }
    grid_put_tile(&world->grid, change->tile, kind);
    sight_note_opening(world, change->tile);
    return true;
}

bool set_loot(const StateChange *change) {
    setup_put_loot(change->world, change->tile, (LootKind)change->value);
    return true;
}

bool set_hero_tile(const StateChange *change) {
    return setup_move_hero(change->world, hero_of(change), change->tile, change->problem);
}

bool set_hero_x(const StateChange *change) {
    const Point tile = {(int)change->value, hero_tile(hero_of(change)).y};
    return setup_move_hero(change->world, hero_of(change), tile, change->problem);
}

bool set_hero_y(const StateChange *change) {
    const Point tile = {hero_tile(hero_of(change)).x, (int)change->value};
    return setup_move_hero(change->world, hero_of(change), tile, change->problem);
}

static void fill_purse(World *world, const Hero *hero, int64_t coins) {
    world_add_coins(world, hero, (int)coins - world_coins(world, hero));
}

bool set_coins(const StateChange *change) {
    for (int i = 0; i < change->world->hero_count; i++) {
        fill_purse(change->world, &change->world->heroes[i], change->value);
    }
    return true;
}

bool set_hero_coins(const StateChange *change) {
    fill_purse(change->world, hero_of(change), change->value);
    return true;
}

// The rules take it from there, on the next tick.
bool set_fallen(const StateChange *change) {
    Hero *hero = hero_of(change);
    hero->hearts = change->value != 0 ? 0 : int_max(hero->hearts, 1);
    return true;
}

bool set_hearts(const StateChange *change) {
    Hero *hero = hero_of(change);
    hero->max_hearts = int_max(hero->max_hearts, (int)change->value);
    return set_stored(change);
}

bool set_max_hearts(const StateChange *change) {
    Hero *hero = hero_of(change);
    hero->hearts = int_min(hero->hearts, (int)change->value);
    return set_stored(change);
}

bool set_facing(const StateChange *change) {
    if (change->world->grid.view == VIEW_SIDE &&
        !direction_is_horizontal((Direction)change->value)) {
        return problem_set(change->problem, 0, 0, "in side view, choose left or right");
    }
    return set_stored(change);
}

static Monster *monster_of(const StateChange *change) {
    return &change->world->monsters[change->index];
}

static bool move_monster(const StateChange *change, Point tile) {
    return setup_move_monster(change->world, monster_of(change), tile, change->problem);
}

bool set_monster_tile(const StateChange *change) {
    return move_monster(change, change->tile);
}

bool set_monster_x(const StateChange *change) {
    const Point tile = body_foot_tile(&monster_of(change)->body);
    return move_monster(change, (Point){(int)change->value, tile.y});
}

bool set_monster_y(const StateChange *change) {
    const Point tile = body_foot_tile(&monster_of(change)->body);
    return move_monster(change, (Point){tile.x, (int)change->value});
}

bool set_monster_hits(const StateChange *change) {
    Monster *monster = monster_of(change);
    if (change->value > monster_most_hits(monster)) {
        return problem_set(change->problem, 0, 0, "the %s's hits go up to %d",
                           monster_type(monster)->name, monster_most_hits(monster));
    }
    monster->hits = (int)change->value;
    monster_derive(monster);
    return true;
}

bool set_monster_mood(const StateChange *change) {
    const Mood mood = (Mood)change->value;
    monster_set_mood(monster_of(change), mood, mood_types[mood].ticks == 0 ? 0 : ANNOUNCE_TICKS);
    return true;
}
