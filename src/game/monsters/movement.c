// Most of a tick is spent here, on monsters that are only walking between two centres. The
// attributes keep that case free of calls, and everything else out of its way.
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

static inline bool is_slowed(const World *world, const Monster *monster) {
    // Every patch of slime has a timer.
    if ((world->timer_count == 0 && !world->has_water) || monster_has(monster, TRAIT_FLIES)) {
        return false;
    }
    const Cell cell = grid_cell(&world->grid, body_foot_tile(&monster->body));
    return cell.tile == TILE_WATER ||
           (world->grid.view == VIEW_TOP && (cell.flags & CELL_SLIME) != 0 &&
            !monster_has(monster, TRAIT_SLIMES));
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
__attribute__((noinline)) static void walk_platform(Tick tick, Monster *monster) {
    if (!monster_is_halted(monster) && turn_if_barred(tick, monster) &&
        !monster_is_halted(monster)) {
        monster->has_moved = true;
        side_view_walk_platform(&monster->body, &tick.world->grid, monster_speed(monster));
    }
}

// False if that was all its move: it is in the air, or on a moving platform.
static inline bool keep_footing(Tick tick, Monster *monster) {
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

static bool wakes(World *world, const Monster *monster) {
    for (int i = 0; i < world->hero_count && !monster->awake; i++) {
        const Point gap = point_subtract(body_tile(&monster->body), hero_tile(&world->heroes[i]));
        if (abs(gap.x) <= WAKE_TILES_ACROSS && abs(gap.y) <= WAKE_TILES_DOWN &&
            hero_is_in_play(&world->heroes[i])) {
            wake_procession(world, monster->random);
        }
    }
    return monster->awake;
}

__attribute__((always_inline)) static inline void advance(Tick tick, Monster *monster) {
    int speed = monster_speed(monster);
    if (is_slowed(tick.world, monster)) {
        speed /= 2;
    }
    if (body_advance(&monster->body, &tick.world->grid, speed, BLOCKS_STEP)) {
        reach_tile(tick, monster);
    }
}

__attribute__((noinline)) static void leave_centre(Tick tick, Monster *monster) {
    if (set_out(tick, monster)) {
        advance(tick, monster);
    }
}

__attribute__((always_inline)) static inline void roam(Tick tick, Monster *monster) {
    if (!keep_footing(tick, monster) ||
        (monster->mood != MOOD_ROAMING && monster_is_halted(monster))) {
        return;
    }
    if (body_is_on_centre(&monster->body)) {
        leave_centre(tick, monster);
    } else {
        advance(tick, monster);
    }
}

__attribute__((noinline)) static void step(Tick tick, Monster *monster) {
    const bool awake = monster->awake || wakes(tick.world, monster);
    if (monster->turn_ticks > 0) {
        monster->turn_ticks--;
    }
    if (monster->still_ticks > 0) {
        monster->still_ticks--;
        return;
    }
    if (!awake || !monster_is_alive(monster)) {
        return;
    }
    if (monster->mood != MOOD_ROAMING || monster_has(monster, TRAITS_WITH_MOODS)) {
        moods_step(tick, monster);
    }
    if (monster_has(monster, TRAIT_HAUNTS)) {
        reapers_drift(tick.world, monster);
    } else {
        roam(tick, monster);
    }
}

// Whether its step would do nothing but roam.
static bool only_roams(const Monster *monster) {
    return monster->awake && monster_is_alive(monster) && monster->mood == MOOD_ROAMING &&
           (monster->turn_ticks | monster->still_ticks) == 0 &&
           !monster_has(monster, TRAITS_WITH_MOODS | TRAIT_HAUNTS);
}

void monsters_step(Tick tick) {
    // Those that appear during this tick wait for the next.
    const int count = tick.world->monster_count;
    for (int i = 0; i < count; i++) {
        Monster *monster = &tick.world->monsters[i];
        monster->body.was = monster->body.at;
        if (only_roams(monster)) {
            roam(tick, monster);
        } else {
            step(tick, monster);
        }
    }
}
