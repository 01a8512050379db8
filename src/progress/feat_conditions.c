#include "progress/feat_conditions.h"

#include "underheel/game/sight.h"

enum {
    FILE_GAP_TILES = 3,     // The most between a door and the monsters on either side of it.
    TALL_DOOR_TILES = 3,    // In side view the event may be for any tile of the door.
    FILE_GAP_CHOICES = 4,   // The most exits that the leader has picked and the next has not.
    FEWEST_KILLS_SWEPT = 5, // So that an almost empty floor is no clean sweep.
};

bool is_heel(const FeatMoment *moment) {
    return moment->event->victim.blow == BLOW_HEEL;
}

bool is_heel_in_corridors(const FeatMoment *moment) {
    return is_heel(moment) && moment->floor->view == VIEW_TOP;
}

bool is_stomp(const FeatMoment *moment) {
    return is_heel(moment) && moment->floor->view == VIEW_SIDE;
}

bool is_after_passing_over(const FeatMoment *moment) {
    return is_heel_in_corridors(moment) && moment->event->victim.was_passed_over;
}

bool is_on_stunned(const FeatMoment *moment) {
    return is_heel(moment) && moment->event->victim.was_stunned;
}

bool is_on_sleeping(const FeatMoment *moment) {
    return is_heel(moment) && moment->event->victim.was_asleep;
}

bool is_on_risen(const FeatMoment *moment) {
    return moment->event->victim.had_risen;
}

bool is_on_coin_eater(const FeatMoment *moment) {
    return moment->event->victim.had_coins;
}

bool is_on_champion(const FeatMoment *moment) {
    return is_heel(moment) && moment->event->victim.was_champion;
}

bool is_hazard_in_sight(const FeatMoment *moment) {
    const BlowKind blow = moment->event->victim.blow;
    return (blow == BLOW_HAZARD || blow == BLOW_FALL) &&
           sight_reaches(moment->viewpoint, tile_under(moment->event->at));
}

bool completes_air_stomps(const FeatMoment *moment) {
    return moment->streaks->air_stomps >= FEAT_AIR_STOMPS;
}

bool completes_gear_kills(const FeatMoment *moment) {
    return moment->streaks->gear_kills >= FEAT_GEAR_KILLS;
}

bool leaves_floor_empty(const FeatMoment *moment) {
    const World *world = moment->viewpoint.world;
    for (int i = 0; i < world->monster_count; i++) {
        if (!monster_has(&world->monsters[i], TRAIT_UNKILLABLE)) {
            return false;
        }
    }
    for (int i = 0; i < world->object_count; i++) {
        if (world->objects[i].kind == OBJECT_RISING_CORPSE) {
            return false;
        }
    }
    return world->run.options.mode == MODE_DUNGEON && !moment->floor->is_lair &&
           moment->floor->kills >= FEWEST_KILLS_SWEPT;
}

bool is_on_last_heart(const FeatMoment *moment) {
    return moment->floor->is_on_last_heart;
}

bool is_unhurt_on_floor(const FeatMoment *moment) {
    return moment->floor->hits == 0;
}

bool is_better_form(const FeatMoment *moment) {
    return gear_types[moment->event->gear].upgrades != GEAR_NONE;
}

bool completes_family(const FeatMoment *moment) {
    const Family family = gear_types[moment->event->gear].family;
    const GearList relics = hero_relics(moment->viewpoint.hero);
    int count = 0;
    for (int i = 0; i < relics.count; i++) {
        count += gear_types[relics.all[i]].family == family ? 1 : 0;
    }
    return count >= FEAT_FAMILY_RELICS;
}

static bool is_ordinary_maze(const FloorNote *floor) {
    return floor->view == VIEW_TOP && !floor->is_lair;
}

bool was_quick_in_corridors(const FeatMoment *moment) {
    return is_ordinary_maze(moment->floor) &&
           moment->floor->ticks <= (int64_t)FEAT_QUICK_SECONDS * TICKS_PER_SECOND;
}

bool spared_all_but_carrier(const FeatMoment *moment) {
    return is_ordinary_maze(moment->floor) && moment->floor->kills <= 1;
}

// The short modes relight it by themselves.
bool was_torch_out(const FeatMoment *moment) {
    return moment->floor->is_torch_out && moment->viewpoint.world->run.options.mode == MODE_DUNGEON;
}

// The monsters of a procession draw the same numbers, the leader first.
static bool follows(const Monster *follower, const Monster *leader) {
    Random random = follower->random;
    for (int i = 0; i < FILE_GAP_CHOICES && random.state != leader->random.state; i++) {
        random_next(&random);
    }
    return random.state == leader->random.state && follower->body.facing == leader->body.facing;
}

typedef enum {
    DOOR_ELSEWHERE,
    DOOR_AHEAD,
    DOOR_PASSED, // One that has set out for a doorway gets through it.
} DoorPlace;

static DoorPlace place_of_door(const World *world, const Monster *monster, Point door) {
    const Point way = direction_offset(monster->body.facing, 1);
    const Point gap = point_subtract(monster->body.at, tile_centre(door));
    const int along_units = gap.x * way.x + gap.y * way.y;
    const int across_units = abs(gap.x * way.y - gap.y * way.x);
    const int most_across_units = world->grid.view == VIEW_SIDE ? TALL_DOOR_TILES * TILE_UNITS : 0;
    if (abs(along_units) > FILE_GAP_TILES * TILE_UNITS || across_units > most_across_units) {
        return DOOR_ELSEWHERE;
    }
    return along_units <= -TILE_UNITS ? DOOR_AHEAD : DOOR_PASSED;
}

static bool has_follower_short_of(const World *world, const Monster *leader, Point door) {
    for (int i = 0; i < world->monster_count; i++) {
        if (place_of_door(world, &world->monsters[i], door) == DOOR_AHEAD &&
            follows(&world->monsters[i], leader)) {
            return true;
        }
    }
    return false;
}

bool splits_procession(const FeatMoment *moment) {
    const World *world = moment->viewpoint.world;
    const Point door = tile_under(moment->event->at);
    const bool is_slammed = moment->event->amount > 0;
    for (int i = 0; is_slammed && i < world->monster_count; i++) {
        if (place_of_door(world, &world->monsters[i], door) == DOOR_PASSED &&
            has_follower_short_of(world, &world->monsters[i], door)) {
            return true;
        }
    }
    return false;
}

bool is_cage_gate(const FeatMoment *moment) {
    const Things *things = &moment->viewpoint.world->things;
    for (int i = 0; i < things->count; i++) {
        const Thing *thing = &things->all[i];
        if (thing->kind == THING_CAGE_PLATE && thing->spent &&
            point_equals(thing->target, tile_under(moment->event->at))) {
            return true;
        }
    }
    return false;
}

// A blast reports each tile just before it breaks it.
bool is_blasted(const FeatMoment *moment) {
    const Event *event = moment->event;
    return event > moment->events->all && event[-1].kind == EVENT_BLAST &&
           point_equals(event[-1].at, event->at);
}
