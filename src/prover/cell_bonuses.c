#include "prover/cell_bonuses.h"

#include "prover/monster_range.h"
#include "prover/reach.h"
#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"

enum { BLAST_TILES = 2 };

typedef struct {
    const Level *level;
    const Grid *grid;
    Aids aids;
    bool has_gear;
    uint8_t *cells;
} Bonuses;

// From `first` to `last`, as offsets from the tile.
static void mark_around(Bonuses *bonuses, Point tile, Point first, Point last, CellBonus bonus) {
    for (int y = tile.y + first.y; y <= tile.y + last.y; y++) {
        for (int x = tile.x + first.x; x <= tile.x + last.x; x++) {
            if (grid_contains(bonuses->grid, (Point){x, y})) {
                bonuses->cells[grid_index(bonuses->grid, (Point){x, y})] |= (uint8_t)bonus;
            }
        }
    }
}

static void mark(Bonuses *bonuses, Point tile, CellBonus bonus) {
    mark_around(bonuses, tile, (Point){0}, (Point){0}, bonus);
}

static bool may_be_open(const Grid *grid, Point tile) {
    return grid_contains(grid, tile) &&
           (!grid_is(grid, tile, TILE_IS_SOLID) || grid_is(grid, tile, TILE_IS_FLEETING));
}

// A monster of one tile keeps within its ledge, where only gear could reach it from the row below.
static bool may_be_struck_from_below(const Bonuses *bonuses, const Spawn *carrier, Point tile) {
    return bonuses->has_gear ||
           !point_equals(monster_types[carrier->kind].extra_tiles, (Point){0}) ||
           bonuses->level->grid.platforms.count > 0 ||
           grid_tile(bonuses->grid, point_step(tile, DIRECTION_DOWN, 1)) != TILE_WALL;
}

// Where the hero can be as their heel strikes it.
static void mark_strikes_on(Bonuses *bonuses, const Spawn *carrier, Point tile, CellBonus key) {
    if (bonuses->grid->view == VIEW_SIDE) {
        const Point reach = point_add(monster_types[carrier->kind].extra_tiles, (Point){1, 1});
        const int rows_below = may_be_struck_from_below(bonuses, carrier, tile) ? 1 : 0;
        for (int x = -reach.x; x <= reach.x; x++) {
            // No heel gets round the corner of a wall.
            if (reach.y > 1 || may_be_open(bonuses->grid, (Point){tile.x + x, tile.y})) {
                mark_around(bonuses, tile, (Point){x, -reach.y}, (Point){x, rows_below}, key);
            }
        }
    } else {
        mark_around(bonuses, tile, (Point){-1, 0}, (Point){1, 0}, key);
        mark_around(bonuses, tile, (Point){0, -1}, (Point){0, 1}, key);
    }
}

static void mark_key(Bonuses *bonuses, const Spawn *carrier, CellBonus key) {
    const Level *level = bonuses->level;
    MonsterRange range =
        monster_range_create(&level->grid, bonuses->grid, spawn_has(carrier, TRAIT_FLIES));
    monster_range_add(&range, carrier->tile);
    for (int i = 0; i < range.reached.count; i++) {
        mark_strikes_on(bonuses, carrier, range.reached.tiles[i], key);
    }
    // Only a heel or a fall kills a carrier. A pit that it could fall into is one that the hero has
    // cracked, and so is marked already.
    if (range.falls_out) {
        mark_around(bonuses, (Point){0}, (Point){0}, (Point){level->grid.width, level->grid.height},
                    key);
    }
    monster_range_free(&range);
}

static void mark_keys(Bonuses *bonuses) {
    const Level *level = bonuses->level;
    for (int i = 0, key = 0; i < level->spawn_count && key < MOST_KEYS; i++) {
        if (level->spawns[i].carries_key) {
            mark_key(bonuses, &level->spawns[i], (CellBonus)(1 << key++));
        }
    }
}

// How far to each side of a monster, and above it, the hero may be as good as thrown by it.
static Point throw_reach(const Level *level) {
    const Traits traits = level_monster_traits(level);
    Point reach = (traits & TRAIT_EXPLODES) != 0 ? (Point){BLAST_TILES, BLAST_TILES} : (Point){0};
    for (int i = 0; i < level->spawn_count; i++) {
        const Point extra = monster_types[level->spawns[i].kind].extra_tiles;
        reach = (Point){int_max(reach.x, extra.x), int_max(reach.y, extra.y)};
    }
    return reach;
}

static void mark_throws(Bonuses *bonuses, const MonsterRange *range) {
    const Point reach = throw_reach(bonuses->level);
    for (int i = 0; i < range->reached.count; i++) {
        mark_around(bonuses, range->reached.tiles[i], (Point){-reach.x, -reach.y}, reach,
                    CELL_THROWS);
    }
}

static void mark_dart_lanes(Bonuses *bonuses) {
    const Things *things = &bonuses->level->things;
    for (const Thing *plate = things->all; plate < things->all + things->count; plate++) {
        const Direction way = direction_of(point_subtract(plate->tile, plate->target));
        if (plate->kind == THING_GATE_PLATE || plate->kind == THING_DART_PLATE) {
            mark(bonuses, plate->target, CELL_THROWS);
        }
        for (Point tile = point_step(plate->target, way, 1);
             plate->kind == THING_DART_PLATE && may_be_open(bonuses->grid, tile);
             tile = point_step(tile, way, 1)) {
            mark(bonuses, tile, CELL_THROWS);
        }
    }
}

// Any hurt throws the hero as a stomp does. Arrows fly level from a footing.
static void add_hazards(Bonuses *bonuses, const MonsterRange *walkers, MonsterRange *flyers) {
    const Level *level = bonuses->level;
    const bool has_arrows =
        (level_monster_traits(level) &
         (TRAIT_SHOOTS | TRAIT_LOOKS_BACK | TRAIT_BEAMS | TRAIT_LANCE | TRAIT_BOSS)) != 0;
    for (Point tile = {0}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
            const TileKind kind = grid_tile(bonuses->grid, tile);
            if (kind == TILE_VENT) {
                mark(bonuses, tile, CELL_THROWS);
            }
            if (has_arrows && monster_range_has(walkers, tile)) {
                monster_range_add(flyers, tile);
            }
        }
    }
    mark_dart_lanes(bonuses);
}

static void mark_jumps(Bonuses *bonuses) {
    const Aids aids = bonuses->aids;
    const Level *level = bonuses->level;
    MonsterRange walkers = monster_range_create(&level->grid, bonuses->grid, false);
    MonsterRange flyers = monster_range_create(&level->grid, bonuses->grid, true);
    monster_range_add_spawns(&walkers, level);
    if (aids_have(aids, AID_STRIKE)) {
        monster_range_add_spawns(&flyers, level);
        mark_throws(bonuses, &walkers);
    }
    if (aids_have(aids, AID_DAMAGE)) {
        add_hazards(bonuses, &walkers, &flyers);
    }
    mark_throws(bonuses, &flyers);
    monster_range_free(&flyers);
    monster_range_free(&walkers);
}

uint8_t *cell_bonuses_make(const Level *level, const Grid *opened, Aids aids) {
    Bonuses bonuses = {.level = level,
                       .grid = opened,
                       .aids = aids,
                       .has_gear = level_has_gear(level),
                       .cells = memory_zeroed((size_t)opened->width * (size_t)opened->height, 1)};
    if (aids_have(aids, AID_DISTANT_KILL)) {
        mark_keys(&bonuses);
    }
    if (opened->view == VIEW_SIDE) {
        mark_jumps(&bonuses);
    }
    return bonuses.cells;
}
