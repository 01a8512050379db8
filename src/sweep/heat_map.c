#include "sweep/heat_map.h"

#include <inttypes.h>

#include "underheel/base/memory.h"

enum {
    HOTTEST_DIGIT = 9,
    LISTED_TILES = 5,
};

typedef struct {
    char glyph;
    int64_t hearts_lost;
} HeatCell;

struct HeatMap {
    int width;
    int height;
    HeatCell *cells;
};

static char tile_glyph(const World *world, Point tile) {
    const TileKind kind = grid_tile(&world->grid, tile);
    if (point_equals(tile, hero_tile(&world->heroes[0]))) {
        return '@';
    }
    if (kind == TILE_FLOOR || tile_types[kind].glyph == 0) {
        return grid_is(&world->grid, tile, TILE_IS_OPAQUE) ? '#' : '.';
    }
    return tile_types[kind].glyph;
}

HeatMap *heat_map_create(const World *world) {
    const Grid *grid = &world->grid;
    const int count = grid->width * grid->height;
    HeatMap *map = memory_reserve(sizeof *map);
    *map = (HeatMap){.width = grid->width,
                     .height = grid->height,
                     .cells = memory_zeroed((size_t)count, sizeof(HeatCell))};
    for (int i = 0; i < count; i++) {
        map->cells[i].glyph = tile_glyph(world, (Point){i % grid->width, i / grid->width});
    }
    return map;
}

void heat_map_free(HeatMap *map) {
    if (map != NULL) {
        free(map->cells);
        free(map);
    }
}

void heat_map_add(HeatMap *map, const Playthrough *playthrough) {
    for (int i = 0; i < playthrough->hurt_tile_count; i++) {
        const Point tile = playthrough->hurt_tiles[i];
        if (tile.x < map->width && tile.y < map->height) {
            map->cells[tile.y * map->width + tile.x].hearts_lost++;
        }
    }
}

// Fills `worst` with the indexes of the cells that cost most, and returns how many there are.
static int find_worst(const HeatMap *map, int worst[LISTED_TILES + 1]) {
    int count = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        const int64_t hearts = map->cells[i].hearts_lost;
        if (hearts > 0) {
            int place = count;
            for (; place > 0 && map->cells[worst[place - 1]].hearts_lost < hearts; place--) {
                worst[place] = worst[place - 1];
            }
            worst[place] = i;
            count = int_min(count + 1, LISTED_TILES);
        }
    }
    return count;
}

static int64_t divide_rounding_up(int64_t dividend, int64_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

static void draw(const HeatMap *map, int64_t hearts_per_step, Buffer *text) {
    for (int i = 0; i < map->width * map->height; i++) {
        const int64_t digit = divide_rounding_up(map->cells[i].hearts_lost, hearts_per_step);
        buffer_add_character(text, (uint32_t)(digit > 0 ? '0' + digit : map->cells[i].glyph));
        buffer_add_string(text, (i + 1) % map->width == 0 ? "\n" : "");
    }
}

void heat_map_describe(const HeatMap *map, Buffer *text) {
    int worst[LISTED_TILES + 1] = {0};
    const int count = find_worst(map, worst);
    if (count == 0) {
        buffer_add_string(text, "\nHearts lost: none\n");
        draw(map, 1, text);
        return;
    }
    const int64_t step = divide_rounding_up(map->cells[worst[0]].hearts_lost, HOTTEST_DIGIT);
    buffer_add_string(text, "\nHearts lost");
    if (step > 1) {
        buffer_format(text, ", in steps of %" PRId64, step);
    }
    buffer_add_character(text, '\n');
    draw(map, step, text);
    for (int i = 0; i < count; i++) {
        buffer_format(text, "%s%" PRId64 " at %d,%d", i == 0 ? "Most: " : "; ",
                      map->cells[worst[i]].hearts_lost, worst[i] % map->width,
                      worst[i] / map->width);
    }
    buffer_add_character(text, '\n');
}
