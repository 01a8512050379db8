#include "view/letters/drawing.h"

#include <stdio.h>

#include "underheel/game/sight.h"
#include "view/hazard_marks.h"

Symbol viewport_symbol(const Viewport *viewport, const SymbolDef *symbol_def, int frame) {
    return symbol_def_symbol(symbol_def, viewport->appearance, viewport->world->floor.info.zone,
                             frame);
}

static Point tile_at(const Viewport *viewport, Point place) {
    return (Point){(place.x - viewport->origin.x) / TILE_COLUMNS, place.y - viewport->origin.y};
}

static bool shows_danger(const Viewport *viewport, Point place) {
    const Grid *grid = &viewport->world->grid;
    const Point tile = tile_at(viewport, place);
    return (place.x - viewport->origin.x) % TILE_COLUMNS == 0 &&
           hazard_marks_is_hazard(grid, tile) && sight_knows(viewport->world, tile);
}

// What is written over a wall keeps the wall behind it, or it would look like a gap.
static void put_glyph(const Viewport *viewport, Point place, Glyph glyph) {
    if (glyph.character == ' ' || !area_contains(viewport->map, place)) {
        return;
    }
    if (glyph.pen.bg == 0 && (glyph.pen.styles & STYLE_REVERSE) == 0 &&
        canvas_at(viewport->canvas, place)->pen.bg != 0 &&
        grid_tile(&viewport->world->grid, tile_at(viewport, place)) == TILE_WALL) {
        glyph.pen.bg =
            tone_colour(viewport->appearance, viewport->world->floor.info.zone, TONE_FACE);
    }
    canvas_put(viewport->canvas, place, glyph);
}

void viewport_put(const Viewport *viewport, Point place, Symbol symbol) {
    put_glyph(viewport, place, symbol.halves[0]);
    put_glyph(viewport, (Point){place.x + 1, place.y}, symbol.halves[1]);
}

void viewport_decorate(const Viewport *viewport, Point place, Symbol symbol) {
    for (int half = 0; half < TILE_COLUMNS; half++, place.x++) {
        if (!shows_danger(viewport, place)) {
            put_glyph(viewport, place, symbol.halves[half]);
        }
    }
}

void viewport_put_number(const Viewport *viewport, Point place, const char *prefix, int number,
                         Pen pen) {
    char text[sizeof "+$-2147483648"];
    (void)snprintf(text, sizeof text, "%s%d", prefix, number);
    for (int i = 0; text[i] != '\0'; i++) {
        if (shows_danger(viewport, (Point){place.x + i, place.y})) {
            return;
        }
    }
    for (int i = 0; text[i] != '\0'; i++) {
        put_glyph(viewport, (Point){place.x + i, place.y}, (Glyph){(uint32_t)text[i], pen});
    }
}

void viewport_overlay(const Viewport *viewport, Point tile, const SymbolDef *symbol_def,
                      int frame) {
    const Point place = viewport_tile_place(viewport, tile);
    const Cell cell = grid_cell(&viewport->world->grid, tile);
    Symbol symbol = viewport_symbol(viewport, symbol_def, frame);
    if (cell.tile != TILE_FLOOR || cell.loot != LOOT_NONE) {
        symbol.halves[0].character = ' ';
    }
    viewport_put(viewport, place, symbol);
}
