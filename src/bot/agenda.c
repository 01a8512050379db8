#include "underheel/bot/agenda.h"

#include <limits.h>

#include "underheel/bot/hunt.h"
#include "underheel/bot/shopping.h"

// All in ticks. An allure is how far the bot will go for a treat.
enum {
    COIN_ALLURE = 24,
    CHEST_ALLURE = 100,
    HEART_ALLURE = 240,
    SHOP_SEARCH_HANDICAP = 150,
    EXPLORE_HANDICAP = 300,
    PEEK_HANDICAP = 600,
    // Keeps it from dithering between two errands of about the same worth.
    LOYALTY = 10,
    // The search goes this far at least, so that a dodge off the route has a way back.
    SEARCH_MARGIN = 24,
    // It keeps to the route for this long before it looks for anything better.
    RESOLVE = 3 * BEAT_TICKS,
    FAR_HUNT = 12 * BEAT_TICKS,
    // It takes no treats after this long on a floor, or with this little torch.
    LEISURE = 80 * TICKS_PER_SECOND,
    HURRY = 45 * TICKS_PER_SECOND,
    TREAT_PATIENCE = 6 * TICKS_PER_SECOND,
    PATIENCE = 30 * TICKS_PER_SECOND,
    // It tries each way of aiming for this long.
    AIM_PATIENCE = 10 * TICKS_PER_SECOND,
};

enum {
    RUT_TILES = 5,
    AIM_COUNT = 4,
    // In side view the dark is what lies off the screen, so it need only be approached.
    OFF_SCREEN_TILES = 4,
};

typedef struct {
    const Agenda *agenda;
    const Belief *belief;
    const World *world;
    const Monster *carrier;
    bool seeks_shop;
    int allures[LOOT_KIND_COUNT];
    Wishes wishes;
    Errand best;
    int best_total;
} Choice;

static bool is_spurned(const Agenda *agenda, Errand errand) {
    for (int i = 0; i < int_min(agenda->spurned_count, AGENDA_MAX_SPURNED); i++) {
        if (errands_match(errand, agenda->spurned[i])) {
            return true;
        }
    }
    return false;
}

static void consider(Choice *choice, Errand errand, int cost_ticks, int handicap_ticks) {
    const int total =
        cost_ticks + handicap_ticks - (errands_match(errand, choice->agenda->errand) ? LOYALTY : 0);
    errand.is_treat = handicap_ticks < 0;
    if (total < choice->best_total &&
        (!errand.is_treat || (total < 0 && !is_spurned(choice->agenda, errand)))) {
        choice->best = errand;
        choice->best_total = total;
    }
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

// With the key's carrier in view, it explores towards it.
static int explore_handicap(const Choice *choice, Point tile) {
    if (choice->seeks_shop) {
        return SHOP_SEARCH_HANDICAP;
    }
    const Point aim = choice->carrier != NULL ? body_tile(&choice->carrier->body) : tile;
    return EXPLORE_HANDICAP + BEAT_TICKS * point_walking_distance(tile, aim);
}

static void consider_tile(Choice *choice, Point tile, int cost_ticks) {
    const Cell cell = grid_cell(&choice->world->grid, tile);
    const Errand visit = {.kind = ERRAND_VISIT, .tile = tile};
    if (cost_ticks > 0 && choice->allures[cell.loot] > 0) {
        consider(choice, visit, cost_ticks, -choice->allures[cell.loot]);
    }
    if (cell.tile == TILE_EXIT && !exit_is_locked(choice->world)) {
        consider(choice, visit, cost_ticks, choice->seeks_shop ? EXPLORE_HANDICAP : 0);
    }
    if (cost_ticks > 0 && borders_the_dark(choice->belief, tile)) {
        consider(choice, visit, cost_ticks, explore_handicap(choice, tile));
    } else if (cost_ticks + PEEK_HANDICAP < choice->best_total &&
               belief_would_see_more(choice->belief, tile)) {
        consider(choice, visit, cost_ticks, PEEK_HANDICAP);
    }
    for (int i = 0; i < choice->wishes.count; i++) {
        const Wish *wish = &choice->wishes.all[i];
        if (point_equals(wish->errand.tile, tile)) {
            consider(choice, wish->errand, cost_ticks, wish->handicap_ticks);
        }
    }
}

// The least handicap of any treat, and of any other errand, that the search might yet find.
static void find_least_handicaps(const Choice *choice, int *treat, int *other) {
    const World *world = choice->world;
    *treat = 0;
    *other = world->floor.info.has_exit && !exit_is_locked(world) ? 0 : EXPLORE_HANDICAP;
    *other = choice->seeks_shop ? SHOP_SEARCH_HANDICAP : *other;
    for (LootKind loot = 0; loot < LOOT_KIND_COUNT; loot++) {
        *treat =
            int_min(*treat, choice->belief->loot_counts[loot] > 0 ? -choice->allures[loot] : 0);
    }
    for (int i = 0; i < choice->wishes.count; i++) {
        const int handicap = choice->wishes.all[i].handicap_ticks;
        int *least = handicap < 0 ? treat : other;
        *least = int_min(*least, handicap);
    }
}

static void search(Choice *choice, Route *route) {
    int treat = 0;
    int other = 0;
    find_least_handicaps(choice, &treat, &other);
    Point tile;
    int cost_ticks = 0;
    while (route_next(route, &tile, &cost_ticks)) {
        const int least_total =
            cost_ticks - LOYALTY + (cost_ticks - LOYALTY + treat < 0 ? treat : other);
        if (cost_ticks > SEARCH_MARGIN && least_total >= choice->best_total) {
            return;
        }
        consider_tile(choice, tile, cost_ticks);
    }
}

static void choose_errand(Agenda *agenda, Route *route, const Crowd *crowd, Point start_tile) {
    const World *world = route->graph.belief->world;
    const bool at_leisure = world->floor.tick < LEISURE && (world->floor.info.torch_seconds == 0 ||
                                                            world->floor.torch_ticks > HURRY);
    const bool wants_heart =
        own_hero(world)->hearts < own_hero(world)->max_hearts && !torch_is_out(world);
    Choice choice = {
        .agenda = agenda,
        .belief = route->graph.belief,
        .world = world,
        .carrier = world->floor.key == KEY_CARRIED && monster_is_alive(&agenda->carrier)
                       ? &agenda->carrier
                       : NULL,
        .seeks_shop = at_leisure && shopping_seeks_shop(world),
        .allures = {[LOOT_COIN] = at_leisure ? COIN_ALLURE : 0,
                    [LOOT_CHEST] = at_leisure ? CHEST_ALLURE : 0,
                    [LOOT_HEART] = wants_heart ? HEART_ALLURE : 0},
        .best = {.kind = ERRAND_IDLE, .tile = start_tile},
        .best_total = INT_MAX,
    };
    wishes_gather(&choice.wishes, world, crowd, choice.carrier, at_leisure);
    route_start(route, start_tile);
    for (int i = 0; i < crowd->monster_count; i++) {
        hunt_add_tolls(route, world, &crowd->monsters[i]);
    }
    search(&choice, route);
    route_aim(route, choice.best.tile);
    agenda->errand = choice.best;
    agenda->chosen_tick = world->floor.tick;
}

static Rut rut_from_here(const World *world) {
    return (Rut){hero_tile(own_hero(world)), world->run.strikes, world->floor.tick};
}

static void track_rut(Agenda *agenda, const World *world) {
    const bool gives_up =
        agenda->errand.is_treat && world->floor.tick - agenda->rut.since_tick > TREAT_PATIENCE;
    if (gives_up) {
        agenda->spurned[agenda->spurned_count++ % AGENDA_MAX_SPURNED] = agenda->errand;
    }
    if (gives_up || world->run.strikes != agenda->rut.strikes ||
        own_hero(world)->invulnerable_ticks > 0 ||
        point_distance(hero_tile(own_hero(world)), agenda->rut.tile) > RUT_TILES) {
        agenda->rut = rut_from_here(world);
    }
}

static void track_misses(Agenda *agenda, const World *world) {
    const bool hunts = world->grid.view == VIEW_SIDE && agenda->errand.kind == ERRAND_HUNT &&
                       !agenda->errand.is_treat;
    if (world->run.strikes != agenda->rut.strikes) {
        agenda->vain_ticks -= agenda->vain_ticks % AIM_PATIENCE;
    } else if (hunts) {
        agenda->vain_ticks += (int)(world->floor.tick - agenda->updated_tick);
        agenda->vain_ticks %= AIM_COUNT * AIM_PATIENCE;
    }
    agenda->updated_tick = world->floor.tick;
}

void agenda_start(Agenda *agenda, const World *world) {
    *agenda = (Agenda){.rut = rut_from_here(world)};
}

void agenda_update(Agenda *agenda, Route *route, const Crowd *crowd) {
    const World *world = route->graph.belief->world;
    const Point tile = move_foothold(&own_hero(world)->runner, &world->grid);
    track_misses(agenda, world);
    track_rut(agenda, world);
    for (int i = 0; i < crowd->monster_count; i++) {
        agenda->carrier = crowd->monsters[i].carries_key ? crowd->monsters[i] : agenda->carrier;
    }
    const bool is_far_hunt =
        agenda->errand.prey_id != 0 && route_ticks_left(route, tile) > FAR_HUNT;
    const bool keeps_going =
        (is_far_hunt || (agenda->errand.prey_id == 0 && route_ticks_left(route, tile) > 0)) &&
        world->floor.tick - agenda->chosen_tick < RESOLVE;
    if (!keeps_going) {
        choose_errand(agenda, route, crowd, tile);
    }
    agenda->errand.ticks = route_ticks_left(route, tile);
}

int agenda_lead_ticks(const Agenda *agenda) {
    return agenda->vain_ticks / AIM_PATIENCE * BEAT_TICKS;
}

bool agenda_is_desperate(const Agenda *agenda, const World *world) {
    return agenda->errand.kind != ERRAND_LURK &&
           world->floor.tick - agenda->rut.since_tick > PATIENCE;
}
