#include "prover/monster_range.h"

#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"

MonsterRange monster_range_create(const Grid *original, const Grid *opened, bool flies) {
    const size_t cells = (size_t)opened->width * (size_t)opened->height;
    return (MonsterRange){.opened = opened,
                          .original = original,
                          .flies = flies,
                          .tiles = memory_reserve(cells * sizeof(Point)),
                          .has_cell = memory_zeroed(cells, sizeof(bool))};
}

void monster_range_free(MonsterRange *range) {
    free(range->tiles);
    free(range->has_cell);
    *range = (MonsterRange){0};
}

bool monster_range_has(const MonsterRange *range, Point tile) {
    return grid_contains(range->opened, tile) && range->has_cell[grid_index(range->opened, tile)];
}

static bool may_vanish(const MonsterRange *range, Point tile) {
    const TileKind kind = grid_tile(range->opened, tile);
    return kind == TILE_CRUMBLING || kind != grid_tile(range->original, tile);
}

static bool may_stand_in(const MonsterRange *range, Point tile) {
    return !check_fall(range->opened, tile, BLOCKS_MONSTER);
}

static bool may_fall_from(const MonsterRange *range, Point tile) {
    const Point below = point_step(tile, DIRECTION_DOWN, 1);
    return check_fall(range->opened, tile, BLOCKS_HERO) || may_vanish(range, below);
}

static bool may_step(const MonsterRange *range, Point tile, Direction way) {
    const Point next = point_step(tile, way, 1);
    if (grid_is(range->opened, next, TILE_IS_SOLID | TILE_IS_HOLE) && !may_vanish(range, next)) {
        return false;
    }
    if (range->opened->view == VIEW_TOP) {
        return true;
    }
    if (direction_is_horizontal(way)) {
        return range->flies || (may_stand_in(range, tile) && may_stand_in(range, next));
    }
    return way == DIRECTION_DOWN && !range->flies && may_fall_from(range, tile);
}

static void add_tile(MonsterRange *range, Point tile) {
    range->falls_out |= tile.y >= range->opened->height;
    if (grid_contains(range->opened, tile) && !monster_range_has(range, tile)) {
        range->has_cell[grid_index(range->opened, tile)] = true;
        range->tiles[range->count++] = tile;
    }
}

void monster_range_add(MonsterRange *range, Point tile) {
    int next = range->count;
    add_tile(range, tile);
    for (; next < range->count; next++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            if (may_step(range, range->tiles[next], way)) {
                add_tile(range, point_step(range->tiles[next], way, 1));
            }
        }
    }
}

void monster_range_add_spawns(MonsterRange *range, const Level *level) {
    for (int i = 0; i < level->spawn_count; i++) {
        if (spawn_has(&level->spawns[i], TRAIT_FLIES) == range->flies) {
            monster_range_add(range, level->spawns[i].tile);
        }
    }
    for (int i = 0; i < level->things.count && !range->flies; i++) {
        if (level->things.all[i].kind == THING_KEEPER) {
            monster_range_add(range, level->things.all[i].tile);
        }
    }
}
