#include "underheel/bot/errand.h"

#include <limits.h>

#include "underheel/bot/hunt.h"
#include "underheel/bot/shopping.h"
#include "underheel/game/combat.h"
#include "underheel/game/fixtures.h"

// All in ticks. A treat's is how far the bot will go for it.
enum {
    COIN_ALLURE = 28,
    MONSTER_ALLURE = 24,
    CHEST_ALLURE = 100,
    HEART_ALLURE = 240,
    GEAR_ALLURE = 200,
    ALLURE_PER_GAIN = 20,
    SHOP_SEARCH_ALLURE = 300,
    EXPLORE_HANDICAP = 300,
    LEVER_HANDICAP = 400,
    // Keeps it from dithering between two errands of about the same worth.
    LOYALTY = 10,
    // The search goes this far at least, so that a dodge off the route has a way back.
    SEARCH_MARGIN = 28,
    // It takes no treats after this long on a floor, or with this little torch.
    LEISURE = 80 * TICKS_PER_SECOND,
    HURRY = 45 * TICKS_PER_SECOND,
    NO_INTEREST = INT_MAX / 2,
};

// In side view the dark is what lies off the screen, so it need only be approached.
enum { OFF_SCREEN_TILES = 4 };

typedef struct {
    const Belief *belief;
    const World *world;
    Wishes wishes;
    Errand last;
    bool at_leisure;
    bool seeks_shop;
    const Monster *carrier;
    Errand best;
    int best_total;
} Choice;

static bool is_at_leisure(const World *world) {
    return world->floor.tick < LEISURE &&
           (world->floor.info.torch_seconds == 0 || world->floor.torch_ticks > HURRY);
}

static void wish_for_lever(Wishes *wishes, const Thing *lever) {
    for (int y = -THING_REACH_TILES; y <= THING_REACH_TILES; y++) {
        for (int x = -THING_REACH_TILES; x <= THING_REACH_TILES; x++) {
            const Errand errand = {.kind = ERRAND_ACT,
                                   .tile = point_add(lever->tile, (Point){x, y})};
            wishes_add(wishes, errand, EXPLORE_HANDICAP);
        }
    }
}

static void wish_for_things(Choice *choice) {
    const World *world = choice->world;
    if (world->floor.key == KEY_LYING) {
        wishes_add(&choice->wishes, (Errand){.kind = ERRAND_VISIT, .tile = world->floor.key_tile},
                   0);
    }
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        const int gain = choice->at_leisure ? shopping_gain(world, thing) : 0;
        if (gain > 0) {
            wishes_add(&choice->wishes, (Errand){.kind = ERRAND_ACT, .tile = thing->tile},
                       -GEAR_ALLURE - ALLURE_PER_GAIN * gain);
        } else if (thing->kind == THING_LEVER && !thing->spent) {
            wish_for_lever(&choice->wishes, thing);
        }
    }
}

static bool is_easy_prey(const World *world, const Monster *monster) {
    const Sides easy = world->grid.view == VIEW_TOP ? SIDE_BACK : SIDE_TOP;
    return (combat_weak_sides(world, monster) & easy) != 0 &&
           !monster_has(monster, TRAIT_FLIES | TRAIT_EXPLODES | TRAIT_SPAWNS) &&
           point_distance(body_tile(&monster->body), hero_tile(world)) * BEAT_TICKS <=
               MONSTER_ALLURE;
}

static void wish_for_prey(Choice *choice, Agenda *agenda, const Cast *cast) {
    for (int i = 0; i < cast->monster_count; i++) {
        const Monster *monster = &cast->monsters[i];
        if (monster->carries_key) {
            agenda->carrier = *monster;
        } else if (choice->at_leisure && is_easy_prey(choice->world, monster)) {
            hunt_wish(&choice->wishes, choice->world, monster, -MONSTER_ALLURE);
        }
    }
    if (choice->world->floor.key == KEY_CARRIED && monster_is_alive(&agenda->carrier)) {
        choice->carrier = &agenda->carrier;
        hunt_wish(&choice->wishes, choice->world, choice->carrier, 0);
    }
}

static void consider(Choice *choice, Errand errand, int cost_ticks, int handicap_ticks) {
    const bool is_same = errand.prey_id != 0 ? errand.prey_id == choice->last.prey_id
                                             : point_equals(errand.tile, choice->last.tile);
    const int total = cost_ticks + handicap_ticks - (is_same ? LOYALTY : 0);
    if (total < choice->best_total && (handicap_ticks >= 0 || total < 0)) {
        choice->best = errand;
        choice->best_total = total;
    }
}

static int loot_allure(const Choice *choice, LootKind loot) {
    const Hero *hero = &choice->world->hero;
    if (loot == LOOT_HEART) {
        return hero->hearts < hero->max_hearts && !torch_is_out(choice->world) ? HEART_ALLURE : 0;
    }
    if (!choice->at_leisure || loot == LOOT_NONE) {
        return 0;
    }
    return loot == LOOT_CHEST ? CHEST_ALLURE : COIN_ALLURE;
}

static bool borders_the_dark(const Belief *belief, Point tile) {
    const int tiles = belief->world->grid.view == VIEW_TOP ? 1 : OFF_SCREEN_TILES;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (belief_is_dark(belief, point_step(tile, way, tiles))) {
            return true;
        }
    }
    return false;
}

static int explore_handicap(const Choice *choice, Point tile, int cost_ticks) {
    if (choice->seeks_shop && cost_ticks < SHOP_SEARCH_ALLURE) {
        return 0;
    }
    if (choice->carrier == NULL) {
        return EXPLORE_HANDICAP;
    }
    const Point gap = point_subtract(body_tile(&choice->carrier->body), tile);
    return EXPLORE_HANDICAP + BEAT_TICKS * (abs(gap.x) + abs(gap.y));
}

static void consider_tile(Choice *choice, Point tile, int cost_ticks) {
    const Cell cell = grid_cell(&choice->world->grid, tile);
    const Errand visit = {.kind = ERRAND_VISIT, .tile = tile};
    const int allure = cost_ticks > 0 ? loot_allure(choice, (LootKind)cell.loot) : 0;
    if (allure > 0) {
        consider(choice, visit, cost_ticks, -allure);
    }
    if (cell.tile == TILE_EXIT && !exit_is_locked(choice->world)) {
        consider(choice, visit, cost_ticks, choice->seeks_shop ? SHOP_SEARCH_ALLURE : 0);
    }
    if (cost_ticks > 0 && borders_the_dark(choice->belief, tile)) {
        consider(choice, visit, cost_ticks, explore_handicap(choice, tile, cost_ticks));
    }
    for (int i = 0; i < choice->wishes.count; i++) {
        const Wish *wish = &choice->wishes.all[i];
        if (point_equals(wish->errand.tile, tile)) {
            consider(choice, wish->errand, cost_ticks, wish->handicap_ticks);
        }
    }
}

void errand_choose(Agenda *agenda, Route *route, const Cast *cast) {
    const Belief *belief = route->atlas.belief;
    const World *world = belief->world;
    const Point start = move_foothold(&world->hero.runner, &world->grid);
    Choice choice = {.belief = belief,
                     .world = world,
                     .last = agenda->errand,
                     .at_leisure = is_at_leisure(world),
                     .seeks_shop = is_at_leisure(world) && shopping_seeks_shop(world),
                     .best = {.kind = ERRAND_IDLE, .tile = start},
                     .best_total = NO_INTEREST};
    wish_for_prey(&choice, agenda, cast);
    wish_for_things(&choice);
    route_start(route, start);
    for (int i = 0; i < cast->monster_count; i++) {
        hunt_add_tolls(route, world, &cast->monsters[i]);
    }
    Point tile;
    int cost_ticks = 0;
    while (route_next(route, &tile, &cost_ticks) &&
           cost_ticks < int_max(choice.best_total + HEART_ALLURE, SEARCH_MARGIN)) {
        consider_tile(&choice, tile, cost_ticks);
    }
    route_aim(route, choice.best.tile);
    agenda->errand = choice.best;
    agenda->errand.ticks = route_ticks_left(route, start);
}
