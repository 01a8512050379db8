#include "dungeon/shaft.h"

#include "dungeon/exits.h"

// Takes out the traps that the floor is too early for, or that are too near the start.
static void disarm(Level *level, Point tile, bool keeps_spikes) {
    const TileKind kind = grid_tile(&level->grid, tile);
    const bool is_near = point_distance(tile, level->info.start_tile) <= CLEAR_START_TILES;
    if ((kind == TILE_SPIKES && (is_near || !keeps_spikes)) ||
        ((kind == TILE_SPRING || kind == TILE_VENT) && is_near)) {
        grid_put_tile(&level->grid, tile, TILE_FLOOR);
    } else if (kind == TILE_CRUMBLING && is_near) {
        grid_put_tile(&level->grid, tile, TILE_PLATFORM);
    }
}

static void furnish(Shaft *shaft, const Plot *plot, bool is_as_drawn) {
    Draft *draft = shaft->draft;
    const FloorAmounts *amounts = &draft->plan.amounts;
    const bool keeps_spikes = is_as_drawn || random_percent(&draft->random, amounts->traps);
    const bool keeps_coins = is_as_drawn || random_percent(&draft->random, amounts->coins);
    for (Point each = {0, 0}; each.y < plot->size.y; each.y++) {
        for (each.x = 0; each.x < plot->size.x; each.x++) {
            const Point tile = plot_tile(plot, each);
            const LootKind loot = grid_cell(&draft->template->grid, each).loot;
            disarm(draft->level, tile, keeps_spikes);
            if (loot == LOOT_HEART && !is_as_drawn && shaft->prize_count < SHAFT_MAX_SPOTS) {
                shaft->prize_tiles[shaft->prize_count++] = tile;
            } else if (loot != LOOT_NONE && (loot != LOOT_COIN || keeps_coins)) {
                draft_offer_loot(draft, tile, loot);
            }
        }
    }
}

static void read_letter(Shaft *shaft, Spawn spawn, Letters letters) {
    switch (letters) {
    case LETTERS_SUGGEST_LONERS:
        if (shaft->spots.count < SHAFT_MAX_SPOTS) {
            shaft->spots.all[shaft->spots.count++] = spawn;
        }
        break;
    case LETTERS_AS_DRAWN:
        level_add_spawn(shaft->draft->level, spawn);
        break;
    case LETTERS_MARK_PROCESSION:
        shaft->gallery_tiles[shaft->gallery_count++] = spawn.tile;
        break;
    case LETTERS_MARK_CARRIER:
        shaft->arena_tile = spawn.tile;
        break;
    }
}

// A room that is wider than its slot reaches towards the middle.
static Plot plot_for(Draft *draft, const RoomType *type, Point slot) {
    const Point size = {draft->template->grid.width, draft->template->grid.height};
    return (Plot){
        .first_tile = {int_min(slot.x * ROOM_WIDTH, draft->level->grid.width - size.x),
                       1 + slot.y * ROOM_HEIGHT},
        .size = size,
        .mirrored = type->is_at_side ? slot.x == 0 : random_toss(&draft->random),
    };
}

static void build_room(Shaft *shaft, RoomKind kind, Point slot) {
    Draft *draft = shaft->draft;
    Level *room = draft->template;
    Grid *grid = &draft->level->grid;
    const RoomType *type = &room_types[kind];
    template_load(draft, type->folder);
    if (kind == ROOM_EXITS && draft->plan.feature != FEATURE_ELITE) {
        room->things.count = 0;
    }
    const Plot plot = plot_for(draft, type, slot);
    template_stamp(draft, &plot);
    for (int y = plot.first_tile.y; y < plot.first_tile.y + plot.size.y; y++) {
        grid_put_tile(grid, (Point){0, y}, TILE_WALL);
        grid_put_tile(grid, (Point){grid->width - 1, y}, TILE_WALL);
    }
    if (point_equals(slot, (Point){shaft->route.start_column, 0})) {
        draft->level->info.start_tile = plot_tile(&plot, room->info.start_tile);
    }
    furnish(shaft, &plot, type->is_as_drawn);
    for (int i = 0; i < room->spawn_count; i++) {
        const Spawn *spawn = &room->spawns[i];
        read_letter(shaft, (Spawn){.kind = spawn->kind, .tile = plot_tile(&plot, spawn->tile)},
                    type->letters);
    }
}

// The start's room comes first: what the others hold depends on where the start is.
static void build_rooms(Shaft *shaft) {
    const ShaftRoute *route = &shaft->route;
    for (int row = 0; row < route->storey_count; row++) {
        for (int i = 0; i < ROOMS_A_STOREY; i++) {
            const int column = (route->start_column + i) % ROOMS_A_STOREY;
            const RoomKind kind = route->storeys[row].rooms[column];
            if (kind != ROOM_OVERFLOW) {
                build_room(shaft, kind, (Point){column, row});
            }
        }
    }
}

static bool is_in_plain_room(const void *shaft, Point tile) {
    return shaft_admits_loners(shaft, tile);
}

// In one of the nooks, or if they are all taken, anywhere.
static void lay_prize(Shaft *shaft, LootKind loot) {
    Draft *draft = shaft->draft;
    while (shaft->prize_count > 0) {
        Point *spot = &shaft->prize_tiles[random_below(&draft->random, shaft->prize_count)];
        const bool is_laid = draft_offer_loot(draft, *spot, loot);
        *spot = shaft->prize_tiles[--shaft->prize_count];
        if (is_laid) {
            return;
        }
    }
    Placement placement = draft_placement(draft);
    placement.accepts = is_in_plain_room;
    placement.context = shaft;
    Point tile;
    if (placement_pick(&placement, &draft->level->grid, &draft->random, &tile)) {
        draft_offer_loot(draft, tile, loot);
    }
}

// A nook that is left over gets a coin.
static void share_out_prizes(Shaft *shaft) {
    const FloorAmounts *amounts = &shaft->draft->plan.amounts;
    for (int i = 0; i < amounts->hearts + amounts->chests; i++) {
        lay_prize(shaft, i < amounts->hearts ? LOOT_HEART : LOOT_CHEST);
    }
    for (int i = 0; i < shaft->prize_count; i++) {
        draft_offer_loot(shaft->draft, shaft->prize_tiles[i], LOOT_COIN);
    }
}

bool shaft_generate(Draft *draft) {
    Shaft shaft = {.draft = draft, .roster = roster_choose(draft)};
    if (!shaft_plan_route(&shaft.route, draft, draft->plan.amounts.processions)) {
        return false;
    }
    // A row of rock lies over the storeys, and another under the exits.
    draft_fill(draft, ROOMS_A_STOREY * ROOM_WIDTH, shaft.route.storey_count * ROOM_HEIGHT + 2);
    build_rooms(&shaft);
    exits_assign(draft);
    share_out_prizes(&shaft);
    shaft_add_monsters(&shaft);
    shaft_add_scenery(draft);
    return true;
}
