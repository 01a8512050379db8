// One line of [things], as it is being read: what it is, where it is, and then any details.
#pragma once

#include "level/reader.h"

typedef struct {
    Reader *reader;
    Lines lines;
    Text line;
    Text name; // The words before the first tile.
    Text rest;
    Point tile;
    Position tile_position;
} ThingEntry;

static inline Position entry_position(const ThingEntry *entry, Text part) {
    return lines_position(&entry->lines, entry->line, text_trim(part));
}

#define ENTRY_FAIL(entry, part, ...)                                                               \
    READER_FAIL((entry)->reader, entry_position(entry, part), __VA_ARGS__)

// Takes a tile of the map from the front of `rest`.
bool entry_take_tile(ThingEntry *entry, Point *tile);

// The lines about monsters. `name` has lost the line's first word.
bool entry_read_monster(ThingEntry *entry);
bool entry_read_twist(ThingEntry *entry);
bool entry_read_facing(ThingEntry *entry);
bool entry_read_procession(ThingEntry *entry);

// The rest of the line of a thing that moves. The way that it goes decides its kind.
bool entry_read_platform(ThingEntry *entry, Thing *thing);
