#include "dungeon/shaft.h"

enum {
    MIDDLE = 1,
    LONG_WAY_PERCENT = 80,
    FORK_PERCENT = 50,
    MAX_PRIZE_SPOTS = 32,
};

typedef enum {
    ROOM_PASSAGE,
    ROOM_LANDING, // Under a drop, or the start.
    ROOM_DROP,
    ROOM_NOOK, // Off the route, or the end of it.
    ROOM_KIND_COUNT,
} RoomKind;

static const char *const room_folders[ROOM_KIND_COUNT] = {
    [ROOM_PASSAGE] = "rooms/passages",
    [ROOM_LANDING] = "rooms/landings",
    [ROOM_DROP] = "rooms/drops",
    [ROOM_NOOK] = "rooms/nooks",
};

typedef struct {
    RoomKind rooms[ROOMS_A_STOREY];
} Storey;

typedef struct {
    Draft *draft;
    Spots spots;
    int prize_count;
    Point prize_tiles[MAX_PRIZE_SPOTS];
} Shaft;

static int either_side(Random *random) {
    return random_toss(random) ? 0 : ROOMS_A_STOREY - 1;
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
    const int other_side = ROOMS_A_STOREY - 1 - side;
    if (storey->rooms[side] != ROOM_LANDING) {
        return side;
    }
    return storey->rooms[other_side] != ROOM_LANDING ? other_side : MIDDLE;
}

// A route that forks joins again on the next storey.
static void choose_drops(Storey *storey, Random *random, bool may_fork) {
    const int far = far_room(storey, random);
    if (storey->rooms[MIDDLE] != ROOM_LANDING) {
        storey->rooms[random_percent(random, LONG_WAY_PERCENT) ? far : MIDDLE] = ROOM_DROP;
        return;
    }
    storey->rooms[far] = ROOM_DROP;
    if (may_fork && random_percent(random, FORK_PERCENT)) {
        storey->rooms[ROOMS_A_STOREY - 1 - far] = ROOM_DROP;
    }
}

// Takes out the traps that the floor is too early for, or that are too near the start.
static void disarm(Level *level, Point tile, bool keeps_spikes) {
    const TileKind kind = grid_tile(&level->grid, tile);
    const bool is_near = point_distance(tile, level->info.start_tile) <= CLEAR_START_TILES;
    if ((kind == TILE_SPIKES && (is_near || !keeps_spikes)) || (kind == TILE_SPRING && is_near)) {
        grid_put_tile(&level->grid, tile, TILE_FLOOR);
    } else if (kind == TILE_CRUMBLING && is_near) {
        grid_put_tile(&level->grid, tile, TILE_PLATFORM);
    }
}

static void furnish(Shaft *shaft, const Plot *plot) {
    Draft *draft = shaft->draft;
    const Level *room = draft->template;
    const bool keeps_spikes = random_percent(&draft->random, draft->plan.amounts.traps);
    const bool keeps_coins = random_percent(&draft->random, draft->plan.amounts.coins);
    for (Point each = {0, 0}; each.y < ROOM_HEIGHT; each.y++) {
        for (each.x = 0; each.x < ROOM_WIDTH; each.x++) {
            const Point tile = plot_tile(plot, each);
            const LootKind loot = grid_cell(&room->grid, each).loot;
            disarm(draft->level, tile, keeps_spikes);
            if (loot == LOOT_HEART && shaft->prize_count < MAX_PRIZE_SPOTS) {
                shaft->prize_tiles[shaft->prize_count++] = tile;
            } else if (loot == LOOT_CHEST || (loot == LOOT_COIN && keeps_coins)) {
                draft_offer_loot(draft, tile, loot);
            }
        }
    }
    for (int i = 0; i < room->spawn_count && shaft->spots.count < SHAFT_MAX_SPOTS; i++) {
        shaft->spots.all[shaft->spots.count++] =
            (Spawn){.kind = room->spawns[i].kind, .tile = plot_tile(plot, room->spawns[i].tile)};
    }
}

// `mark`, unless it is NULL, gets the tile of the room's @.
static void build_room(Shaft *shaft, RoomKind kind, Point slot, Point *mark) {
    Draft *draft = shaft->draft;
    Grid *grid = &draft->level->grid;
    const Plot plot = {
        .first_tile = {slot.x * ROOM_WIDTH, 1 + slot.y * ROOM_HEIGHT},
        .size = {ROOM_WIDTH, ROOM_HEIGHT},
        .mirrored = kind == ROOM_NOOK ? slot.x == 0 : random_toss(&draft->random),
    };
    template_load(draft, room_folders[kind]);
    template_stamp(draft, &plot);
    for (int y = plot.first_tile.y; y < plot.first_tile.y + ROOM_HEIGHT; y++) {
        grid_put_tile(grid, (Point){0, y}, TILE_WALL);
        grid_put_tile(grid, (Point){grid->width - 1, y}, TILE_WALL);
    }
    if (mark != NULL) {
        *mark = plot_tile(&plot, draft->template->info.start_tile);
    }
    furnish(shaft, &plot);
}

// The marked room comes first: what the others hold depends on where the start is.
static void build_storey(Shaft *shaft, const Storey *storey, int row, int marked, Point *mark) {
    for (int i = 0; i < ROOMS_A_STOREY; i++) {
        const int column = (marked + i) % ROOMS_A_STOREY;
        build_room(shaft, storey->rooms[column], (Point){column, row}, i == 0 ? mark : NULL);
    }
}

// The floor's hearts and chests go to some of the nooks, and the others get a coin.
static void share_out_prizes(Shaft *shaft) {
    Draft *draft = shaft->draft;
    int hearts = draft->plan.amounts.hearts;
    int chests = draft->plan.amounts.chests;
    while (shaft->prize_count > 0) {
        Point *spot = &shaft->prize_tiles[random_below(&draft->random, shaft->prize_count)];
        const LootKind other = chests > 0 ? LOOT_CHEST : LOOT_COIN;
        const LootKind loot = hearts > 0 ? LOOT_HEART : other;
        if (draft_offer_loot(draft, *spot, loot)) {
            hearts -= loot == LOOT_HEART;
            chests -= loot == LOOT_CHEST;
        }
        *spot = shaft->prize_tiles[--shaft->prize_count];
    }
}

void shaft_generate(Draft *draft) {
    LevelInfo *info = &draft->level->info;
    Random *random = &draft->random;
    const int last_row = draft->plan.amounts.storeys - 1;
    draft_fill(draft, ROOMS_A_STOREY * ROOM_WIDTH, 1 + (last_row + 1) * ROOM_HEIGHT);

    Shaft shaft = {.draft = draft};
    const int start_column = either_side(random);
    Storey storey = {0};
    storey.rooms[start_column] = ROOM_DROP;
    for (int row = 0; row < last_row; row++) {
        storey = storey_under(&storey);
        choose_drops(&storey, random, row < last_row - 1);
        build_storey(&shaft, &storey, row, start_column, row == 0 ? &info->start_tile : NULL);
    }
    storey = storey_under(&storey);
    build_storey(&shaft, &storey, last_row, far_room(&storey, random), &info->exit_tile);
    info->has_exit = true;
    grid_put_tile(&draft->level->grid, info->exit_tile, TILE_EXIT);

    share_out_prizes(&shaft);
    shaft_add_monsters(draft, &shaft.spots);
    shaft_add_scenery(draft);
}
