#include "underheel/view/canvas.h"

#include <string.h>

#include "underheel/base/memory.h"
#include "underheel/view/fallbacks.h"
#include "underheel/view/sequences.h"

enum { BLOCK_GLYPHS = 16 };

void canvas_resize(Canvas *canvas, int columns, int rows) {
    canvas->columns = int_max(columns, 0);
    canvas->rows = int_max(rows, 0);
    const size_t count = (size_t)int_max(canvas->columns * canvas->rows, 1);
    canvas->glyphs = memory_resize(canvas->glyphs, count * sizeof(Glyph));
    if (canvas->clusters == NULL) {
        canvas->clusters = cluster_table_create();
    }
    canvas_clear(canvas);
}

void canvas_free(Canvas *canvas) {
    free(canvas->glyphs);
    cluster_table_free(canvas->clusters);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas) {
    const int count = canvas->columns * canvas->rows;
    canvas->cursor = (Point){0};
    canvas->picture = (Area){0};
    canvas->is_ascii = false;
    if (count == 0) {
        return;
    }
    canvas->glyphs[0] = (Glyph){.character = ' '};
    for (int done = 1; done < count; done *= 2) {
        const size_t bytes = (size_t)int_min(done, count - done) * sizeof(Glyph);
        memcpy(canvas->glyphs + done, canvas->glyphs, bytes);
    }
}

void canvas_place_cursor(Canvas *canvas, Point at) {
    if (area_contains(canvas_area(canvas), at)) {
        canvas->cursor = at;
    }
}

void canvas_put(Canvas *canvas, Point at, Glyph glyph) {
    if (!area_contains(canvas_area(canvas), at)) {
        return;
    }
    Glyph *place = canvas_at(canvas, at);
    if (place->character == 0 && at.x > 0) {
        place[-1].character = ' ';
    }
    if (at.x + 1 < canvas->columns && place[1].character == 0) {
        place[1].character = ' ';
    }
    *place = glyph;
}

void canvas_fill(Canvas *canvas, Area area, Glyph glyph) {
    for (int y = area.top; y < area.top + area.rows; y++) {
        for (int x = area.left; x < area.left + area.columns; x++) {
            canvas_put(canvas, (Point){x, y}, glyph);
        }
    }
}

static bool is_one_byte(uint32_t character) {
    return character != 0 && character <= LAST_ASCII;
}

// Nearly every block is, and one test for them all is far quicker than one for each.
static bool block_is_one_byte(const Glyph block[BLOCK_GLYPHS]) {
    uint32_t bits = 0;
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK_GLYPHS; i++) {
        bits |= block[i].character;
    }
    // Any other right half of a wide character comes with its left.
    return bits <= LAST_ASCII && block[0].character != 0;
}

static void reduce_to_ascii(Canvas *canvas) {
    const Glyph *end = canvas_at(canvas, (Point){0, canvas->rows});
    for (Glyph *glyph = canvas->glyphs; glyph < end; glyph++) {
        while (end - glyph > BLOCK_GLYPHS && block_is_one_byte(glyph)) {
            glyph += BLOCK_GLYPHS;
        }
        if (!is_one_byte(glyph->character)) {
            const uint32_t base = cluster_base(canvas->clusters, glyph->character);
            glyph->character = base == 0 ? ' ' : fallback_for(base, REPERTOIRE_ASCII);
        }
    }
}

void canvas_finish(Canvas *canvas, const Appearance *appearance) {
    canvas->is_light = appearance->theme == THEME_LIGHT;
    canvas->is_ascii = appearance->ascii;
    if (appearance->ascii) {
        reduce_to_ascii(canvas);
    }
}

static char *write_ascii(const Glyph *glyphs, int count, char *out) {
#pragma GCC unroll 16
    for (int i = 0; i < count; i++) {
        out[i] = (char)glyphs[i].character;
    }
    return out + count;
}

static char *write_utf8(const Canvas *canvas, const Glyph *glyphs, int count, char *out) {
#pragma GCC unroll 8
    for (const Glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        const uint32_t character = glyph->character;
        if (is_one_byte(character)) {
            *out++ = (char)character;
        } else if (character != 0) {
            out = cluster_encode(canvas->clusters, character, out);
        }
    }
    return out;
}

static char *write_row(const Canvas *canvas, int y, char *out) {
    const Glyph *glyphs = canvas_at(canvas, (Point){0, y});
    int columns = canvas->columns;
    while (columns > 0 && glyphs[columns - 1].character == ' ') {
        columns--;
    }
    out = canvas->is_ascii ? write_ascii(glyphs, columns, out)
                           : write_utf8(canvas, glyphs, columns, out);
    *out = '\n';
    return out + 1;
}

void canvas_write_text(const Canvas *canvas, Buffer *text) {
    const size_t row_bytes = (size_t)canvas->columns * CLUSTER_MAX_BYTES + 1;
    buffer_add_string(text, "");
    for (int y = 0; y < canvas->rows; y++) {
        char *start = buffer_reserve(text, row_bytes);
        const char *end = write_row(canvas, y, start);
        buffer_commit(text, (size_t)(end - start));
    }
}

static void write_colour(const char *kind, Colour colour, Buffer *text) {
    if (colour != 0) {
        buffer_add_string(text, kind);
        sequence_add_number(text, colour, ';');
    }
}

void pen_write_escape(Pen pen, Buffer *text) {
    static const struct {
        PenStyle style;
        const char *code;
    } styles[] = {{STYLE_BOLD, "1;"}, {STYLE_DIM, "2;"}, {STYLE_REVERSE, "7;"}};

    buffer_add_string(text, CSI "0;");
    for (int i = 0; i < COUNT_OF(styles); i++) {
        if ((pen.styles & styles[i].style) != 0) {
            buffer_add_string(text, styles[i].code);
        }
    }
    write_colour("38;5;", pen.fg, text);
    write_colour("48;5;", pen.bg, text);
    text->bytes[text->length - 1] = 'm';
}

void canvas_write_coloured_text(const Canvas *canvas, Buffer *text) {
    for (Point at = {0, 0}; at.y < canvas->rows; at.y++) {
        Pen pen = {0};
        for (at.x = 0; at.x < canvas->columns; at.x++) {
            const Glyph glyph = *canvas_at(canvas, at);
            if (glyph.character == 0) {
                continue;
            }
            if (memcmp(&glyph.pen, &pen, sizeof pen) != 0) {
                pen = glyph.pen;
                pen_write_escape(pen, text);
            }
            char *start = buffer_reserve(text, CLUSTER_MAX_BYTES);
            buffer_commit(
                text, (size_t)(cluster_encode(canvas->clusters, glyph.character, start) - start));
        }
        pen_write_escape((Pen){0}, text);
        buffer_add_string(text, "\n");
    }
}
