// Another program's map, as it is put together. It becomes a level by way of a level file's text,
// so that one parser holds all the rules.
#pragma once

#include "import/tile_class.h"
#include "underheel/base/phrase.h"

typedef struct {
    uint8_t tile; // A TileKind.
    uint8_t loot; // A LootKind.
    char actor;   // `@`, a monster's letter, or 0.
} ImportedCell;

// Start from {0}.
typedef struct {
    bool is_spreadsheet; // Messages then name cells, as C4, rather than tiles.
    Point origin;        // What the other program calls the top left tile.
    Point size;
    ImportedCell *cells;
    Buffer header;
    Buffer things;
    int listed_count; // The lines in `things`.
    bool has_start;
    Point start_tile;
    int carrier_count;
    Point second_carrier_tile;
} ImportedMap;

void imported_map_free(ImportedMap *map);
// Refuses a size that no level can have.
bool imported_map_check_size(int64_t width, int64_t height, Problem *problem);
// Makes it all floor. Call it once, before any tile is put.
bool imported_map_set_size(ImportedMap *map, int64_t width, int64_t height, Problem *problem);
// False, with nothing added, if levels have no such key.
bool imported_map_add_header(ImportedMap *map, Text key, Text value);
// Lays a class over a tile of the map. `details` end the line of a monster or a thing.
bool imported_map_put(ImportedMap *map, Point tile, const TileClass *class, Text details,
                      Problem *problem);
// "cell C4" or "tile 2,3".
Phrase imported_map_place(const ImportedMap *map, Point tile);
// Of the dialect, only the view and `start_optional` count.
bool imported_map_to_level(const ImportedMap *map, const Dialect *dialect, Level *level,
                           Problem *problem);

// Puts "PLACE: " before a problem's message, and drops its line. Always false.
bool problem_at_place(Problem *problem, Phrase place);
