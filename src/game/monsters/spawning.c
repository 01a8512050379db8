#include "game/monsters/spawning.h"

#include "underheel/dungeon/placement.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/top_down.h"

enum {
    NEAR_TILES = 2,
    HUNTER_TILES = 12,
};

// So that a monster at rest shows the way that it will go.
static void face_first_exit(Monster *monster, const Grid *grid) {
    Random preview = monster->random;
    top_down_choose_exit(grid, body_tile(&monster->body), false, &preview, &monster->body.facing);
}

Monster *spawning_add(World *world, Spawn spawn) {
    if (world->monster_count == MONSTERS_MAX) {
        return NULL;
    }
    const int id = world->floor.next_monster_id++;
    const int64_t still_ticks = ENTRY_STILL_TICKS - world->floor.tick;
    Monster *monster = &world->monsters[world->monster_count++];
    *monster = (Monster){
        .id = id,
        .kind = spawn.kind,
        .layer = spawn.layer,
        .body = monster_body(&world->grid, spawn.kind, spawn.tile),
        .random = random_stream(world->run.options.seed, STREAM_MONSTER, world->floor.id.depth, id),
        .awake = world->grid.view == VIEW_TOP,
        .carries_key = spawn.carries_key,
        .still_ticks = still_ticks > 0 ? (int)still_ticks : 0,
        .hits = monster_types[spawn.kind].hits,
    };
    monster->attack_ticks = monster_has(monster, TRAITS_WITH_MOODS) ? ATTACK_REST_TICKS : 0;
    if (world->grid.view == VIEW_TOP) {
        face_first_exit(monster, &world->grid);
    }
    return monster;
}

Monster *spawning_summon(Tick tick, MonsterKind kind, Point tile) {
    Monster *monster = spawning_add(tick.world, (Spawn){.kind = kind, .tile = tile});
    if (monster != NULL) {
        monster_set_mood(monster, MOOD_STIRRING, ANNOUNCE_TICKS);
        tick_report_monster(tick, EVENT_ARRIVED, monster);
    }
    return monster;
}

static bool has_no_hero(const void *world, Point tile) {
    return world_tiles_to_hero(world, tile) > 0;
}

static Monster *summon_within(Tick tick, MonsterKind kind, Placement placement, Point centre_tile,
                              int tiles) {
    World *world = tick.world;
    Point tile;
    placement.hero_tile = hero_tile(world_nearest_hero(world, centre_tile));
    placement.accepts = has_no_hero;
    placement.context = world;
    placement.first_tile = point_subtract(centre_tile, (Point){tiles, tiles});
    placement.last_tile = point_add(centre_tile, (Point){tiles, tiles});
    return placement_pick(&placement, &world->grid, &world->floor.arrivals, &tile)
               ? spawning_summon(tick, kind, tile)
               : NULL;
}

Monster *spawning_summon_near(Tick tick, MonsterKind kind, Point tile) {
    Monster *monster = NULL;
    for (int tiles = 0; tiles <= NEAR_TILES && monster == NULL; tiles++) {
        monster = summon_within(tick, kind, (Placement){.in_air = true}, tile, tiles);
    }
    return monster;
}

void spawning_summon_hunter(Tick tick, MonsterKind kind, Point prey_tile) {
    // A cramped level may have nowhere at a fair distance.
    Monster *monster = NULL;
    for (int clear = CLEAR_START_TILES; clear >= 0 && monster == NULL; clear--) {
        monster =
            summon_within(tick, kind, (Placement){.clear_tiles = clear}, prey_tile, HUNTER_TILES);
    }
}

void spawning_leave_offspring(Tick tick, const Monster *parent) {
    const MonsterKind kind = monster_type(parent)->offspring;
    const Point tile = body_foot_tile(&parent->body);
    spawning_summon_near(tick, kind, tile);
    Monster *second = spawning_summon_near(tick, kind, tile);
    if (second != NULL && tick.world->grid.view == VIEW_SIDE) {
        second->body.facing = DIRECTION_RIGHT;
    }
}

bool spawning_fits(const World *world, MonsterKind kind, Point tile) {
    const Body body = monster_body(&world->grid, kind, tile);
    return grid_contains(&world->grid, tile) && !box_touches(&world->grid, &body, OBSTACLES) &&
           !tile_is_pit(&world->grid, tile);
}

void spawning_remove_dead(World *world) {
    int kept = 0;
    for (int i = 0; i < world->monster_count; i++) {
        if (!monster_is_alive(&world->monsters[i])) {
            continue;
        }
        if (kept != i) {
            world->monsters[kept] = world->monsters[i];
        }
        kept++;
    }
    world->monster_count = kept;
    world->has_slain = false;
}
