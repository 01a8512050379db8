#include "view/line.h"

#include <string.h>

#include "underheel/base/ascii.h"
#include "underheel/view/canvas_text.h"

Line line_in(Canvas *canvas, const Appearance *appearance, Area area, int row) {
    const int columns = row < area.rows ? area.columns : 0;
    return (Line){.canvas = canvas,
                  .appearance = appearance,
                  .at = {area.left, area.top + row},
                  .end = area.left + columns};
}

void line_add(Line *line, const char *text, Pen pen) {
    const int room = line_room(line);
    if ((int)strlen(text) <= room || text_columns_of(text) <= room) {
        line->at.x = text_draw_clipped(line->canvas, line->at, room, text, pen);
    } else {
        text_draw_words(line->canvas, line->at, room, text, pen);
        line->at.x = int_max(line->at.x, line->end);
        line->is_cut = true;
    }
}

void line_add_ink(Line *line, const char *text, Ink ink) {
    line_add(line, text, palette_ink(line->appearance, ink));
}

void line_add_name(Line *line, const char *name, Pen pen) {
    const Point start = line->at;
    line_add(line, name, pen);
    if (line->at.x > start.x && area_contains(canvas_area(line->canvas), start)) {
        Glyph *first = canvas_at(line->canvas, start);
        first->character = ascii_capital(first->character);
    }
}

// Not snprintf, which would take a good part of the time that a whole frame may.
void line_add_number(Line *line, int64_t number, Pen pen) {
    char digits[sizeof "9223372036854775807"] = "";
    char *first = &digits[sizeof digits - 1];
    do {
        *--first = (char)('0' + number % DECIMAL);
        number /= DECIMAL;
    } while (number > 0);
    line_add(line, first, pen);
}

void line_add_glyphs(Line *line, Glyph glyph, int count) {
    for (; count > 0 && line_room(line) > 0; count--, line->at.x++) {
        canvas_put(line->canvas, line->at, glyph);
    }
    line->is_cut |= count > 0;
}

void line_add_symbol(Line *line, Symbol symbol) {
    line_add_glyphs(line, symbol.halves[0], 1);
    line_add_glyphs(line, symbol.halves[1], 1);
}

void line_add_bar(Line *line, int columns, int part, int whole, Hue hue) {
    const int64_t size = int_max(whole, 1);
    const int full = int_clamp((int)(((int64_t)part * columns + size - 1) / size), 0, columns);
    const Appearance *appearance = line->appearance;
    line_add_glyphs(line, (Glyph){appearance->ascii ? '=' : U'■', palette_hue(appearance, hue)},
                    full);
    line_add_glyphs(line,
                    (Glyph){appearance->ascii ? '-' : U'·', palette_ink(appearance, INK_FRAME)},
                    columns - full);
}

void line_erase_if_cut(Line *line, int first_column) {
    if (line->is_cut) {
        const Area rest = {first_column, line->at.y, line->end - first_column, 1};
        canvas_fill(line->canvas, rest, (Glyph){.character = ' '});
    }
}
