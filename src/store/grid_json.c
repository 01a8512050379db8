// A grid as rows of text. Each plane brings its own legend, so kinds may be renumbered freely.
#include <string.h>

#include "underheel/base/array.h"
#include "underheel/store/world_json.h"

// One member of every cell. Scenery has no kinds: its characters stand for themselves.
typedef struct {
    const char *name;
    size_t offset;
    int kind_count;
    const char *(*name_of)(int kind);
    char (*glyph_of)(int kind);
} Plane;

static const char *tile_name(int kind) {
    return tile_types[kind].name;
}

static const char *loot_name(int kind) {
    return loot_types[kind].name;
}

static const char *marks_name(int marks) {
    static const char *const names[CELL_FLAGS_ALL + 1] = {
        "none",  "seen",       "surveyed",       "seen surveyed",
        "slime", "seen slime", "surveyed slime", "seen surveyed slime",
    };
    return names[marks];
}

static char tile_glyph(int kind) {
    return (char)(tile_types[kind].glyph != 0 ? tile_types[kind].glyph : 'A' + kind);
}

static char loot_glyph(int kind) {
    return (char)(kind != LOOT_NONE ? loot_types[kind].glyph : ' ');
}

static char marks_glyph(int marks) {
    return (char)(marks != 0 ? '0' + marks : ' ');
}

static const Plane planes[] = {
    {.name = "tiles",
     .offset = offsetof(Cell, tile),
     .kind_count = TILE_KIND_COUNT,
     .name_of = tile_name,
     .glyph_of = tile_glyph},
    {.name = "loot",
     .offset = offsetof(Cell, loot),
     .kind_count = LOOT_KIND_COUNT,
     .name_of = loot_name,
     .glyph_of = loot_glyph},
    {.name = "marks",
     .offset = offsetof(Cell, flags),
     .kind_count = CELL_FLAGS_ALL + 1,
     .name_of = marks_name,
     .glyph_of = marks_glyph},
    {.name = "back", .offset = offsetof(Cell, back)},
    {.name = "front", .offset = offsetof(Cell, front)},
};

static uint32_t character_in(const Plane *plane, const Cell *cell) {
    const void *member = (const char *)cell + plane->offset;
    if (plane->kind_count > 0) {
        return (uint32_t)plane->glyph_of(*(const uint8_t *)member);
    }
    const uint32_t scenery = *(const uint32_t *)member;
    return scenery != 0 ? scenery : ' ';
}

static void write_legend(JsonWriter *json, const Plane *plane) {
    json_begin_object(json, "legend");
    for (int kind = 0; kind < plane->kind_count; kind++) {
        const char glyph = plane->glyph_of(kind);
        json_write_name(json, (Text){&glyph, 1});
        json_write_string(json, NULL, plane->name_of(kind));
    }
    json_end_object(json);
}

static void write_rows(JsonWriter *json, const Plane *plane, const Grid *grid) {
    json_begin_array(json, "rows");
    Buffer row = {0};
    for (int y = 0; y < grid->height; y++) {
        const Cell *cells = &grid->cells[grid_index(grid, (Point){0, y})];
        int length = grid->width;
        while (length > 0 && character_in(plane, &cells[length - 1]) == ' ') {
            length--;
        }
        buffer_clear(&row);
        for (int x = 0; x < length; x++) {
            buffer_add_character(&row, character_in(plane, &cells[x]));
        }
        json_write_text(json, NULL, buffer_text(&row));
    }
    buffer_free(&row);
    json_end_array(json);
}

void grid_write_json(JsonWriter *json, const char *name, const Grid *grid) {
    json_begin_object(json, name);
    json_write_string(json, "view", view_name(grid->view));
    json_write_integer(json, "width", grid->width);
    json_write_integer(json, "height", grid->height);
    for (int i = 0; i < COUNT_OF(planes); i++) {
        json_begin_object(json, planes[i].name);
        write_legend(json, &planes[i]);
        write_rows(json, &planes[i], grid);
        json_end_object(json);
    }
    json_end_object(json);
}

// The kind that each character stands for, or -1.
static void read_legend(const Plane *plane, const json_t *legend, int kinds[ASCII_COUNT]) {
    for (int character = 0; character < ASCII_COUNT; character++) {
        const char glyph[] = {(char)character, '\0'};
        const char *name = json_string_value(json_object_get(legend, glyph));
        kinds[character] = -1;
        for (int kind = 0; name != NULL && kind < plane->kind_count; kind++) {
            kinds[character] = strcmp(name, plane->name_of(kind)) == 0 ? kind : kinds[character];
        }
    }
}

static bool put_character(const Plane *plane, const int kinds[ASCII_COUNT], uint32_t character,
                          Cell *cell) {
    void *member = (char *)cell + plane->offset;
    if (plane->kind_count == 0) {
        *(uint32_t *)member = character != ' ' ? character : 0;
        return text_is_printable(character);
    }
    if (character >= ASCII_COUNT || kinds[character] < 0) {
        return false;
    }
    *(uint8_t *)member = (uint8_t)kinds[character];
    return true;
}

static bool read_plane(const Plane *plane, const json_t *json, Grid *grid) {
    const json_t *rows = json_object_get(json, "rows");
    int kinds[ASCII_COUNT];
    read_legend(plane, json_object_get(json, "legend"), kinds);
    bool good = json_array_size(rows) == (size_t)grid->height;
    for (Point tile = {0, 0}; good && tile.y < grid->height; tile.y++) {
        const char *row = json_string_value(json_array_get(rows, (size_t)tile.y));
        Text rest = text_of(row != NULL ? row : "");
        for (tile.x = 0; good && tile.x < grid->width; tile.x++) {
            Cell cell = grid_cell(grid, tile);
            good = put_character(plane, kinds, rest.length > 0 ? text_take_character(&rest) : ' ',
                                 &cell);
            grid_put(grid, tile, cell);
        }
        good = good && row != NULL && rest.length == 0;
    }
    return good;
}

bool grid_from_json(Grid *grid, const json_t *json, Problem *problem) {
    const char *view = json_string_value(json_object_get(json, "view"));
    const json_int_t width = json_integer_value(json_object_get(json, "width"));
    const json_int_t height = json_integer_value(json_object_get(json, "height"));
    const bool is_side = view != NULL && strcmp(view, view_name(VIEW_SIDE)) == 0;
    const bool is_top = view != NULL && strcmp(view, view_name(VIEW_TOP)) == 0;
    if ((!is_side && !is_top) || width < 1 || width > GRID_MAX_SIDE || height < 1 ||
        height > GRID_MAX_SIDE || width * height > GRID_MAX_CELLS) {
        return problem_set(problem, 0, 0, "the map's view or size is missing or out of range");
    }
    grid_init(grid, is_side ? VIEW_SIDE : VIEW_TOP, (int)width, (int)height);
    for (int i = 0; i < COUNT_OF(planes); i++) {
        if (!read_plane(&planes[i], json_object_get(json, planes[i].name), grid)) {
            return problem_set(problem, 0, 0, "the map's \"%s\" do not match its size or legend",
                               planes[i].name);
        }
    }
    return true;
}
