#include "view/viewport.h"

#include <stdio.h>

enum { FLASH_TICKS = 4 };

bool viewport_flashes(const Viewport *viewport) {
    return !viewport->appearance->less_flashing &&
           viewport->world->floor.tick / FLASH_TICKS % 2 == 1;
}

Area viewport_tiles(const Viewport *viewport) {
    const Area map = viewport->map;
    const Point size = viewport->tile_size;
    const Point skipped = {map.left - viewport->origin.x, map.top - viewport->origin.y};
    const Point first = {skipped.x / size.x, skipped.y / size.y};
    return (Area){first.x, first.y, (skipped.x + map.columns + size.x - 1) / size.x - first.x,
                  (skipped.y + map.rows + size.y - 1) / size.y - first.y};
}
