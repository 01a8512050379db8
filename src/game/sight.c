#include "underheel/game/sight.h"

#include "underheel/level/flood.h"

enum {
    // Light goes this far around corners, and further down a straight lane.
    WINDING_STEPS = 11,
    LANE_TILES = 2 * SENSE_TILES,
    // Of the torch, over which the light closes in.
    CORRIDORS_FADING_PERCENT = 85,
    SHAFT_FADING_PERCENT = 50,
};

bool sight_is_dark(const World *world) {
    return world->grid.view == VIEW_TOP && !world->floor.info.lit;
}

int sight_light_tiles(const World *world) {
    if (world->floor.info.lit || world_best_stat(world, STAT_NIGHT_SIGHT) > 0) {
        return SENSE_TILES;
    }
    if (world_event(world)->is_dark && world->floor.flare_ticks == 0) {
        return LEAST_LIGHT_TILES;
    }
    const int full_ticks = world_torch_ticks(world);
    const int full_tiles = SENSE_TILES - world_handicap(world, HANDICAP_GLOOM);
    const int percent =
        world->grid.view == VIEW_TOP ? CORRIDORS_FADING_PERCENT : SHAFT_FADING_PERCENT;
    const int fading_ticks = full_ticks * percent / 100;
    if (world->floor.torch_ticks >= fading_ticks) {
        return full_tiles;
    }
    return LEAST_LIGHT_TILES +
           (full_tiles - LEAST_LIGHT_TILES) * world->floor.torch_ticks / fading_ticks;
}

bool sight_knows(const World *world, Point tile) {
    return sight_is_dark(world) ? grid_has_flag(&world->grid, tile, CELL_SEEN)
                                : grid_contains(&world->grid, tile);
}

static bool line_is_clear(const Grid *grid, Point from, Point to) {
    const int steps = point_distance(from, to);
    const Point gap = point_subtract(to, from);
    for (int i = 1; i < steps; i++) {
        const Point along = {int_divide_rounded(gap.x * i, steps),
                             int_divide_rounded(gap.y * i, steps)};
        if (grid_is(grid, point_add(from, along), TILE_IS_OPAQUE)) {
            return false;
        }
    }
    return true;
}

bool sight_reaches(Viewpoint viewpoint, Point tile) {
    const World *world = viewpoint.world;
    const Point eye = hero_tile(viewpoint.hero);
    const int light_tiles = sight_light_tiles(world);
    const int tiles = point_distance(eye, tile);
    if (light_tiles < SENSE_TILES && tiles > sight_lane_tiles(light_tiles)) {
        return false;
    }
    return !sight_is_dark(world) || tiles <= light_tiles ||
           (sight_knows(world, tile) && line_is_clear(&world->grid, eye, tile));
}

bool sight_shows_part(Viewpoint viewpoint, const Monster *monster, const Body *part) {
    return monster->carries_key || monster_has(monster, TRAIT_HAUNTS) ||
           mood_types[monster->mood].shows_in_dark ||
           goal_needs_monster(viewpoint.world, monster) ||
           sight_reaches(viewpoint, body_tile(part));
}

bool sight_shows(Viewpoint viewpoint, const Monster *monster) {
    return sight_shows_part(viewpoint, monster, &monster->body);
}

// Whether it and all eight round it are on the map, as most are that a look comes to.
static inline bool is_amid_seen(const Grid *grid, Point tile) {
    if (tile.x < 1 || tile.y < 1 || tile.x >= grid->width - 1 || tile.y >= grid->height - 1) {
        return false;
    }
    const Cell *middle = &grid->cells[grid_index(grid, tile)];
    const Cell *above = middle - grid->width;
    const Cell *below = middle + grid->width;
    return (above[-1].flags & above->flags & above[1].flags & middle[-1].flags & middle->flags &
            middle[1].flags & below[-1].flags & below->flags & below[1].flags & CELL_SEEN) != 0;
}

// A lit tile shows the walls around it.
static void light(Grid *grid, Point tile) {
    if (is_amid_seen(grid, tile)) {
        return;
    }
    const Point first = {int_max(tile.x - 1, 0), int_max(tile.y - 1, 0)};
    const Point last = {int_min(tile.x + 1, grid->width - 1),
                        int_min(tile.y + 1, grid->height - 1)};
    for (Point each = first; each.y <= last.y; each.y++) {
        const Cell *row = &grid->cells[grid_index(grid, (Point){0, each.y})];
        for (each.x = first.x; each.x <= last.x; each.x++) {
            if ((row[each.x].flags & CELL_SEEN) == 0 &&
                (point_equals(each, tile) || grid_is(grid, each, TILE_IS_OPAQUE))) {
                grid_put_flag(grid, each, CELL_SEEN, true);
            }
        }
    }
}

static void light_lanes(Grid *grid, Point eye, int light_tiles) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        for (int i = 1; i <= sight_lane_tiles(light_tiles) &&
                        !grid_is(grid, point_step(eye, way, i), TILE_IS_OPAQUE);
             i++) {
            light(grid, point_step(eye, way, i));
        }
    }
}

static bool passes_light(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_OPAQUE);
}

static void light_around_corners(Grid *grid, Point eye, int light_tiles) {
    Flood lit = flood_fill((FloodRule){.grid = grid,
                                       .start_tile = eye,
                                       .max_steps = WINDING_STEPS,
                                       .passes = passes_light,
                                       .goes_by_kind = true,
                                       .radius_tiles = light_tiles});
    for (int i = 0; i < lit.count; i++) {
        light(grid, lit.tiles[i]);
    }
    flood_free(&lit);
}

// A tile that was seen by less than a full light is not surveyed for good, as more light may come.
static void look_round(World *world, Hero *hero) {
    Grid *grid = &world->grid;
    const Point eye = hero_tile(hero);
    if (grid_has_flag(grid, eye, CELL_SURVEYED)) {
        return;
    }
    const int light_tiles = sight_light_tiles(world);
    const LookRound last = hero->last_look;
    if (last.grid_digest == grid->digest && point_equals(last.eye_tile, eye) &&
        last.light_tiles == light_tiles) {
        return;
    }
    light_around_corners(grid, eye, light_tiles);
    light_lanes(grid, eye, light_tiles);
    grid_put_flag(grid, eye, CELL_SURVEYED, light_tiles == SENSE_TILES);
    hero->last_look =
        (LookRound){.grid_digest = grid->digest, .eye_tile = eye, .light_tiles = light_tiles};
}

void sight_explore(World *world, Hero *hero) {
    if (sight_is_dark(world)) {
        look_round(world, hero);
    }
}

bool sight_map_floor(World *world) {
    Grid *grid = &world->grid;
    for (Point tile = {0, 0}; sight_is_dark(world) && tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (passes_light(grid, tile)) {
                light(grid, tile);
            }
        }
    }
    return sight_is_dark(world);
}

void sight_note_opening(World *world, Point tile) {
    for (int y = tile.y - LANE_TILES; sight_is_dark(world) && y <= tile.y + LANE_TILES; y++) {
        const int reach = y == tile.y                      ? LANE_TILES
                          : abs(y - tile.y) <= SENSE_TILES ? SENSE_TILES
                                                           : 0;
        for (int x = tile.x - reach; x <= tile.x + reach; x++) {
            grid_put_flag(&world->grid, (Point){x, y}, CELL_SURVEYED, false);
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_is_in_play(&world->heroes[i])) {
            sight_explore(world, &world->heroes[i]);
        }
    }
}
