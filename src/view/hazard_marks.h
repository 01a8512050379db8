// Dangers that keep the floor's own time: lava, vents and clockwork doors.
#pragma once

#include "view/viewport.h"

// What a vent or a door is doing.
typedef enum {
    TILE_AT_REST,
    TILE_SMOKING,
    TILE_BURNING,
    TILE_OPENING, // Soon.
    TILE_CLOSING,
    TILE_STATE_COUNT,
} TileState;

TileState hazard_marks_tile(const World *world, Point tile);
// It changes whenever any answer of hazard_marks_tile may, the grid apart.
int hazard_marks_phase(const World *world);
// Lava, the row that it takes next, and a warning over a hero who hides a vent.
void hazard_marks_draw(const Viewport *viewport);
// "lava: ...", if that is what is there or about to be. Otherwise NULL.
const char *hazard_marks_lava_words(const World *world, Point tile);

// Whether the tile can hurt, now or later, so that nothing may hide it.
static inline bool hazard_marks_is_hazard(const Grid *grid, Point tile) {
    const TileKind kind = grid_tile(grid, tile);
    return grid_is(grid, tile, TILE_IS_TRAP | TILE_IS_HOLE) || kind == TILE_VENT ||
           kind == TILE_GIVING_WAY;
}
