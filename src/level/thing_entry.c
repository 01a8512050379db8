#include "level/thing_entry.h"

#include <string.h>

bool entry_take_tile(ThingEntry *entry, Point *tile) {
    const Grid *grid = &entry->reader->level->grid;
    const Text before = entry->rest;
    if (!level_take_tile(&entry->rest, tile)) {
        const bool has_look_alike = text_find(entry->line, text_of("\u00A0")) != NULL;
        return ENTRY_FAIL(entry, before, "expected a tile as X,Y, such as 10,3%s",
                          has_look_alike ? "; retype this line's no-break spaces as plain ones"
                                         : "");
    }
    return grid_contains(grid, *tile) ||
           ENTRY_FAIL(entry, before, "%d,%d is outside the map, which runs from 0,0 to %d,%d",
                      tile->x, tile->y, grid->width - 1, grid->height - 1);
}
