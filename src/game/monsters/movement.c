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
#include "underheel/physics/side_view.h"
#include "underheel/physics/top_down.h"

enum {
    ARMS_LENGTH_UNITS = 2 * TILE_UNITS,
    // Short enough that even a fast monster cannot pass right through a hero who stands still.
    TURN_GRACE_TICKS = 8,
};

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

static bool is_slowed(const World *world, const Monster *monster) {
    // Every patch of slime has a timer.
    return (world->timer_count > 0 || grid_may_have_tile(&world->grid, TILE_WATER)) &&
           is_on_slow_ground(&world->grid, monster);
}

static int ground_speed(const World *world, const Monster *monster) {
    return is_slowed(world, monster) ? monster_speed(monster) / 2 : monster_speed(monster);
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

__attribute__((noinline)) static void reach_tile(Tick tick, Monster *monster) {
    World *world = tick.world;
    const Point tile = body_foot_tile(&monster->body);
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

// All of a procession wake together, or it would bunch up. They share a random stream.
static void wake_procession(World *world, Random stream) {
    for (int i = 0; i < world->monster_count; i++) {
        world->monsters[i].awake |= world->monsters[i].random.state == stream.state;
    }
}

static bool is_woken_by(const Monster *monster, const Hero *hero) {
    // Most sleepers in a shaft are far below, which shows without working out any tile.
    if (abs(monster->body.at.y - hero_body(hero)->at.y) > (WAKE_TILES_DOWN + 1) * TILE_UNITS) {
        return false;
    }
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

static bool is_on_clear_step(const Grid *grid, const Monster *monster) {
    const ClearStep *step = &monster->clear_step;
    return step->units_left > 0 && step->tiles_digest == grid->tiles_digest &&
           point_equals(step->at, monster->body.at) && step->facing == monster->body.facing;
}

static void take_clear_step(Tick tick, Monster *monster) {
    ClearStep *step = &monster->clear_step;
    const int units = int_min(ground_speed(tick.world, monster), step->units_left);
    const Point at = point_step(step->at, step->facing, units);
    monster->body.at = at;
    step->at = at;
    step->units_left -= units;
    if (step->units_left == 0) {
        reach_tile(tick, monster);
    }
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
    monster->clear_step =
        (ClearStep){.tiles_digest = tiles_digest,
                    .at = monster->body.at,
                    .facing = monster->body.facing,
                    .units_left = fits_tile(grid->view, monster->body.half) ? TILE_UNITS : 0};
    return true;
}

__attribute__((noinline)) static void check_and_walk(Tick tick, Monster *monster) {
    const Grid *grid = &tick.world->grid;
    if (!keep_footing(tick, monster) || monster_is_halted(monster) ||
        (body_is_on_centre(&monster->body) && !leave_centre(tick, monster))) {
        return;
    }
    if (is_on_clear_step(grid, monster)) {
        take_clear_step(tick, monster);
    } else if (body_advance(&monster->body, grid, ground_speed(tick.world, monster), BLOCKS_STEP)) {
        reach_tile(tick, monster);
    }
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
    if (monster->mood != MOOD_ROAMING || monster_has(monster, TRAITS_WITH_MOODS)) {
        moods_step(tick, monster);
    }
    if (monster_has(monster, TRAIT_HAUNTS)) {
        reapers_drift(tick.world, monster);
        return false;
    }
    return true;
}

// Flattened, but for the rarer work, so that a clear step takes no call.
__attribute__((flatten)) void monsters_step(Tick tick) {
    // Those that appear during this tick wait for the next.
    const Monster *end = &tick.world->monsters[tick.world->monster_count];
    for (Monster *monster = tick.world->monsters; monster < end; monster++) {
        monster->body.was = monster->body.at;
        if (!prepare(tick, monster)) {
            continue;
        }
        if (is_on_clear_step(&tick.world->grid, monster)) {
            take_clear_step(tick, monster);
        } else {
            check_and_walk(tick, monster);
        }
    }
}
