#include "import/imported_map.h"

#include <inttypes.h>
#include <stdlib.h>

#include "underheel/base/memory.h"
#include "underheel/level/header_keys.h"
#include "underheel/level/level_format.h"

enum {
    LETTER_COUNT = 26,
    MAX_LISTED = THINGS_MAX + LEVEL_MAX_MONSTERS,
};

void imported_map_free(ImportedMap *map) {
    free(map->cells);
    buffer_free(&map->header);
    buffer_free(&map->things);
}

bool problem_at_place(Problem *problem, Phrase place) {
    const Problem cause = *problem;
    return problem_set(problem, 0, 0, "%s: %s", place.text, cause.message);
}

Phrase imported_map_place(const ImportedMap *map, Point tile) {
    tile = point_add(tile, map->origin);
    if (!map->is_spreadsheet) {
        return phrase_of("tile %d,%d", tile.x, tile.y);
    }
    Phrase column = {""};
    for (int rest = tile.x; rest >= 0; rest = rest / LETTER_COUNT - 1) {
        column = phrase_of("%c%s", 'A' + rest % LETTER_COUNT, column.text);
    }
    return phrase_of("cell %s%d", column.text, tile.y + 1);
}

bool imported_map_check_size(int64_t width, int64_t height, Problem *problem) {
    if (width < 1 || height < 1) {
        return problem_set(problem, 0, 0, "the map is empty; draw one");
    }
    return (width <= GRID_MAX_SIDE && height <= GRID_MAX_SIDE &&
            width * height <= GRID_MAX_CELLS) ||
           problem_set(problem, 0, 0,
                       "at %" PRId64 " by %" PRId64 " the map passes the limit of %d tiles a side "
                       "and %d in all; shrink it",
                       width, height, GRID_MAX_SIDE, GRID_MAX_CELLS);
}

bool imported_map_set_size(ImportedMap *map, int64_t width, int64_t height, Problem *problem) {
    if (!imported_map_check_size(width, height, problem)) {
        return false;
    }
    map->size = (Point){(int)width, (int)height};
    map->cells = memory_zeroed((size_t)(width * height), sizeof *map->cells);
    return true;
}

// With single spaces, so that no value can start a line of its own.
static void add_on_one_line(Buffer *lines, Text text) {
    for (bool has_more = true; has_more;) {
        Text line;
        has_more = text_take_part(&text, '\n', &line);
        buffer_add(lines, text_trim(line));
        buffer_add_string(lines, has_more ? " " : "");
    }
}

bool imported_map_add_header(ImportedMap *map, Text key, Text value) {
    key = text_trim(key);
    if (ROW_NAMED(header_key_types, key) < 0) {
        return false;
    }
    if (text_trim(value).length > 0) {
        buffer_format(&map->header, "%.*s: ", TEXT_PRINTF(key));
        add_on_one_line(&map->header, value);
        buffer_add_string(&map->header, "\n");
    }
    return true;
}

static ImportedCell *cell_at(const ImportedMap *map, Point tile) {
    return &map->cells[tile.y * map->size.x + tile.x];
}

static bool add_thing(ImportedMap *map, Text what, Point tile, Text details, Problem *problem) {
    if (++map->listed_count > MAX_LISTED) {
        return problem_set(problem, 0, 0,
                           "more than the limits of %d monsters and %d things; remove some",
                           LEVEL_MAX_MONSTERS, THINGS_MAX);
    }
    add_on_one_line(&map->things, what);
    buffer_format(&map->things, " %d,%d ", tile.x, tile.y);
    add_on_one_line(&map->things, details);
    buffer_add_string(&map->things, "\n");
    return true;
}

static bool put_monster(ImportedMap *map, Point tile, MapGlyph glyph, Text details,
                        Problem *problem) {
    const MonsterType *type = &monster_types[glyph.monster];
    ImportedCell *cell = cell_at(map, tile);
    if (glyph.carries_key && ++map->carrier_count == 2) {
        map->second_carrier_tile = tile;
    }
    if (type->is_in_grids && cell->actor == 0 && details.length == 0) {
        cell->actor = (char)glyph_with_key((uint32_t)type->letter, glyph.carries_key);
        return true;
    }
    Buffer words = {0};
    buffer_format(&words, "%s%.*s", glyph.carries_key ? "key " : "", TEXT_PRINTF(details));
    const bool is_added = add_thing(map, text_of(phrase_of("monster %s", type->name).text), tile,
                                    buffer_text(&words), problem);
    buffer_free(&words);
    return is_added;
}

static bool put_start(ImportedMap *map, Point tile, bool is_checkpoint, Problem *problem) {
    if (map->has_start) {
        return is_checkpoint || point_equals(tile, map->start_tile) ||
               problem_set(problem, 0, 0, "a second start, after the one at %s; keep one",
                           imported_map_place(map, map->start_tile).text);
    }
    if (cell_at(map, tile)->actor != 0) {
        return problem_set(problem, 0, 0, "a monster stands on the hero's start; move it");
    }
    cell_at(map, tile)->actor = START_GLYPH;
    map->has_start = true;
    map->start_tile = tile;
    return true;
}

bool imported_map_put(ImportedMap *map, Point tile, const TileClass *class, Text details,
                      Problem *problem) {
    const MapGlyph glyph = class->glyph;
    if (class->thing.length > 0) {
        return add_thing(map, class->thing, tile, details, problem);
    }
    if (glyph.is_start) {
        return put_start(map, tile, class->is_checkpoint, problem);
    }
    if (glyph.has_monster) {
        return put_monster(map, tile, glyph, details, problem);
    }
    if (glyph.loot != LOOT_NONE) {
        cell_at(map, tile)->loot = (uint8_t)glyph.loot;
    } else if (!class->is_decoration) {
        cell_at(map, tile)->tile = (uint8_t)glyph.tile;
    }
    return true;
}

// What the glyph does not show is added to `hidden`, as lines of [things].
static char cell_glyph(ImportedCell cell, Point tile, Buffer *hidden) {
    const TileType *ground = &tile_types[cell.tile];
    const LootType *loot = &loot_types[cell.loot];
    const bool shows_loot = cell.actor == 0 && loot->glyph != 0;
    const bool shows_ground = cell.actor == 0 && !shows_loot && ground->glyph != 0;
    if (cell.tile != TILE_FLOOR && !shows_ground) {
        buffer_format(hidden, "tile %s %d,%d\n", ground->name, tile.x, tile.y);
    }
    if (cell.loot != LOOT_NONE && !shows_loot) {
        buffer_format(hidden, "loot %s %d,%d\n", loot->name, tile.x, tile.y);
    }
    if (cell.actor != 0) {
        return cell.actor;
    }
    if (shows_loot) {
        return loot->glyph;
    }
    return tile_types[shows_ground ? cell.tile : TILE_FLOOR].glyph;
}

static void write_text(const ImportedMap *map, Buffer *text) {
    Buffer hidden = {0};
    buffer_add(text, buffer_text(&map->header));
    buffer_add_string(text, "[map]\n");
    for (Point tile = {0}; tile.y < map->size.y; tile.y++) {
        char *row = buffer_reserve(text, (size_t)map->size.x);
        for (tile.x = 0; tile.x < map->size.x; tile.x++) {
            row[tile.x] = cell_glyph(*cell_at(map, tile), tile, &hidden);
        }
        buffer_commit(text, (size_t)map->size.x);
        buffer_add_string(text, "\n");
    }
    buffer_add_string(text, "[things]\n");
    buffer_add(text, buffer_text(&hidden));
    buffer_add(text, buffer_text(&map->things));
    buffer_free(&hidden);
}

// The author has never seen the text, so a row of its map becomes a place, and any other line is
// quoted.
static bool place_problem(const ImportedMap *map, Text text, Problem *problem) {
    Text line = {"", 0};
    int64_t first_row = 0;
    for (int64_t number = 1; number <= problem->line && text_take_line(&text, &line); number++) {
        first_row = text_is(line, "[map]") ? number + 1 : first_row;
    }
    const Point tile = {problem->column - 1, (int)(problem->line - first_row)};
    if (first_row > 0 && tile.y < map->size.y) {
        return problem_at_place(problem, imported_map_place(map, tile));
    }
    return problem->line > 0 &&
           problem_at_place(problem, phrase_of("in \"%.*s\"", EXCERPT_PRINTF(text_trim(line))));
}

static bool check_start(const ImportedMap *map, const Dialect *dialect, Problem *problem) {
    if (!map->has_start) {
        return dialect->start_optional ||
               problem_set(problem, 0, 0, "the map has no start; %s, or add --start X,Y",
                           map->is_spreadsheet ? "put @ or 'start' in a cell"
                                               : "give a tile or an object the class 'start'");
    }
    const TileType *ground = &tile_types[cell_at(map, map->start_tile)->tile];
    return (ground->flags[VIEW_TOP] & ground->flags[VIEW_SIDE] & NOT_FLOOR) == 0 ||
           problem_set(problem, 0, 0, "%s: the start is in a %s; move it",
                       imported_map_place(map, map->start_tile).text, ground->name);
}

bool imported_map_to_level(const ImportedMap *map, const Dialect *dialect, Level *level,
                           Problem *problem) {
    if (!check_start(map, dialect, problem)) {
        return false;
    }
    Buffer text = {0};
    write_text(map, &text);
    const Dialect own = {.view = dialect->view, .start_optional = true};
    const bool is_read = level_parse_dialect(level, buffer_text(&text), &own, problem) ||
                         place_problem(map, buffer_text(&text), problem);
    buffer_free(&text);
    // The parser would name the first carrier by its line.
    if (!is_read && map->carrier_count > 1 && level_key_carrier(level) != NULL &&
        floor_event_types[level->info.event].extra_keys == 0) {
        return problem_set(problem, 0, 0,
                           "%s: a second key carrier; only 'event: three keys' allows more, and a "
                           "capital letter carries a key",
                           imported_map_place(map, map->second_carrier_tile).text);
    }
    return is_read;
}
