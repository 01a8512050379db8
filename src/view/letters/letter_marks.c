#include "view/letters/letter_marks.h"

#include "underheel/view/palette.h"
#include "view/letters/drawing.h"

// One with several frames has a frame for each direction. One with no tone takes the mark's hue.
static const SymbolDef marks[MARK_KIND_COUNT] = {
    [MARK_ALARM] = {.unicode = U"!!", .ascii = "!!", .fg = TONE_RED, .style = STYLE_REVERSE},
    [MARK_LANE] = {.unicode = U"╌╌ ╎", .ascii = "-- :", .fg = TONE_RED},
    [MARK_BEAM] = {.unicode = U"░░", .ascii = "::", .fg = TONE_YELLOW, .style = STYLE_BOLD},
    [MARK_GLARE] = {.unicode = U"▒▒", .ascii = "==", .fg = TONE_RED},
    [MARK_BLAST_ZONE] = {.unicode = U"××", .ascii = "+-", .fg = TONE_RED},
    [MARK_LAVA] = {.unicode = U"≈≈", .ascii = "{}", .fg = TONE_RED, .style = STYLE_REVERSE},
    [MARK_SMOKE] = {.unicode = U"∴∵", .ascii = "{.", .fg = TONE_ORANGE},
    [MARK_WAVE] = {.unicode = U"( ∼∼ )∼∼", .ascii = "( ~  )~ ", .fg = TONE_CYAN},
    [MARK_PATH] = {.unicode = U" ∘", .ascii = " ,"},
    [MARK_PATROL_END] = {.unicode = U"⌊    ⌋", .ascii = "(    )"},
    [MARK_JUMP_ARC] = {.unicode = U" ∙", .ascii = " .", .fg = TONE_WHITE},
};

static void redden(const Viewport *viewport, Point tile) {
    static const Shade red = {88, 217};
    const Point place = viewport_tile_place(viewport, tile);
    for (Point at = place; at.x < place.x + TILE_COLUMNS; at.x++) {
        if (area_contains(viewport->map, at)) {
            canvas_at(viewport->canvas, at)->pen.bg = palette_shade(viewport->appearance, red);
        }
    }
}

void letter_marks_draw(const Viewport *viewport, Mark mark) {
    if (mark.kind == MARK_UNDERFOOT) {
        redden(viewport, mark.tile);
        return;
    }
    SymbolDef symbol_def = marks[mark.kind];
    if (symbol_def.fg == TONE_NONE) {
        symbol_def.fg = tone_of_hue(mark.hue);
    }
    if (mark.kind == MARK_ALARM || mark.kind == MARK_WAVE) {
        viewport_put(viewport, viewport_tile_place(viewport, mark.tile),
                     viewport_symbol(viewport, &symbol_def, (int)mark.direction));
    } else {
        viewport_overlay(viewport, mark.tile, &symbol_def, (int)mark.direction);
    }
}

Symbol letter_marks_tile(const Viewport *viewport, TileState state) {
    static const SymbolDef opening = {
        .unicode = U"╬◷", .ascii = "+!", .fg = TONE_YELLOW, .bg = TONE_FACE, .style = STYLE_BOLD};
    static const SymbolDef closing = {
        .unicode = U"┆◷", .ascii = "'!", .fg = TONE_YELLOW, .style = STYLE_BOLD};
    static const SymbolDef *const states[TILE_STATE_COUNT] = {[TILE_SMOKING] = &marks[MARK_SMOKE],
                                                              [TILE_BURNING] = &marks[MARK_LAVA],
                                                              [TILE_OPENING] = &opening,
                                                              [TILE_CLOSING] = &closing};
    return viewport_symbol(viewport, states[state], 0);
}

// Above and below, where it hides no arrow in the row.
void letter_marks_draw_pointer(const Viewport *viewport, Point tile, Hue hue) {
    const SymbolDef arrows = {
        .unicode = U"╲╱╱╲", .ascii = "\\//\\", .fg = tone_of_hue(hue), .style = STYLE_REVERSE};
    for (int side = 0; side < 2; side++) {
        const Point beside = point_step(tile, side == 0 ? DIRECTION_UP : DIRECTION_DOWN, 1);
        viewport_decorate(viewport, viewport_tile_place(viewport, beside),
                          viewport_symbol(viewport, &arrows, side));
    }
}

// Its corners keep clear of the row itself, where they would hide an actor's arrow.
void letter_marks_draw_cursor(const Viewport *viewport, Point tile) {
    static const SymbolDef corners = {
        .unicode = U" ┌┐  └┘ ", .ascii = " ++  ++ ", .fg = TONE_WHITE, .style = STYLE_BOLD};
    const Point place = viewport_tile_place(viewport, tile);
    for (Point at = place; at.x < place.x + TILE_COLUMNS; at.x++) {
        if (area_contains(viewport->map, at)) {
            canvas_at(viewport->canvas, at)->pen = (Pen){.styles = STYLE_REVERSE};
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        const Point beside = {tile.x + (corner % 2 == 0 ? -1 : 1), tile.y + (corner < 2 ? -1 : 1)};
        viewport_put(viewport, viewport_tile_place(viewport, beside),
                     viewport_symbol(viewport, &corners, corner));
    }
}
