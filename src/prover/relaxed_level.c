#include "prover/relaxed_level.h"

#include "prover/cell_bonuses.h"
#include "prover/monster_range.h"
#include "prover/open_space.h"
#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"

enum {
    OFFSPRING_PER_MONSTER = 2,
    MOST_STRIKES = GRID_MAX_SIDE, // Enough to hop across any level.
};

// What no wall keeps the hero from.
typedef struct {
    bool has_gear[GEAR_KIND_COUNT]; // An upgraded item counts as its plain form.
    KeySet missing_keys;
    bool lacks_coin; // One that the goal needs.
    bool has_cask;
    bool has_exit;
    bool has_hazards;
    bool has_plates;
    int strikes; // How many the monsters there could take.
} Inventory;

// In side view a platform stands for both states of the tile: a monster stands on it, or passes.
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
    return grid_is(grid, tile, TILE_IS_SOLID | TILE_IS_TRAP | TILE_IS_HOLE) ||
           grid_tile(grid, tile) == TILE_SPRING;
}

// A lever or a plate opens its target even if a later line has put another tile there.
static void relax_targets(Grid *grid, const Level *level, Aids aids) {
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.all[i];
        if (thing_is_switch(thing) && aids_have(aids, AID_AMBIGUOUS_LEVER) &&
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
        if (thing_is_switch(thing) && grid_tile(opened, thing->target) == TILE_GATE_SHUT) {
            open_tile(opened, thing->target);
        }
    }
    return opened;
}

static bool is_pressed_for_hero(const Thing *plate, Aids aids) {
    return (plate->kind == THING_CAGE_PLATE && aids_have(aids, AID_CAGE_PLATE)) ||
           (plate->kind == THING_PLATE && aids_have(aids, AID_MONSTER_ON_PLATE));
}

// With `has_rollers`, any plate can be pressed. False if no more gates opened.
static bool press_plates(Grid *grid, Grid *opened, const Level *level, Aids aids,
                         bool has_rollers) {
    MonsterRange walkers = monster_range_create(&level->grid, opened, false);
    monster_range_add_spawns(&walkers, level);
    const uint64_t digest_before = grid->digest;
    for (int i = 0; i < level->things.count; i++) {
        const Thing *plate = &level->things.all[i];
        if (is_pressed_for_hero(plate, aids) &&
            (has_rollers || monster_range_has(&walkers, plate->tile)) &&
            is_in_the_way(grid, plate->target)) {
            open_tile(grid, plate->target);
            open_tile(opened, plate->target);
        }
    }
    monster_range_free(&walkers);
    return grid->digest != digest_before;
}

static int strikes_taken(const Level *level, const Spawn *spawn) {
    if (spawn_has(spawn, TRAIT_BOSS)) {
        return MOST_STRIKES; // It summons others.
    }
    const int hits = monster_types[spawn->kind].hits + twists_extra_hits(spawn->twists);
    const bool leaves_more = spawn_has(spawn, TRAIT_RISES | TRAIT_SPAWNS | TRAIT_PAIRED);
    const int lives = floor_event_types[level->info.event].raises_dead ? 2 : 1;
    return hits * lives * (leaves_more ? 1 + OFFSPRING_PER_MONSTER : 1);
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
            inventory->has_gear[gear_base_of(thing->gear)] = true;
            inventory->strikes += thing->kind == THING_KEEPER ? 1 : 0;
        }
    }
    for (int i = 0; i < level->spawn_count; i++) {
        if (is_beside(space, level->spawns[i].tile, 0)) {
            inventory->strikes += strikes_taken(level, &level->spawns[i]);
        }
    }
}

static void add_chest(Inventory *inventory) {
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        inventory->has_gear[gear] |= gear_types[gear].slot == SLOT_RELIC;
    }
}

static bool lacks_coin(const Grid *grid, const Flood *space, int magnet_tiles) {
    for (Point tile = {0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid_cell(grid, tile).loot == LOOT_COIN && !is_beside(space, tile, magnet_tiles)) {
                return true;
            }
        }
    }
    return false;
}

static Inventory take_inventory(const Level *level, const Grid *opened,
                                const RelaxedLevel *relaxed) {
    const Simulation *simulation = &relaxed->simulation;
    Flood space = open_space_around(opened, level->info.start_tile);
    Inventory inventory = {.missing_keys = simulation->missing_keys};
    for (int i = 0; i < space.count; i++) {
        const Point tile = space.tiles[i];
        const Cell cell = grid_cell(opened, tile);
        inventory.missing_keys &= (KeySet)~simulation_keys_at(simulation, tile);
        if (relaxed->bonuses != NULL) {
            inventory.missing_keys &= (KeySet)~relaxed->bonuses[grid_index(opened, tile)];
        }
        inventory.has_exit |= simulation_is_wanted_exit(simulation, tile);
        inventory.has_cask |= cell.loot == LOOT_CASK;
        inventory.has_hazards |= cell.tile == TILE_SPIKES || cell.tile == TILE_VENT ||
                                 cell.tile == TILE_PIT ||
                                 (opened->view == VIEW_SIDE && tile.y == opened->height - 1) ||
                                 cell.tile == TILE_CRUMBLING;
        inventory.has_plates |= cell.tile == TILE_TRAP_PLATE;
        if (cell.loot == LOOT_CHEST) {
            add_chest(&inventory);
        }
    }
    add_things_and_monsters(&inventory, level, &space);
    inventory.lacks_coin = level->info.goal == LEVEL_GOAL_COINS &&
                           lacks_coin(opened, &space, relaxed->grants.magnet_tiles);
    flood_free(&space);
    return inventory;
}

static bool offers_stat(const Inventory *inventory, Stat stat) {
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (inventory->has_gear[gear] && gear_types[gear].stats[stat] > 0) {
            return true;
        }
    }
    return false;
}

// A barrel, or a corpse that slides.
static bool has_rollers(const Level *level, Inventory inventory) {
    return inventory.has_cask || inventory.has_gear[GEAR_BARREL] ||
           (level->spawn_count > 0 && offers_stat(&inventory, STAT_CORPSE_SLIDE_TILES));
}

// Reapers, lava and rocks can hurt the hero in mid-air, which in side view throws them upwards.
static bool hurts_anywhere(const LevelInfo *info) {
    const FloorEventType *event = &floor_event_types[info->event];
    return info->torch_seconds > 0 || event->has_lava || event->drops_rocks;
}

static Aids aids_on_offer(const Level *level, const Inventory *inventory) {
    const bool is_side_view = level->grid.view == VIEW_SIDE;
    const Things *things = &level->things;
    const bool has_monsters = level->spawn_count > 0 || has_thing(level, THING_KEEPER);
    const bool offers[AID_COUNT] = {
        [AID_CAGE_PLATE] = has_thing(level, THING_CAGE_PLATE),
        [AID_MONSTER_ON_PLATE] = has_thing(level, THING_PLATE),
        [AID_MAGNET] = level->info.goal == LEVEL_GOAL_COINS && inventory->has_gear[GEAR_MAGNET],
        [AID_BOMB] = inventory->has_gear[GEAR_BOMB],
        [AID_GRAPPLE] = inventory->has_gear[GEAR_GRAPPLE],
        [AID_BRICK] = inventory->has_gear[GEAR_BRICK] && is_side_view,
        [AID_MIRROR] =
            inventory->has_gear[GEAR_MIRROR] && (has_monsters || level->info.torch_seconds > 0),
        [AID_FEATHER] = inventory->has_gear[GEAR_FEATHER],
        [AID_POWDER_HORN] = has_monsters && offers_stat(inventory, STAT_CORPSES_EXPLODE),
        [AID_SPRING_BOOTS] = inventory->has_gear[GEAR_SPRING_BOOTS],
        [AID_IRON_HEEL] = inventory->has_gear[GEAR_IRON_HEEL],
        [AID_BEETLE_BLAST] = (level_monster_traits(level) & TRAIT_EXPLODES) != 0,
        [AID_TRAP_PLATE] = inventory->has_plates || has_thing(level, THING_GATE_PLATE),
        [AID_AMBIGUOUS_LEVER] = has_thing(level, THING_LEVER) || has_thing(level, THING_PLATE),
        [AID_DISTANT_KILL] = level_key_carrier(level) != NULL,
        [AID_STRIKE] = inventory->strikes > 0 || (is_side_view && level->spawn_count > 0),
        [AID_DAMAGE] = inventory->has_hazards || level->spawn_count > 0 || things->count > 0 ||
                       hurts_anywhere(&level->info) || offers_stat(inventory, STAT_FALL_PROOF),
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

// Changes the simulation's grid. Returns a copy with every lever pulled too, to be freed.
static Grid *relax_tiles(RelaxedLevel *relaxed, const Level *level, Aids aids) {
    Grid *grid = relaxed->simulation.grid;
    if (aids_have(aids, AID_BOMB) || aids_have(aids, AID_BEETLE_BLAST) ||
        aids_have(aids, AID_POWDER_HORN)) {
        open_cracked_walls(grid);
    }
    relax_targets(grid, level, aids);
    Grid *opened = with_levers_pulled(grid, level);
    while ((aids_have(aids, AID_CAGE_PLATE) || aids_have(aids, AID_MONSTER_ON_PLATE)) &&
           press_plates(grid, opened, level, aids,
                        has_rollers(level, take_inventory(level, opened, relaxed)))) {
    }
    return opened;
}

// In side view a blast throws the hero, from wherever the bomb has fallen to.
static bool may_fly(const Level *level, Aids aids) {
    const bool is_thrown =
        aids_have(aids, AID_BOMB) || (aids_have(aids, AID_DAMAGE) && hurts_anywhere(&level->info));
    return aids_have(aids, AID_GRAPPLE) || aids_have(aids, AID_BRICK) ||
           aids_have(aids, AID_MIRROR) || (is_thrown && level->grid.view == VIEW_SIDE);
}

// Puts back each tile that an aid has opened, as one that may change.
static void restore_tiles(RelaxedLevel *relaxed, const Level *level) {
    Grid *grid = relaxed->simulation.grid;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        if (grid->cells[cell].tile != level->grid.cells[cell].tile) {
            relaxed->bonuses[cell] |= CELL_MAY_CHANGE;
        }
    }
    grid_copy(grid, &level->grid);
}

static Grants grants_for(const Level *level, Aids aids, const uint8_t *bonuses) {
    const Traits traits = aids_have(aids, AID_STRIKE) ? level_monster_traits(level) : 0;
    const int feather_speed =
        aids_have(aids, AID_FEATHER) ? gear_types[GEAR_FEATHER].stats[STAT_EXTRA_BOUNCE_SPEED] : 0;
    return (Grants){
        .takes_hurts = aids_have(aids, AID_DAMAGE),
        .recentres = aids_have(aids, AID_DAMAGE),
        // A hero may put off a kill, and pass over the exit while it is locked.
        .passes_wrong_exit = aids_have(aids, AID_DISTANT_KILL),
        // A boss may summon slugs.
        .may_be_slimed = (traits & (TRAIT_SLIMES | TRAIT_BOSS)) != 0,
        .magnet_tiles =
            aids_have(aids, AID_MAGNET) ? gear_types[GEAR_MAGNET].stats[STAT_MAGNET_TILES] : 0,
        .extra_throw_speed =
            (traits & TRAIT_BOUNCY) != 0 ? SPRING_SPEED - JUMP_SPEED : feather_speed,
        .bonuses = bonuses,
    };
}

RelaxedLevel relaxed_level_make(const Level *level, Aids aids, ExitChoice wanted) {
    RelaxedLevel relaxed = {.simulation = simulation_on_level(level)};
    Simulation *simulation = &relaxed.simulation;
    simulation->wanted_exit = wanted;
    Grid *opened = relax_tiles(&relaxed, level, aids);
    relaxed.bonuses = cell_bonuses_make(level, opened, aids);
    restore_tiles(&relaxed, level);
    simulation->allowances = (Allowances){
        .treads_plates = aids_have(aids, AID_TRAP_PLATE),
        .treads_spikes = aids_have(aids, AID_DAMAGE) || aids_have(aids, AID_IRON_HEEL),
    };
    relaxed.grants = grants_for(level, aids, relaxed.bonuses);
    const Inventory inventory = take_inventory(level, opened, &relaxed);
    simulation->perks.extra_jumps = extra_jumps(opened, aids, &inventory);
    relaxed.aids_on_offer = aids_on_offer(level, &inventory);
    relaxed.is_walled_off =
        inventory.missing_keys != 0 || !inventory.has_exit || inventory.lacks_coin;
    relaxed.may_fly = may_fly(level, aids);
    free(opened);
    return relaxed;
}

bool relaxed_level_has_monster_in(const Level *level, Aids aids, const bool *cells) {
    // Those that come later may turn up beyond a wall.
    bool has_monster =
        (level_monster_traits(level) & (TRAIT_SPAWNS | TRAIT_PAIRED | TRAIT_BOSS)) != 0 ||
        has_thing(level, THING_WARE);
    RelaxedLevel relaxed = {.simulation = simulation_on_level(level)};
    Grid *opened = relax_tiles(&relaxed, level, aids);
    for (int flies = 0; flies <= 1 && !has_monster; flies++) {
        MonsterRange range = monster_range_create(&level->grid, opened, flies == 1);
        monster_range_add_spawns(&range, level);
        for (int i = 0; i < range.reached.count; i++) {
            has_monster |= cells[grid_index(opened, range.reached.tiles[i])];
        }
        monster_range_free(&range);
    }
    free(opened);
    relaxed_level_free(&relaxed);
    return has_monster;
}

void relaxed_level_free(RelaxedLevel *relaxed) {
    simulation_free(&relaxed->simulation);
    free(relaxed->bonuses);
    relaxed->bonuses = NULL;
}
