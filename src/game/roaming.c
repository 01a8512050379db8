#include "underheel/game/roaming.h"

#include "underheel/game/combat.h"
#include "underheel/game/doors.h"
#include "underheel/game/fixtures.h"
#include "underheel/game/moods.h"
#include "underheel/game/sight.h"
#include "underheel/game/terrain.h"
#include "underheel/physics/side_view.h"
#include "underheel/physics/top_down.h"

enum {
    ARMS_LENGTH_UNITS = 2 * TILE_UNITS,
    // Short enough that even a fast monster cannot pass right through a hero who stands still.
    TURN_GRACE_TICKS = 8,
};

static void note_turn(const World *world, Monster *monster, Direction faced) {
    if (monster->has_moved && monster->body.facing != faced &&
        !bodies_overlap(&monster->body, hero_body(world)) &&
        point_distance(monster->body.at, hero_body(world)->at) <= ARMS_LENGTH_UNITS) {
        monster->turn_ticks = TURN_GRACE_TICKS;
        monster->faced = faced;
    }
}

static int speed_over_slime(const Grid *grid, const Monster *monster) {
    const bool slowed = grid_has_mark(grid, body_tile(&monster->body), MARK_SLIME) &&
                        !monster_has(monster, TRAIT_SLIMES | TRAIT_FLIES);
    return slowed ? monster_speed(monster) / 2 : monster_speed(monster);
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
        moods_turned_back(tick, monster, true);
    }
    return true;
}

static void walk_top_down(Tick tick, Monster *monster) {
    const Grid *grid = &tick.world->grid;
    if (monster_speed(monster) == 0 ||
        (body_is_on_centre(&monster->body) && !choose_exit(tick, monster))) {
        return;
    }
    body_advance(&monster->body, grid, speed_over_slime(grid, monster), BLOCKS_MONSTER);
}

static void walk_side_view(Tick tick, Monster *monster) {
    const Grid *grid = &tick.world->grid;
    Body *body = &monster->body;
    const bool flies = monster_has(monster, TRAIT_FLIES);
    if (!flies && !side_view_settle(body, grid)) {
        monster->trail_length = 0;
        if (side_view_fell_out(grid, body)) {
            combat_slay(tick, monster, BLOW_HAZARD);
        }
        return;
    }
    if (monster_speed(monster) == 0) {
        return;
    }
    const PatrolBar bar = side_view_bar(grid, body, body->facing, flies);
    if (bar != PATROL_CLEAR) {
        const Direction faced = body->facing;
        if (!side_view_turn_back(body, grid, flies)) {
            return;
        }
        note_turn(tick.world, monster, faced);
        moods_turned_back(tick, monster, bar == PATROL_WALL);
    }
    // Monsters are whole tiles wide and never overshoot a centre, so they stop exactly at any edge.
    body_advance(body, grid, monster_speed(monster), BLOCKS_MONSTER);
}

static void tread_traps(Tick tick, Monster *monster, Point tile) {
    if (grid_tile(&tick.world->grid, tile) == TILE_SPIKES) {
        combat_harm(tick, monster, BLOW_HAZARD);
    } else {
        fixtures_press_plate(tick, tile, true);
    }
}

static void reach_tile(Tick tick, Monster *monster) {
    World *world = tick.world;
    const Point tile = body_foot_tile(&monster->body);
    const Cell cell = grid_cell(&world->grid, tile);
    if (monster_has(monster, TRAIT_SLIMES)) {
        terrain_lay_slime(world, tile);
    }
    if (monster_has(monster, TRAIT_STEALS) && cell.loot == LOOT_COIN) {
        grid_put_loot(&world->grid, tile, LOOT_NONE);
        monster->coins = int_min(monster->coins + 1, MAX_COINS);
    }
    if (monster_has(monster, TRAIT_SHUTS_DOORS)) {
        doors_shut(tick, point_step(tile, monster->body.facing, -1));
    }
    // Only near the hero, so that a floor never clears itself.
    if (cell.tile != TILE_FLOOR && !monster_has(monster, TRAIT_FLIES) &&
        point_distance(tile, hero_tile(world)) <= SENSE_TILES) {
        tread_traps(tick, monster, tile);
    }
}

static bool wakes(const World *world, Monster *monster) {
    const Point gap = point_subtract(body_tile(&monster->body), hero_tile(world));
    monster->awake = abs(gap.x) <= WAKE_TILES_ACROSS && abs(gap.y) <= WAKE_TILES_DOWN;
    return monster->awake;
}

static void roam(Tick tick, Monster *monster) {
    Body *body = &monster->body;
    const bool is_top_down = tick.world->grid.view == VIEW_TOP;
    const bool leaves_centre = monster_has(monster, TRAIT_TRAIN) && body_is_on_centre(body);
    if (is_top_down) {
        walk_top_down(tick, monster);
    } else {
        walk_side_view(tick, monster);
    }
    const bool walked = body->at.x != body->was.x || (is_top_down && body->at.y != body->was.y);
    if (!walked) {
        return;
    }
    monster->has_moved = true;
    if (leaves_centre) {
        monster_extend_trail(monster);
    }
    if (body_is_on_centre(body)) {
        reach_tile(tick, monster);
    }
}

void roaming_step(Tick tick) {
    World *world = tick.world;
    const int count = world->monster_count;
    for (int i = 0; i < count; i++) {
        Monster *monster = &world->monsters[i];
        const bool awake = monster->awake || wakes(world, monster);
        monster->body.was = monster->body.at;
        monster->turn_ticks = int_max(monster->turn_ticks - 1, 0);
        if (monster->still_ticks > 0) {
            monster->still_ticks--;
        } else if (awake && monster_is_alive(monster)) {
            if (monster->mood != MOOD_ROAMING || monster_has(monster, TRAITS_WITH_MOODS)) {
                moods_step(tick, monster);
            }
            roam(tick, monster);
        }
    }
}
