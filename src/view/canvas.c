#include "underheel/view/canvas.h"

#include <string.h>
#include <utf8proc.h>

#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/view/cluster.h"

void canvas_resize(Canvas *canvas, int columns, int rows) {
    canvas->columns = int_max(columns, 0);
    canvas->rows = int_max(rows, 0);
    const size_t count = (size_t)int_max(canvas->columns * canvas->rows, 1);
    canvas->glyphs = memory_resize(canvas->glyphs, count * sizeof(Glyph));
    canvas_clear(canvas);
}

void canvas_free(Canvas *canvas) {
    free(canvas->glyphs);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas) {
    const int count = canvas->columns * canvas->rows;
    canvas->cursor = (Point){0};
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

static uint32_t plain_character(uint32_t character) {
    static const uint32_t drawn[] = U"█▇▆▓▟▙▛▜▐▌▀▝▘▄▗▖░▒─━═│╱╲◄►▲▼·✦♥†‘’“”–—¡↘";
    static const char plain[] = "##########\"\"\",,,.:--=|/\\<>^v.**+''\"\"--!>";
    _Static_assert(COUNT_OF(drawn) == COUNT_OF(plain), "each has a stand-in");
    for (int i = 0; drawn[i] != 0; i++) {
        if (drawn[i] == character) {
            return (uint32_t)plain[i];
        }
    }
    utf8proc_int32_t parts[LONGEST_CHARACTER_BYTES] = {0};
    const utf8proc_ssize_t count =
        utf8proc_decompose_char((utf8proc_int32_t)character, parts, COUNT_OF(parts),
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    return count > 0 && parts[0] >= ' ' && parts[0] < LAST_ASCII ? (uint32_t)parts[0] : '?';
}

void canvas_reduce_to_ascii(Canvas *canvas) {
    const Glyph *end = canvas_at(canvas, (Point){0, canvas->rows});
    for (Glyph *glyph = canvas->glyphs; glyph < end; glyph++) {
        if (!is_one_byte(glyph->character)) {
            glyph->character =
                glyph->character == 0 ? ' ' : plain_character(cluster_base(glyph->character));
        }
    }
}

static char *write_row(const Glyph *glyphs, int columns, char *out) {
    while (columns > 0 && glyphs[columns - 1].character == ' ') {
        columns--;
    }
    for (int x = 0; x < columns; x++) {
        const uint32_t character = glyphs[x].character;
        if (is_one_byte(character)) {
            *out++ = (char)character;
        } else if (character != 0) {
            out = cluster_encode(character, out);
        }
    }
    *out = '\n';
    return out + 1;
}

void canvas_write_text(const Canvas *canvas, Buffer *text) {
    const size_t row_bytes = (size_t)canvas->columns * CLUSTER_MAX_BYTES + 1;
    buffer_add_string(text, "");
    for (int y = 0; y < canvas->rows; y++) {
        char *start = buffer_reserve(text, row_bytes);
        const char *end = write_row(canvas_at(canvas, (Point){0, y}), canvas->columns, start);
        buffer_commit(text, (size_t)(end - start));
    }
}
