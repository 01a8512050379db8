#include "prover/monster_range.h"

#include "underheel/physics/collision.h"

MonsterRange monster_range_create(const Grid *original, const Grid *opened, bool flies) {
    return (MonsterRange){.opened = opened,
                          .original = original,
                          .flies = flies,
                          .reached = flood_create_empty(opened)};
}

void monster_range_free(MonsterRange *range) {
    flood_free(&range->reached);
    *range = (MonsterRange){0};
}

bool monster_range_has(const MonsterRange *range, Point tile) {
    return flood_steps(&range->reached, tile) != FLOOD_UNREACHED;
}

static bool may_vanish(const MonsterRange *range, Point tile) {
    const TileKind kind = grid_tile(range->opened, tile);
    return kind == TILE_CRUMBLING || kind != grid_tile(range->original, tile);
}

static bool may_stand_in(const MonsterRange *range, Point tile) {
    return !check_fall(range->opened, tile, BLOCKS_MONSTER) ||
           grid_platform_below(range->original, tile) != NULL;
}

static bool may_fall_from(const MonsterRange *range, Point tile) {
    const Point below = point_step(tile, DIRECTION_DOWN, 1);
    return check_fall(range->opened, tile, BLOCKS_HERO) || may_vanish(range, below);
}

static bool may_step(const void *context, Point tile, Direction way) {
    const MonsterRange *range = context;
    const Point next = point_step(tile, way, 1);
    if ((grid_is(range->opened, next, TILE_IS_SOLID) || tile_is_pit(range->opened, next)) &&
        !may_vanish(range, next)) {
        return false;
    }
    if (range->opened->view == VIEW_TOP) {
        return true;
    }
    if (direction_is_horizontal(way)) {
        return range->flies || (may_stand_in(range, tile) && may_stand_in(range, next));
    }
    return !range->flies &&
           (way == DIRECTION_DOWN ? may_fall_from(range, tile)
                                  : grid_platform_below(range->original, next) != NULL);
}

void monster_range_add(MonsterRange *range, Point tile) {
    const int first = range->reached.count;
    flood_spread(&range->reached, (FloodRule){.grid = range->opened,
                                              .start_tile = tile,
                                              .max_steps = FLOOD_NO_LIMIT,
                                              .may_step = may_step,
                                              .context = range});
    for (int i = first; i < range->reached.count; i++) {
        const Point each = range->reached.tiles[i];
        range->falls_out |=
            each.y == range->opened->height - 1 && may_step(range, each, DIRECTION_DOWN);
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
