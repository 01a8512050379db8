// Most monsters spend most ticks between two centres, where a ClearStep leaves nothing to do but
// move.
#include "underheel/game/monsters/movement.h"

#include "game/combat/kills.h"
#include "game/monsters/dead_ends.h"
#include "game/monsters/moods.h"
#include "game/monsters/reapers.h"
#include "game/surroundings/terrain.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/game/surroundings/triggers.h"
#include "underheel/physics/riding.h"
#include "underheel/physics/side_view.h"
#include "underheel/physics/top_down.h"

enum {
    ARMS_LENGTH_UNITS = 2 * TILE_UNITS,
    // Short enough that even a fast monster cannot pass right through a hero who stands still.
    TURN_GRACE_TICKS = 8,
};

#define TRAITS_CHANGING_TILES (TRAIT_SLIMES | TRAIT_STEALS | TRAIT_SHUTS_DOORS)

static void note_turn(const World *world, Monster *monster, Direction faced) {
    if (!monster->has_moved || monster->body.facing == faced) {
        return;
    }
    const Body *hero = hero_body(world_nearest_hero(world, body_tile(&monster->body)));
    const int reach = ARMS_LENGTH_UNITS + (monster_has(monster, TRAIT_LANCE) ? TILE_UNITS : 0);
    if (!bodies_overlap(&monster->body, hero) &&
        point_distance(monster->body.at, hero->at) <= reach) {
        monster->turn_ticks = TURN_GRACE_TICKS;
        monster->faced = faced;
    }
}

static bool is_on_slow_ground(const Grid *grid, const Monster *monster) {
    const Cell cell = grid_cell(grid, body_foot_tile(&monster->body));
    return !monster_has(monster, TRAIT_FLIES) &&
           (cell.tile == TILE_WATER || (grid->view == VIEW_TOP && (cell.flags & CELL_SLIME) != 0 &&
                                        !monster_has(monster, TRAIT_SLIMES)));
}

static bool may_have_slow_ground(const World *world) {
    // Every patch of slime has a timer.
    return (world->timer_count > 0 && world->grid.view == VIEW_TOP) ||
           grid_may_have_tile(&world->grid, TILE_WATER);
}

static bool is_slowed(const World *world, const Monster *monster) {
    return may_have_slow_ground(world) && is_on_slow_ground(&world->grid, monster);
}

// False when it is walled in.
static bool choose_exit(Tick tick, Monster *monster) {
    Body *body = &monster->body;
    const Direction faced = body->facing;
    if (!top_down_choose_exit(&tick.world->grid, body_tile(body), monster->has_moved,
                              &monster->random, &body->facing)) {
        return false;
    }
    note_turn(tick.world, monster, faced);
    if (monster->has_moved && body->facing == direction_opposite(faced)) {
        dead_ends_meet(tick, monster, true);
    }
    return true;
}

// False when its ledge is too short to walk. Monsters are an odd number of tiles wide, so they
// meet every wall and ledge at a tile's centre, going left exactly as going right.
static bool turn_if_barred(Tick tick, Monster *monster) {
    const Grid *grid = &tick.world->grid;
    Body *body = &monster->body;
    const Direction faced = body->facing;
    const bool flies = monster_has(monster, TRAIT_FLIES);
    const PatrolBar bar = side_view_bar(grid, body, faced, flies);
    if (bar == PATROL_CLEAR) {
        return true;
    }
    if (!side_view_turn_back(body, grid, flies)) {
        return false;
    }
    note_turn(tick.world, monster, faced);
    dead_ends_meet(tick, monster, bar == PATROL_WALL);
    return true;
}

// From a tile's centre. False if it stays there, barred or stunned by what it met.
static bool set_out(Tick tick, Monster *monster) {
    const bool has_way = tick.world->grid.view == VIEW_TOP ? choose_exit(tick, monster)
                                                           : turn_if_barred(tick, monster);
    if (!has_way || monster_is_halted(monster)) {
        return false;
    }
    monster->has_moved = true;
    if (monster_has(monster, TRAIT_TRAIN)) {
        monster_extend_trail(monster);
    }
    return true;
}

// A platform's edges are not at the tiles' centres, so a rider looks ahead on every tick.
static void walk_platform(Tick tick, Monster *monster) {
    if (!monster_is_halted(monster) && turn_if_barred(tick, monster) &&
        !monster_is_halted(monster)) {
        monster->has_moved = true;
        side_view_walk_platform(&monster->body, &tick.world->grid, monster_speed(monster));
    }
}

// False if that was all its move: it is in the air, or on a moving platform.
static bool keep_footing(Tick tick, Monster *monster) {
    const Grid *grid = &tick.world->grid;
    if (grid->view == VIEW_TOP || monster_has(monster, TRAIT_FLIES)) {
        return true;
    }
    const Footing footing = side_view_settle(&monster->body, grid);
    if (footing == FOOTING_TILES) {
        return true;
    }
    monster->trail_length = 0;
    if (footing == FOOTING_PLATFORM) {
        walk_platform(tick, monster);
    } else if (side_view_fell_out(grid, &monster->body)) {
        monster_kill(tick, monster, (Blow){.kind = BLOW_FALL});
    }
    return false;
}

static void tread_traps(Tick tick, Monster *monster, Point tile) {
    if (grid_tile(&tick.world->grid, tile) == TILE_SPIKES) {
        monster_harm(tick, monster, (Blow){.kind = BLOW_HAZARD});
    } else {
        triggers_press_plate(tick, tile, true);
    }
}

__attribute__((noinline)) static void affect_tile(Tick tick, Monster *monster, Point tile) {
    World *world = tick.world;
    const Cell cell = grid_cell(&world->grid, tile);
    if (monster_has(monster, TRAIT_SLIMES)) {
        terrain_lay_slime(world, tile);
    }
    // A thief could take a coin that the goal needs out of reach.
    if (monster_has(monster, TRAIT_STEALS) && cell.loot == LOOT_COIN && world->goal_coins == 0) {
        grid_put_loot(&world->grid, tile, LOOT_NONE);
        monster->coins = int_min(monster->coins + 1, MAX_COINS);
    }
    if (monster_has(monster, TRAIT_SHUTS_DOORS)) {
        doors_shut(tick, point_step(tile, monster->body.facing, -1));
    }
    // Only near a hero, so that a floor never clears itself.
    if (cell.tile != TILE_FLOOR && !monster_has(monster, TRAIT_FLIES) &&
        world_tiles_to_hero(world, tile) <= SENSE_TILES) {
        tread_traps(tick, monster, tile);
    }
}

static void reach_tile(Tick tick, Monster *monster) {
    const Point tile = body_foot_tile(&monster->body);
    if (monster_has(monster, TRAITS_CHANGING_TILES) ||
        grid_tile(&tick.world->grid, tile) != TILE_FLOOR) {
        affect_tile(tick, monster, tile);
    }
}

// All of a procession wake together, or it would bunch up. They share a random stream.
static void wake_procession(World *world, Random stream) {
    for (int i = 0; i < world->monster_count; i++) {
        world->monsters[i].awake |= world->monsters[i].random.state == stream.state;
    }
}

// Most sleepers in a shaft are far below, which shows without working out any tile.
static inline bool is_far_from(const Hero *hero, const Monster *monster) {
    return abs(monster->body.at.y - hero_body(hero)->at.y) > (WAKE_TILES_DOWN + 1) * TILE_UNITS;
}

static inline bool is_far_from_heroes(const World *world, const Monster *monster) {
    bool is_far = is_far_from(world->heroes, monster);
    for (int i = 1; i < world->hero_count; i++) {
        is_far = is_far && is_far_from(&world->heroes[i], monster);
    }
    return is_far;
}

static bool is_woken_by(const Monster *monster, const Hero *hero) {
    const Point gap = point_subtract(body_tile(&monster->body), hero_tile(hero));
    return abs(gap.x) <= WAKE_TILES_ACROSS && abs(gap.y) <= WAKE_TILES_DOWN &&
           hero_is_in_play(hero);
}

static void wake_if_near(World *world, const Monster *monster) {
    for (int i = 0; i < world->hero_count; i++) {
        if (is_woken_by(monster, &world->heroes[i])) {
            wake_procession(world, monster->random);
            return;
        }
    }
}

static inline bool is_on_clear_step(const Grid *grid, const Monster *monster) {
    const ClearStep *step = &monster->clear_step;
    return step->ticks_left > 0 && step->tiles_digest == grid->tiles_digest &&
           point_equals(step->at, monster->body.at) && step->facing == monster->body.facing &&
           step->mood == monster->mood;
}

// True if it has reached the next centre.
static inline bool take_clear_step(Monster *monster) {
    ClearStep *step = &monster->clear_step;
    const Point at = point_add(step->at, step->offset);
    step->at = at;
    monster->body.at = at;
    return --step->ticks_left == 0;
}

// Setting out has looked at the tile ahead, which is all that a body of this size will enter.
static bool fits_tile(View view, Point half) {
    return view == VIEW_TOP ? int_max(half.x, half.y) <= HALF_TILE_UNITS
                            : half.x == HALF_TILE_UNITS;
}

// False if it stays on its centre.
static bool leave_centre(Tick tick, Monster *monster) {
    const Grid *grid = &tick.world->grid;
    // Read first, since what it meets as it turns may change the tiles.
    const uint64_t tiles_digest = grid->tiles_digest;
    if (!set_out(tick, monster)) {
        return false;
    }
    const Body *body = &monster->body;
    const int speed = monster_speed(monster);
    // A platform may come or go underfoot between two centres.
    const bool may_ride =
        body->meets_platforms && riding_is_level_with_track(body, &grid->platforms);
    const bool is_clear =
        !may_ride && fits_tile(grid->view, body->half) && speed > 0 && TILE_UNITS % speed == 0;
    monster->clear_step = (ClearStep){.tiles_digest = tiles_digest,
                                      .at = body->at,
                                      .facing = body->facing,
                                      .mood = monster->mood,
                                      .offset = direction_offset(body->facing, speed),
                                      .ticks_left = is_clear ? TILE_UNITS / speed : 0};
    return true;
}

// True if it has reached the next centre.
static bool walk(Tick tick, Monster *monster) {
    const Grid *grid = &tick.world->grid;
    if (!keep_footing(tick, monster) || monster_is_halted(monster) ||
        (body_is_on_centre(&monster->body) && !leave_centre(tick, monster))) {
        return false;
    }
    const bool is_slow = is_slowed(tick.world, monster);
    if (!is_slow && is_on_clear_step(grid, monster)) {
        return take_clear_step(monster);
    }
    const int speed = monster_speed(monster);
    return body_advance(&monster->body, grid, is_slow ? speed / 2 : speed, BLOCKS_STEP);
}

// All of its tick but the walk. False if it is not to walk.
static bool prepare(Tick tick, Monster *monster) {
    if (!monster->awake) {
        wake_if_near(tick.world, monster);
    }
    if (monster->turn_ticks > 0) {
        monster->turn_ticks--;
    }
    if (monster->still_ticks > 0) {
        monster->still_ticks--;
        return false;
    }
    if (!monster->awake || !monster_is_alive(monster)) {
        return false;
    }
    if (!moods_step_if_quiet(tick.world, monster)) {
        moods_step(tick, monster);
    }
    if (monster_has(monster, TRAIT_HAUNTS)) {
        reapers_drift(tick.world, monster);
        return false;
    }
    return true;
}

// Kept apart, so that the loop over the monsters stays small.
__attribute__((noinline)) static void take_whole_tick(Tick tick, Monster *monster) {
    if (prepare(tick, monster) && walk(tick, monster)) {
        reach_tile(tick, monster);
    }
}

void monsters_step(Tick tick) {
    World *world = tick.world;
    bool has_slow_ground = may_have_slow_ground(world);
    // Those that appear during this tick wait for the next.
    const Monster *end = &world->monsters[world->monster_count];
    for (Monster *monster = world->monsters; monster < end; monster++) {
        monster->body.was = monster->body.at;
        const bool is_counting = (monster->still_ticks | monster->turn_ticks) != 0;
        if (!is_counting && is_on_clear_step(&world->grid, monster) && monster_is_alive(monster) &&
            !(has_slow_ground && is_on_slow_ground(&world->grid, monster)) &&
            moods_step_if_quiet(world, monster)) {
            if (!take_clear_step(monster)) {
                continue;
            }
            reach_tile(tick, monster);
        } else if (!is_counting && !monster->awake && is_far_from_heroes(world, monster)) {
            continue;
        } else {
            take_whole_tick(tick, monster);
        }
        has_slow_ground = may_have_slow_ground(world);
    }
}
