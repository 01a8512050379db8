#include "import/tiled/map.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "import/tiled/layer_data.h"
#include "import/tiled/objects.h"
#include "import/tiled/tile_number.h"
#include "underheel/base/memory.h"

enum {
    MAX_LAID_TILES = 32 * GRID_MAX_CELLS,
    MAX_OBJECTS = 16384,
    FARTHEST_TILE = 1 << 28, // Keeps sums of coordinates within an int.
};

typedef struct {
    ImportedMap *map;
    Problem *problem;
    Tilesets tilesets;
    Pixels tile_size;
    bool is_measuring; // An infinite map is gone over twice, first to find what is drawn.
    Point low;         // The corners of that.
    Point high;
    int64_t laid_tiles;
    int object_count;
} MapReader;

static int tile_at(double tiles) {
    return (int)fmax(-FARTHEST_TILE, fmin(floor(tiles), FARTHEST_TILE));
}

// To the nearest tile.
static Point tiles_of(const MapReader *reader, Pixels pixels) {
    return (Point){tile_at(round(pixels.x / reader->tile_size.x)),
                   tile_at(round(pixels.y / reader->tile_size.y))};
}

// Compressed layers and wide objects can hold any amount of work in a few bytes.
static bool count_tiles(MapReader *reader, int64_t count) {
    reader->laid_tiles += count;
    return reader->laid_tiles <= MAX_LAID_TILES ||
           problem_set(reader->problem, 0, 0,
                       "the layers pass the limit of %d tiles together; merge or hide some",
                       MAX_LAID_TILES);
}

static bool refuse_at(const MapReader *reader, Point tile) {
    return problem_at_place(reader->problem, phrase_of("tile %d,%d", tile.x, tile.y));
}

// The tile is as Tiled counts it.
static bool put(MapReader *reader, Point tile, const TileClass *class, Text details) {
    if (reader->is_measuring) {
        reader->low = (Point){int_min(reader->low.x, tile.x), int_min(reader->low.y, tile.y)};
        reader->high = (Point){int_max(reader->high.x, tile.x), int_max(reader->high.y, tile.y)};
        return true;
    }
    ImportedMap *map = reader->map;
    const Point within = point_subtract(tile, map->origin);
    if (within.x < 0 || within.y < 0 || within.x >= map->size.x || within.y >= map->size.y) {
        return class->is_decoration ||
               problem_set(reader->problem, 0, 0,
                           "tile %d,%d is outside the map, which is %d by %d; move it inside",
                           tile.x, tile.y, map->size.x, map->size.y);
    }
    return imported_map_put(map, within, class, details, reader->problem) ||
           refuse_at(reader, tile);
}

static bool put_numbers(MapReader *reader, const uint32_t *numbers, Point corner, Point size) {
    const Text no_details = text_of("");
    for (int i = 0; i < size.x * size.y; i++) {
        const uint32_t number = tile_number_unflipped(numbers[i]);
        if (number == 0) {
            continue;
        }
        const Point tile = {corner.x + i % size.x, corner.y + i / size.x};
        TileClass class;
        if (!tilesets_class(&reader->tilesets, number, &class, reader->problem)) {
            return refuse_at(reader, tile);
        }
        if (!put(reader, tile, &class, no_details)) {
            return false;
        }
    }
    return true;
}

// A finite map's layer is its own one chunk.
static bool read_chunk(MapReader *reader, const json_t *layer, const json_t *chunk, Point shift) {
    const int64_t width = tiled_integer(chunk, "width", reader->map->size.x);
    const int64_t height = tiled_integer(chunk, "height", reader->map->size.y);
    if (!imported_map_check_size(width, height, reader->problem) ||
        !count_tiles(reader, width * height)) {
        return false;
    }
    const Point corner = {shift.x + tile_at(tiled_number(chunk, "x", 0)),
                          shift.y + tile_at(tiled_number(chunk, "y", 0))};
    const size_t count = (size_t)(width * height);
    uint32_t *numbers = memory_zeroed(count, sizeof *numbers);
    const bool is_read = layer_data_read(layer, chunk, numbers, count, reader->problem) &&
                         put_numbers(reader, numbers, corner, (Point){(int)width, (int)height});
    free(numbers);
    return is_read;
}

static bool read_tile_layer(MapReader *reader, const json_t *layer, Pixels offset) {
    const Point shift = tiles_of(reader, offset);
    const json_t *chunks = json_object_get(layer, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        if (!read_chunk(reader, layer, json_array_get(chunks, i), shift)) {
            return false;
        }
    }
    // An empty layer of an infinite map has neither.
    return chunks != NULL || json_object_get(layer, "data") == NULL ||
           read_chunk(reader, layer, layer, shift);
}

// Ground and loot fill the tiles whose middles it covers. All else goes to the tile at its middle.
static bool put_object(MapReader *reader, const MapObject *object, Pixels offset) {
    const Pixels low = {object->low.x + offset.x, object->low.y + offset.y};
    const Pixels high = {object->high.x + offset.x, object->high.y + offset.y};
    const Point middle = {tile_at((low.x + high.x) / 2 / reader->tile_size.x),
                          tile_at((low.y + high.y) / 2 / reader->tile_size.y)};
    Point first = middle;
    Point last = middle;
    if (tile_class_spreads(&object->class)) {
        const Point from = tiles_of(reader, low);
        const Point to = tiles_of(reader, high);
        first = (Point){int_min(middle.x, from.x), int_min(middle.y, from.y)};
        last = (Point){int_max(middle.x, to.x - 1), int_max(middle.y, to.y - 1)};
    }
    bool is_put = count_tiles(reader, (int64_t)(last.x - first.x + 1) * (last.y - first.y + 1));
    for (Point tile = first; is_put && tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; is_put && tile.x <= last.x; tile.x++) {
            is_put = put(reader, tile, &object->class, object->details);
        }
    }
    return is_put;
}

static bool read_object_layer(MapReader *reader, const json_t *layer, Pixels offset) {
    const json_t *objects = json_object_get(layer, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        if (++reader->object_count > MAX_OBJECTS) {
            return problem_set(reader->problem, 0, 0, "more than the limit of %d objects",
                               MAX_OBJECTS);
        }
        json_t *node = json_array_get(objects, i);
        MapObject object;
        const bool is_read = map_object_read(&reader->tilesets, node, &object, reader->problem) &&
                             (object.class.is_decoration || put_object(reader, &object, offset));
        if (!is_read) {
            return problem_at_place(
                reader->problem,
                phrase_of("object %" PRId64, tiled_integer(node, "id", (int64_t)i + 1)));
        }
    }
    return true;
}

// From the bottom up. The depth of groups is bounded by that of a document.
// NOLINTNEXTLINE(misc-no-recursion)
static bool read_layers(MapReader *reader, const json_t *group, Pixels group_offset) {
    const json_t *layers = json_object_get(group, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const Pixels offset = {group_offset.x + tiled_number(layer, "offsetx", 0),
                               group_offset.y + tiled_number(layer, "offsety", 0)};
        if (tiled_integer(layer, "visible", 1) == 0) {
            continue;
        }
        if (!read_tile_layer(reader, layer, offset) || !read_object_layer(reader, layer, offset)) {
            const Text name = tiled_text(layer, "name");
            return problem_at_place(reader->problem,
                                    phrase_of("layer \"%.*s\"", EXCERPT_PRINTF(name)));
        }
        if (!read_layers(reader, layer, offset)) {
            return false;
        }
    }
    return true;
}

static bool read_all_layers(MapReader *reader, const json_t *root) {
    reader->laid_tiles = 0;
    reader->object_count = 0;
    return read_layers(reader, root, (Pixels){0});
}

static bool set_size(MapReader *reader, const json_t *root) {
    if (tiled_integer(root, "infinite", 0) == 0) {
        return imported_map_set_size(reader->map, tiled_integer(root, "width", 0),
                                     tiled_integer(root, "height", 0), reader->problem);
    }
    reader->low = (Point){INT32_MAX, INT32_MAX};
    reader->high = (Point){INT32_MIN, INT32_MIN};
    reader->is_measuring = true;
    if (!read_all_layers(reader, root)) {
        return false;
    }
    reader->is_measuring = false;
    reader->map->origin = reader->low;
    return imported_map_set_size(reader->map, (int64_t)reader->high.x - reader->low.x + 1,
                                 (int64_t)reader->high.y - reader->low.y + 1, reader->problem);
}

static bool check_is_grid(const json_t *root, Problem *problem) {
    const Text type = tiled_text(root, "type");
    if (text_is(type, "tileset") || text_is(type, "template")) {
        return problem_set(problem, 0, 0, "this is a %s of Tiled's; name a map that uses it",
                           type.start);
    }
    const Text orientation = tiled_text(root, "orientation");
    if (orientation.length > 0 && !text_is(orientation, "orthogonal")) {
        return problem_set(problem, 0, 0,
                           "the map is %.*s, not a plain grid; only orthogonal maps can be read",
                           EXCERPT_PRINTF(orientation));
    }
    return json_is_array(json_object_get(root, "layers")) ||
           problem_set(problem, 0, 0, "it has no layers, so it is neither a level nor a Tiled map");
}

static void read_header(json_t *root, ImportedMap *map) {
    json_t *properties = tiled_properties(root);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(properties, name, value) {
        imported_map_add_header(map, text_of(name), tiled_text(properties, name));
    }
}

bool tiled_read_map(Text text, const char *path, const Legend *legend, ImportedMap *map,
                    Problem *problem) {
    Documents documents = {0};
    json_t *root = documents_parse(&documents, text, problem);
    MapReader reader = {
        .map = map,
        .problem = problem,
        .tilesets = {.documents = &documents,
                     .list = json_object_get(root, "tilesets"),
                     .path = path,
                     .legend = legend},
        .tile_size = {fmax(1, tiled_number(root, "tilewidth", 1)),
                      fmax(1, tiled_number(root, "tileheight", 1))},
    };
    read_header(root, map);
    const bool is_read = root != NULL && check_is_grid(root, problem) && set_size(&reader, root) &&
                         read_all_layers(&reader, root);
    tilesets_free(&reader.tilesets);
    documents_free(&documents);
    return is_read;
}
