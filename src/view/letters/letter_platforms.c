#include "view/letters/letter_platforms.h"

#include "view/letters/drawing.h"

static const SymbolDef ends = {.unicode = U"◥◤", .ascii = "\\/", .fg = TONE_CYAN};
// A frame for each heading, and then the rest of the deck.
static const SymbolDef deck = {
    .unicode = U"««↑↑»»↓↓══", .ascii = "<</\\>>\\/==", .fg = TONE_CYAN, .style = STYLE_REVERSE};

static void draw_track(const Viewport *viewport, const Thing *thing, Point tile) {
    // Along a row; and at the left and the right of a lift.
    static const SymbolDef track = {.unicode = U"╌╌┊  ┊", .ascii = "..:  :", .fg = TONE_DUST};
    const int frame = thing->kind == THING_LIFT ? 1 + (tile.x != thing->tile.x) : 0;
    viewport_put(viewport, viewport_tile_place(viewport, tile),
                 viewport_symbol(viewport, &track, frame));
}

// Of a deck that is this many columns wide.
static Glyph deck_glyph(const Viewport *viewport, Direction heading, int column, int columns) {
    const int past_middle = column - (columns / 2 - 1);
    if (past_middle == 0 || past_middle == 1) {
        return viewport_symbol(viewport, &deck, (int)heading).halves[past_middle];
    }
    if (column == 0 || column == columns - 1) {
        return viewport_symbol(viewport, &ends, 0).halves[column != 0];
    }
    return viewport_symbol(viewport, &deck, DIRECTION_COUNT).halves[0];
}

static void draw_deck(const Viewport *viewport, const Thing *thing) {
    const Platform platform = thing_platform(thing);
    const uint32_t tick = (uint32_t)viewport->world->floor.tick;
    const Point left_end = point_add(platform_corner(&platform, tick), tile_centre((Point){0}));
    const Point place = {viewport_place(viewport, left_end).x,
                         viewport_tile_place(viewport, platform_tile(&platform, tick)).y};
    const Direction heading = platform_heading(&platform, tick);
    const int columns = platform.width * TILE_COLUMNS;
    for (int column = 0; column < columns; column++) {
        viewport_put(
            viewport, (Point){place.x + column, place.y},
            (Symbol){{deck_glyph(viewport, heading, column, columns), {.character = ' '}}});
    }
}

// It takes the row that a rider's centre is in.
static void draw_loot(const Viewport *viewport, LootKind loot, Point at) {
    at.y += HALF_TILE_UNITS - BODY_HALF_UNITS;
    viewport_put(viewport, viewport_place(viewport, at),
                 symbol_of_loot(viewport->appearance, loot));
}

const PlatformRenderer letter_platforms = {
    .track = draw_track, .deck = draw_deck, .loot = draw_loot};
