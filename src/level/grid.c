#include "underheel/level/grid.h"

#include <string.h>

#include "underheel/base/hash.h"

// An empty cell's digest is 0, so that a new grid's is too.
static inline uint64_t cell_digest(int index, Cell cell) {
    const uint64_t action = (uint64_t)cell.tile << 16U | (uint64_t)cell.loot << 8U | cell.flags;
    const uint64_t scenery = (uint64_t)cell.back << 32U | cell.front;
    if (action == 0 && scenery == 0) {
        return 0;
    }
    return hash_add(hash_add(hash_add(0, (uint64_t)index << 32U | action), scenery), 0);
}

static uint64_t tile_digest(int index, TileKind kind) {
    return cell_digest(index, (Cell){.tile = (uint8_t)kind});
}

void grid_init(Grid *grid, View view, int width, int height) {
    grid->view = view;
    grid->width = width;
    grid->height = height;
    grid->digest = 0;
    grid->tiles_digest = 0;
    memset(grid->laid_tiles, 0, sizeof grid->laid_tiles);
    bit_set_add(grid->laid_tiles, TILE_FLOOR);
    grid->platforms.count = 0;
    memset(grid->cells, 0, grid_used_bytes(grid) - offsetof(Grid, cells));
}

void grid_fill_with_wall(Grid *grid) {
    uint64_t digest = 0;
    const int count = grid->width * grid->height;
    for (int i = 0; i < count; i++) {
        grid->cells[i].tile = TILE_WALL;
        digest ^= tile_digest(i, TILE_WALL);
    }
    grid->digest = digest;
    grid->tiles_digest = digest;
    bit_set_add(grid->laid_tiles, TILE_WALL);
}

size_t grid_used_bytes(const Grid *grid) {
    return offsetof(Grid, cells) + (size_t)grid->width * (size_t)grid->height * sizeof(Cell);
}

void grid_copy(Grid *destination, const Grid *source) {
    memcpy(destination, source, grid_used_bytes(source));
}

static bool platforms_equal(const Platforms *a, const Platforms *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->all, b->all, (size_t)a->count * sizeof(Platform)) == 0);
}

bool grid_equals(const Grid *a, const Grid *b) {
    return a->view == b->view && a->width == b->width && a->height == b->height &&
           a->digest == b->digest && platforms_equal(&a->platforms, &b->platforms);
}

void grid_put(Grid *grid, Point tile, Cell cell) {
    const int index = grid_index(grid, tile);
    grid->digest ^= cell_digest(index, grid->cells[index]) ^ cell_digest(index, cell);
    if (cell.tile != grid->cells[index].tile) {
        grid->tiles_digest ^=
            tile_digest(index, grid->cells[index].tile) ^ tile_digest(index, cell.tile);
        bit_set_add(grid->laid_tiles, cell.tile);
    }
    grid->cells[index] = cell;
}

void grid_put_tile(Grid *grid, Point tile, TileKind kind) {
    Cell cell = grid_cell(grid, tile);
    if (cell.tile != kind) {
        cell.tile = (uint8_t)kind;
        grid_put(grid, tile, cell);
    }
}

void grid_put_loot(Grid *grid, Point tile, LootKind kind) {
    Cell cell = grid_cell(grid, tile);
    cell.loot = (uint8_t)kind;
    grid_put(grid, tile, cell);
}

void grid_put_flag(Grid *grid, Point tile, CellFlag flag, bool present) {
    if (grid_has_flag(grid, tile, flag) != present) {
        Cell cell = grid_cell(grid, tile);
        cell.flags ^= (uint8_t)flag;
        grid_put(grid, tile, cell);
    }
}

TileKind grid_tile_outside(const Grid *grid, Point tile) {
    if (grid->view == VIEW_TOP || tile.x < 0 || tile.x >= grid->width) {
        return TILE_WALL;
    }
    // Only permanent walls extend into the sky: a gate or a brick could appear under a hero who is
    // there.
    const TileKind top_row = (TileKind)grid->cells[tile.x].tile;
    return tile.y < 0 && (top_row == TILE_WALL || top_row == TILE_CRACKED_WALL) ? TILE_WALL
                                                                                : TILE_FLOOR;
}

bool grid_has_tile(const Grid *grid, TileKind kind) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (grid->cells[i].tile == kind) {
            return true;
        }
    }
    return false;
}

int grid_count_loot(const Grid *grid, LootKind kind) {
    int count = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        count += grid->cells[i].loot == kind ? 1 : 0;
    }
    return count;
}

// Looks only at the tiles that are nearer than `*steps`, and lowers that if it finds one.
static void find_loot_in_row(const Grid *grid, LootKind kind, Point from, int y, Point *tile,
                             int *steps) {
    const int across = *steps - abs(y - from.y);
    for (Point each = {int_max(from.x - across, 0), y};
         each.x <= from.x + across && grid_contains(grid, each); each.x++) {
        if (grid->cells[grid_index(grid, each)].loot == kind &&
            point_walking_distance(each, from) < *steps) {
            *steps = point_walking_distance(each, from);
            *tile = each;
        }
    }
}

bool grid_find_loot(const Grid *grid, LootKind kind, Point from, Point *tile) {
    const int beyond = grid->width + grid->height + abs(from.x) + abs(from.y);
    int steps = beyond;
    for (int rows = 0; rows < steps; rows++) {
        find_loot_in_row(grid, kind, from, from.y - rows, tile, &steps);
        find_loot_in_row(grid, kind, from, from.y + rows + 1, tile, &steps);
    }
    return steps < beyond;
}
