#include "view/letters/scenery.h"

#include <string.h>

#include "underheel/base/ascii.h"
#include "underheel/view/scenery_kinds.h"
#include "view/letters/drawing.h"
#include "view/noise.h"

enum {
    TILES_PER_PATCH = 13,
    HALO_TILES = 2,
};

typedef struct {
    const char *ascii;
    Tone fg;
} SceneryStyle;

static const SceneryStyle styles[SCENERY_KIND_COUNT] = {
    [SCENERY_BRICKWORK] = {". ", TONE_SCENERY}, [SCENERY_SHADOW] = {"::", TONE_SCENERY},
    [SCENERY_PILLAR] = {"::", TONE_SCENERY},    [SCENERY_CHAIN] = {": ", TONE_SCENERY},
    [SCENERY_TORCH] = {"` ' ", TONE_GLOW},      [SCENERY_TUFT] = {", ", TONE_STONE},
    [SCENERY_COBWEB] = {"\" ", TONE_SCENERY},   [SCENERY_VESSEL] = {"; ", TONE_SCENERY},
    [SCENERY_MARKER] = {".:", TONE_SCENERY},    [SCENERY_WATER] = {".,,.", TONE_POOL},
    [SCENERY_BEAM] = {"..", TONE_SCENERY},      [SCENERY_GRAVEL] = {"..", TONE_STONE},
};

static Symbol symbol_as_written(const Viewport *viewport, uint32_t character) {
    const Pen pen = {
        .fg = tone_colour(viewport->appearance, viewport->world->floor.info.zone, TONE_DUST)};
    const int columns = text_character_columns(character);
    if (columns == 0 || (character < ASCII_COUNT && strchr("@$?^<>[]%_", (int)character) != NULL)) {
        character = '.';
    }
    return (Symbol){{{character, pen}, {columns == TILE_COLUMNS ? 0 : character, pen}}};
}

Symbol scenery_symbol(const Viewport *viewport, uint32_t character, int frame) {
    SceneryKind kind;
    if (!scenery_kind_of(character, &kind)) {
        return symbol_as_written(viewport, character);
    }
    const SymbolDef symbol_def = {.unicode =
                                      zone_types[viewport->world->floor.info.zone].scenery[kind],
                                  .ascii = styles[kind].ascii,
                                  .fg = styles[kind].fg,
                                  .style = viewport->appearance->monochrome ? STYLE_DIM : 0};
    return viewport_symbol(viewport, &symbol_def, frame);
}

uint32_t scenery_default(Point tile) {
    const Point patch = {(tile.x + tile.y % 2) / 3, tile.y / 2};
    return tile_noise(patch) % TILES_PER_PATCH == 0 && tile_noise(tile) % 4 != 0
               ? scenery_character(SCENERY_BRICKWORK)
               : 0;
}

static void draw_halo(const Viewport *viewport, Point light, Symbol lit_wall) {
    for (int y = -1; y <= 1; y++) {
        for (int x = abs(y) - HALO_TILES; x <= HALO_TILES - abs(y); x++) {
            const Point tile = {light.x + x, light.y + y};
            const Cell cell = grid_cell(&viewport->world->grid, tile);
            const bool is_bare =
                cell.tile == TILE_FLOOR && cell.loot == LOOT_NONE && cell.flags == 0;
            if (is_bare && (cell.back == 0 || cell.back == scenery_character(SCENERY_BRICKWORK))) {
                viewport_put(viewport, viewport_tile_place(viewport, tile), lit_wall);
            }
        }
    }
}

void scenery_draw_halos(const Viewport *viewport) {
    // Specks, since anything with an edge would pass for a platform.
    static const SymbolDef glow = {.unicode = U"˙.", .ascii = "  ", .fg = TONE_HALO};
    const Grid *grid = &viewport->world->grid;
    const Symbol lit_wall = viewport_symbol(viewport, &glow, 0);
    const uint32_t torch = scenery_character(SCENERY_TORCH);
    const Area tiles = viewport_tiles(viewport);
    const int end_row = int_min(tiles.top + tiles.rows + 1, grid->height);
    for (Point tile = {.y = int_max(tiles.top - 1, 0)}; tile.y < end_row; tile.y++) {
        for (tile.x = tiles.left; tile.x < tiles.left + tiles.columns; tile.x++) {
            if (grid->cells[grid_index(grid, tile)].back == torch) {
                draw_halo(viewport, tile, lit_wall);
            }
        }
    }
}

// Its letter or its arrow.
static bool is_actor(uint32_t character) {
    for (const uint32_t *arrow = U"<^>◄▲►▼◂▴▸▾"; *arrow != 0; arrow++) {
        if (character == *arrow) {
            return true;
        }
    }
    return character == '@' || ascii_is_letter(character);
}

static bool may_cover(const Viewport *viewport, Point place) {
    if (!area_contains(viewport->map, place)) {
        return false;
    }
    const Glyph glyph = *canvas_at(viewport->canvas, place);
    return !is_actor(glyph.character) && (glyph.pen.styles & (STYLE_REVERSE | STYLE_BOLD)) == 0;
}

static void cover(const Viewport *viewport, Point place, Symbol symbol) {
    const bool covers[TILE_COLUMNS] = {may_cover(viewport, place),
                                       may_cover(viewport, (Point){place.x + 1, place.y})};
    const bool is_wide = symbol.halves[1].character == 0;
    for (int half = 0; half < TILE_COLUMNS; half++) {
        if (!covers[half] || (is_wide && !covers[1 - half])) {
            symbol.halves[half].character = ' ';
        }
    }
    viewport_put(viewport, place, symbol);
}

void scenery_draw_front(const Viewport *viewport, Point tile) {
    cover(viewport, viewport_tile_place(viewport, tile),
          scenery_symbol(viewport, grid_cell(&viewport->world->grid, tile).front, 0));
}
