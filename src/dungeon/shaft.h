// Side-view floors: storeys of three rooms, each with a way down to the next.
#pragma once

#include "dungeon/roster.h"
#include "dungeon/templates.h"

// False if it is incomplete.
bool shaft_generate(Draft *draft);

// The rest is shared by its steps.

enum {
    ROOM_WIDTH = 13,
    ROOM_HEIGHT = 9,
    ROOMS_A_STOREY = 3,
    MIDDLE_ROOM = 1,
    SHAFT_MAX_STOREYS = 12,
    SHAFT_MAX_SPOTS = 128,
};

typedef enum {
    ROOM_PASSAGE,
    ROOM_LANDING, // Under a drop, or the start.
    ROOM_DROP,
    ROOM_NOOK,    // Off the route.
    ROOM_GALLERY, // In place of a passage and the drop beyond it: a long floor for a procession.
    ROOM_CHASM,   // In place of a drop and the landing under it: a staircase of bats.
    ROOM_VAULT,
    ROOM_CAGE,
    ROOM_SHOP,
    ROOM_ARENA, // For the key's carrier.
    ROOM_HOARD, // An event's reward.
    ROOM_EXITS,
    ROOM_OVERFLOW, // Filled by a gallery or a chasm that starts elsewhere.
    ROOM_KIND_COUNT,
} RoomKind;

// What the monsters in a room's file stand for.
typedef enum {
    LETTERS_SUGGEST_LONERS,
    LETTERS_AS_DRAWN,
    LETTERS_MARK_PROCESSION,
    LETTERS_MARK_CARRIER,
} Letters;

typedef struct {
    const char *folder;
    Letters letters;
    bool is_at_side;  // It is drawn for the right-hand side, and mirrored for the left.
    bool is_as_drawn; // It keeps all its spikes and loot.
} RoomType;

extern const RoomType room_types[ROOM_KIND_COUNT];

typedef struct {
    RoomKind rooms[ROOMS_A_STOREY];
} Storey;

typedef struct {
    int start_column;
    int storey_count;
    Storey storeys[SHAFT_MAX_STOREYS];
} ShaftRoute;

// Chooses each room's kind, with at most so many galleries. False if they would not all fit.
bool shaft_plan_route(ShaftRoute *route, Draft *draft, int most_galleries);

// The places that rooms suggest for monsters.
typedef struct {
    int count;
    Spawn all[SHAFT_MAX_SPOTS];
} Spots;

typedef struct {
    Draft *draft;
    Roster roster;
    ShaftRoute route;
    Spots spots;
    int prize_count;
    Point prize_tiles[SHAFT_MAX_SPOTS];
    Point arena_tile; // The middle of the floor that the carrier walks.
    int gallery_count;
    Point gallery_tiles[SHAFT_MAX_STOREYS]; // Where the middle of each one's procession goes.
} Shaft;

// The kind of the room that holds a tile of some storey.
RoomKind shaft_room_at(const Shaft *shaft, Point tile);
// Whether loners may come into the room that holds this tile.
bool shaft_admits_loners(const Shaft *shaft, Point tile);
void shaft_add_monsters(Shaft *shaft);
void shaft_add_scenery(Draft *draft);

// Whether a row is the lowest of a storey's, through which its drops go.
static inline bool shaft_is_bedrock(int row) {
    return row % ROOM_HEIGHT == 0;
}
