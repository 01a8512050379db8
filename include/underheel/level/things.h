// A level's [things]: gear to take or buy, levers, plates and signs.
#pragma once

#include "underheel/content/gear.h"
#include "underheel/level/grid.h"

enum {
    THINGS_MAX = 256,
    SIGN_TEXT_SIZE = 80,
    THING_REACH_TILES = 1, // For `act`.
};

typedef enum {
    THING_PRIZE,      // `gear`, free to take.
    THING_WARE,       // `gear`, for `price` coins.
    THING_KEEPER,     // Minds the wares until robbed.
    THING_ALTAR,      // `gear`, for a heart container.
    THING_LEVER,      // The hero pulls it to open the gate at `target` for good.
    THING_CAGE_PLATE, // The same, but only a monster or a corpse is heavy enough.
    THING_DART_PLATE, // Shoots a dart from `target`, in its row or column, towards the plate.
    THING_GATE_PLATE, // Drops the open portcullis at `target` for a while.
    THING_SIGN,       // Shows `text` as the hero comes near.
    THING_CHOICE,     // `gear`, free to take. Taking one spends the floor's other choices.
    THING_TROPHY,     // The same, once the key is held.
    THING_VAULT,      // `gear`, which becomes a prize when the twin plates are pressed.
    THING_TWIN_PLATE, // Two heroes stand on two of these at once.
    THING_PLATFORM,   // Shuttles along its row, as far as `target`.
    THING_LIFT,       // The same, along its column.
    THING_PLATE,      // Any hero, monster or barrel presses it, to open `target` for good.
    THING_KIND_COUNT,
} ThingKind;

typedef struct {
    const char *name;
    const char *hint;
    bool has_gear;
    bool has_target;
    bool moves;           // It lays a Platform, and is only for side view.
    const char *verb;     // In a level file, the word before its target.
    TileKind tile;        // What it lays under itself, unless TILE_FLOOR.
    TileKind target_tile; // What it lays at its target, unless TILE_FLOOR.
} ThingType;

extern const ThingType thing_types[THING_KIND_COUNT];

typedef struct {
    ThingKind kind;
    Point tile;
    Point target;
    GearKind gear;
    int price;
    int width;  // In tiles, of one that moves. `tile` and `target` are its left end.
    bool spent; // Taken, pulled or gone.
    // Counts down once a plate is pressed, a ware is eyed without the coins, or a used item is put
    // down.
    int busy_ticks;
    int hero_number; // In a party, whose offer it is, from 1. Otherwise 0.
    char text[SIGN_TEXT_SIZE];
} Thing;

typedef struct {
    int count;
    Thing all[THINGS_MAX];
} Things;

// Adds the thing and lays its tiles, which are inside the grid. False if there are too many.
bool things_add(Things *things, Grid *grid, const Thing *thing);
// Lays the platforms afresh, in a grid that was loaded without them.
void things_lay_platforms(const Things *things, Grid *grid);

static inline Platform thing_platform(const Thing *thing) {
    return (Platform){.first_tile = thing->tile, .last_tile = thing->target, .width = thing->width};
}

// Whether a hero can raise its gate unaided.
static inline bool thing_is_switch(const Thing *thing) {
    return thing->kind == THING_LEVER || thing->kind == THING_PLATE;
}

// Whether a press of act would work it from this tile.
static inline bool thing_is_in_reach(const Thing *thing, Point tile) {
    return (thing_types[thing->kind].has_gear || thing->kind == THING_LEVER) &&
           point_distance(thing->tile, tile) <= THING_REACH_TILES;
}
