#include "underheel/bot/teamwork.h"

#include <limits.h>

#include "underheel/game/coop/coop.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/physics/collision.h"

enum {
    // Heroes who set out on one tick would take every step together.
    STAGGER_TICKS = 6,
    CALL_WORTH_TICKS = 500,
    VAULT_WORTH_TICKS = 400,
    VAULT_PATIENCE_TICKS = 20 * TICKS_PER_SECOND,
    VAULT_FRIEND_TILES = 12, // It does not wait on a plate for a friend who is further off.
    FOLLOW_TILES = 2,
    // It would sooner wait beside its player than on them.
    FOLLOW_PENALTY_TICKS = 40,
};

static const Hero *nearest_companion(Viewpoint viewpoint, bool (*suits)(const Hero *hero)) {
    const Hero *nearest = NULL;
    int least_tiles = INT_MAX;
    for (int i = 0; i < viewpoint.world->hero_count; i++) {
        const Hero *other = &viewpoint.world->heroes[i];
        const int tiles = point_distance(hero_tile(other), hero_tile(viewpoint.hero));
        if (other != viewpoint.hero && suits(other) && tiles < least_tiles) {
            nearest = other;
            least_tiles = tiles;
        }
    }
    return nearest;
}

static bool is_pointing(const Hero *hero) {
    return hero->point_ticks > 0;
}

Company teamwork_study(Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    Company company = {.is_leaving = world->floor.leaving_ticks > 0,
                       .follows = world->run.options.with_bot && viewpoint.hero != world->heroes &&
                                  hero_is_in_play(world->heroes)};
    const Hero *nearest =
        company.follows ? world->heroes : nearest_companion(viewpoint, hero_is_in_play);
    const Hero *caller = nearest_companion(viewpoint, is_pointing);
    if (nearest != NULL) {
        company.has_friend = true;
        company.friend_tile = hero_tile(nearest);
        company.friend_safe_tile = nearest->safe_tile;
        company.friend_is_earlier = nearest < viewpoint.hero;
    }
    if (caller != NULL) {
        company.is_called = true;
        company.call_tile = caller->point_tile;
    }
    return company;
}

// The one that the friend is not on. While both are free, the earlier hero takes the first.
static const Thing *own_twin_plate(const World *world, const Company *company) {
    const Thing *plates[2] = {NULL, NULL};
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (thing->kind == THING_TWIN_PLATE && !thing->spent) {
            plates[plates[0] == NULL ? 0 : 1] = thing;
        }
    }
    if (plates[1] == NULL) {
        return NULL;
    }
    const bool friend_has_second = point_equals(company->friend_tile, plates[1]->tile);
    return plates[company->friend_is_earlier && !friend_has_second ? 1 : 0];
}

static void propose_for_vault(Candidates *candidates, const Situation *situation) {
    const Company *company = &situation->belief->company;
    const Thing *plate = own_twin_plate(situation->world, company);
    const bool is_patient =
        company->follows ||
        (situation->belief->habits.works_plates && situation->appetite.has_spare_time &&
         situation->recall->plate_ticks <= VAULT_PATIENCE_TICKS);
    if (plate != NULL && is_patient &&
        point_distance(plate->tile, company->friend_tile) <= VAULT_FRIEND_TILES) {
        candidates_add(candidates, (Goal){.kind = GOAL_WAIT, .tile = plate->tile},
                       -VAULT_WORTH_TICKS);
    }
}

void teamwork_propose(Candidates *candidates, const Situation *situation) {
    const Company *company = &situation->belief->company;
    propose_for_vault(candidates, situation);
    if (company->is_called) {
        candidates_add(candidates, (Goal){.kind = GOAL_WAIT, .tile = company->call_tile},
                       -CALL_WORTH_TICKS);
    }
    if (company->follows && !exit_is_locked(situation->world)) {
        const Point tile = company->friend_safe_tile;
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Point beside = point_step(tile, way, FOLLOW_TILES);
            if (tile_is_safe(&situation->world->grid, beside)) {
                candidates_add(candidates, (Goal){.kind = GOAL_WAIT, .tile = beside}, 0);
            }
        }
        candidates_add(candidates, (Goal){.kind = GOAL_WAIT, .tile = tile}, FOLLOW_PENALTY_TICKS);
    }
}

// The nearest that shows from here or is on the map of a maze. With none, the tile is left as it
// is.
static void find_heart(Viewpoint viewpoint, Point *heart_tile) {
    const World *world = viewpoint.world;
    int least_tiles = world->grid.view == VIEW_TOP ? INT_MAX : 2 * SENSE_TILES;
    for (Point tile = {0, 0}; tile.y < world->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < world->grid.width; tile.x++) {
            if (grid_cell(&world->grid, tile).loot == LOOT_HEART && sight_knows(world, tile) &&
                point_distance(tile, hero_tile(viewpoint.hero)) < least_tiles) {
                least_tiles = point_distance(tile, hero_tile(viewpoint.hero));
                *heart_tile = tile;
            }
        }
    }
}

static Command drift_towards(const Hero *spirit, Point tile) {
    const Point gap = point_subtract(tile, hero_tile(spirit));
    return (gap.x < 0 ? BUTTON_LEFT : 0U) | (gap.x > 0 ? BUTTON_RIGHT : 0U) |
           (gap.y < 0 ? BUTTON_UP : 0U) | (gap.y > 0 ? BUTTON_DOWN : 0U);
}

// It makes for a heart, or else for a friend, and chills whatever it passes.
static Command spirit_command(Viewpoint viewpoint) {
    const Hero *giver = nearest_companion(viewpoint, hero_can_spare_heart);
    const Hero *nearest = giver != NULL ? giver : nearest_companion(viewpoint, hero_is_in_play);
    Point tile = hero_tile(nearest != NULL ? nearest : viewpoint.hero);
    find_heart(viewpoint, &tile);
    const bool chills = coop_monster_in_reach(viewpoint.world, viewpoint.hero) >= 0;
    return drift_towards(viewpoint.hero, tile) | (chills ? BUTTON_USE : 0U);
}

Command teamwork_command(Viewpoint viewpoint, OwnPlay play, void *player) {
    const World *world = viewpoint.world;
    const Hero *hero = viewpoint.hero;
    if (world->hero_count == 1) {
        return play(player, viewpoint);
    }
    if (!hero_is_in_play(hero)) {
        return hero->presence == PRESENCE_FALLEN ? spirit_command(viewpoint) : 0;
    }
    if (world->floor.tick < (int64_t)STAGGER_TICKS * world_hero_index(world, hero)) {
        return 0;
    }
    const bool gives =
        coop_spirit_in_reach(world, hero) != NULL && fixtures_in_reach(world, hero) < 0;
    return play(player, viewpoint) | (gives ? BUTTON_ACT : 0);
}
