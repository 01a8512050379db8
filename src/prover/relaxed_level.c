#include "prover/relaxed_level.h"

#include "prover/cell_bonuses.h"
#include "prover/monster_range.h"
#include "prover/open_space.h"
#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"

enum {
    OFFSPRING_PER_MONSTER = 2,
    MOST_STRIKES = 100, // More would overflow a stored hop_rest_ticks.
};

// What no wall keeps the hero from.
typedef struct {
    bool has_gear[GEAR_KIND_COUNT];
    bool has_key;
    bool has_exit;
    bool has_spikes;
    bool has_plates;
    int strikes; // How many the monsters there could take.
} Inventory;

// In side view a platform stands for both states of the tile: it is stood on, or passed through.
static void open_tile(Grid *grid, Point tile) {
    grid_put_tile(grid, tile, grid->view == VIEW_SIDE ? TILE_PLATFORM : TILE_FLOOR);
}

static bool has_thing(const Level *level, ThingKind kind) {
    for (int i = 0; i < level->things.count; i++) {
        if (level->things.all[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static void open_cracked_walls(Grid *grid) {
    for (Point tile = {0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid_tile(grid, tile) == TILE_CRACKED_WALL) {
                open_tile(grid, tile);
            }
        }
    }
}

static bool is_in_the_way(const Grid *grid, Point tile) {
    return grid_is(grid, tile, TILE_IS_SOLID | TILE_IS_TRAP) || tile_is_pit(grid, tile);
}

// A lever opens its target even if a later line has put another tile there.
static void relax_targets(Grid *grid, const Level *level, Aids aids) {
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.all[i];
        if (thing->kind == THING_LEVER && aids_have(aids, AID_AMBIGUOUS_LEVER) &&
            grid_tile(grid, thing->target) != TILE_GATE_SHUT &&
            is_in_the_way(grid, thing->target)) {
            open_tile(grid, thing->target);
        }
        // A dropped portcullis can be stood on.
        if (thing->kind == THING_GATE_PLATE && aids_have(aids, AID_TRAP_PLATE) &&
            grid_tile(grid, thing->target) == TILE_GATE_OPEN) {
            open_tile(grid, thing->target);
        }
    }
}

static Grid *with_levers_pulled(const Grid *grid, const Level *level) {
    Grid *opened = memory_reserve(sizeof *opened);
    grid_copy(opened, grid);
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.all[i];
        if (thing->kind == THING_LEVER && grid_tile(opened, thing->target) == TILE_GATE_SHUT) {
            open_tile(opened, thing->target);
        }
    }
    return opened;
}

// With a domino, a corpse can slide onto any plate. False if no more gates opened.
static bool press_cage_plates(Grid *grid, Grid *opened, const Level *level, bool has_domino) {
    MonsterRange walkers = monster_range_create(&level->grid, opened, false);
    monster_range_add_spawns(&walkers, level);
    const uint64_t digest_before = grid->digest;
    for (int i = 0; i < level->things.count; i++) {
        const Thing *plate = &level->things.all[i];
        if (plate->kind == THING_CAGE_PLATE &&
            ((has_domino && level->spawn_count > 0) || monster_range_has(&walkers, plate->tile)) &&
            is_in_the_way(grid, plate->target)) {
            open_tile(grid, plate->target);
            open_tile(opened, plate->target);
        }
    }
    monster_range_free(&walkers);
    return grid->digest != digest_before;
}

static int strikes_taken(MonsterKind kind) {
    const MonsterType *type = &monster_types[kind];
    const bool leaves_more = (type->traits & (TRAIT_RISES | TRAIT_SPAWNS)) != 0;
    return type->hits * (leaves_more ? 1 + OFFSPRING_PER_MONSTER : 1);
}

static bool is_beside(const Flood *space, Point tile, int distance) {
    for (int y = tile.y - distance; y <= tile.y + distance; y++) {
        for (int x = tile.x - distance; x <= tile.x + distance; x++) {
            if (flood_steps(space, (Point){x, y}) != FLOOD_UNREACHED) {
                return true;
            }
        }
    }
    return false;
}

static void add_things_and_monsters(Inventory *inventory, const Level *level, const Flood *space) {
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.all[i];
        if (is_beside(space, thing->tile, THING_REACH_TILES)) {
            inventory->has_gear[thing->gear] = true;
            inventory->strikes += thing->kind == THING_KEEPER ? 1 : 0;
        }
    }
    for (int i = 0; i < level->spawn_count; i++) {
        if (is_beside(space, level->spawns[i].tile, 0)) {
            inventory->strikes += strikes_taken(level->spawns[i].kind);
        }
    }
}

static void add_chest(Inventory *inventory) {
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        inventory->has_gear[gear] |= gear_types[gear].slot == SLOT_RELIC;
    }
}

static Inventory take_inventory(const Level *level, const Grid *opened,
                                const Simulation *simulation) {
    Flood space = open_space_around(opened, level->info.start_tile);
    Inventory inventory = {.has_key = simulation->has_key};
    for (int i = 0; i < space.count; i++) {
        const Point tile = space.tiles[i];
        const Cell cell = grid_cell(opened, tile);
        inventory.has_key |= simulation_gives_key(simulation, tile);
        inventory.has_exit |= cell.tile == TILE_EXIT;
        inventory.has_spikes |= cell.tile == TILE_SPIKES;
        inventory.has_plates |= cell.tile == TILE_TRAP_PLATE;
        if (cell.loot == LOOT_CHEST) {
            add_chest(&inventory);
        }
    }
    add_things_and_monsters(&inventory, level, &space);
    flood_free(&space);
    return inventory;
}

static Aids aids_on_offer(const Level *level, const Inventory *inventory) {
    const bool is_side_view = level->grid.view == VIEW_SIDE;
    const Things *things = &level->things;
    const bool offers[AID_COUNT] = {
        [AID_CAGE_PLATE] = has_thing(level, THING_CAGE_PLATE),
        [AID_BOMB] = inventory->has_gear[GEAR_BOMB],
        [AID_GRAPPLE] = inventory->has_gear[GEAR_GRAPPLE],
        [AID_BRICK] = inventory->has_gear[GEAR_BRICK] && is_side_view,
        [AID_SPRING_BOOTS] = inventory->has_gear[GEAR_SPRING_BOOTS],
        [AID_IRON_HEEL] = inventory->has_gear[GEAR_IRON_HEEL],
        [AID_BEETLE_BLAST] = (level_monster_traits(level) & TRAIT_EXPLODES) != 0,
        [AID_TRAP_PLATE] = inventory->has_plates || has_thing(level, THING_GATE_PLATE),
        [AID_AMBIGUOUS_LEVER] = has_thing(level, THING_LEVER),
        [AID_DISTANT_KILL] = level_key_carrier(level) != NULL,
        [AID_STRIKE] = inventory->strikes > 0 || (is_side_view && level->spawn_count > 0),
        [AID_DAMAGE] = inventory->has_spikes || level->spawn_count > 0 || things->count > 0 ||
                       level->info.torch_seconds > 0,
    };
    Aids aids = 0;
    for (Aid aid = 0; aid < AID_COUNT; aid++) {
        aids |= offers[aid] ? aids_only(aid) : 0;
    }
    return aids;
}

// In top-down view each strike makes every hop ready again, even in the middle of one.
static int extra_jumps(const Grid *grid, Aids aids, const Inventory *inventory) {
    const int per_rest = aids_have(aids, AID_SPRING_BOOTS) ? 2 : 1;
    const bool strikes_count = grid->view == VIEW_TOP && aids_have(aids, AID_STRIKE);
    return per_rest * (1 + (strikes_count ? int_min(inventory->strikes, MOST_STRIKES) : 0)) - 1;
}

// TileChanges the simulation's grid. Returns a copy with every lever pulled too, to be freed.
static Grid *relax_tiles(Simulation *simulation, const Level *level, Aids aids) {
    Grid *grid = simulation->grid;
    if (aids_have(aids, AID_BOMB) || aids_have(aids, AID_BEETLE_BLAST)) {
        open_cracked_walls(grid);
    }
    relax_targets(grid, level, aids);
    Grid *opened = with_levers_pulled(grid, level);
    while (aids_have(aids, AID_CAGE_PLATE) &&
           press_cage_plates(grid, opened, level,
                             take_inventory(level, opened, simulation).has_gear[GEAR_DOMINO])) {
    }
    return opened;
}

RelaxedLevel relaxed_level_make(const Level *level, Aids aids) {
    RelaxedLevel relaxed = {.simulation = simulation_on_level(level)};
    Simulation *simulation = &relaxed.simulation;
    Grid *opened = relax_tiles(simulation, level, aids);
    relaxed.bonuses = cell_bonuses_make(level, opened, aids);
    simulation->allowances = (Allowances){
        .treads_plates = aids_have(aids, AID_TRAP_PLATE),
        .treads_spikes = aids_have(aids, AID_DAMAGE) || aids_have(aids, AID_IRON_HEEL),
        .survives_falls = aids_have(aids, AID_DAMAGE),
        .pulls_any_lever = aids_have(aids, AID_AMBIGUOUS_LEVER),
        .bonuses = relaxed.bonuses,
    };
    const Inventory inventory = take_inventory(level, opened, simulation);
    simulation->perks.extra_jumps = extra_jumps(opened, aids, &inventory);
    relaxed.aids_on_offer = aids_on_offer(level, &inventory);
    relaxed.is_walled_off = !inventory.has_key || !inventory.has_exit;
    // In side view a blast throws the hero, from wherever the bomb has fallen to.
    relaxed.may_fly = aids_have(aids, AID_GRAPPLE) || aids_have(aids, AID_BRICK) ||
                      (aids_have(aids, AID_BOMB) && opened->view == VIEW_SIDE);
    free(opened);
    return relaxed;
}

void relaxed_level_free(RelaxedLevel *relaxed) {
    simulation_free(&relaxed->simulation);
    free(relaxed->bonuses);
    relaxed->bonuses = NULL;
}
