#include "view/status_parts.h"

void status_add_hearts(Line *line, const Hero *hero) {
    const Appearance *appearance = line->appearance;
    line_add_glyphs(line, (Glyph){appearance->ascii ? '*' : U'♥', palette_hue(appearance, HUE_RED)},
                    hero->hearts);
    line_add_glyphs(line,
                    (Glyph){appearance->ascii ? '-' : U'♡', palette_ink(appearance, INK_FAINT)},
                    hero->max_hearts - hero->hearts);
}

void status_add_bearing(Line *line, const Viewport *viewport, Point tile, bool is_known) {
    static const char *const unicode[3][3] = {{"↖", "↑", "↗"}, {"←", "·", "→"}, {"↙", "↓", "↘"}};
    // In brackets, so that a point of the compass is not read as a second monster's letter.
    static const char *const ascii[3][3] = {
        {"(NW)", "(N)", "(NE)"}, {"(W)", ".", "(E)"}, {"(SW)", "(S)", "(SE)"}};
    const Point bearing = point_bearing(hero_tile(viewport->hero), tile);
    const int column = 1 + bearing.x;
    const int row = 1 + bearing.y;
    const int end = line->at.x + BEARING_COLUMNS;
    if (!is_known || !viewport_shows(viewport, viewport_tile_place(viewport, tile))) {
        line_add_ink(line, (line->appearance->ascii ? ascii : unicode)[row][column], INK_KEY);
    }
    line->at.x = end;
}

int status_seconds(int ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
