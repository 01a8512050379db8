#include "check/checkpoints.h"

#include "check/trial_guide.h"
#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/base/memory.h"

enum {
    SLOT_COUNT = 4096,
    MOST_PLACES = SLOT_COUNT / 2,
    WORLDS_PER_PLACE = 32,
    MOST_CELLS = 4000000,     // In all the worlds together, which then take about 50 MiB.
    CELLS_PER_WORLD = 150,    // What the rest of one is worth.
    REPLACE_PERCENT = 10,     // So that a checkpoint is tried with other timers and positions too.
    REPLACE_JUMP_PERCENT = 2, // By one that goes less far.
    PLACES_COMPARED = 8,
    TRY_WEIGHT = 4, // So that an untried place comes well before one that has had a try.
    NEARBY_TILES = 2,

    CELLS_PER_UNIT = 16, // Of copying a world.
    UNITS_PER_COPY = 26,
};

typedef struct {
    WorldImage *image;
    int label;
    int tries;
    int jump_range;
} Checkpoint;

typedef struct {
    uint64_t hash;
    int64_t weight;
    int tries;
    int count;
    uint64_t hashes[WORLDS_PER_PLACE];
    Checkpoint all[WORLDS_PER_PLACE];
} Place;

struct Checkpoints {
    Budget *budget;
    TrialGuide guide;
    Place *slots[SLOT_COUNT];
    Place *places[MOST_PLACES];
    int place_count;
    int cells_kept;
};

// The products are independent, so this is several times quicker than hash_add for each.
static inline uint64_t hash_features(const int *features, int count) {
    uint64_t hash = 0;
    uint64_t factor = 1;
#pragma GCC unroll 16
    for (int i = 0; i < count; i++) {
        factor = hash_add(factor, 0);
        hash += (uint64_t)features[i] * factor;
    }
    return hash_add(0, hash);
}

static int jumps_left(const Runner *runner) {
    return (runner->body.on_ground || runner->grace_ticks > 1 ? 2 : 1) - runner->air_jumps_used;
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
    const int features[] = {
        hero_tile(hero).x,         hero_tile(hero).y,      hero->hearts,
        (int)world->floor.key,     spent_things,           world->loose_keys,
        world_key_carriers(world), world_goal_left(world), trial_guide_moment(world),
        jumps_left(&hero->runner)};
    return hash_features(features, COUNT_OF(features));
}

static uint64_t checkpoint_hash(const World *world) {
    const Hero *hero = world->heroes;
    const Runner *runner = &hero->runner;
    const int features[] = {runner->body.at.x / (TILE_UNITS / 2),
                            runner->body.at.y / (TILE_UNITS / 2),
                            (runner->body.fall_speed < 0),
                            runner->body.on_ground,
                            (int)runner->body.facing,
                            (runner->hop_rest_ticks > 0),
                            hero->invulnerable_ticks > 0,
                            world->monster_count,
                            nearby_monster(world)};
    return hash_features(features, COUNT_OF(features));
}

static int cell_count(const World *world) {
    return world->grid.width * world->grid.height;
}

static void pay_for_copy(Checkpoints *checkpoints, const World *world) {
    budget_spend(checkpoints->budget, UNITS_PER_COPY + cell_count(world) / CELLS_PER_UNIT);
}

Checkpoints *checkpoints_create(const Level *level, Budget *budget) {
    Checkpoints *checkpoints = memory_zeroed(1, sizeof *checkpoints);
    checkpoints->budget = budget;
    checkpoints->guide = trial_guide_create(level);
    return checkpoints;
}

void checkpoints_free(Checkpoints *checkpoints) {
    for (int i = 0; i < checkpoints->place_count; i++) {
        for (int each = 0; each < checkpoints->places[i]->count; each++) {
            free(checkpoints->places[i]->all[each].image);
        }
        free(checkpoints->places[i]);
    }
    trial_guide_free(&checkpoints->guide);
    free(checkpoints);
}

// NULL if it is new, and there is no room.
static Place *place_of(Checkpoints *checkpoints, const World *world) {
    const uint64_t hash = place_hash(world);
    uint64_t index = hash % SLOT_COUNT;
    while (checkpoints->slots[index] != NULL && checkpoints->slots[index]->hash != hash) {
        index = (index + 1) % SLOT_COUNT;
    }
    if (checkpoints->slots[index] == NULL && checkpoints->place_count < MOST_PLACES &&
        checkpoints->cells_kept < MOST_CELLS) {
        Place *place = memory_zeroed(1, sizeof *place);
        place->hash = hash;
        place->weight = trial_guide_weight(&checkpoints->guide, world);
        checkpoints->slots[index] = place;
        checkpoints->places[checkpoints->place_count++] = place;
    }
    return checkpoints->slots[index];
}

// Half of the memory is only for new places.
static bool has_room(const Checkpoints *checkpoints, const Place *place) {
    return place->count == 0 ||
           (place->count < WORLDS_PER_PLACE && checkpoints->cells_kept < MOST_CELLS / 2);
}

// A better jump has its tries anew, so that the gain is passed on to the places after it.
static bool gives_way(Place *place, Checkpoint *kept, const World *world, Random *random) {
    if (world->grid.view == VIEW_TOP || hero_body(world->heroes)->on_ground) {
        return random_percent(random, REPLACE_PERCENT);
    }
    if (trial_guide_jump_range(world) <= kept->jump_range) {
        return random_percent(random, REPLACE_JUMP_PERCENT);
    }
    place->tries -= kept->tries;
    kept->tries = 0;
    return true;
}

// NULL if the world is not to be kept.
static Checkpoint *make_room(Checkpoints *checkpoints, Place *place, const World *world,
                             Random *random) {
    const uint64_t hash = checkpoint_hash(world);
    int index = 0;
    while (index < place->count && place->hashes[index] != hash) {
        index++;
    }
    if (index < place->count) {
        return gives_way(place, &place->all[index], world, random) ? &place->all[index] : NULL;
    }
    if (has_room(checkpoints, place)) {
        checkpoints->cells_kept += CELLS_PER_WORLD + cell_count(world);
        place->count++;
    } else if (random_percent(random, REPLACE_PERCENT)) {
        index = random_below(random, place->count);
    } else {
        return NULL;
    }
    place->hashes[index] = hash;
    return &place->all[index];
}

void checkpoints_offer(Checkpoints *checkpoints, const World *world, int label, Random *random) {
    Place *place = place_of(checkpoints, world);
    Checkpoint *checkpoint = place != NULL ? make_room(checkpoints, place, world, random) : NULL;
    if (checkpoint != NULL) {
        pay_for_copy(checkpoints, world);
        checkpoint->image = world_keep_again(checkpoint->image, world);
        checkpoint->label = label;
        checkpoint->jump_range = trial_guide_jump_range(world);
    }
}

static int64_t weighted_tries(const Place *place) {
    return (1 + TRY_WEIGHT * (int64_t)place->tries) * place->weight;
}

int checkpoints_pick(Checkpoints *checkpoints, World *world, Random *random) {
    Place *place = NULL;
    for (int i = 0; i < PLACES_COMPARED; i++) {
        Place *each = checkpoints->places[random_below(random, checkpoints->place_count)];
        place = place == NULL || weighted_tries(each) < weighted_tries(place) ? each : place;
    }
    Checkpoint *one = &place->all[random_below(random, place->count)];
    Checkpoint *other = &place->all[random_below(random, place->count)];
    Checkpoint *chosen = one->tries < other->tries ? one : other;
    place->tries++;
    chosen->tries++;
    world_restore(world, chosen->image);
    pay_for_copy(checkpoints, world);
    return chosen->label;
}
