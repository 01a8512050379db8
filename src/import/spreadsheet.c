#include "import/spreadsheet.h"

#include <inttypes.h>
#include <string.h>

#include "import/cell_reader.h"
#include "import/tiled/tile_number.h"
#include "underheel/base/ascii.h"

#define DETAILS_EXAMPLE "'lever: opens 7,8'"

enum {
    SAMPLE_CELLS = 4096, // That are not empty.
    NO_TILE = -1,        // In Tiled's CSV.
};

static const char separators[] = {',', ';', '\t'};

static bool is_one_character(Text cell) {
    if (cell.length == 0) {
        return false;
    }
    text_take_character(&cell);
    return cell.length == 0;
}

// Programs write "7.0" in a column that has empty cells.
static bool read_whole_number(Text cell, int64_t *number) {
    Text whole;
    text_take_part(&cell, '.', &whole);
    int64_t fraction = 0;
    return text_to_integer(whole, number) &&
           (cell.length == 0 || (text_to_integer(cell, &fraction) && fraction == 0));
}

static bool starts_with_letter(Text cell) {
    const unsigned char first = cell.length > 0 ? (unsigned char)cell.start[0] : 0;
    return ascii_is_letter(first) || first > LAST_ASCII;
}

static bool is_words(Text cell) {
    return starts_with_letter(cell) && !text_has_any(cell, "#@>");
}

// `lever: opens 7,8`
static bool read_with_details(Text cell, TileClass *class, Text *details) {
    Text name;
    const bool has_details = text_take_part(&cell, ':', &name) && tile_class_named(name, class) &&
                             (class->thing.length > 0 || class->glyph.has_monster);
    *details = has_details ? text_trim(cell) : text_of("");
    return has_details;
}

static bool could_be_tile(Text cell) {
    int64_t number = 0;
    return is_one_character(cell) || read_whole_number(cell, &number) ||
           (is_words(cell) && !text_has_any(cell, ".,;\t"));
}

// How many more of the first cells could be tiles than could not.
static int separator_score(Text text, char separator) {
    CellReader reader = {.rest = text, .separator = separator};
    int score = 0;
    bool starts_row = true;
    Text cell;
    for (int seen = 0; seen < SAMPLE_CELLS && cell_reader_take(&reader, &cell);) {
        const bool is_alone = starts_row && !reader.is_in_row;
        starts_row = !reader.is_in_row;
        cell = cell_as_typed(cell);
        if (is_alone && cell.length > 2 && cell.start[0] == '[' && !text_is(cell, "[map]")) {
            break; // A level file's scenery and things have commas.
        }
        if (cell.length > 0) {
            score += could_be_tile(cell) ? (is_alone ? 0 : 1) : -1;
            seen++;
        }
    }
    buffer_free(&reader.unquoted);
    return score;
}

// Excel's line `sep=;`, which it quotes if it saves it again.
static bool take_separator_line(Text *text, char *separator) {
    static const char key[] = "sep=";
    const size_t length = sizeof key - 1;
    Text rest = text_skip(*text, text->length > 0 && text->start[0] == '"' ? 1 : 0);
    if (rest.length <= length || !text_is((Text){rest.start, length}, key) ||
        text_has_any((Text){rest.start + length, 1}, "\r\n") || rest.start[length] == '\0') {
        return false;
    }
    *separator = rest.start[length];
    CellReader reader = {.rest = text_skip(rest, length + 1), .separator = '\0'};
    cell_reader_take(&reader, &rest);
    buffer_free(&reader.unquoted);
    *text = reader.rest;
    return true;
}

// Returns its score.
static int find_separator(Text *text, char *separator) {
    if (take_separator_line(text, separator)) {
        return SAMPLE_CELLS;
    }
    int best = INT32_MIN;
    for (int i = 0; i < COUNT_OF(separators); i++) {
        const bool is_used = memchr(text->start, separators[i], text->length) != NULL;
        const int score = is_used ? separator_score(*text, separators[i]) : INT32_MIN + 1;
        if (score > best) {
            *separator = separators[i];
            best = score;
        }
    }
    return best;
}

bool spreadsheet_is_likely(Text text) {
    char separator = '\0';
    return find_separator(&text, &separator) > 0;
}

static bool read_number(int64_t number, const Legend *legend, TileClass *class, Problem *problem) {
    if (number < INT32_MIN || number > UINT32_MAX) {
        return problem_set(problem, 0, 0, "%" PRId64 " is too large for a tile's number", number);
    }
    if (number == NO_TILE) {
        return true;
    }
    const Phrase key = phrase_of("%" PRIu32, tile_number_unflipped((uint32_t)number));
    const LegendEntry *entry = legend_find_key(legend, text_of(key.text));
    return entry != NULL ? legend_entry_class(entry, class, problem)
                         : problem_set(problem, 0, 0,
                                       "the number %s needs a meaning; give it one in a --legend, "
                                       "as in {\"tiles\": {\"%s\": [\"wall\"]}}",
                                       key.text, key.text);
}

static bool is_formula_error(Text cell) {
    return text_is(cell, "#NAME?") || text_is(cell, "#ERROR!") || text_is(cell, "#VALUE!") ||
           text_is((Text){cell.start, cell.length > 4 ? 4 : 0}, "Err:");
}

static bool refuse_cell(Text cell, Problem *problem) {
    if (is_formula_error(cell)) {
        return problem_set(problem, 0, 0,
                           "the spreadsheet took a glyph for a formula, and saved '%.*s'; type ' "
                           "before the glyph",
                           EXCERPT_PRINTF(cell));
    }
    if (text_is(cell, "[things]")) {
        return problem_set(
            problem, 0, 0,
            "a spreadsheet has no [things]; put each in its tile's cell, as in " DETAILS_EXAMPLE);
    }
    return problem_set(
        problem, 0, 0, "unknown tile '%.*s'; a cell holds one glyph, or a name such as %s",
        EXCERPT_PRINTF(cell),
        is_words(cell) && text_has_any(cell, " ") ? "'cracked wall' or " DETAILS_EXAMPLE
                                                  : TILE_CLASS_EXAMPLES);
}

// The cell is not empty.
static bool read_cell(Text cell, const Legend *legend, TileClass *class, Text *details,
                      Problem *problem) {
    *class = (TileClass){0};
    const LegendEntry *entry = legend_find_key(legend, cell);
    if (entry != NULL) {
        return legend_entry_class(entry, class, problem);
    }
    int64_t number = 0;
    if (read_whole_number(cell, &number)) {
        return read_number(number, legend, class, problem);
    }
    if (legend != NULL && is_one_character(cell)) {
        return problem_set(problem, 0, 0, "the legend lacks '%.*s', so add it there with its tags",
                           TEXT_PRINTF(cell));
    }
    return read_with_details(cell, class, details) || tile_class_named(cell, class) ||
           refuse_cell(cell, problem);
}

// Takes a row, and adds its cells to the line: the first, and then any that are not empty.
// Returns the length of the first.
static size_t take_row(CellReader *reader, Buffer *line) {
    Text cell = {"", 0};
    cell_reader_take(reader, &cell);
    buffer_clear(line);
    buffer_add(line, cell);
    const size_t first_length = line->length;
    while (reader->is_in_row && cell_reader_take(reader, &cell)) {
        if (cell.length > 0) {
            buffer_format(line, ", %.*s", TEXT_PRINTF(cell));
        }
    }
    return first_length;
}

// `view: side` in one cell or in two.
static bool add_header_row(ImportedMap *map, Text row, size_t first_length) {
    Text key;
    Text first = {row.start, first_length};
    text_take_part(&first, ':', &key);
    Text value = text_skip(row, (size_t)(first.start - row.start));
    value = text_skip(value, first.length == 0 && value.length > 0 ? 1 : 0);
    return imported_map_add_header(map, key, value);
}

// Words alone in their row, such as the name that Numbers puts above a table.
static bool is_title(Text row, size_t first_length) {
    TileClass class;
    Text details;
    return row.length == first_length && is_words(row) && !is_one_character(row) &&
           !is_formula_error(row) && !tile_class_named(row, &class) &&
           !read_with_details(row, &class, &details);
}

static bool is_comment(Text row) {
    return text_is(text_take_word(&row), "#") && starts_with_letter(text_trim(row));
}

// Takes the rows above the grid: a title, comments, the header, `[map]`, and empty rows between and
// just below them. Other empty rows are floor, unless they are blank lines.
static void take_header(CellReader *reader, ImportedMap *map) {
    Buffer line = {0};
    Buffer title = {0};
    Text grid = reader->rest;
    bool has_header = false;
    bool has_heading = false;
    for (int rows = 1; rows <= GRID_MAX_SIDE && reader->rest.length > 0 && !has_heading; rows++) {
        const bool is_blank =
            text_has_any((Text){reader->rest.start, 1}, "\r\n") && reader->rest.start == grid.start;
        const size_t first_length = take_row(reader, &line);
        const Text row = buffer_text(&line);
        has_heading = text_is(row, "[map]");
        if (has_heading || is_comment(row) || add_header_row(map, row, first_length)) {
            has_header = true;
        } else if (is_title(row, first_length)) {
            has_header = true;
            buffer_add(&title, title.length == 0 ? row : text_of(""));
        } else if (row.length > 0) {
            break;
        }
        if (has_header || is_blank) {
            grid = reader->rest;
            map->origin.y = rows;
        }
    }
    if (title.length < LEVEL_NAME_SIZE && map->header.length == 0 &&
        text_is_utf8(buffer_text(&title))) {
        imported_map_add_header(map, text_of("name"), buffer_text(&title));
    }
    reader->rest = grid;
    buffer_free(&line);
    buffer_free(&title);
}

typedef struct {
    Point saved; // Blank lines at the end do not count.
    Point used;  // Without the empty cells below and to the right of all the others.
} Extent;

static Point next_cell(const CellReader *reader, Point tile) {
    return reader->is_in_row ? (Point){tile.x + 1, tile.y} : (Point){0, tile.y + 1};
}

static Point size_with(Point size, Point tile) {
    return (Point){int_max(size.x, tile.x + 1), int_max(size.y, tile.y + 1)};
}

static Extent measure(CellReader *reader) {
    Extent extent = {0};
    Text cell;
    for (Point tile = {0}; cell_reader_take(reader, &cell); tile = next_cell(reader, tile)) {
        extent.used = cell.length > 0 ? size_with(extent.used, tile) : extent.used;
        extent.saved = cell.length > 0 || tile.x > 0 ? size_with(extent.saved, tile) : extent.saved;
    }
    return extent;
}

static bool put_cells(CellReader *reader, const Legend *legend, ImportedMap *map,
                      Problem *problem) {
    Text cell;
    for (Point tile = {0}; cell_reader_take(reader, &cell); tile = next_cell(reader, tile)) {
        TileClass class;
        Text details = text_of("");
        cell = cell_as_typed(cell);
        if (cell.length > 0 && !(read_cell(cell, legend, &class, &details, problem) &&
                                 imported_map_put(map, tile, &class, details, problem))) {
            return problem_at_place(problem, imported_map_place(map, tile));
        }
    }
    return true;
}

static bool is_all_wall(const ImportedMap *map, Point first, Point end) {
    for (int y = first.y; y < end.y; y++) {
        for (int x = first.x; x < end.x; x++) {
            if (map->cells[y * map->size.x + x].tile != TILE_WALL) {
                return false;
            }
        }
    }
    return true;
}

// Spreadsheets save empty cells that were once used or formatted. Behind a wall they are no part
// of the level.
static void drop_walled_off_cells(ImportedMap *map, Point used) {
    const Point size = {
        is_all_wall(map, (Point){used.x - 1, 0}, used) ? used.x : map->size.x,
        is_all_wall(map, (Point){0, used.y - 1}, used) ? used.y : map->size.y,
    };
    for (ptrdiff_t y = 0; y < size.y; y++) {
        memmove(&map->cells[y * size.x], &map->cells[y * map->size.x],
                (size_t)size.x * sizeof *map->cells);
    }
    map->size = size;
}

static bool read_grid(CellReader *reader, const Legend *legend, ImportedMap *map,
                      Problem *problem) {
    const Text grid = reader->rest;
    const Extent extent = measure(reader);
    if (!imported_map_check_size(extent.used.x, extent.used.y, problem)) {
        return false;
    }
    const bool all_fits = imported_map_check_size(extent.saved.x, extent.saved.y, problem);
    const Point size = all_fits ? extent.saved : extent.used;
    reader->rest = grid;
    if (!imported_map_set_size(map, size.x, size.y, problem) ||
        !put_cells(reader, legend, map, problem)) {
        return false;
    }
    drop_walled_off_cells(map, extent.used);
    return true;
}

bool spreadsheet_read(Text text, const Legend *legend, ImportedMap *map, Problem *problem) {
    CellReader reader = {.rest = text};
    find_separator(&reader.rest, &reader.separator);
    map->is_spreadsheet = true;
    take_header(&reader, map);
    const bool is_read = read_grid(&reader, legend, map, problem);
    buffer_free(&reader.unquoted);
    return is_read;
}
