// Copying and packing only the parts of a world that are in use.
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

struct WorldImage {
    Regions regions;
    char bytes[];
};

static Regions used_regions(const World *world) {
    return (Regions){{
        {0, offsetof(World, monsters) + (size_t)world->monster_count * sizeof(Monster)},
        {offsetof(World, objects), (size_t)world->object_count * sizeof(Object)},
        {offsetof(World, timers), (size_t)world->timer_count * sizeof(TileTimer)},
        {offsetof(World, things),
         offsetof(Things, all) + (size_t)world->things.count * sizeof(Thing)},
        [GRID_REGION] = {offsetof(World, grid), grid_used_bytes(&world->grid)},
    }};
}

void world_copy(World *destination, const World *source) {
    Regions regions = used_regions(source);
    // A look ahead and the autosave copy one floor over and over, and it is most of the world.
    if (grid_equals(&destination->grid, &source->grid)) {
        regions.all[GRID_REGION].bytes = 0;
    }
    for (int i = 0; i < REGION_COUNT; i++) {
        const Region region = regions.all[i];
        memcpy((char *)destination + region.offset, (const char *)source + region.offset,
               region.bytes);
    }
}

WorldImage *world_keep(const World *world) {
    const Regions regions = used_regions(world);
    size_t total = 0;
    for (int i = 0; i < REGION_COUNT; i++) {
        total += regions.all[i].bytes;
    }
    WorldImage *image = memory_reserve(sizeof *image + total);
    image->regions = regions;
    char *next = image->bytes;
    for (int i = 0; i < REGION_COUNT; i++) {
        memcpy(next, (const char *)world + regions.all[i].offset, regions.all[i].bytes);
        next += regions.all[i].bytes;
    }
    return image;
}

void world_restore(World *world, const WorldImage *image) {
    const char *next = image->bytes;
    for (int i = 0; i < REGION_COUNT; i++) {
        const Region region = image->regions.all[i];
        memcpy((char *)world + region.offset, next, region.bytes);
        next += region.bytes;
    }
}

size_t world_image_bytes(const WorldImage *image) {
    size_t bytes = sizeof *image;
    for (int i = 0; i < REGION_COUNT; i++) {
        bytes += image->regions.all[i].bytes;
    }
    return bytes;
}
