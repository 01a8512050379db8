#include "prover/cell_bonuses.h"

#include "prover/monster_range.h"
#include "prover/simulation.h"
#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"

enum {
    BLAST_TILES = 2,
    BOUNCY_EXTRA_TILES = 4, // How much higher than a jump a bouncy monster throws the hero.
    CEILING_BUMP_ROWS = 2,  // From a monster down to a hero who can knock it off its floor.
};

typedef struct {
    const Level *level;
    const Grid *grid;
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

static bool lets_missile_by(const Grid *grid, Point tile) {
    return grid_contains(grid, tile) &&
           (!grid_is(grid, tile, TILE_IS_SOLID) || grid_is(grid, tile, TILE_IS_FLEETING));
}

// Whether the carrier could die with the hero anywhere: the key then flies to them.
static bool may_die_unaided(const Bonuses *bonuses, const MonsterRange *range) {
    bool may_die = range->falls_out || (level_monster_traits(bonuses->level) & TRAIT_EXPLODES) != 0;
    for (int i = 0; i < range->reached.count; i++) {
        may_die |= grid_tile(bonuses->grid, range->reached.tiles[i]) == TILE_SPIKES;
    }
    for (int i = 0; i < bonuses->level->things.count; i++) {
        may_die |= thing_types[bonuses->level->things.all[i].kind].tile == TILE_TRAP_PLATE;
    }
    return may_die;
}

// The boomerang reaches along a lane. In side view a jumping hero throws it from between rows.
static void mark_attacks_on(Bonuses *bonuses, const MonsterRange *range, Point tile) {
    const int rows = bonuses->grid->view == VIEW_SIDE ? 1 : 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Point from = tile;
        do {
            mark_around(bonuses, from, (Point){0, -rows}, (Point){0, rows}, CELL_GIVES_KEY);
            from = point_step(from, way, 1);
        } while ((rows == 0 || direction_is_horizontal(way)) &&
                 lets_missile_by(bonuses->grid, from) && !monster_range_has(range, from));
    }
    if (bonuses->grid->view == VIEW_SIDE) {
        mark_around(bonuses, tile, (Point){-1, 0}, (Point){1, CEILING_BUMP_ROWS}, CELL_GIVES_KEY);
    }
}

static void mark_key(Bonuses *bonuses, const Spawn *carrier) {
    const Level *level = bonuses->level;
    MonsterRange range =
        monster_range_create(&level->grid, bonuses->grid, spawn_has(carrier, TRAIT_FLIES));
    monster_range_add(&range, carrier->tile);
    for (int i = 0; i < range.reached.count; i++) {
        mark_attacks_on(bonuses, &range, range.reached.tiles[i]);
    }
    if (may_die_unaided(bonuses, &range)) {
        mark_around(bonuses, (Point){0}, (Point){0}, (Point){level->grid.width, level->grid.height},
                    CELL_GIVES_KEY);
    }
    monster_range_free(&range);
}

// How far to each side of a monster, and above it, the hero may be as good as thrown by it.
static Point throw_reach(const Level *level) {
    const Traits traits = level_monster_traits(level);
    Point reach = (traits & TRAIT_EXPLODES) != 0 ? (Point){BLAST_TILES, BLAST_TILES} : (Point){0};
    reach.y = (traits & TRAIT_BOUNCY) != 0 ? BOUNCY_EXTRA_TILES : reach.y;
    for (int i = 0; i < level->spawn_count; i++) {
        const Point extra = monster_types[level->spawns[i].kind].extra_tiles;
        reach = (Point){int_max(reach.x, extra.x), int_max(reach.y, extra.y)};
    }
    return reach;
}

static void mark_throws(Bonuses *bonuses, const MonsterRange *range) {
    const Point reach = throw_reach(bonuses->level);
    for (int i = 0; i < range->reached.count; i++) {
        mark_around(bonuses, range->reached.tiles[i], (Point){-reach.x, -reach.y},
                    (Point){reach.x, 0}, CELL_GIVES_JUMPS);
    }
}

static void mark_dart_lanes(Bonuses *bonuses) {
    const Things *things = &bonuses->level->things;
    for (const Thing *plate = things->all; plate < things->all + things->count; plate++) {
        const Direction way = direction_of(point_subtract(plate->tile, plate->target));
        if (plate->kind == THING_GATE_PLATE || plate->kind == THING_DART_PLATE) {
            mark(bonuses, plate->target, CELL_GIVES_JUMPS);
        }
        for (Point tile = point_step(plate->target, way, 1);
             plate->kind == THING_DART_PLATE && lets_missile_by(bonuses->grid, tile);
             tile = point_step(tile, way, 1)) {
            mark(bonuses, tile, CELL_GIVES_JUMPS);
        }
    }
}

// Any hurt throws the hero as a stomp does. Arrows and reapers fly level from a footing.
static void add_hazards(Bonuses *bonuses, const MonsterRange *walkers, MonsterRange *flyers) {
    const Level *level = bonuses->level;
    const bool has_arrows = (level_monster_traits(level) & (TRAIT_SHOOTS | TRAIT_LOOKS_BACK)) != 0;
    for (Point tile = {0}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
            if (grid_tile(bonuses->grid, tile) == TILE_SPIKES) {
                mark(bonuses, tile, CELL_GIVES_JUMPS);
            }
            if ((has_arrows && monster_range_has(walkers, tile)) ||
                (level->info.torch_seconds > 0 && tile_is_safe(bonuses->grid, tile))) {
                monster_range_add(flyers, tile);
            }
        }
    }
    mark_dart_lanes(bonuses);
}

static void mark_jumps(Bonuses *bonuses, Aids aids) {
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
                       .cells = memory_zeroed((size_t)opened->width * (size_t)opened->height, 1)};
    if (aids_have(aids, AID_DISTANT_KILL)) {
        mark_key(&bonuses, level_key_carrier(level));
    }
    if (opened->view == VIEW_SIDE) {
        mark_jumps(&bonuses, aids);
    }
    return bonuses.cells;
}
