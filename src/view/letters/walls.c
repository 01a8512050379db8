#include "view/letters/walls.h"

#include "view/letters/drawing.h"
#include "view/noise.h"
#include "view/rock.h"

enum {
    TILES_PER_WORN = 7,
};

static const SymbolDef parts[WALL_PART_COUNT] = {
    [WALL_BODY] = {.unicode = U"██", .ascii = "##", .fg = TONE_STONE, .bg = TONE_DEEP},
    [WALL_WORN] = {.unicode = U"██", .ascii = "##", .fg = TONE_STONE, .bg = TONE_DEEP},
    [WALL_FACE] = {.unicode = U"██", .ascii = "##", .fg = TONE_STONE, .bg = TONE_DEEP},
    [WALL_SURFACE] = {.unicode = U"▆▆", .ascii = "##", .fg = TONE_STONE, .bg = TONE_TRIM},
    [WALL_BURIED] = {.unicode = U"░░", .ascii = "##", .fg = TONE_STONE, .bg = TONE_DEEP},
};

static SymbolDef symbol_def_of(const Viewport *viewport, WallPart part, bool smooth) {
    SymbolDef symbol_def = parts[part];
    if (viewport->appearance->monochrome || viewport->appearance->ascii) {
        return (SymbolDef){.unicode = U"▓▓",
                           .ascii = "##",
                           .fg = TONE_STONE,
                           .style = viewport->appearance->monochrome ? STYLE_DIM : 0};
    }
    if (!smooth) {
        symbol_def.unicode = zone_types[viewport->world->floor.info.zone].walls[part];
    }
    if (viewport_is_gloomy(viewport)) {
        symbol_def.fg = TONE_DUST;
        symbol_def.bg = TONE_DEEP;
    }
    return symbol_def;
}

void walls_prepare(Walls *walls, const Viewport *viewport, bool smooth) {
    walls->smooth = smooth;
    for (WallPart part = 0; part < WALL_PART_COUNT; part++) {
        const SymbolDef symbol_def = symbol_def_of(viewport, part, smooth);
        for (int i = 0; i < WALL_PATTERN_TILES; i++) {
            walls->patterns[part][i] = viewport_symbol(viewport, &symbol_def, i);
        }
    }
}

static WallPart part_at(const Walls *walls, const Grid *grid, Point tile) {
    if (grid->view == VIEW_SIDE && !rock_is_at(grid, (Point){tile.x, tile.y - 1})) {
        return WALL_SURFACE;
    }
    if (grid->view == VIEW_TOP && !rock_is_at(grid, (Point){tile.x, tile.y + 1})) {
        return WALL_FACE;
    }
    if (walls->smooth) {
        return WALL_BODY;
    }
    if (rock_is_buried(grid, tile)) {
        return WALL_BURIED;
    }
    return tile_noise(tile) % TILES_PER_WORN == 0 ? WALL_WORN : WALL_BODY;
}

Symbol walls_symbol(const Walls *walls, const Grid *grid, Point tile) {
    const unsigned along = (unsigned)(tile.x + tile.y) % WALL_PATTERN_TILES;
    return walls->patterns[part_at(walls, grid, tile)][along];
}
