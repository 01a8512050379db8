#include "import/tiled/objects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "import/tiled/tile_number.h"
#include "underheel/base/phrase.h"
#include "underheel/io/path.h"

static const double radians_a_degree = 3.14159265358979323846 / 180;
static const double half = 0.5;

static uint32_t tile_number_of(const json_t *node) {
    return tile_number_unflipped((uint32_t)tiled_integer(node, "gid", 0));
}

// The share of its width and height at which a tile object is held.
static Pixels anchor_in(const json_t *tileset) {
    const Phrase name = phrase_of("%.*s", EXCERPT_PRINTF(tiled_text(tileset, "objectalignment")));
    const char *alignment = name.text;
    if (alignment[0] == '\0' || strcmp(alignment, "unspecified") == 0) {
        return (Pixels){0, 1};
    }
    Pixels anchor = {half, half};
    anchor.x = strstr(alignment, "left") != NULL ? 0 : anchor.x;
    anchor.x = strstr(alignment, "right") != NULL ? 1 : anchor.x;
    anchor.y = strstr(alignment, "top") != NULL ? 0 : anchor.y;
    anchor.y = strstr(alignment, "bottom") != NULL ? 1 : anchor.y;
    return anchor;
}

// `tileset` is NULL unless it shows a tile.
static void find_box(const json_t *node, const json_t *tileset, MapObject *object) {
    const Pixels anchor = tileset != NULL ? anchor_in(tileset) : (Pixels){0};
    const Pixels size = {tiled_number(node, "width", tiled_number(tileset, "tilewidth", 0)),
                         tiled_number(node, "height", tiled_number(tileset, "tileheight", 0))};
    const double angle = tiled_number(node, "rotation", 0) * radians_a_degree;
    const Pixels to_middle = {(half - anchor.x) * size.x, (half - anchor.y) * size.y};
    const Pixels middle = {
        tiled_number(node, "x", 0) + to_middle.x * cos(angle) - to_middle.y * sin(angle),
        tiled_number(node, "y", 0) + to_middle.x * sin(angle) + to_middle.y * cos(angle)};
    const Pixels reach = {half * (fabs(size.x * cos(angle)) + fabs(size.y * sin(angle))),
                          half * (fabs(size.x * sin(angle)) + fabs(size.y * cos(angle)))};
    object->low = (Pixels){middle.x - reach.x, middle.y - reach.y};
    object->high = (Pixels){middle.x + reach.x, middle.y + reach.y};
}

// Its own class, or else its tile's, or else its name if that is a class.
static bool read_class(Tilesets *tilesets, const json_t *node, TileClass *class, Problem *problem) {
    const Text own = tiled_class(node);
    if (own.length > 0) {
        return tile_class_named(own, class) ||
               problem_set(problem, 0, 0,
                           "unknown class '%.*s'; use one such as " TILE_CLASS_EXAMPLES
                           ", or hide the object",
                           EXCERPT_PRINTF(own));
    }
    const uint32_t number = tile_number_of(node);
    if (number != 0 && tilesets_class(tilesets, number, class, problem)) {
        return true;
    }
    const Text name = text_trim(tiled_text(node, "name"));
    if (name.length > 1 && tile_class_named(name, class)) {
        return true;
    }
    *class = (TileClass){.is_decoration = true};
    return number == 0;
}

// Each holder overrules those before it.
static void read_properties(json_t *const *holders, int count, MapObject *object) {
    bool *carries_key = &object->class.glyph.carries_key;
    for (int i = 0; i < count; i++) {
        const json_t *properties = tiled_properties(holders[i]);
        *carries_key = tiled_integer(properties, "key", *carries_key) != 0;
        Text details = tiled_text(properties, "details");
        details = details.length > 0 ? details : tiled_text(properties, "text");
        object->details = details.length > 0 ? details : object->details;
    }
}

// `original` is the template's object, or NULL.
static bool read_object(Tilesets *tilesets, json_t *node, json_t *original, MapObject *object,
                        Problem *problem) {
    if (tiled_integer(node, "visible", 1) == 0) {
        return true;
    }
    TilesetTile tile = {0};
    const uint32_t number = tile_number_of(node);
    if ((number != 0 && !tilesets_find(tilesets, number, &tile, problem)) ||
        !read_class(tilesets, node, &object->class, problem)) {
        return false;
    }
    if (!object->class.is_decoration &&
        (json_object_get(node, "polygon") != NULL || json_object_get(node, "polyline") != NULL)) {
        return problem_set(problem, 0, 0,
                           "a polygon does not fit a grid; use a rectangle, a point or tiles");
    }
    json_t *const holders[] = {tile.tile, original, node};
    read_properties(holders, COUNT_OF(holders), object);
    find_box(node, tile.tileset, object);
    return true;
}

// A template's XML has lists of one where its JSON has plain members.
static json_t *template_part(const json_t *template, const char *member, const char *list) {
    json_t *part = json_object_get(template, member);
    return part != NULL ? part : json_array_get(json_object_get(template, list), 0);
}

static bool read_instance(Tilesets *tilesets, json_t *node, Text source, MapObject *object,
                          Problem *problem) {
    const json_t *template = documents_load(tilesets->documents, tilesets->path, source, problem);
    if (template == NULL) {
        return false;
    }
    static const char *const inherited[] = {"name",  "class",  "type",     "gid",     "visible",
                                            "width", "height", "rotation", "polygon", "polyline"};
    json_t *original = template_part(template, "object", "objects");
    tiled_properties(node); // So that the node keeps them, rather than its copy.
    json_t *merged = json_copy(node);
    for (int i = 0; i < COUNT_OF(inherited); i++) {
        if (json_object_get(node, inherited[i]) == NULL) {
            json_object_set(merged, inherited[i], json_object_get(original, inherited[i]));
        }
    }
    char *path = path_beside(tilesets->path, source);
    json_t *list = json_pack("[O*]", template_part(template, "tileset", "tilesets"));
    Tilesets own = {
        .documents = tilesets->documents, .list = list, .path = path, .legend = tilesets->legend};
    const bool is_read =
        read_object(tile_number_of(node) != 0 ? tilesets : &own, merged, original, object, problem);
    tilesets_free(&own);
    json_decref(list);
    json_decref(merged);
    free(path);
    return is_read;
}

bool map_object_read(Tilesets *tilesets, json_t *node, MapObject *object, Problem *problem) {
    *object = (MapObject){.class.is_decoration = true, .details = text_of("")};
    const Text source = tiled_text(node, "template");
    return source.length > 0 ? read_instance(tilesets, node, source, object, problem)
                             : read_object(tilesets, node, NULL, object, problem);
}
