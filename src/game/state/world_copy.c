// Copying and packing only the parts of a world that are in use.
#include <stdlib.h>
#include <string.h>

#include "underheel/base/memory.h"
#include "underheel/game/world.h"

enum { GRID_REGION = 4, REGION_COUNT };

typedef struct {
    size_t offset;
    size_t bytes;
} Region;

typedef struct {
    Region all[REGION_COUNT];
} Regions;

// A cell, and how many times over it comes.
typedef struct {
    uint8_t tile;
    uint8_t loot;
    uint8_t flags;
    uint8_t count;
    uint32_t back;
    uint32_t front;
} CellRun;

// The bytes of the regions follow the runs.
struct WorldImage {
    size_t bytes; // Of it all.
    size_t room_bytes;
    Regions regions;
    int cell_count;
    uint64_t grid_digest;
    int run_count;
    CellRun runs[];
};

// All but the grid's cells.
static Regions used_regions(const World *world) {
    return (Regions){{
        {0, offsetof(World, monsters) + (size_t)world->monster_count * sizeof(Monster)},
        {offsetof(World, objects), (size_t)world->object_count * sizeof(Object)},
        {offsetof(World, timers), (size_t)world->timer_count * sizeof(TileTimer)},
        {offsetof(World, things),
         offsetof(Things, all) + (size_t)world->things.count * sizeof(Thing)},
        [GRID_REGION] = {offsetof(World, grid), offsetof(Grid, cells)},
    }};
}

void world_copy(World *destination, const World *source) {
    // A look ahead copies one floor over and over, and it is most of the world.
    if (!grid_equals(&destination->grid, &source->grid)) {
        grid_copy(&destination->grid, &source->grid);
    }
    const Regions regions = used_regions(source);
    for (int i = 0; i < GRID_REGION; i++) {
        const Region region = regions.all[i];
        memcpy((char *)destination + region.offset, (const char *)source + region.offset,
               region.bytes);
    }
}

static bool cells_equal(const Cell *a, const Cell *b) {
    return a->tile == b->tile && a->loot == b->loot && a->flags == b->flags && a->back == b->back &&
           a->front == b->front;
}

static size_t bytes_with_runs(int run_count) {
    return sizeof(WorldImage) + (size_t)run_count * sizeof(CellRun);
}

static WorldImage *resize(WorldImage *image, size_t bytes) {
    image = memory_resize(image, bytes);
    image->room_bytes = bytes;
    return image;
}

// It leaves room to spare, since an image that is resized at every tick fragments the heap.
static WorldImage *make_room(WorldImage *image, size_t bytes) {
    return image != NULL && bytes <= image->room_bytes ? image : resize(image, bytes + bytes / 2);
}

static WorldImage *keep_cells(WorldImage *image, const Grid *grid) {
    const int cell_count = grid->width * grid->height;
    int count = 0;
    image = make_room(image, bytes_with_runs(grid->height));
    for (const Cell *cell = grid->cells, *end = cell + cell_count; cell < end;) {
        const int most = int_min((int)(end - cell), UINT8_MAX);
        int length = 1;
        while (length < most && cells_equal(cell, cell + length)) {
            length++;
        }
        image = make_room(image, bytes_with_runs(count + 1));
        image->runs[count++] = (CellRun){cell->tile,      cell->loot, cell->flags,
                                         (uint8_t)length, cell->back, cell->front};
        cell += length;
    }
    image->cell_count = cell_count;
    image->grid_digest = grid->digest;
    image->run_count = count;
    return image;
}

// A grid's digest goes by each cell's index, so with their number it tells the runs.
static bool has_cells_of(const WorldImage *image, const Grid *grid) {
    return image->cell_count == grid->width * grid->height && image->grid_digest == grid->digest;
}

WorldImage *world_keep_again(WorldImage *image, const World *world) {
    const bool is_new = image == NULL;
    if (is_new || !has_cells_of(image, &world->grid)) {
        image = keep_cells(image, &world->grid);
    }
    const Regions regions = used_regions(world);
    size_t bytes = bytes_with_runs(image->run_count);
    for (int i = 0; i < REGION_COUNT; i++) {
        bytes += regions.all[i].bytes;
    }
    image = is_new ? resize(image, bytes) : make_room(image, bytes);
    image->bytes = bytes;
    image->regions = regions;
    char *next = (char *)&image->runs[image->run_count];
    for (int i = 0; i < REGION_COUNT; i++) {
        memcpy(next, (const char *)world + regions.all[i].offset, regions.all[i].bytes);
        next += regions.all[i].bytes;
    }
    return image;
}

WorldImage *world_keep(const World *world) {
    return world_keep_again(NULL, world);
}

WorldImage *world_image_copy(const WorldImage *image) {
    WorldImage *copy = memcpy(memory_reserve(image->bytes), image, image->bytes);
    copy->room_bytes = image->bytes;
    return copy;
}

static void restore_cells(Cell *cells, const WorldImage *image) {
    for (const CellRun *run = image->runs; run < image->runs + image->run_count; run++) {
        for (int i = 0; i < run->count; i++) {
            *cells++ = (Cell){run->tile, run->loot, run->flags, run->back, run->front};
        }
    }
}

void world_restore(World *world, const WorldImage *image) {
    if (!has_cells_of(image, &world->grid)) {
        restore_cells(world->grid.cells, image);
    }
    const char *next = (const char *)&image->runs[image->run_count];
    for (int i = 0; i < REGION_COUNT; i++) {
        const Region region = image->regions.all[i];
        memcpy((char *)world + region.offset, next, region.bytes);
        next += region.bytes;
    }
}

size_t world_image_bytes(const WorldImage *image) {
    return image->bytes;
}
