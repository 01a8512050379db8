#include "game/monsters/spawning.h"

#include "game/surroundings/riders.h"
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

static Mood first_mood(Traits traits) {
    if ((traits & TRAIT_SLEEPS) != 0) {
        return MOOD_ASLEEP;
    }
    return (traits & TRAIT_DISGUISED) != 0 ? MOOD_DISGUISED : MOOD_ROAMING;
}

// A procession agrees. Some look ahead as ever, so that each has to be read.
static bool looks_back(const World *world, Spawn spawn, int id) {
    enum { LOOKS_AHEAD_ONE_IN = 3 };
    return world_event(world)->reverses_gazes && !spawn_has(&spawn, TRAIT_BOSS | TRAIT_HAUNTS) &&
           (spawn.procession > 0 ? spawn.procession : id) % LOOKS_AHEAD_ONE_IN != 0;
}

static int extra_hits(const World *world, Spawn spawn) {
    const PartyScale *scale = world_party_scale(world);
    if ((monster_types[spawn.kind].traits & TRAIT_BOSS) != 0) {
        return world_handicap(world, HANDICAP_TOUGH_BOSSES) + scale->boss_extra_hits;
    }
    return spawn.carries_key ? scale->carrier_extra_hits : 0;
}

Monster *spawning_add(World *world, Spawn spawn) {
    if (world->monster_count == MONSTERS_MAX) {
        return NULL;
    }
    const int id = world->floor.next_monster_id++;
    const int64_t still_ticks = ENTRY_STILL_TICKS - world->floor.tick;
    const Traits traits = monster_types[spawn.kind].traits;
    const bool is_hurried =
        world_event(world)->makes_swift && (traits & (TRAIT_BOSS | TRAIT_HAUNTS)) == 0;
    Monster *monster = &world->monsters[world->monster_count++];
    *monster = (Monster){
        .id = id,
        .kind = spawn.kind,
        .layer = spawn.layer,
        .body = monster_body(&world->grid, spawn.kind, spawn.tile),
        .random = random_stream(
            world->run.options.seed, spawn.procession > 0 ? STREAM_PROCESSION : STREAM_MONSTER,
            world->floor.id.depth, spawn.procession > 0 ? spawn.procession : id),
        .awake = world->grid.view == VIEW_TOP,
        .carries_key = spawn.carries_key,
        .still_ticks = still_ticks > 0 ? (int)still_ticks : 0,
        .mood = first_mood(traits),
        .twists = spawn.twists | (is_hurried ? 1U << TWIST_SWIFT : 0),
    };
    monster->awake |= (traits & TRAIT_HAUNTS) != 0;
    monster->extra_hits =
        int_min(extra_hits(world, spawn), TRAIN_MAX_LENGTH - monster_most_hits(monster));
    monster->swivels = looks_back(world, spawn, id) ? DIRECTION_COUNT / 2 : 0;
    monster->hits = monster_most_hits(monster);
    monster_derive(monster);
    riders_add_monster(world, monster);
    monster->attack_ticks = monster_has(monster, TRAITS_WITH_MOODS) ? ATTACK_REST_TICKS : 0;
    if (spawn.has_facing) {
        monster->body.facing = spawn.facing;
        monster->has_moved = world->grid.view == VIEW_TOP;
    } else if (world->grid.view == VIEW_TOP) {
        face_first_exit(monster, &world->grid);
    }
    return monster;
}

Monster *spawning_summon(Tick tick, Spawn spawn) {
    Monster *monster = spawning_add(tick.world, spawn);
    if (monster != NULL) {
        monster_enter_mood(monster, MOOD_STIRRING);
        tick_report_monster(tick, EVENT_ARRIVED, monster);
    }
    return monster;
}

typedef struct {
    const World *world;
    int tiles;
} Clearance;

static bool is_clear_of_heroes(const void *context, Point tile) {
    const Clearance *clearance = context;
    return world_tiles_to_hero(clearance->world, tile) > clearance->tiles;
}

static Monster *summon_within(Tick tick, Spawn spawn, Placement placement, int tiles) {
    World *world = tick.world;
    const Point centre_tile = spawn.tile;
    placement.hero_tile = hero_tile(world_nearest_hero(world, centre_tile));
    placement.accepts = is_clear_of_heroes;
    placement.context = &(Clearance){.world = world, .tiles = placement.clear_tiles};
    placement.first_tile = point_subtract(centre_tile, (Point){tiles, tiles});
    placement.last_tile = point_add(centre_tile, (Point){tiles, tiles});
    return placement_pick(&placement, &world->grid, &world->floor.arrivals, &spawn.tile)
               ? spawning_summon(tick, spawn)
               : NULL;
}

Monster *spawning_summon_near(Tick tick, Spawn spawn) {
    Monster *monster = NULL;
    for (int tiles = 0; tiles <= NEAR_TILES && monster == NULL; tiles++) {
        monster = summon_within(tick, spawn, (Placement){.in_air = true}, tiles);
    }
    return monster;
}

void spawning_summon_hunter(Tick tick, MonsterKind kind, Point prey_tile) {
    // A cramped level may have nowhere at a fair distance.
    Monster *monster = NULL;
    for (int clear = CLEAR_START_TILES; clear >= 0 && monster == NULL; clear--) {
        monster = summon_within(tick, (Spawn){.kind = kind, .tile = prey_tile},
                                (Placement){.clear_tiles = clear}, HUNTER_TILES);
    }
}

void spawning_leave_offspring(Tick tick, const Monster *parent, int count) {
    const BossPhase *phase = monster_phase(parent);
    const Spawn spawn = {.kind = monster_type(parent)->offspring,
                         .tile = body_foot_tile(&parent->body),
                         .twists = phase != NULL ? phase->summoned_twists : 0};
    for (int i = 0; i < count; i++) {
        Monster *young = spawning_summon_near(tick, spawn);
        if (young != NULL && i % 2 == 1 && tick.world->grid.view == VIEW_SIDE) {
            young->body.facing = DIRECTION_RIGHT;
        }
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
