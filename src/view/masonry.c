#include "underheel/view/masonry.h"

enum { TILES_PER_WORN = 7 };

static const Motif parts[WALL_PART_COUNT] = {
    [WALL_BODY] = {.fancy = U"██", .plain = "##", .ink = TONE_STONE, .paper = TONE_DEEP},
    [WALL_WORN] = {.fancy = U"██", .plain = "##", .ink = TONE_STONE, .paper = TONE_DEEP},
    [WALL_FACE] = {.fancy = U"▄▄", .plain = "##", .ink = TONE_FACE, .paper = TONE_STONE},
    [WALL_SURFACE] = {.fancy = U"▆▆", .plain = "##", .ink = TONE_STONE, .paper = TONE_TRIM},
    [WALL_BURIED] = {.fancy = U"██", .plain = "##", .ink = TONE_DEEP},
};

static Motif motif_of(const Stage *stage, WallPart part, bool smooth) {
    Motif motif = parts[part];
    if (stage->look->monochrome || stage->look->ascii) {
        return (Motif){.fancy = U"▓▓",
                       .plain = "##",
                       .ink = TONE_STONE,
                       .style = stage->look->monochrome ? STYLE_DIM : 0};
    }
    if (!smooth) {
        motif.fancy = zone_types[stage->world->floor.info.zone].walls[part];
    }
    if (torch_is_out(stage->world) && part != WALL_BURIED) {
        motif.ink = motif.ink == TONE_FACE ? TONE_DEEP : stage_wall_tone(stage);
        motif.paper = motif.paper == TONE_STONE ? stage_wall_tone(stage) : TONE_DEEP;
    }
    return motif;
}

void masonry_prepare(Masonry *masonry, const Stage *stage, bool smooth) {
    masonry->smooth = smooth;
    for (WallPart part = 0; part < WALL_PART_COUNT; part++) {
        const Motif motif = motif_of(stage, part, smooth);
        for (int i = 0; i < MASONRY_PATTERN_TILES; i++) {
            masonry->patterns[part][i] = stage_sprite(stage, &motif, i);
        }
    }
}

static inline bool is_wall(const Grid *grid, int x, int y) {
    const Point tile = {x, y};
    return !grid_contains(grid, tile) || grid->cells[grid_index(grid, tile)].tile == TILE_WALL;
}

static bool is_buried(const Grid *grid, Point tile) {
    for (int y = tile.y - 1; y <= tile.y + 1; y++) {
        if (!is_wall(grid, tile.x - 1, y) || !is_wall(grid, tile.x, y) ||
            !is_wall(grid, tile.x + 1, y)) {
            return false;
        }
    }
    return true;
}

static WallPart part_at(const Masonry *masonry, const Grid *grid, Point tile) {
    if (grid->view == VIEW_SIDE && !is_wall(grid, tile.x, tile.y - 1)) {
        return WALL_SURFACE;
    }
    if (grid->view == VIEW_TOP &&
        (!is_wall(grid, tile.x, tile.y + 1) || tile.y == grid->height - 1)) {
        return WALL_FACE;
    }
    if (masonry->smooth) {
        return WALL_BODY;
    }
    if (grid->view == VIEW_SIDE && is_buried(grid, tile)) {
        return WALL_BURIED;
    }
    return tile_noise(tile) % TILES_PER_WORN == 0 ? WALL_WORN : WALL_BODY;
}

Sprite masonry_sprite(const Masonry *masonry, const Grid *grid, Point tile) {
    const unsigned along = (unsigned)(tile.x + tile.y) % MASONRY_PATTERN_TILES;
    return masonry->patterns[part_at(masonry, grid, tile)][along];
}
