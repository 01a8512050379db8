#include "skill/rehearsal.h"

#include "underheel/bot/prey.h"
#include "underheel/bot/stakes.h"
#include "underheel/game/surroundings/hazards.h"
#include "underheel/physics/collision.h"

// All in ticks.
enum {
    HORIZON = 4 * BEAT_TICKS,
    // A thing that the item leaves behind is watched for this long.
    ITEM_HORIZON = 11 * BEAT_TICKS,
    LOST_COST = 60,
    PREY_WORTH = 120,
    HOP_COST = 24,
};

enum {
    CLOSE_UNITS = TILE_UNITS,
    TURN_DOUBT_UNITS = TILE_UNITS, // More in corridors, where a monster may have gone another way.
    HAZARD_TILES = 2,
};

typedef struct {
    const Rehearsal *rehearsal;
    Imagined *imagined;
    bool has_slips;
    bool is_brief; // It may end as soon as it is time to think again.
    int ticks;
    int horizon_ticks;
    int prey_hits;
    int cost_ticks;       // Of what has happened.
    int place_cost_ticks; // The part of that for being where harm was about to come.
    bool is_hurt;
    bool is_feared; // Its harm costs enough to look for another way.
    bool strikes_prey;
    bool comes_close; // To anything that a slip could turn into a hit.
} Rollout;

static int prey_hits(const World *world, const Goal *goal) {
    const Monster *prey = prey_find(world, goal);
    return prey != NULL ? prey->hits : 0;
}

// It plays in `imagined`, which need hold nothing yet.
static Rollout start_rollout(const Rehearsal *rehearsal, int case_number, Imagined *imagined) {
    const Imagined *start = forecast_case(rehearsal->forecast, case_number);
    imagined->world = rehearsal->scratch;
    imagined_copy(imagined, start);
    return (Rollout){.rehearsal = rehearsal,
                     .imagined = imagined,
                     .has_slips = case_number > 0,
                     .horizon_ticks = HORIZON,
                     .prey_hits = prey_hits(start->world, rehearsal->goal)};
}

// Later harm leaves more time to think of something.
static int harm_cost(const Rollout *rollout, Cause cause) {
    const Rehearsal *rehearsal = rollout->rehearsal;
    const bool is_hazard = cause.harm == HARM_SPIKES || cause.harm == HARM_FALL;
    const int slip_ticks = is_hazard ? rehearsal->slip_hazard_ticks : rehearsal->slip_harm_ticks;
    return (rollout->has_slips ? slip_ticks : rehearsal->harm_ticks) * HORIZON /
           (HORIZON + rollout->ticks);
}

static int event_cost(const Rollout *rollout, const Event *event) {
    switch (event->kind) {
    case EVENT_HURT:
    case EVENT_BLOCKED:
    case EVENT_ROBBED:
        return harm_cost(rollout, event->cause);
    default:
        return stakes_of_event(&rollout->rehearsal->style->habits, rollout->imagined->world,
                               rollout->rehearsal->goal, event);
    }
}

static void play_tick(Rollout *rollout) {
    const World *world = rollout->imagined->world;
    Events events;
    const int torch_ticks = world->floor.torch_ticks;
    imagined_step(rollout->imagined, &events);
    const int place_ticks = stakes_of_place(world, torch_ticks);
    rollout->cost_ticks += place_ticks;
    rollout->place_cost_ticks += place_ticks;
    rollout->ticks++;
    for (int i = 0; i < events.count; i++) {
        const EventKind kind = events.all[i].kind;
        const int cost_ticks = event_cost(rollout, &events.all[i]);
        rollout->cost_ticks += cost_ticks;
        rollout->is_feared |= cost_ticks > STAKES_ITEM_TICKS;
        rollout->is_hurt |= kind == EVENT_HURT || kind == EVENT_BLOCKED;
        if (kind == EVENT_ITEM_USED && world->object_count > 0 &&
            body_is_on_centre(&world->objects[world->object_count - 1].body)) {
            rollout->horizon_ticks = ITEM_HORIZON;
        }
    }
    rollout->is_feared |= !rollout->has_slips && rollout->place_cost_ticks > STAKES_ITEM_TICKS;
    if (events.count > 0 && !rollout->is_hurt && !rollout->strikes_prey &&
        prey_hits(world, rollout->rehearsal->goal) < rollout->prey_hits) {
        rollout->strikes_prey = true;
        rollout->cost_ticks -= int_max(PREY_WORTH - rollout->ticks, 0);
    }
}

static bool is_in_air(const World *world) {
    return world->grid.view == VIEW_SIDE && !move_has_footing(&own_hero(world)->runner);
}

// The bounce is not followed to its end, since it will think again in the air.
static bool has_stomped_carrier(const Rollout *rollout) {
    return rollout->strikes_prey && !rollout->rehearsal->goal->is_optional &&
           rollout->imagined->world->grid.view == VIEW_SIDE;
}

static bool is_over(const Rollout *rollout) {
    const World *world = rollout->imagined->world;
    return rollout->is_hurt || world->run.status != STATUS_PLAYING ||
           rollout->ticks >= MOVE_MAX_TICKS ||
           (rollout->ticks >= rollout->horizon_ticks &&
            (!is_in_air(world) || has_stomped_carrier(rollout)));
}

static bool arrives(const Imagined *imagined, const Goal *goal) {
    const Hero *hero = own_hero(imagined->world);
    return goal->kind == GOAL_ACT ? (imagined->keyboard.command & BUTTON_ACT) != 0
                                  : point_equals(hero_tile(hero), goal->tile) &&
                                        runner_is_in_tile(&hero->runner, &imagined->world->grid);
}

// In corridors it thinks just past each centre, with a whole tile in which to press the next turn.
// In shafts it thinks whenever it lands, since only then can it choose a new goal.
static bool is_time_to_think(const Rollout *rollout, bool has_just_arrived, bool was_in_air) {
    const World *world = rollout->imagined->world;
    const Body *body = hero_body(own_hero(world));
    if (world->grid.view == VIEW_SIDE) {
        return has_just_arrived || (was_in_air && !is_in_air(world)) ||
               rollout->ticks >= BEAT_TICKS;
    }
    return rollout->ticks >= BEAT_TICKS ||
           (!point_equals(body->at, body->was) &&
            point_equals(body->was, tile_centre(tile_under(body->was))));
}

// ROUTE_UNKNOWN in the air, and off the route.
static int ticks_left(const Rollout *rollout) {
    const World *world = rollout->imagined->world;
    return is_in_air(world)
               ? ROUTE_UNKNOWN
               : route_ticks_left(rollout->rehearsal->route,
                                  move_foothold(&own_hero(world)->runner, &world->grid));
}

static bool is_close(const Body *hero, const Body *other, int units) {
    return abs(hero->at.x - other->at.x) < other->half.x + units &&
           abs(hero->at.y - other->at.y) < other->half.y + units;
}

// How far past its own body it can hurt.
static int reach_tiles(const Monster *monster) {
    if (monster_has(monster, TRAIT_BEAMS)) {
        return BEAM_TILES;
    }
    return int_min(monster->hits - 1, monster->trail_length) +
           (monster_has(monster, TRAIT_LANCE) ? 1 : 0);
}

static bool may_meet_monster(const Rollout *rollout) {
    const Forecast *forecast = rollout->rehearsal->forecast;
    const World *world = rollout->imagined->world;
    const Body *hero = hero_body(own_hero(world));
    const int slip_units = CLOSE_UNITS + forecast->margin_ticks * RUN_SPEED;
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        const int doubt_units = world->grid.view == VIEW_TOP ? TURN_DOUBT_UNITS : 0;
        const int length_units = reach_tiles(monster) * TILE_UNITS;
        if (is_close(hero, &monster->body, slip_units + doubt_units + length_units)) {
            return true;
        }
    }
    for (int i = 0; i < world->object_count; i++) {
        if (is_close(hero, &world->objects[i].body, slip_units + TILE_UNITS)) {
            return true;
        }
    }
    return false;
}

static bool may_meet_hazard(const World *world) {
    const Grid *grid = &world->grid;
    const Point tile = hero_tile(own_hero(world));
    const bool is_side_view = grid->view == VIEW_SIDE;
    for (int y = is_side_view ? 0 : -1; y <= 1; y++) {
        for (int x = -HAZARD_TILES; x <= HAZARD_TILES; x++) {
            const Point near = point_add(tile, (Point){x, y});
            if (grid_tile(grid, near) == TILE_SPIKES || tile_is_pit(grid, near) ||
                (!is_side_view && grid_tile(grid, near) == TILE_GIVING_WAY)) {
                return true;
            }
        }
    }
    return is_side_view && tile.y + HAZARD_TILES >= grid->height;
}

static bool may_meet_fire(const World *world) {
    const Point tile = hero_tile(own_hero(world));
    for (int y = -HAZARD_TILES; grid_may_have_tile(&world->grid, TILE_VENT) && y <= HAZARD_TILES;
         y++) {
        for (int x = -HAZARD_TILES; x <= HAZARD_TILES; x++) {
            if (grid_tile(&world->grid, point_add(tile, (Point){x, y})) == TILE_VENT) {
                return true;
            }
        }
    }
    return world_event(world)->has_lava &&
           tile.y + HAZARD_TILES >= hazards_lava_row(world, HORIZON);
}

// In a shaft, a key that is due or a leap under way has to be followed to its landing.
static bool has_seen_enough(const Rollout *rollout, const Outcome *outcome) {
    const World *world = rollout->imagined->world;
    return rollout->is_brief && outcome->resume_tick == world->floor.tick &&
           (!rollout->comes_close || habits_rush(&rollout->rehearsal->style->habits)) &&
           (world->grid.view == VIEW_TOP || (outcome->keys.count == 0 && !is_in_air(world) &&
                                             rollout->imagined->keyboard.command != 0));
}

static void play_intent_tick(Rollout *rollout, Intent *intent, const Typist *typist) {
    const World *world = rollout->imagined->world;
    const int strikes = world->run.strikes;
    intent_press_keys(intent, typist);
    play_tick(rollout);
    if (world->run.strikes > strikes && world->grid.view == VIEW_TOP) {
        intent->follow_through_tick =
            world->floor.tick + rollout->rehearsal->forecast->margin_ticks;
    }
    if (!rollout->comes_close && rollout->ticks % 2 == 1) {
        rollout->comes_close = may_meet_monster(rollout) || may_meet_fire(world) ||
                               (typist->pressed->count > 0 && may_meet_hazard(world));
    }
}

// Returns its best estimate of when the goal will be done.
static int play_as_meant(Rollout *rollout, Intent intent, Outcome *outcome) {
    const Rehearsal *rehearsal = rollout->rehearsal;
    const Goal *goal = rehearsal->goal;
    const World *world = rollout->imagined->world;
    const Typist typist = {.style = rehearsal->style,
                           .route = rehearsal->route,
                           .goal = goal,
                           .world = world,
                           .keyboard = &rollout->imagined->keyboard,
                           .pressed = &outcome->keys,
                           .is_careful = rehearsal->is_careful};
    const int64_t first_tick = world->floor.tick;
    const bool starts_in_air = is_in_air(world);
    int arrival_ticks = 0;
    intent.has_arrived =
        goal->kind == GOAL_HUNT && point_equals(hero_tile(own_hero(world)), goal->tile);
    outcome->resume_tick = 0;
    do {
        const bool was_in_air = is_in_air(world);
        play_intent_tick(rollout, &intent, &typist);
        const bool has_just_arrived = !intent.has_arrived && arrives(rollout->imagined, goal);
        arrival_ticks = has_just_arrived ? rollout->ticks : arrival_ticks;
        intent.has_arrived |= has_just_arrived;
        if (outcome->resume_tick == 0 &&
            (is_time_to_think(rollout, has_just_arrived, was_in_air) || is_over(rollout))) {
            outcome->resume_tick = first_tick + rollout->ticks;
            outcome->resumed = intent;
        }
    } while (!is_over(rollout) && !has_seen_enough(rollout, outcome));
    if (has_stomped_carrier(rollout)) {
        return goal->ticks;
    }
    if (rollout->ticks >= MOVE_MAX_TICKS) { // Bouncing on a spring, it may be.
        outcome->goes_astray = true;
        return goal->ticks + rollout->ticks + LOST_COST;
    }
    if (intent.has_arrived || rollout->is_hurt || !is_over(rollout)) {
        return intent.has_arrived ? arrival_ticks : goal->ticks;
    }
    const int left = ticks_left(rollout);
    outcome->goes_astray = left == ROUTE_UNKNOWN || (left >= goal->ticks && !starts_in_air);
    return rollout->ticks + (left == ROUTE_UNKNOWN ? goal->ticks + LOST_COST : left);
}

static void note_harm(Outcome *outcome, const Rollout *rollout) {
    const int64_t tick = rollout->imagined->world->floor.tick;
    if (rollout->is_feared && (!outcome->is_risky || tick < outcome->harm_tick)) {
        outcome->is_risky = true;
        outcome->harm_tick = tick;
    }
}

// Returns the cost of what happens.
static int play_with_slips(const Rehearsal *rehearsal, int case_number, int ticks,
                           Outcome *outcome) {
    Imagined imagined;
    Rollout rollout = start_rollout(rehearsal, case_number, &imagined);
    rollout.horizon_ticks = ticks;
    for (int i = 0; i < outcome->keys.count; i++) {
        hands_add(&rollout.imagined->hands, outcome->keys.all[i],
                  forecast_error_ticks(rehearsal->forecast, case_number, i));
    }
    while (!is_over(&rollout)) {
        play_tick(&rollout);
    }
    note_harm(outcome, &rollout);
    return rollout.cost_ticks;
}

static int keys_cost(const Rehearsal *rehearsal, const KeyList *keys) {
    int ticks = keys->count * rehearsal->style->habits.key_ticks / 2;
    for (int i = 0; i < keys->count && rehearsal->scratch->grid.view == VIEW_TOP; i++) {
        ticks += keys->all[i].action == ACTION_JUMP ? HOP_COST : 0;
    }
    return ticks;
}

// False if no slip could matter.
static bool judge_as_meant(Rollout *meant, const Intent *intent, Outcome *outcome) {
    outcome->keys.count = 0;
    outcome->is_risky = outcome->goes_astray = false;
    const int progress_ticks = play_as_meant(meant, *intent, outcome);
    outcome->cost_ticks =
        progress_ticks + meant->cost_ticks + keys_cost(meant->rehearsal, &outcome->keys);
    outcome->strikes_prey = meant->strikes_prey;
    note_harm(outcome, meant);
    return !meant->is_hurt && meant->comes_close && !habits_rush(&meant->rehearsal->style->habits);
}

// A slip that turns out well is not counted on.
static void judge_slip(const Rollout *meant, int count, Outcome *outcome) {
    const int number = 1 + (meant->rehearsal->first_case - 1 + count) % (CASE_COUNT - 1);
    const int cost_ticks = play_with_slips(meant->rehearsal, number,
                                           int_min(meant->ticks, meant->horizon_ticks), outcome);
    outcome->cost_ticks += int_max(cost_ticks - meant->cost_ticks, 0) / CASE_COUNT;
}

void rehearsal_check(const Rehearsal *rehearsal, const Intent *intent, Outcome *outcome) {
    Imagined imagined;
    Rollout meant = start_rollout(rehearsal, 0, &imagined);
    const World *world = meant.imagined->world;
    meant.is_brief = (world->monster_count == 0 && world->object_count == 0) ||
                     style_is_heedless(rehearsal->style, world->grid.view);
    const int strikes = world->run.strikes;
    const bool can_slip = judge_as_meant(&meant, intent, outcome);
    // A leap cannot be taken back.
    const bool leaps = world->grid.view == VIEW_SIDE && outcome_has_key_due(outcome);
    // Before a strike it tries two slips, and so both guesses at where a monster will turn.
    const int least = leaps ? CASE_COUNT : 1 + (world->run.strikes > strikes);
    for (int i = 0; can_slip && i < CASE_COUNT - 1 && (i < least || outcome->is_risky); i++) {
        judge_slip(&meant, i, outcome);
    }
}

void rehearsal_play(const Rehearsal *rehearsal, const Intent *intent, int to_beat,
                    Outcome *outcome) {
    Imagined imagined;
    Rollout meant = start_rollout(rehearsal, 0, &imagined);
    const bool can_slip = judge_as_meant(&meant, intent, outcome);
    for (int i = 0; can_slip && i < CASE_COUNT - 1 && outcome->cost_ticks < to_beat; i++) {
        judge_slip(&meant, i, outcome);
    }
}
