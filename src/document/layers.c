#include "underheel/document/layers.h"

#include "underheel/base/memory.h"
#include "underheel/document/sections.h"

// A byte that is not UTF-8 is held as this plus its value, so that it is written back as it was.
enum { FIRST_RAW_BYTE = 0x110000 };

// A layer's section, cut up.
typedef struct {
    Text spacing; // Blank lines that are not rows.
    int missing_spacing;
    Text rows; // Up to the last that is not blank.
    Text blanks;
} LayerText;

static int skip_blank_lines(Text *rest, int most) {
    int count = 0;
    Text ahead = *rest;
    for (Text line; count < most && text_take_line(&ahead, &line) && text_trim(line).length == 0;) {
        *rest = ahead;
        count++;
    }
    return count;
}

static LayerText cut_up(Text text, Layer layer) {
    Text map = section_body(text, SECTION_MAP);
    const int map_spacing = skip_blank_lines(&map, INT32_MAX);
    const Text body = section_body(text, (Section)layer);
    Text rest = body;
    LayerText parts = {.missing_spacing = map_spacing - skip_blank_lines(&rest, map_spacing)};
    parts.spacing = (Text){body.start, body.length - rest.length};
    parts.rows = lines_without_last_blanks(rest);
    parts.blanks = text_skip(rest, parts.rows.length);
    return parts;
}

static inline uint32_t take_character(Text *row) {
    if (row->length == 0) {
        return ' ';
    }
    const Text before = *row;
    if ((uint8_t)before.start[0] <= LAST_ASCII) {
        *row = text_skip(before, 1);
        return (uint8_t)before.start[0];
    }
    const uint32_t character = text_take_character(row);
    return character == TEXT_BAD_CHARACTER && before.length - row->length == 1
               ? FIRST_RAW_BYTE + (uint32_t)(uint8_t)before.start[0]
               : character;
}

Point layers_measure(Text text) {
    Text rest = cut_up(text, LAYER_ACTION).rows;
    Point size = {1, 0};
    for (Text row; text_take_line(&rest, &row); size.y++) {
        int width = 0;
        for (row = text_trim_end(row); row.length > 0; width++) {
            take_character(&row);
        }
        size.x = int_max(size.x, width);
    }
    return (Point){size.x, int_max(size.y, 1)};
}

bool layers_check_size(Point size, Problem *problem) {
    return (size.x > 0 && size.y > 0 && size.x <= GRID_MAX_SIDE && size.y <= GRID_MAX_SIDE &&
            size.x * size.y <= GRID_MAX_CELLS) ||
           problem_set(problem, 0, 0,
                       "a map cannot be %d by %d; it has 1 to %d tiles a side, and %d at most",
                       size.x, size.y, GRID_MAX_SIDE, GRID_MAX_CELLS);
}

static void add_character(Buffer *row, uint32_t character) {
    if (character < FIRST_RAW_BYTE) {
        buffer_add_character(row, character);
    } else {
        const char byte = (char)(character - FIRST_RAW_BYTE);
        buffer_add(row, (Text){&byte, 1});
    }
}

Layers layers_read(Text text) {
    const Point size = layers_measure(text);
    Layers layers = {.size = size,
                     .text_rows = memory_reserve((size_t)size.y * sizeof(int)),
                     .text_width = size.x};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        layers.characters[layer] = memory_reserve((size_t)(size.x * size.y) * sizeof(uint32_t));
        Text rest = cut_up(text, layer).rows;
        for (Point tile = {0}; tile.y < size.y; tile.y++) {
            Text row;
            line_take_whole(&rest, &row);
            row = text_trim_end(row);
            for (tile.x = 0; tile.x < size.x; tile.x++) {
                *layers_at(&layers, layer, tile) = take_character(&row);
            }
            layers.text_rows[tile.y] = tile.y;
        }
    }
    return layers;
}

void layers_free(Layers *layers) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        free(layers->characters[layer]);
    }
    free(layers->text_rows);
}

static bool is_all_spaces(const Layers *layers, Point tile, Direction way) {
    while (layers_contain(layers, tile) && *layers_at(layers, LAYER_ACTION, tile) == ' ') {
        tile = point_step(tile, way, 1);
    }
    return !layers_contain(layers, tile);
}

// A reader ignores blanks around a map, so full stops at its corners keep its size.
static void pin_corners(Layers *layers) {
    const Point top = {layers->size.x - 1, 0};
    const Point bottom = {layers->size.x - 1, layers->size.y - 1};
    if (is_all_spaces(layers, bottom, DIRECTION_LEFT)) {
        *layers_at(layers, LAYER_ACTION, bottom) = '.';
    }
    if (is_all_spaces(layers, top, DIRECTION_LEFT) || is_all_spaces(layers, top, DIRECTION_DOWN)) {
        *layers_at(layers, LAYER_ACTION, top) = '.';
    }
}

static void spell_row(const Layers *layers, Layer layer, int y, Text old_row, uint32_t space,
                      Buffer *row) {
    buffer_clear(row);
    for (Point tile = {0, y}; tile.x < layers->size.x; tile.x++) {
        const uint32_t character = *layers_at(layers, layer, tile);
        add_character(row, character == ' ' ? space : character);
    }
    // Scenery may run on past the map.
    for (int x = 0; x < layers->text_width; x++) {
        take_character(&old_row);
    }
    buffer_add(row, old_row);
}

static bool is_unchanged(const Layers *layers, Layer layer, int y, Text old_row) {
    Point tile = {0, y};
    while (tile.x < layers->size.x && *layers_at(layers, layer, tile) == take_character(&old_row)) {
        tile.x++;
    }
    return tile.x == layers->size.x && layers->size.x == layers->text_width;
}

// Returns the row to write: the old one if it says the same, or else one in `row`.
static Text write_row(const Layers *layers, Layer layer, int y, Text old_line, Buffer *row) {
    const Text old_row = text_trim_end(old_line);
    if (is_unchanged(layers, layer, y, old_row)) {
        return old_line;
    }
    spell_row(layers, layer, y, old_row, ' ', row);
    const Text spelt = text_trim_end(buffer_text(row));
    Text name;
    if (text_equals(spelt, old_row)) {
        return old_line;
    }
    // Full stops keep it from being read as a heading, or as a comment.
    if (section_read_heading(spelt, &name) || grid_comment_find(spelt) != NULL) {
        spell_row(layers, layer, y, old_row, '.', row);
        buffer_add_string(row, layer == LAYER_ACTION ? "" : "..");
    }
    return text_trim_end(buffer_text(row));
}

static void write_rows(const Layers *layers, Layer layer, Text old_rows, int old_height,
                       const char *ending, Buffer *rows) {
    Text *old_lines = memory_reserve((size_t)old_height * sizeof(Text));
    for (int y = 0; y < old_height; y++) {
        line_take_whole(&old_rows, &old_lines[y]);
    }
    Buffer row = {0};
    for (int y = 0; y < layers->size.y; y++) {
        const int old_y = layers->text_rows[y];
        lines_append(rows,
                     write_row(layers, layer, y, old_y >= 0 ? old_lines[old_y] : text_of(""), &row),
                     ending);
    }
    buffer_add(rows, old_rows);
    buffer_free(&row);
    free(old_lines);
}

static void write_layer(const Layers *layers, Layer layer, Text old_text, Buffer *text) {
    const LayerText old = cut_up(old_text, layer);
    const char *ending = line_ending_of(old_text);
    Buffer rows = {0};
    write_rows(layers, layer, old.rows, layers_measure(old_text).y, ending, &rows);
    const Text kept = lines_without_last_blanks(buffer_text(&rows));
    if (!text_equals(text_trim_end(kept), text_trim_end(old.rows))) {
        Text ahead = kept;
        Buffer body = {0};
        buffer_add(&body, old.spacing);
        // An empty top row must not pass for spacing.
        for (int i = skip_blank_lines(&ahead, 1) * old.missing_spacing; i > 0; i--) {
            lines_append(&body, text_of(""), ending);
        }
        lines_append(&body, kept, ending);
        buffer_add(&body, old.blanks);
        section_replace(text, (Section)layer, buffer_text(&body));
        buffer_free(&body);
    }
    buffer_free(&rows);
}

void layers_write(Layers *layers, Buffer *text) {
    Buffer old = {0};
    buffer_add(&old, buffer_text(text));
    pin_corners(layers);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        write_layer(layers, layer, buffer_text(&old), text);
    }
    buffer_free(&old);
}

uint32_t layers_blank(const Layers *layers, Layer layer) {
    int lead_of_stops = 0;
    for (int i = 0; i < layers->size.x * layers->size.y; i++) {
        const uint32_t character = layers->characters[layer][i];
        lead_of_stops += (character == '.') - (character == ' ');
    }
    return lead_of_stops >= 0 ? '.' : ' ';
}

bool layers_find_start(const Layers *layers, Point *tile) {
    for (int i = 0; i < layers->size.x * layers->size.y; i++) {
        if (layers->characters[LAYER_ACTION][i] == START_GLYPH) {
            *tile = (Point){i % layers->size.x, i / layers->size.x};
            return true;
        }
    }
    return false;
}

bool layers_locate(Text text, int64_t line, int column, Point *tile) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        Text wanted;
        if (!section_find_line(text, (Section)layer, line, &wanted)) {
            continue;
        }
        Text rest = cut_up(text, layer).rows;
        *tile = (Point){column - 1, 0};
        for (Text row; text_take_line(&rest, &row); tile->y++) {
            if (row.start == wanted.start) {
                return true;
            }
        }
    }
    return false;
}
