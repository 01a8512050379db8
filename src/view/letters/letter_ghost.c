#include "view/letters/letter_ghost.h"

#include "underheel/view/palette.h"
#include "view/letters/drawing.h"

// One cell with no arrow: every monster has an arrow, and the hero is reversed.
void letter_ghost_draw(const Viewport *viewport, const Body *ghost) {
    static const Shade shade = {.dark = 67, .light = 110};
    const Colour colour = palette_shade(viewport->appearance, shade);
    const Grid *grid = &viewport->world->grid;
    const Point tile = body_tile(ghost);
    const Cell cell = grid_cell(grid, tile);
    if (cell.tile == TILE_VENT || cell.tile == TILE_DOOR_SHUT || cell.tile == TILE_DOOR_OPEN) {
        return; // Their warnings are in their right halves.
    }
    // What else a tile holds is told by its left half.
    const bool is_bare =
        cell.tile == TILE_FLOOR && cell.loot == LOOT_NONE && (cell.flags & CELL_SLIME) == 0;
    const bool is_in_left_half = tile_remainder(ghost->at.x) <= HALF_TILE_UNITS;
    Symbol symbol = {{{.character = ' '}, {.character = ' '}}};
    symbol.halves[is_bare && is_in_left_half ? 0 : 1] =
        (Glyph){'@', {.fg = colour, .styles = colour == 0 ? STYLE_DIM : 0}};
    viewport_put(viewport, viewport_tile_place(viewport, tile), symbol);
}
