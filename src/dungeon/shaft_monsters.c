// A shaft's monsters: where its rooms suggest, as far as that is fair.
#include "dungeon/shaft.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/runner.h"
#include "underheel/physics/side_view.h"

enum {
    SHORTEST_PATROL_TILES = 3,
    HEADROOM_TILES = 2,
    APART_TILES = 4,
    BOUNCE_TICKS = 2 * JUMP_SPEED / GRAVITY + 1,
    // From head to tail. In a gallery all of these are near enough to the middle to wake at once.
    GALLERY_PROCESSION_TILES = 10,
    ARENA_PROCESSION_TILES = 8,
};

typedef struct {
    const Shaft *shaft;
    MonsterKind kind;
    int first_row;
    int last_row;
    bool is_on_route; // In no nook.
} Post;

static bool flies(MonsterKind kind) {
    return (monster_types[kind].traits & TRAIT_FLIES) != 0;
}

// Whether the hero could fall straight onto this tile from the storey above.
static bool is_under_drop(const Grid *grid, Point tile) {
    for (; !shaft_is_bedrock(tile.y); tile.y--) {
        if (grid_is(grid, tile, BLOCKS_HERO)) {
            return false;
        }
    }
    return grid_tile(grid, tile) != TILE_WALL;
}

static bool can_patrol(const Post *post, Point tile) {
    const Draft *draft = post->shaft->draft;
    const Grid *grid = &draft->level->grid;
    const bool doors_swing = zone_types[draft->plan.zone].has_clockwork_doors;
    return !grid_is(grid, tile, doors_swing ? TILE_IS_SOLID : TILE_IS_SOLID | TILE_IS_DOOR) &&
           (flies(post->kind) || !check_fall(grid, tile, BLOCKS_MONSTER));
}

static bool has_headroom(const Grid *grid, Point tile) {
    for (int up = 1; up <= HEADROOM_TILES; up++) {
        if (grid_is(grid, point_step(tile, DIRECTION_UP, up), TILE_IS_SOLID)) {
            return false;
        }
    }
    return true;
}

// Its beat is long enough to walk, and it never stands where the hero drops in, or in a room that
// has another purpose.
static bool is_fair_post(const void *context, Point tile) {
    const Post *post = context;
    const Grid *grid = &post->shaft->draft->level->grid;
    if (tile.y < post->first_row || tile.y > post->last_row || !has_headroom(grid, tile) ||
        (post->is_on_route && shaft_room_at(post->shaft, tile) == ROOM_NOOK) ||
        (flies(post->kind) && tile_is_safe(grid, tile)) ||
        !draft_is_lonely(post->shaft->draft, tile, APART_TILES)) {
        return false;
    }
    while (can_patrol(post, point_step(tile, DIRECTION_LEFT, 1))) {
        tile.x--;
    }
    int length = 0;
    for (; can_patrol(post, tile); tile.x++, length++) {
        if (is_under_drop(grid, tile) || !shaft_admits_loners(post->shaft, tile)) {
            return false;
        }
    }
    return length >= SHORTEST_PATROL_TILES + monster_types[post->kind].hits - 1;
}

static Placement placement_for(const Post *post) {
    Placement placement = draft_placement(post->shaft->draft);
    placement.in_air = flies(post->kind);
    placement.first_tile.y = post->first_row;
    placement.last_tile.y = post->last_row;
    placement.accepts = is_fair_post;
    placement.context = post;
    return placement;
}

// Picks evenly among the spots made for its kind, or for any that moves like it.
static bool pick_spot(const Post *post, bool exact, Point *tile) {
    Draft *draft = post->shaft->draft;
    const Spots *spots = &post->shaft->spots;
    const Placement placement = placement_for(post);
    int candidates = 0;
    for (int i = 0; i < spots->count; i++) {
        const Spawn *spot = &spots->all[i];
        const bool matches =
            exact ? spot->kind == post->kind : flies(spot->kind) == flies(post->kind);
        if (matches && placement_allows(&placement, &draft->level->grid, spot->tile) &&
            random_below(&draft->random, ++candidates) == 0) {
            *tile = spot->tile;
        }
    }
    return candidates > 0;
}

static bool find_post(const Post *post, Point *tile) {
    Draft *draft = post->shaft->draft;
    const Placement placement = placement_for(post);
    return pick_spot(post, true, tile) || pick_spot(post, false, tile) ||
           placement_pick(&placement, &draft->level->grid, &draft->random, tile);
}

// They are dealt round the storeys, so that none is empty and none is a crowd. Newcomers are first
// in the roster, and wait near the top. Nooks get those that the route has no room for.
static void add_loners(Shaft *shaft) {
    Level *level = shaft->draft->level;
    for (int i = 0; i < shaft->roster.loner_count; i++) {
        Spawn spawn = shaft->roster.loners[i];
        const int first_row = 1 + i % shaft->route.storey_count * ROOM_HEIGHT;
        const Post in_turn = {shaft, spawn.kind, first_row, first_row + ROOM_HEIGHT - 1, true};
        const Post anywhere = {shaft, spawn.kind, 0, level->grid.height - 1, false};
        if (find_post(&in_turn, &spawn.tile) || find_post(&anywhere, &spawn.tile)) {
            level_add_spawn(level, spawn);
        }
    }
}

// What a running hero gains on such a monster from one bounce to the next.
static int bounce_tiles(const Draft *draft, const Spawn *spawn) {
    const int speed = TILE_UNITS / (int)spawn_pace(spawn, draft->plan.event);
    return (BOUNCE_TICKS * (RUN_SPEED - speed) + HALF_TILE_UNITS) / TILE_UNITS;
}

// Walkers set out to the left, so the head is there. A long procession closes up to fit.
static void add_procession(Draft *draft, const Procession *procession, Point middle_tile,
                           int most_tiles) {
    const int gaps = int_min(procession->length - 1, most_tiles);
    const int spacing =
        int_min(bounce_tiles(draft, &procession->members[gaps]), most_tiles / int_max(gaps, 1));
    for (int i = 0; i <= gaps; i++) {
        Spawn spawn = procession->members[i];
        spawn.tile = point_step(middle_tile, DIRECTION_RIGHT, i * spacing - gaps * spacing / 2);
        level_add_spawn(draft->level, spawn);
    }
}

// The carrier is on the bottom storey, where the hero cannot leave it behind.
void shaft_add_monsters(Shaft *shaft) {
    const Roster *roster = &shaft->roster;
    int galleries = 0;
    for (int i = 0; i < roster->carrier_count; i++) {
        Spawn carrier = roster->carriers[i];
        carrier.tile = shaft->arena_tile;
        level_add_spawn(shaft->draft->level, carrier);
    }
    for (int i = 0; i < roster->procession_count; i++) {
        const Procession *procession = &roster->processions[i];
        if (procession->members[0].carries_key) {
            add_procession(shaft->draft, procession, shaft->arena_tile, ARENA_PROCESSION_TILES);
        } else if (galleries < shaft->gallery_count) {
            add_procession(shaft->draft, procession, shaft->gallery_tiles[galleries++],
                           GALLERY_PROCESSION_TILES);
        }
    }
    add_loners(shaft);
}
