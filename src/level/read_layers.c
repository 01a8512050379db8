// The map and its two layers of scenery.
#include <inttypes.h>
#include <utf8proc.h>

#include "level/reader.h"

bool glyph_read(uint32_t character, MapGlyph *glyph) {
    *glyph = (MapGlyph){.is_start = character == START_GLYPH};
    if (glyph_is_monster(character)) {
        glyph->has_monster = true;
        glyph->carries_key = glyph_is_carrier(character);
        return monster_kind_lettered((char)glyph_with_key(character, false), &glyph->monster);
    }
    for (TileKind kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (character != 0 && (uint32_t)tile_types[kind].glyph == character) {
            glyph->tile = kind;
            return true;
        }
    }
    for (LootKind kind = LOOT_NONE + 1; kind < LOOT_KIND_COUNT; kind++) {
        if ((uint32_t)loot_types[kind].glyph == character) {
            glyph->loot = kind;
            return true;
        }
    }
    return character == ' ' || character == START_GLYPH;
}

// Returns how many it skipped.
static int skip_blank_lines(Lines *lines, int most) {
    int skipped = 0;
    Lines ahead = *lines;
    for (Text line; skipped < most && lines_take(&ahead, &line) && line.length == 0; skipped++) {
        *lines = ahead;
    }
    return skipped;
}

static bool measure_map(Reader *reader, Lines lines, Point *size) {
    const int64_t line_before = lines.line;
    *size = (Point){0};
    for (Text line; lines_take(&lines, &line);) {
        if (line.length == 0) {
            continue;
        }
        Position end = lines_position(&lines, line, text_skip(line, line.length));
        *size = (Point){int_max(size->x, end.column - 1), (int)(lines.line - line_before)};
        if (size->x > GRID_MAX_SIDE || size->y > GRID_MAX_SIDE) {
            end.column = size->x > GRID_MAX_SIDE ? GRID_MAX_SIDE + 1 : 1;
            return READER_FAIL(reader, end, "the map is %s than the limit of %d tiles; shrink it",
                               size->x > GRID_MAX_SIDE ? "wider" : "taller", GRID_MAX_SIDE);
        }
        if (size->x * size->y > GRID_MAX_CELLS) {
            return problem_set(reader->problem, lines.line, 1,
                               "at %d by %d the map passes the limit of %d tiles; shrink it",
                               size->x, size->y, GRID_MAX_CELLS);
        }
    }
    return size->y > 0 || problem_set(reader->problem, line_before, 0,
                                      "the map is empty; draw one, such as #@..>#");
}

static bool refuse_glyph(Reader *reader, Position position, uint32_t character, const char *fix) {
    if (character == '\t') {
        return READER_FAIL(reader, position,
                           "a tab in the grid; use a space or a '.' for each tile");
    }
    if (character > ' ' && character <= '~') {
        return READER_FAIL(reader, position, "unknown glyph '%c'; %s", (char)character, fix);
    }
    utf8proc_uint8_t shown[sizeof character + 1] = {0};
    utf8proc_encode_char((utf8proc_int32_t)character, shown);
    return READER_FAIL(reader, position, "unknown glyph '%s' (U+%04" PRIX32 "); %s", shown,
                       character, fix);
}

static bool add_monster(Reader *reader, Position position, MapGlyph glyph, Point tile,
                        Layer layer) {
    return reader_add_spawn(
        reader, position,
        (Spawn){
            .kind = glyph.monster, .tile = tile, .layer = layer, .carries_key = glyph.carries_key});
}

static bool set_start(Reader *reader, Position position, Point tile) {
    const Position first = reader->start_position;
    if (first.line > 0) {
        return READER_FAIL(reader, position,
                           "a second @, after the one at line %" PRId64 ", column %d; keep one",
                           first.line, first.column);
    }
    reader->start_position = position;
    reader->level->info.start_tile = tile;
    return true;
}

// Lists the glyphs of the character's own kind.
static Phrase glyph_fix(const Dialect *dialect, uint32_t character) {
    if (dialect->glyph_fix != NULL) {
        return phrase_copy(dialect->glyph_fix);
    }
    const bool is_monster = glyph_is_monster(character);
    Phrase glyphs = {0};
    for (uint32_t each = ' ' + 1; each < LAST_ASCII; each++) {
        MapGlyph glyph;
        if (glyph_read(each, &glyph) && glyph.has_monster == is_monster && !glyph.carries_key) {
            phrase_add(&glyphs, " ", (const char[]){(char)each, '\0'});
        }
    }
    return phrase_of("the %s are %s, and another game's grid needs --legend",
                     is_monster ? "monsters" : "tiles", glyphs.text);
}

static bool read_map_tile(Reader *reader, Position position, uint32_t character, Point tile) {
    const Dialect *dialect = reader->dialect;
    MapGlyph glyph = {0};
    const bool known = dialect->read_glyph != NULL
                           ? dialect->read_glyph(dialect->context, character, &glyph)
                           : glyph_read(character, &glyph);
    if (!known) {
        // A map may be all faults, so no message is worded for one that is skipped.
        return !dialect->skips_faults &&
               refuse_glyph(reader, position, character, glyph_fix(dialect, character).text);
    }
    if (glyph.loot == LOOT_KEY) {
        reader->key_position = position;
    }
    grid_put(&reader->level->grid, tile,
             (Cell){.tile = (uint8_t)glyph.tile, .loot = (uint8_t)glyph.loot});
    return (!glyph.is_start || set_start(reader, position, tile)) &&
           (!glyph.has_monster || add_monster(reader, position, glyph, tile, LAYER_ACTION));
}

static bool read_scenery_tile(Reader *reader, Position position, uint32_t character, Point tile,
                              Layer layer) {
    Grid *grid = &reader->level->grid;
    if (glyph_is_blank(character)) {
        return true;
    }
    if (character != '\t' && !grid_contains(grid, tile)) {
        return READER_FAIL(reader, position,
                           "this is outside the map, which is %d by %d; blank lines and spaces "
                           "around a map do not count, so pad it with '.'",
                           grid->width, grid->height);
    }
    if (glyph_is_monster(character)) {
        MapGlyph glyph;
        return glyph_read(character, &glyph)
                   ? add_monster(reader, position, glyph, tile, layer)
                   : refuse_glyph(reader, position, character,
                                  "in scenery too a letter is a monster, so use a symbol");
    }
    if (utf8proc_charwidth((utf8proc_int32_t)character) == 0 ||
        utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_CF) {
        return refuse_glyph(reader, position, character,
                            "it takes no room on screen, so remove it");
    }
    Cell cell = grid_cell(grid, tile);
    *(layer == LAYER_BACK ? &cell.back : &cell.front) = character;
    grid_put(grid, tile, cell);
    return true;
}

static bool check_is_no_comment(Reader *reader, const Lines *lines, Text row) {
    const char *comment = reader->dialect->refuses_comments ? grid_comment_find(row) : NULL;
    return comment == NULL ||
           READER_FAIL(reader,
                       lines_position(lines, row, text_skip(row, (size_t)(comment - row.start))),
                       "this reads like a comment, but in a grid letters are monsters; move it to "
                       "the header or [things], or if they are monsters end the row with '..'");
}

static bool read_layer(Reader *reader, Lines lines, Layer layer) {
    Text line;
    for (int y = 0; lines_take(&lines, &line); y++) {
        if (!check_is_no_comment(reader, &lines, line)) {
            return false;
        }
        for (int x = 0; line.length > 0; x++) {
            const uint32_t character = text_take_character(&line);
            const Position position = {.line = lines.line, .column = x + 1};
            const Point tile = {x, y};
            const bool was_read = layer == LAYER_ACTION
                                      ? read_map_tile(reader, position, character, tile)
                                      : read_scenery_tile(reader, position, character, tile, layer);
            if (!reader_goes_on(reader, was_read)) {
                return false;
            }
        }
    }
    return true;
}

bool reader_read_layers(Reader *reader, View view) {
    Lines *sections = reader->sections;
    // Blank lines above the map are spacing. Scenery may have as many; any more are its top rows.
    const int spacing = skip_blank_lines(&sections[SECTION_MAP], INT32_MAX);
    skip_blank_lines(&sections[SECTION_BACK], spacing);
    skip_blank_lines(&sections[SECTION_FRONT], spacing);

    Point size;
    if (!measure_map(reader, sections[SECTION_MAP], &size)) {
        return false;
    }
    grid_init(&reader->level->grid, view, size.x, size.y);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (!read_layer(reader, sections[layer], layer)) {
            return false;
        }
    }
    return true;
}
