#include "view/letters/tile_cache.h"

#include <string.h>

#include "underheel/base/hash.h"
#include "underheel/game/sight.h"
#include "underheel/physics/collision.h"
#include "view/exit_labels.h"
#include "view/letters/drawing.h"
#include "view/letters/floor_light.h"
#include "view/letters/letter_marks.h"
#include "view/letters/scenery.h"
#include "view/letters/walls.h"
#include "view/noise.h"
#include "view/platforms.h"
#include "view/rock.h"

enum {
    PHASE_TICKS = 8,
    // Scenery changes once in this many phases, since each change costs the link some bytes.
    PHASES_PER_FLICKER = 8,
    FLICKER_GROUPS = 2,
    PHASES_PER_SPRING_FRAME = 2,
};

typedef struct {
    const Viewport *viewport;
    Walls walls;
    FloorLight light;
    Symbol lit_floor;
    Symbol remembered_floor;
    int phase;
    bool adds_scenery;
    bool light_is_small;
    bool tile_can_change; // The last one, with the phase or the eye.
} Brush;

static int phase_of(const Viewport *viewport) {
    return viewport->appearance->less_flashing
               ? 0
               : (int)(viewport->world->floor.tick / PHASE_TICKS % INT16_MAX);
}

// Where the light comes from, if that shows.
static Point eye_tile_of(const Viewport *viewport) {
    const World *world = viewport->world;
    return sight_light_tiles(world) < SENSE_TILES || floor_light_moves(world)
               ? hero_tile(viewport->hero)
               : (Point){0};
}

static uint64_t hash_inputs(const Viewport *viewport) {
    const World *world = viewport->world;
    const Appearance *appearance = viewport->appearance;
    const int facts[] = {
        viewport->canvas->columns, viewport->canvas->rows,    viewport->map.left,
        viewport->map.top,         viewport->map.columns,     viewport->map.rows,
        viewport->origin.x,        viewport->origin.y,        appearance->ascii,
        appearance->monochrome,    (int)appearance->theme,    world->grid.width,
        world->grid.height,        (int)world->grid.view,     (int)world->floor.info.zone,
        world->floor.info.lit,     exit_is_locked(world),     viewport_is_gloomy(viewport),
        sight_light_tiles(world),  hazard_marks_phase(world), world->floor.id.depth,
        world->floor.id.path,
    };
    uint64_t inputs_hash = world->grid.digest;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        inputs_hash = hash_add(inputs_hash, (uint64_t)facts[i]);
    }
    return inputs_hash;
}

// In the hero's colour and weight, which are the brightest and take the fewest bytes to ask for.
static const SymbolDef lit_dot = {.unicode = U"· ", .ascii = ". ", .style = STYLE_BOLD};
static const SymbolDef blank = {.unicode = U"  ", .ascii = "  "};

// Not every terminal can dim, so in ASCII a failing light also shows by a change of character.
static Symbol remembered_floor(const Viewport *viewport) {
    const World *world = viewport->world;
    const Appearance *appearance = viewport->appearance;
    Symbol floor = symbol_of_tile(appearance, world->floor.info.zone, VIEW_TOP, TILE_FLOOR);
    floor.halves[0].pen.styles = appearance->monochrome ? STYLE_DIM : 0;
    if (appearance->ascii && sight_light_tiles(world) < SENSE_TILES) {
        floor.halves[0].character = ',';
    }
    return floor;
}

// It marks only where something could walk, since the edge of the light moves with every step.
static Symbol air_in_small_light(Brush *brush, Point tile) {
    static const SymbolDef shadow = {.unicode = U"░░", .ascii = "::", .fg = TONE_DUST};
    const Viewport *viewport = brush->viewport;
    if (check_fall(&viewport->world->grid, tile, BLOCKS_HERO)) {
        return viewport_symbol(viewport, &blank, 0);
    }
    brush->tile_can_change = true;
    return viewport_symbol(
        viewport, sight_reaches(viewport_viewpoint(viewport), tile) ? &lit_dot : &shadow, 0);
}

static Symbol animate(Brush *brush, Symbol first, Symbol second, int frame) {
    brush->tile_can_change = memcmp(&first, &second, sizeof first) != 0;
    return frame % 2 == 0 ? first : second;
}

// Scenery of one kind stirs in a few groups, so that each change of colour serves many tiles.
static int scenery_frame(const Brush *brush, Point tile, uint32_t scenery) {
    const unsigned group = tile_noise(tile) / 3 % (2 * FLICKER_GROUPS);
    const unsigned lead_phases = scenery + group * PHASES_PER_FLICKER / FLICKER_GROUPS;
    return (int)((lead_phases + (unsigned)brush->phase) / PHASES_PER_FLICKER);
}

static Symbol floor_symbol(Brush *brush, Point tile, const Cell *cell) {
    static const SymbolDef slime = {.unicode = U"∴∵▁▂", .ascii = ";;", .fg = TONE_LIME};
    const Grid *grid = &brush->viewport->world->grid;
    if ((cell->flags & CELL_SLIME) != 0) {
        return viewport_symbol(brush->viewport, &slime, grid->view == VIEW_SIDE ? 1 : 0);
    }
    if (brush->light_is_small && grid->view == VIEW_SIDE) {
        return air_in_small_light(brush, tile);
    }
    // None is added where things walk, since each step would have to restore it.
    const bool adds_scenery = cell->back == 0 && brush->adds_scenery &&
                              scenery_default(tile) != 0 && check_fall(grid, tile, BLOCKS_HERO);
    const uint32_t scenery = adds_scenery ? scenery_default(tile) : cell->back;
    if (scenery == 0) {
        brush->tile_can_change = !brush->light.is_everywhere;
        return floor_light_reaches(&brush->light, tile) ? brush->lit_floor
                                                        : brush->remembered_floor;
    }
    return animate(brush, scenery_symbol(brush->viewport, scenery, 0),
                   scenery_symbol(brush->viewport, scenery, 1),
                   scenery_frame(brush, tile, scenery));
}

static Symbol tile_symbol(Brush *brush, TileKind kind) {
    const World *world = brush->viewport->world;
    Symbol frames[2];
    for (int i = 0; i < COUNT_OF(frames); i++) {
        frames[i] = symbol_of_tile_frame(brush->viewport->appearance, world->floor.info.zone,
                                         world->grid.view, kind, i);
    }
    return animate(brush, frames[0], frames[1],
                   brush->phase / (kind == TILE_SPRING ? PHASES_PER_SPRING_FRAME : 1));
}

static Symbol cell_symbol(Brush *brush, Point tile, const Cell *cell) {
    const World *world = brush->viewport->world;
    const Appearance *appearance = brush->viewport->appearance;
    if (cell->loot != LOOT_NONE && !platforms_may_carry(&world->grid, tile)) {
        return symbol_of_loot(appearance, (LootKind)cell->loot);
    }
    if (cell->tile == TILE_WALL) {
        return walls_symbol(&brush->walls, &world->grid, tile);
    }
    if (cell->tile == TILE_FLOOR) {
        return floor_symbol(brush, tile, cell);
    }
    if (cell->tile == TILE_EXIT && exit_is_locked(world)) {
        return symbol_of_locked_exit(appearance);
    }
    const TileState state = hazard_marks_tile(world, tile);
    if (state != TILE_AT_REST) {
        return letter_marks_tile(brush->viewport, state);
    }
    return tile_symbol(brush, (TileKind)cell->tile);
}

// Only the tiles at the map's two sides can be cut in half.
static void put_tile(const Viewport *viewport, Point place, Symbol symbol) {
    const Area map = viewport->map;
    if (place.x >= map.left && place.x + 1 < map.left + map.columns) {
        memcpy(canvas_at(viewport->canvas, place), symbol.halves, sizeof symbol.halves);
    } else if (symbol.halves[1].character != 0) {
        const int half = place.x < map.left ? 1 : 0;
        *canvas_at(viewport->canvas, (Point){place.x + half, place.y}) = symbol.halves[half];
    }
}

static Brush take_brush(const Viewport *viewport) {
    const World *world = viewport->world;
    const Grid *grid = &world->grid;
    const bool slides =
        grid->view == VIEW_SIDE && grid->width * TILE_COLUMNS > viewport->map.columns;
    Brush brush = {
        .viewport = viewport,
        .light = floor_light_cast(viewport_viewpoint(viewport)),
        .lit_floor = viewport_symbol(viewport, grid->view == VIEW_TOP ? &lit_dot : &blank, 0),
        .remembered_floor = remembered_floor(viewport),
        .phase = phase_of(viewport),
        .light_is_small = sight_light_tiles(world) < SENSE_TILES,
        .adds_scenery = grid->view == VIEW_SIDE && !slides && !viewport->appearance->ascii &&
                        !viewport->appearance->monochrome,
    };
    walls_prepare(&brush.walls, viewport, slides);
    return brush;
}

// Adds what goes over the tiles, and frees the brush.
static void finish(Brush *brush) {
    floor_light_free(&brush->light);
    if (brush->adds_scenery && !brush->light_is_small) {
        scenery_draw_halos(brush->viewport);
    }
    exit_labels_draw(brush->viewport);
}

static void paint_known_tile(Brush *brush, Point tile, const Cell *cell) {
    brush->tile_can_change = false;
    put_tile(brush->viewport, viewport_tile_place(brush->viewport, tile),
             cell_symbol(brush, tile, cell));
}

static void note_tile(CachedTiles *tiles, Point tile, bool belongs) {
    if (belongs) {
        ARRAY_APPEND(tiles->all, tiles->count, tile);
    }
}

static void paint_all(TileCache *cache, const Viewport *viewport) {
    const World *world = viewport->world;
    const Grid *grid = &world->grid;
    const Area tiles = viewport_tiles(viewport);
    Brush brush = take_brush(viewport);
    cache->changing.count = 0;
    cache->fronted.count = 0;
    for (Point tile = {.y = tiles.top}; tile.y < tiles.top + tiles.rows; tile.y++) {
        for (tile.x = tiles.left; tile.x < tiles.left + tiles.columns; tile.x++) {
            const Cell *cell = &grid->cells[grid_index(grid, tile)];
            if (sight_knows(world, tile)) {
                paint_known_tile(&brush, tile, cell);
                note_tile(&cache->changing, tile, brush.tile_can_change);
                note_tile(&cache->fronted, tile, cell->front != 0);
            } else if (cell->tile == TILE_WALL && rock_is_enclosed(world, tile)) {
                put_tile(viewport, viewport_tile_place(viewport, tile),
                         walls_symbol(&brush.walls, grid, tile));
            }
        }
    }
    finish(&brush);
}

static void paint_some(const CachedTiles *tiles, const Viewport *viewport) {
    const Grid *grid = &viewport->world->grid;
    Brush brush = take_brush(viewport);
    for (int i = 0; i < tiles->count; i++) {
        paint_known_tile(&brush, tiles->all[i], &grid->cells[grid_index(grid, tiles->all[i])]);
    }
    finish(&brush);
}

void tile_cache_free(TileCache *cache) {
    canvas_free(&cache->picture);
    free(cache->changing.all);
    free(cache->fronted.all);
    *cache = (TileCache){0};
}

void tile_cache_draw(TileCache *cache, const Viewport *viewport) {
    Canvas *canvas = viewport->canvas;
    Viewport kept = *viewport;
    kept.canvas = &cache->picture;
    const uint64_t inputs_hash = hash_inputs(viewport);
    const int phase = phase_of(viewport);
    const Point eye_tile = eye_tile_of(viewport);
    if (cache->picture.glyphs == NULL || inputs_hash != cache->inputs_hash) {
        canvas_resize(&cache->picture, canvas->columns, canvas->rows);
        paint_all(cache, &kept);
    } else if (phase != cache->phase || !point_equals(eye_tile, cache->eye_tile)) {
        paint_some(&cache->changing, &kept);
    }
    cache->inputs_hash = inputs_hash;
    cache->phase = phase;
    cache->eye_tile = eye_tile;
    memcpy(canvas->glyphs, cache->picture.glyphs,
           (size_t)(canvas->columns * canvas->rows) * sizeof(Glyph));
}
