// The lines of [things] that place a moving platform or a lift.
#include "level/thing_entry.h"

static bool read_other_end(ThingEntry *entry, Thing *thing) {
    const char *name = thing_types[thing->kind].name;
    const Text word = text_take_word(&entry->rest);
    if (!text_is(word, thing_types[thing->kind].verb)) {
        return ENTRY_FAIL(entry, word, "expected 'to X,Y' after the %s's tile", name);
    }
    const Text other_end = entry->rest;
    if (!entry_take_tile(entry, &thing->target)) {
        return false;
    }
    const Point gap = point_subtract(thing->target, thing->tile);
    return (gap.x == 0) != (gap.y == 0) ||
           ENTRY_FAIL(entry, other_end,
                      "a %s goes straight; send it to another tile of column %d or row %d", name,
                      thing->tile.x, thing->tile.y);
}

static bool read_width(ThingEntry *entry, Thing *thing) {
    Text ahead = entry->rest;
    thing->width = PLATFORM_USUAL_WIDTH;
    if (text_is(text_take_word(&ahead), "width")) {
        const Text word = text_take_word(&ahead);
        entry->rest = ahead;
        if (!text_to_int(word, 1, PLATFORM_MAX_WIDTH, &thing->width)) {
            return ENTRY_FAIL(entry, word, "'%.*s' is not a width; use 1 to %d tiles",
                              EXCERPT_PRINTF(word), PLATFORM_MAX_WIDTH);
        }
    }
    return true;
}

bool entry_read_platform(ThingEntry *entry, Thing *thing) {
    Reader *reader = entry->reader;
    const Grid *grid = &reader->level->grid;
    if (grid->view != VIEW_SIDE) {
        return ENTRY_FAIL(entry, entry->line,
                          "a %s needs gravity; put 'view: side' in the header, or remove it",
                          thing_types[thing->kind].name);
    }
    if (grid->platforms.count == PLATFORMS_MAX) {
        return ENTRY_FAIL(entry, entry->line,
                          "more than the limit of %d moving platforms and lifts; remove some",
                          PLATFORMS_MAX);
    }
    if (!read_other_end(entry, thing) || !read_width(entry, thing)) {
        return false;
    }
    thing->kind = thing->tile.x == thing->target.x ? THING_LIFT : THING_PLATFORM;
    reader->platform_positions[grid->platforms.count] = entry->tile_position;
    return true;
}

// It passes through a gate, which only its riders cannot.
static bool check_track(Reader *reader, const Platform *platform, Position position) {
    const Grid *grid = &reader->level->grid;
    const TileBlock track = platform_track(platform);
    const char *name = thing_types[platform_is_lift(platform) ? THING_LIFT : THING_PLATFORM].name;
    for (Point tile = track.first; tile.y <= track.last.y; tile.y++) {
        for (tile.x = track.first.x; tile.x <= track.last.x; tile.x++) {
            const TileKind kind = grid_tile(grid, tile);
            if (grid_is(grid, tile, TILE_IS_SOLID) && kind != TILE_GATE_SHUT) {
                return READER_FAIL(reader, position,
                                   "the %s, %d wide from its left end, would run into the %s at "
                                   "%d,%d; clear its way, or give it a smaller 'width'",
                                   name, platform->width,
                                   grid_contains(grid, tile) ? tile_types[kind].name : "map's edge",
                                   tile.x, tile.y);
            }
        }
    }
    return true;
}

bool reader_check_platforms(Reader *reader) {
    const Platforms *platforms = &reader->level->grid.platforms;
    for (int i = 0; i < platforms->count; i++) {
        if (!check_track(reader, &platforms->all[i], reader->platform_positions[i])) {
            return false;
        }
    }
    return true;
}
