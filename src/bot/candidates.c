#include "underheel/bot/candidates.h"

#include "bot/plates.h"
#include "bot/shopping.h"
#include "underheel/bot/prey.h"
#include "underheel/bot/teamwork.h"

// An optional goal's worth is how far the bot will go for it.
enum {
    WORTH_TICKS_PER_GAIN = 4,
    LEVER_PENALTY_TICKS = 200,
    CORPSE_PENALTY_TICKS = 240,
    CORPSE_WAIT_TILES = 3,
    PLATE_PATIENCE_TICKS = 20 * TICKS_PER_SECOND,
    PROCESSION_GAP_TILES =
        4,               // Monsters of one kind that are this close are taken for a procession.
    LONG_PROCESSION = 3, // A longer one is worth going no further for.
    POUNCE_TILES = 4,    // From a camp.
};

static void propose_for_lever(Candidates *candidates, const Thing *lever, int penalty_ticks) {
    for (int y = -THING_REACH_TILES; y <= THING_REACH_TILES; y++) {
        for (int x = -THING_REACH_TILES; x <= THING_REACH_TILES; x++) {
            const Goal goal = {.kind = GOAL_ACT, .tile = point_add(lever->tile, (Point){x, y})};
            candidates_add(candidates, goal, penalty_ticks);
        }
    }
}

static void propose_for_things(Candidates *candidates, const Situation *situation) {
    const World *world = situation->world;
    const Appetite *appetite = &situation->appetite;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        const int gain =
            appetite->gear_ticks > 0 ? shopping_gain(situation->belief, world, thing) : 0;
        if (gain > 0) {
            candidates_add(candidates, (Goal){.kind = GOAL_ACT, .tile = thing->tile},
                           -appetite->gear_ticks - WORTH_TICKS_PER_GAIN * gain);
        } else if (thing->kind == THING_PLATE && !thing->spent) {
            candidates_add(candidates, (Goal){.kind = GOAL_VISIT, .tile = thing->tile},
                           LEVER_PENALTY_TICKS);
        } else if (thing->kind == THING_LEVER && !thing->spent) {
            propose_for_lever(candidates, thing, LEVER_PENALTY_TICKS);
            if (appetite->has_spare_time) {
                propose_for_lever(candidates, thing, -appetite->gear_ticks);
            }
        }
    }
}

// Returns the monster that is to press the plate, or NULL.
static const Monster *propose_for_plate(Candidates *candidates, const Situation *situation) {
    const Thing *plate = plates_find(situation->world);
    if (plate == NULL || !situation->belief->habits.works_plates ||
        !situation->appetite.has_spare_time ||
        situation->recall->plate_ticks > PLATE_PATIENCE_TICKS) {
        return NULL;
    }
    const int penalty_ticks = -situation->appetite.gear_ticks;
    const Monster *walker =
        plates_propose(candidates, situation->world, situation->crowd, plate, penalty_ticks);
    if (walker == NULL && !situation->recall->has_seen_plate) {
        candidates_add(candidates, (Goal){.kind = GOAL_VISIT, .tile = plate->tile}, penalty_ticks);
    }
    return walker;
}

static bool is_prey(const Situation *situation, const Monster *monster) {
    const World *world = situation->world;
    const bool takes_hard_prey =
        situation->belief->habits.takes_hard_prey || situation->appetite.needs_light;
    const Sides easy = world->grid.view == VIEW_TOP ? SIDE_BACK : SIDE_TOP;
    const Sides weak = prey_lasting_weak_sides(world, monster);
    // There is no telling which way one that is stirring will set out.
    if (monster->mood == MOOD_STIRRING ||
        (world->grid.view == VIEW_SIDE && monster_has(monster, TRAIT_FLIES))) {
        return false;
    }
    return takes_hard_prey
               ? weak != 0
               : (weak & easy) != 0 && !monster_has(monster, TRAIT_EXPLODES | TRAIT_STINGS);
}

static int count_procession(const Crowd *crowd, const Monster *monster) {
    int count = monster->hits - 1;
    for (int i = 0; i < crowd->monster_count; i++) {
        const Monster *other = &crowd->monsters[i];
        count += other->roaming_speed == monster->roaming_speed &&
                 point_walking_distance(body_tile(&other->body), body_tile(&monster->body)) <=
                     PROCESSION_GAP_TILES;
    }
    return count;
}

static void propose_for_prey(Candidates *candidates, const Situation *situation,
                             const Monster *monster) {
    const World *world = situation->world;
    if (habits_rush(&situation->belief->habits) && world->floor.id.mode == MODE_HUNT) {
        prey_propose_head_on(candidates, monster, 0);
        return;
    }
    const int worth_ticks =
        situation->appetite.prey_ticks *
        (1 + int_min(count_procession(situation->crowd, monster), LONG_PROCESSION)) / 2;
    const int tiles = point_distance(body_tile(&monster->body), hero_tile(own_hero(world)));
    if ((tiles - 1) * BEAT_TICKS >= worth_ticks || worth_ticks == 0) {
        return;
    }
    if (situation->belief->habits.fighting == FIGHTING_THROWS) {
        prey_propose_throw(candidates, world, monster, -worth_ticks);
    } else if (is_prey(situation, monster)) {
        prey_propose(candidates, world, monster, -worth_ticks);
    }
}

static void propose_for_carrier(Candidates *candidates, const Situation *situation,
                                const Monster *carrier) {
    const World *world = situation->world;
    if (habits_rush(&situation->belief->habits) && world->grid.view == VIEW_TOP) {
        prey_propose_head_on(candidates, carrier, 0);
    } else if (!situation_is_camping(situation)) {
        prey_propose_for_carrier(candidates, world, carrier);
    }
}

static void propose_for_key(Candidates *candidates, const Situation *situation) {
    const World *world = situation->world;
    const Crowd *crowd = situation->crowd;
    if (world->floor.key == KEY_LYING) {
        candidates_add(candidates, (Goal){.kind = GOAL_VISIT, .tile = world->floor.key_tile}, 0);
    }
    const Monster *nearest = situation_carrier(situation);
    if (nearest == NULL) {
        return;
    }
    propose_for_carrier(candidates, situation, nearest);
    for (int i = 0; i < crowd->monster_count; i++) {
        if (crowd->monsters[i].carries_key && crowd->monsters[i].id != nearest->id) {
            propose_for_carrier(candidates, situation, &crowd->monsters[i]);
        }
    }
}

// It does not rise under a hero.
static void propose_for_corpse(Candidates *candidates, const Object *corpse) {
    for (int tiles = 1; tiles <= CORPSE_WAIT_TILES; tiles++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Goal wait = {.kind = GOAL_WAIT,
                               .tile = point_step(body_tile(&corpse->body), way, tiles)};
            candidates_add(candidates, wait, CORPSE_PENALTY_TICKS / tiles);
        }
    }
}

static void propose_for_every_monster(Candidates *candidates, const Situation *situation) {
    const Crowd *crowd = situation->crowd;
    for (int i = 0; i < crowd->monster_count; i++) {
        if (!monster_has(&crowd->monsters[i], TRAIT_UNKILLABLE)) {
            propose_for_carrier(candidates, situation, &crowd->monsters[i]);
        }
    }
    for (int i = 0; i < crowd->object_count; i++) {
        if (crowd->objects[i].kind == OBJECT_RISING_CORPSE) {
            propose_for_corpse(candidates, &crowd->objects[i]);
        }
    }
}

const Monster *situation_carrier(const Situation *situation) {
    const Monster *carrier = &situation->recall->carrier;
    return situation->world->floor.key == KEY_CARRIED && monster_is_alive(carrier) ? carrier : NULL;
}

bool situation_is_camping(const Situation *situation) {
    const World *world = situation->world;
    const Monster *carrier = situation_carrier(situation);
    const bool camps = situation->belief->habits.fighting == FIGHTING_CAMPS;
    if (world->floor.id.mode == MODE_HUNT) {
        return camps;
    }
    return camps && world->grid.view == VIEW_TOP && carrier != NULL &&
           !monster_has(carrier, TRAIT_BOSS) && world->floor.info.torch_seconds > 0 &&
           !torch_is_low(world) &&
           point_walking_distance(body_tile(&carrier->body), hero_tile(own_hero(world))) >
               POUNCE_TILES;
}

void candidates_gather(Candidates *candidates, const Situation *situation) {
    const Crowd *crowd = situation->crowd;
    candidates->count = 0;
    propose_for_key(candidates, situation);
    propose_for_things(candidates, situation);
    if (situation->belief->pending_goal == LEVEL_GOAL_MONSTERS) {
        propose_for_every_monster(candidates, situation);
    }
    if (situation->belief->company.has_friend) {
        teamwork_propose(candidates, situation);
    }
    const Monster *spared = propose_for_plate(candidates, situation);
    for (int i = 0; i < crowd->monster_count; i++) {
        if (!crowd->monsters[i].carries_key && &crowd->monsters[i] != spared) {
            propose_for_prey(candidates, situation, &crowd->monsters[i]);
        }
    }
}
