#include "check/situations.h"

#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/base/memory.h"

enum {
    SLOT_COUNT = 4096,
    MOST_PLACES = SLOT_COUNT / 2,
    WORLDS_PER_PLACE = 32,
    MOST_CELLS = 4000000,  // In all the worlds together, which then take about 50 MiB.
    CELLS_PER_WORLD = 150, // What the rest of one is worth.
    REPLACE_PERCENT = 10,  // So that a situation is tried with other timers and positions too.
    PLACES_COMPARED = 2,
    LONGEST_FALL_TICKS = 2 * ENTRY_STILL_TICKS,
    TICKS_PER_MOMENT = 4,
    NEARBY_TILES = 2,

    CELLS_PER_UNIT = 32, // Of copying a world.
    UNITS_PER_COPY = 10,
};

typedef struct {
    WorldImage *image;
    uint64_t hash;
    int label;
    int tries;
} Situation;

typedef struct {
    uint64_t hash;
    int tries;
    int count; // 0 in an empty slot.
    Situation all[WORLDS_PER_PLACE];
} Place;

struct Situations {
    Budget *budget;
    Place slots[SLOT_COUNT];
    Place *places[MOST_PLACES];
    int place_count;
    int cells_kept;
};

static uint64_t hash_features(const int *features, int count) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        hash = hash_add(hash, (uint64_t)features[i]);
    }
    return hash_finish(hash);
}

// A monster that starts in the air can be stomped only on its way down, so until then time counts.
static int time_of_fall(const World *world) {
    for (int i = 0; i < world->monster_count && world->floor.tick < LONGEST_FALL_TICKS; i++) {
        const Monster *monster = &world->monsters[i];
        if (!monster->body.on_ground && !monster_has(monster, TRAIT_FLIES)) {
            return 1 + (int)world->floor.tick / TICKS_PER_MOMENT;
        }
    }
    return 0;
}

// A number for where the first that is near the hero is, or 0.
static int nearby_monster(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        const Point tile = body_tile(&world->monsters[i].body);
        if (point_distance(tile, hero_tile(world->heroes)) <= NEARBY_TILES) {
            return 1 + grid_index(&world->grid, tile);
        }
    }
    return 0;
}

// The hero's tile and hearts, and how far the level has got.
static uint64_t place_hash(const World *world) {
    const Hero *hero = world->heroes;
    int spent_things = 0;
    for (int i = 0; i < world->things.count; i++) {
        spent_things += world->things.all[i].spent ? 1 : 0;
    }
    const int features[] = {hero_tile(hero).x,          hero_tile(hero).y,      hero->hearts,
                            (int)world->floor.key,      spent_things,           world->loose_keys,
                            world_key_carriers(world),  world_goal_left(world), time_of_fall(world),
                            hero->runner.air_jumps_used};
    return hash_features(features, COUNT_OF(features));
}

static uint64_t situation_hash(const World *world) {
    const Hero *hero = world->heroes;
    const Runner *runner = &hero->runner;
    const int features[] = {
        runner->body.at.x / (TILE_UNITS / 2),
        runner->body.at.y / (TILE_UNITS / 2),
        runner->body.fall_speed<0, runner->body.on_ground, runner->hop_rest_ticks> 0,
        hero->invulnerable_ticks > 0,
        world->monster_count,
        nearby_monster(world)};
    return hash_features(features, COUNT_OF(features));
}

static int cell_count(const World *world) {
    return world->grid.width * world->grid.height;
}

static void pay_for_copy(Situations *situations, const World *world) {
    budget_spend(situations->budget, UNITS_PER_COPY + cell_count(world) / CELLS_PER_UNIT);
}

Situations *situations_create(Budget *budget) {
    Situations *situations = memory_zeroed(1, sizeof *situations);
    situations->budget = budget;
    return situations;
}

void situations_free(Situations *situations) {
    for (int i = 0; i < situations->place_count; i++) {
        for (int each = 0; each < situations->places[i]->count; each++) {
            free(situations->places[i]->all[each].image);
        }
    }
    free(situations);
}

static Place *find_slot(Situations *situations, uint64_t hash) {
    uint64_t index = hash % SLOT_COUNT;
    while (situations->slots[index].count > 0 && situations->slots[index].hash != hash) {
        index = (index + 1) % SLOT_COUNT;
    }
    return &situations->slots[index];
}

// Half of the memory is only for new places.
static bool has_room(const Situations *situations, const Place *place) {
    return place->count == 0
               ? situations->place_count < MOST_PLACES && situations->cells_kept < MOST_CELLS
               : place->count < WORLDS_PER_PLACE && situations->cells_kept < MOST_CELLS / 2;
}

// NULL if the world is not to be kept.
static Situation *make_room(Situations *situations, const World *world, Random *random) {
    const uint64_t hash = situation_hash(world);
    const uint64_t hash_of_place = place_hash(world);
    Place *place = find_slot(situations, hash_of_place);
    for (Situation *each = place->all; each < place->all + place->count; each++) {
        if (each->hash == hash) {
            return random_percent(random, REPLACE_PERCENT) ? each : NULL;
        }
    }
    if (!has_room(situations, place)) {
        return place->count > 0 && random_percent(random, REPLACE_PERCENT)
                   ? &place->all[random_below(random, place->count)]
                   : NULL;
    }
    if (place->count == 0) {
        place->hash = hash_of_place;
        situations->places[situations->place_count++] = place;
    }
    situations->cells_kept += CELLS_PER_WORLD + cell_count(world);
    return &place->all[place->count++];
}

void situations_offer(Situations *situations, const World *world, int label, Random *random) {
    Situation *situation = make_room(situations, world, random);
    if (situation != NULL) {
        pay_for_copy(situations, world);
        free(situation->image);
        situation->image = world_keep(world);
        situation->hash = situation_hash(world);
        situation->label = label;
    }
}

int situations_pick(Situations *situations, World *world, Random *random) {
    Place *place = NULL;
    for (int i = 0; i < PLACES_COMPARED; i++) {
        Place *each = situations->places[random_below(random, situations->place_count)];
        place = place == NULL || each->tries < place->tries ? each : place;
    }
    Situation *one = &place->all[random_below(random, place->count)];
    Situation *other = &place->all[random_below(random, place->count)];
    Situation *chosen = one->tries < other->tries ? one : other;
    place->tries++;
    chosen->tries++;
    world_restore(world, chosen->image);
    pay_for_copy(situations, world);
    return chosen->label;
}
