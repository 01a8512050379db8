// Which kind of room goes where in a shaft.
#include "dungeon/shaft.h"

enum {
    LAST_ROOM = ROOMS_A_STOREY - 1,
    LONG_WAY_PERCENT = 65,
    SPLIT_PERCENT = 40,
    CAGE_PERCENT = 5,
    STOREYS_A_GALLERY = 3,
    ROUTE_ATTEMPTS = 64,
};

// The room before the exits, which every hero passes through.
static const RoomKind last_rooms[FEATURE_COUNT] = {
    [FEATURE_SHOP] = ROOM_SHOP,
    [FEATURE_ELITE] = ROOM_ARENA,
    [FEATURE_EVENT] = ROOM_HOARD,
};

static int either_side(Random *random) {
    return random_toss(random) ? 0 : LAST_ROOM;
}

// Landings under the drops above, and no way down yet.
static Storey storey_under(const Storey *above) {
    Storey storey = {{ROOM_NOOK, ROOM_PASSAGE, ROOM_NOOK}};
    for (int i = 0; i < ROOMS_A_STOREY; i++) {
        storey.rooms[i] = above->rooms[i] == ROOM_DROP ? ROOM_LANDING : storey.rooms[i];
    }
    return storey;
}

// A side with no landing, or the middle if both have one.
static int far_room(const Storey *storey, Random *random) {
    const int side = either_side(random);
    if (storey->rooms[side] != ROOM_LANDING) {
        return side;
    }
    return storey->rooms[LAST_ROOM - side] != ROOM_LANDING ? LAST_ROOM - side : MIDDLE_ROOM;
}

// A route that splits joins again on the next storey. The last drop is at one side, so that the
// bottom storey is crossed from end to end.
static void choose_drops(Storey *storey, Random *random, int storeys_below) {
    const int far = far_room(storey, random);
    if (storey->rooms[MIDDLE_ROOM] != ROOM_LANDING) {
        const bool is_long = storeys_below == 1 || random_percent(random, LONG_WAY_PERCENT);
        storey->rooms[is_long ? far : MIDDLE_ROOM] = ROOM_DROP;
        return;
    }
    storey->rooms[far] = ROOM_DROP;
    if (storeys_below > 2 && random_percent(random, SPLIT_PERCENT)) {
        storey->rooms[LAST_ROOM - far] = ROOM_DROP;
    }
}

static void draw_route(ShaftRoute *route, Draft *draft) {
    Random *random = &draft->random;
    route->start_column = either_side(random);
    route->storey_count = draft->plan.amounts.storeys;
    Storey storey = {0};
    storey.rooms[route->start_column] = ROOM_DROP;
    for (int row = 0; row < route->storey_count; row++) {
        storey = storey_under(&storey);
        if (row < route->storey_count - 1) {
            choose_drops(&storey, random, route->storey_count - 1 - row);
        } else {
            storey.rooms[far_room(&storey, random)] = ROOM_EXITS;
            storey.rooms[MIDDLE_ROOM] = last_rooms[draft->plan.feature];
        }
        route->storeys[row] = storey;
    }
}

static RoomKind *room_at(ShaftRoute *route, Point slot) {
    return &route->storeys[slot.y].rooms[slot.x];
}

// Picks evenly among the side rooms of a kind, below the first storey and clear of the start.
static bool pick_side_room(ShaftRoute *route, Random *random, RoomKind kind, bool needs_passage,
                           Point *slot) {
    int candidates = 0;
    for (Point each = {0, 1}; each.y < route->storey_count; each.y++) {
        const bool has_passage = route->storeys[each.y].rooms[MIDDLE_ROOM] == ROOM_PASSAGE;
        for (each.x = 0; each.x < ROOMS_A_STOREY; each.x += LAST_ROOM) {
            const bool is_under_start = point_equals(each, (Point){route->start_column, 1});
            if (*room_at(route, each) == kind && !is_under_start &&
                (has_passage || !needs_passage) && random_below(random, ++candidates) == 0) {
                *slot = each;
            }
        }
    }
    return candidates > 0;
}

static bool add_gallery(ShaftRoute *route, Random *random) {
    Point slot;
    if (!pick_side_room(route, random, ROOM_DROP, true, &slot)) {
        return false;
    }
    *room_at(route, slot) = ROOM_GALLERY;
    route->storeys[slot.y].rooms[MIDDLE_ROOM] = ROOM_OVERFLOW;
    return true;
}

static bool add_chasm(ShaftRoute *route, Random *random) {
    Point slot;
    if (!pick_side_room(route, random, ROOM_DROP, false, &slot)) {
        return false;
    }
    *room_at(route, slot) = ROOM_CHASM;
    route->storeys[slot.y + 1].rooms[slot.x] = ROOM_OVERFLOW;
    return true;
}

static bool replace_nook(ShaftRoute *route, Random *random, RoomKind kind) {
    Point slot;
    if (!pick_side_room(route, random, ROOM_NOOK, false, &slot)) {
        return false;
    }
    *room_at(route, slot) = kind;
    return true;
}

// One plain nook is always left, for the floor's heart.
static bool add_special_rooms(ShaftRoute *route, Random *random, int galleries, RoomKind nook) {
    for (int i = 0; i < galleries; i++) {
        if (!add_gallery(route, random)) {
            return false;
        }
    }
    Point slot;
    return add_chasm(route, random) && replace_nook(route, random, nook) &&
           pick_side_room(route, random, ROOM_NOOK, false, &slot);
}

// An elite's trophies are choice enough for one floor.
static RoomKind choose_special_nook(Draft *draft) {
    if (draft->plan.feature == FEATURE_VAULT) {
        return ROOM_VAULT;
    }
    return draft->plan.feature != FEATURE_ELITE && random_percent(&draft->random, CAGE_PERCENT)
               ? ROOM_CAGE
               : ROOM_NOOK;
}

bool shaft_plan_route(ShaftRoute *route, Draft *draft, int most_galleries) {
    const RoomKind nook = choose_special_nook(draft);
    const int galleries =
        int_min(most_galleries, (draft->plan.amounts.storeys - 1) / STOREYS_A_GALLERY);
    for (int attempt = 0; attempt < ROUTE_ATTEMPTS; attempt++) {
        draw_route(route, draft);
        if (add_special_rooms(route, &draft->random, galleries, nook)) {
            return true;
        }
    }
    return false;
}
