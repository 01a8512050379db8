// The kinds of room in a shaft.
#include "dungeon/shaft.h"

const RoomType room_types[ROOM_KIND_COUNT] = {
    [ROOM_PASSAGE] = {.folder = "rooms/passages"},
    [ROOM_LANDING] = {.folder = "rooms/landings"},
    [ROOM_DROP] = {.folder = "rooms/drops"},
    [ROOM_NOOK] = {.folder = "rooms/nooks", .is_at_side = true},
    [ROOM_GALLERY] = {.folder = "rooms/galleries",
                      .letters = LETTERS_MARK_PROCESSION,
                      .is_at_side = true},
    [ROOM_CHASM] = {.folder = "rooms/chasms", .letters = LETTERS_AS_DRAWN, .is_at_side = true},
    [ROOM_VAULT] = {.folder = "rooms/vaults",
                    .letters = LETTERS_AS_DRAWN,
                    .is_at_side = true,
                    .is_as_drawn = true},
    [ROOM_CAGE] = {.folder = "rooms/cages",
                   .letters = LETTERS_AS_DRAWN,
                   .is_at_side = true,
                   .is_as_drawn = true},
    [ROOM_SHOP] = {.folder = "rooms/shops", .letters = LETTERS_AS_DRAWN},
    [ROOM_ARENA] = {.folder = "rooms/arenas", .letters = LETTERS_MARK_CARRIER},
    [ROOM_HOARD] = {.folder = "rooms/hoards", .is_as_drawn = true},
    [ROOM_EXITS] = {.folder = "rooms/exits", .letters = LETTERS_AS_DRAWN, .is_at_side = true},
    [ROOM_OVERFLOW] = {.letters = LETTERS_AS_DRAWN},
};

RoomKind shaft_room_at(const Shaft *shaft, Point tile) {
    return shaft->route.storeys[(tile.y - 1) / ROOM_HEIGHT].rooms[tile.x / ROOM_WIDTH];
}

bool shaft_admits_loners(const Shaft *shaft, Point tile) {
    return room_types[shaft_room_at(shaft, tile)].letters == LETTERS_SUGGEST_LONERS;
}
