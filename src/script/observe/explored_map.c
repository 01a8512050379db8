#include "script/observe/explored_map.h"

#include "underheel/base/hash.h"
#include "underheel/game/sight.h"

enum {
    UNSEEN_GLYPH = ' ',
    SLIME_GLYPH = ',',
    FIRST_SPARE_GLYPH = 'A', // For the tiles that level files have no character for.
};

typedef struct {
    char tile_glyphs[TILE_KIND_COUNT];
    const char *names[ASCII_COUNT]; // Of the glyphs used so far.
} MapLegend;

static MapLegend legend_start(void) {
    MapLegend legend = {0};
    char spare = FIRST_SPARE_GLYPH;
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        legend.tile_glyphs[kind] =
            (char)(tile_types[kind].glyph != 0 ? tile_types[kind].glyph : spare++);
    }
    return legend;
}

static char use_glyph(MapLegend *legend, char glyph, const char *name) {
    legend->names[(unsigned char)glyph] = name;
    return glyph;
}

static char glyph_at(MapLegend *legend, const World *world, Point tile, bool has_disguise) {
    if (!sight_knows(world, tile)) {
        return use_glyph(legend, UNSEEN_GLYPH, "unseen");
    }
    Cell cell = grid_cell(&world->grid, tile);
    cell.loot = has_disguise ? LOOT_CHEST : cell.loot;
    if (cell.loot != LOOT_NONE) {
        return use_glyph(legend, loot_types[cell.loot].glyph, loot_types[cell.loot].name);
    }
    if (cell.tile == TILE_FLOOR && (cell.flags & CELL_SLIME) != 0) {
        return use_glyph(legend, SLIME_GLYPH, "slime");
    }
    return use_glyph(legend, legend->tile_glyphs[cell.tile], tile_types[cell.tile].name);
}

// A monster that passes for a chest.
static bool is_disguised(const Monster *monster) {
    return monster->mood == MOOD_DISGUISED;
}

static void find_disguises(const World *world, int y, bool has_disguise[GRID_MAX_SIDE]) {
    for (int i = 0; i < world->monster_count; i++) {
        const Point tile = body_tile(&world->monsters[i].body);
        if (is_disguised(&world->monsters[i]) && tile.y == y) {
            has_disguise[tile.x] = true;
        }
    }
}

static void write_rows(JsonWriter *json, const World *world, MapLegend *legend) {
    char row[GRID_MAX_SIDE];
    json_begin_array(json, NULL);
    for (Point tile = {0}; tile.y < world->grid.height; tile.y++) {
        bool has_disguise[GRID_MAX_SIDE] = {false};
        find_disguises(world, tile.y, has_disguise);
        for (tile.x = 0; tile.x < world->grid.width; tile.x++) {
            row[tile.x] = glyph_at(legend, world, tile, has_disguise[tile.x]);
        }
        json_write_text(json, NULL, (Text){row, (size_t)world->grid.width});
    }
    json_end_array(json);
}

static void write_legend(JsonWriter *json, const MapLegend *legend) {
    json_begin_object(json, NULL);
    for (int glyph = 0; glyph < ASCII_COUNT; glyph++) {
        if (legend->names[glyph] != NULL) {
            json_write_name(json, (Text){&(char){(char)glyph}, 1});
            json_write_string(json, NULL, legend->names[glyph]);
        }
    }
    json_end_object(json);
}

// Of all that the rows depend on.
static uint64_t hash_source(const World *world) {
    const Grid *grid = &world->grid;
    uint64_t hash = hash_add(grid->digest, (uint64_t)grid->width);
    hash = hash_add(hash, (uint64_t)grid->height);
    hash = hash_add(hash, grid->view);
    for (int i = 0; i < world->monster_count; i++) {
        if (is_disguised(&world->monsters[i])) {
            hash = hash_add(hash, (uint64_t)grid_index(grid, body_tile(&world->monsters[i].body)));
        }
    }
    return hash_add(hash, world->floor.info.lit);
}

void explored_map_free(ExploredMap *map) {
    buffer_free(&map->rows);
    buffer_free(&map->legend);
}

void explored_map_write(ExploredMap *map, const World *world, JsonWriter *json) {
    const uint64_t source_hash = hash_source(world);
    if (map->rows.length == 0 || map->source_hash != source_hash) {
        MapLegend legend = legend_start();
        buffer_clear(&map->rows);
        buffer_clear(&map->legend);
        write_rows(&(JsonWriter){.output = &map->rows}, world, &legend);
        write_legend(&(JsonWriter){.output = &map->legend}, &legend);
        map->source_hash = source_hash;
    }
    json_write_raw(json, "map", buffer_text(&map->rows));
    json_write_raw(json, "legend", buffer_text(&map->legend));
}
