#include "import/tiled/tilesets.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/base/phrase.h"

enum { MAX_KINDS_OF_TILE = 4096 };

void tilesets_free(Tilesets *tilesets) {
    free(tilesets->known);
    json_decref(tilesets->legend_users);
}

// The list becomes an object by id, as it was before Tiled 1.2, so that no search is linear.
static json_t *tiles_by_id(json_t *tileset) {
    const json_t *tiles = json_object_get(tileset, "tiles");
    if (json_is_array(tiles)) {
        json_t *by_id = json_object();
        for (size_t i = 0; i < json_array_size(tiles); i++) {
            json_t *tile = json_array_get(tiles, i);
            json_object_set(by_id, phrase_of("%" PRId64, tiled_integer(tile, "id", -1)).text, tile);
        }
        json_object_set_new(tileset, "tiles", by_id);
    }
    return json_object_get(tileset, "tiles");
}

// The entry with the highest first number that is not above this one, or NULL.
static json_t *find_entry(const json_t *list, uint32_t number, int64_t *first_number) {
    json_t *found = NULL;
    *first_number = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const int64_t first = tiled_integer(json_array_get(list, i), "firstgid", 1);
        if (first <= number && first > *first_number) {
            *first_number = first;
            found = json_array_get(list, i);
        }
    }
    return found;
}

bool tilesets_find(Tilesets *tilesets, uint32_t number, TilesetTile *found, Problem *problem) {
    if (json_array_size(tilesets->list) > TILED_MAX_FILES) {
        return problem_set(problem, 0, 0, "more than the limit of %d tilesets", TILED_MAX_FILES);
    }
    int64_t first_number = 0;
    json_t *tileset = find_entry(tilesets->list, number, &first_number);
    if (tileset == NULL) {
        return problem_set(problem, 0, 0, "no tileset has the number %" PRIu32, number);
    }
    const Text source = tiled_text(tileset, "source");
    if (source.length > 0) {
        tileset = documents_load(tilesets->documents, tilesets->path, source, problem);
        if (tileset == NULL) {
            return false;
        }
    }
    const uint32_t id = number - (uint32_t)first_number;
    *found = (TilesetTile){
        .tileset = tileset,
        .id = id,
        .tile = json_object_get(tiles_by_id(tileset), phrase_of("%" PRIu32, id).text),
    };
    return true;
}

// A plain number cannot say which of two tilesets it is for.
static bool claim_plain_number(Tilesets *tilesets, TilesetTile tile, const char *id,
                               Problem *problem) {
    const Text name = tiled_text(tile.tileset, "name");
    if (tilesets->legend_users == NULL) {
        tilesets->legend_users = json_object();
    }
    const Text other = tiled_text(tilesets->legend_users, id);
    if (other.length > 0 && !text_is(name, other.start)) {
        return problem_set(problem, 0, 0,
                           "the legend's \"%s\" could be for the tileset \"%.*s\" or \"%.*s\"; "
                           "add \"%.*s:%s\"",
                           id, EXCERPT_PRINTF(other), EXCERPT_PRINTF(name), EXCERPT_PRINTF(name),
                           id);
    }
    json_object_set_new(tilesets->legend_users, id, json_stringn_nocheck(name.start, name.length));
    return true;
}

static bool read_class(Tilesets *tilesets, TilesetTile tile, TileClass *class, Problem *problem) {
    const Text own = tiled_class(tile.tile);
    // Tiled's CSV has this property in place of a tile's id, so it means the same here.
    const Text name_property = tiled_text(tiled_properties(tile.tile), "name");
    if (tile_class_named(own, class) || tile_class_named(name_property, class)) {
        return true;
    }
    const Text name = tiled_text(tile.tileset, "name");
    const Phrase id = phrase_of("%" PRIu32, tile.id);
    const Phrase full_id = phrase_of("%.*s:%s", TEXT_PRINTF(name), id.text);
    const LegendEntry *entry = legend_find_key(tilesets->legend, text_of(full_id.text));
    if (entry != NULL) {
        return legend_entry_class(entry, class, problem);
    }
    entry = legend_find_key(tilesets->legend, text_of(id.text));
    if (entry != NULL) {
        return claim_plain_number(tilesets, tile, id.text, problem) &&
               legend_entry_class(entry, class, problem);
    }
    const Phrase lack = own.length > 0 ? phrase_of("the unknown class '%.*s'", EXCERPT_PRINTF(own))
                                       : (Phrase){"no class"};
    return problem_set(
        problem, 0, 0,
        "ID %s of the tileset \"%.*s\" has %s; give it one such as " TILE_CLASS_EXAMPLES
        ", or put \"%s\" in a --legend",
        id.text, EXCERPT_PRINTF(name), lack.text, id.text);
}

// Where the number is among the known ones, or would go.
static int known_place(const Tilesets *tilesets, uint32_t number) {
    int low = 0;
    for (int high = tilesets->known_count; low < high;) {
        const int middle = (low + high) / 2;
        if (tilesets->known[middle].number < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool tilesets_class(Tilesets *tilesets, uint32_t number, TileClass *class, Problem *problem) {
    const int place = known_place(tilesets, number);
    if (place < tilesets->known_count && tilesets->known[place].number == number) {
        *class = tilesets->known[place].class;
        return true;
    }
    if (tilesets->known_count == MAX_KINDS_OF_TILE) {
        return problem_set(problem, 0, 0, "more than the limit of %d different tiles",
                           MAX_KINDS_OF_TILE);
    }
    TilesetTile tile = {0};
    if (!tilesets_find(tilesets, number, &tile, problem) ||
        !read_class(tilesets, tile, class, problem)) {
        return false;
    }
    KnownTile *known = array_make_room(tilesets->known, tilesets->known_count, sizeof *known);
    memmove(&known[place + 1], &known[place],
            (size_t)(tilesets->known_count++ - place) * sizeof *known);
    known[place] = (KnownTile){.number = number, .class = *class};
    tilesets->known = known;
    return true;
}
